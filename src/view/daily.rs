//! The daily ladder: a rung's answer, the end of a climb, its share, and the channel's post.

use itertools::Itertools;

use super::{
    Control, Reader, Reply, Tone,
    names::{rule, title},
    table,
};
use crate::{
    coach::Win,
    command::{Action, Leaderboard},
    ids::MemberId,
    referee::Climb,
    rules::Record,
    standing::{DailyNews, DailyResult, Streak},
    time::Day,
    words::{Text, say},
};

/// The last day of 2025.
const BEFORE_THE_FIRST: Day = Day(20_453);

pub(super) fn number(day: Day) -> Text {
    format!("#{}", (day.0 - BEFORE_THE_FIRST.0).max(0)).into()
}

/// A square for each rung, with those that are still to come left open.
pub(super) fn squares(climb: Climb, reader: &Reader) -> Text {
    let [right, wrong, open] =
        if reader.has_emoji() { ["🟩", "🟥", "▫️"] } else { ["✓", "✗", "·"] };
    let marks = climb.marks().map(|is_right| if is_right { right } else { wrong });
    marks.pad_using(Climb::RUNGS, |_| open).join("").into()
}

pub(super) fn open_button() -> Control {
    Control::new(Tone::Main, say!(button_open_daily), Action::Daily)
}

pub(super) fn streak_line(streak: Streak, reader: &Reader) -> Text {
    let days = streak.on(reader.now.day());
    let milestone = match days {
        7 => say!(streak_of_a_week),
        30 => say!(streak_of_a_month),
        100 => say!(streak_of_a_hundred),
        _ => Text::Nothing,
    };
    reader.adorned("🔥", Text::spaced([say!(daily_streak, days, best = streak.best), milestone]))
}

/// The answer is shown either way, so that a lower rung teaches the higher.
pub(super) fn answered(is_right: bool, win: Option<&Win>, reader: &Reader) -> Reply {
    let verdict = match win {
        Some(win) if is_right => {
            reader.adorned("✅", Text::spaced([say!(rush_right), win.why.clone()]))
        }
        Some(win) => reader.adorned("❌", say!(rush_missed, taken = &win.taken, why = &win.why)),
        None => Text::Nothing,
    };
    Reply::new(verdict)
}

pub(super) fn done(result: DailyResult, top: &Record, secret: &Text, reader: &Reader) -> Reply {
    let next = say!(daily_next, when = Text::Countdown(reader.now.day().next().start()));
    let lines = [
        Text::spaced([number(result.day), squares(result.climb, reader)]).heading(),
        say!(daily_secret, title = title(top, reader.presets)).small(),
        table::aside(top, 0, reader),
        secret.clone(),
        streak_line(result.streak, reader),
        next.small(),
    ];
    let share =
        reader.has_others().then(|| Control::new(Tone::Main, say!(button_share), Action::Share));
    let onward = match reader.place.server {
        Some(_) => Control::new(
            Tone::Quiet,
            say!(button_leaderboard),
            Action::Leaders(Some(Leaderboard::Daily)),
        ),
        None => Control::new(Tone::Quiet, say!(button_puzzle), Action::Puzzle(None)),
    };
    Reply::of(lines).with_buttons(share.into_iter().chain([onward]))
}

/// It names neither the game nor a move.
pub(super) fn shared(member: MemberId, result: DailyResult, reader: &Reader) -> Reply {
    let right = result.climb.marks().filter(|is_right| *is_right).count();
    Reply::of([
        Text::spaced([number(result.day), squares(result.climb, reader)]).heading(),
        say!(daily_shared, member, right, rungs = Climb::RUNGS),
        streak_line(result.streak, reader),
    ])
    .with_buttons([open_button()])
}

/// It shows no rung, as everybody climbs in private.
pub(super) fn post(day: Day, game: &Record, news: &DailyNews, reader: &Reader) -> Reply {
    let mut lines = vec![
        reader.adorned("🧩", say!(daily_post_heading, number = number(day))).heading(),
        title(game, reader.presets).bold(),
        Text::spaced([rule(game), say!(daily_post_task)]).small(),
    ];
    if news.climbers > 0 {
        lines.push(say!(
            daily_post_yesterday,
            count = news.climbers,
            right = Text::joined(" · ", news.right)
        ));
    }
    if !news.winners.is_empty() {
        let names = Text::all_of(news.winners.iter().map(|member| reader.listed(*member)));
        lines.push(reader.adorned("🏆", say!(daily_post_winners, names, points = news.points)));
    }
    Reply::of(lines).with_buttons([open_button()])
}
