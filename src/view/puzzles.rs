//! The daily puzzle once it is solved, and the answers of a rush.

use super::{Control, Reader, Reply, Tone, aid};
use crate::{
    coach::Win,
    command::{Action, Leaderboard, Verb},
    games::Kind,
    ids::MemberId,
    referee::{Aid, Finished, Side},
    standing::{Award, DailyResult, Streak},
    words::{Text, say, word},
};

/// So many hints, and as many wrong tries, fit in a heading.
const MOST_MARKS: u32 = 4;

pub(super) fn streak_line(streak: Streak, reader: &Reader) -> Text {
    reader.adorned("🔥", say!(daily_streak, days = streak.on(reader.now.day()), best = streak.best))
}

pub(super) fn daily_standing(streak: Streak, solvers: u32, reader: &Reader) -> Text {
    Text::spaced([streak_line(streak, reader), say!(daily_solvers, count = solvers)])
}

/// It shows no position, as everybody solves that in private.
pub(super) fn daily_post(solvers: &[MemberId], count: usize, reader: &Reader) -> Reply {
    let names = solvers
        .iter()
        .map(|member| reader.listed(*member))
        .chain((count > solvers.len()).then(|| "…".into()));
    let yesterday = say!(daily_post_solvers, count, names = Text::joined(", ", names));
    Reply::of([
        reader.adorned("🧩", say!(daily_post_heading)).heading(),
        say!(daily_post_task),
        if count > 0 { reader.adorned("🔥", yesterday) } else { Text::Nothing },
    ])
    .with_buttons([Control::new(Tone::Main, say!(button_open_daily), Action::Daily)])
}

pub(super) fn daily_done(result: DailyResult, reader: &Reader) -> Reply {
    let next = say!(daily_next, when = Text::Countdown(reader.now.day().next().start()));
    let text = Text::lines([
        reader.adorned("✅", say!(daily_done)),
        daily_standing(result.streak, result.solvers, reader),
        next.small(),
    ]);
    Reply::new(text).with_buttons(buttons(true, None, reader))
}

/// There is nobody to share with in a direct message.
pub(super) fn buttons(
    can_share: bool,
    family: Option<&'static Kind>,
    reader: &Reader,
) -> Vec<Control> {
    let share = (can_share && reader.has_others())
        .then(|| Control::new(Tone::Main, say!(button_share), Action::Share));
    share
        .into_iter()
        .chain([Control::new(Tone::Main, say!(button_next_puzzle), Action::Puzzle(family))])
        .collect()
}

/// A shared result names neither the game nor a move.
pub(super) fn daily_shared(member: MemberId, result: DailyResult, reader: &Reader) -> Reply {
    let how = if result.aid == Aid::default() {
        say!(daily_shared_unaided, member)
    } else {
        say!(daily_shared_aided, member, help = aid::listed(result.aid, true))
    };
    let Aid { hints, undos, .. } = result.aid;
    let [hints, wrong] = [hints, undos].map(|count| count.min(MOST_MARKS) as usize);
    let marks = reader.has_emoji().then(|| {
        Text::from(format!("🧩 {}{}✅", "💡".repeat(hints), "❌".repeat(wrong))).heading()
    });
    Reply::of([
        marks.into(),
        how,
        streak_line(result.streak, reader),
        say!(daily_solvers, count = result.solvers).small(),
    ])
    .with_buttons([Control::new(Tone::Main, say!(button_open_daily), Action::Daily)])
}

pub(super) fn rushed(finished: &Finished, missed: Option<&Win>, reader: &Reader) -> Reply {
    let game = &finished.game;
    let is_solved = finished.outcome.winner() == Some(Side::First);
    let reader = &reader.in_game(game);
    let after = game.rush().unwrap_or_default().after(is_solved);
    let verdict = match missed {
        Some(win) => reader.adorned("❌", say!(rush_missed, taken = &win.taken, why = &win.why)),
        None if is_solved => reader.adorned("✅", say!(rush_right)),
        None => Text::Nothing,
    };
    let reply = Reply::new(verdict);
    if !finished.ends_rush() {
        return reply;
    }
    let best = reader.awards.iter().find_map(|award| match award {
        Award::BestRush(best) => Some(say!(rush_best, best = *best)),
        _ => None,
    });
    let total =
        Text::lines([reader.adorned("🏁", say!(rush_over, solved = after.solved)), best.into()]);
    let next =
        reader.without_buttons(say!(rush_again, rush = reader.example(Verb::Puzzle, word::RUSH)));
    let leaderboard = reader.place.server.map(|_| {
        Control::new(
            Tone::Quiet,
            say!(button_leaderboard),
            Action::Leaders(Some(Leaderboard::Rush)),
        )
    });
    Reply { text: Text::lines([reply.text, total, next]), ..reply }.with_buttons(
        [Control::new(Tone::Main, say!(button_try_again), Action::Rush(after.family))]
            .into_iter()
            .chain(leaderboard),
    )
}
