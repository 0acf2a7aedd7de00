//! A member's results, the leaderboard, and being forgotten.

use itertools::Itertools;

use super::{
    Audience, Control, Reader, Reply, Speech, Tone,
    words::{countdown, mention, some, title},
};
use crate::{
    coach::Course,
    ids::MemberId,
    standing::{Against, Profile, Rating, Streak, Tally, Totals},
};

const PROVISIONAL: &str = "A ? marks a provisional rating, which rests on few games.";

pub(super) fn points(rating: Rating) -> String {
    format!("{}{}", rating.points(), if rating.is_provisional() { "?" } else { "" })
}

pub(super) fn streak_line(streak: Streak, reader: &Reader) -> String {
    format!(
        "Daily streak: **{}** (best {}).",
        some(streak.on(reader.now.day()), "day"),
        streak.best
    )
}

pub(super) fn daily_done(streak: Streak, reader: &Reader) -> Reply {
    let next = countdown(reader.now.day().next().start());
    let text = format!(
        "You have solved today's puzzle. {} The next one comes {next}.",
        streak_line(streak, reader)
    );
    Reply::new(Audience::Asker, text).with_buttons([Control::new(
        Tone::Main,
        "Another puzzle",
        "puzzle",
    )])
}

pub(super) fn stats(member: MemberId, profile: &Profile, reader: &Reader) -> Reply {
    if *profile == Profile::default() {
        let text = format!(
            "{} has no results yet. A first game is {} away.",
            mention(member),
            reader.command("play")
        );
        return Reply::new(Audience::Either, text);
    }
    let mut lines = vec![format!("**Results of** {}", mention(member))];
    let in_order = profile
        .totals
        .iter()
        .sorted_by_key(|totals| (totals.game.is_none(), &totals.game, totals.against));
    for (game, totals) in &in_order.chunk_by(|totals| &totals.game) {
        let game = game.as_ref().and_then(|record| record.parse().ok());
        let game = game.map_or("Other games".to_owned(), |record| title(&record, reader.presets));
        lines.push(format!("**{game}**: {}", totals.map(record_against).format(" · ")));
    }
    let all = profile.totals.iter().fold(Tally::default(), |sum, totals| sum + totals.tally);
    if let Some(percent) =
        (u64::from(all.accuracy.kept) * 100).checked_div(all.accuracy.chances.into())
    {
        lines.push(format!(
            "Winning positions kept: **{percent}%** ({} of {}).",
            all.accuracy.kept, all.accuracy.chances
        ));
    }
    if let Some(rating) = profile.rating {
        let note = if rating.is_provisional() { ", so still provisional" } else { "" };
        lines.push(format!(
            "Rating here: **{}** after {}{note}.",
            points(rating),
            some(rating.games, "game")
        ));
    }
    if profile.streak.best > 0 {
        lines.push(streak_line(profile.streak, reader));
    }
    if let Some(grade) = profile.puzzle_grade {
        lines.push(format!(
            "Puzzles solved: **{}**, and now at grade {grade}.",
            profile.puzzles_solved
        ));
    }
    let lessons: usize = profile.lessons.values().sum();
    if lessons > 0 {
        let of: usize = Course::all().iter().map(|course| course.lessons.len()).sum();
        lines.push(format!("Lessons passed: **{lessons}** of {of}."));
    }
    Reply::of(Audience::Either, lines)
}

fn record_against(totals: &Totals) -> String {
    let Tally { played, won, unaided, .. } = totals.tally;
    let opponent = match totals.against {
        Against::Bot(level) => level.to_string(),
        Against::Members => "members".to_owned(),
    };
    let unaided = if won > 0 { format!(" ({unaided} unaided)") } else { String::new() };
    format!("vs {opponent}, won {won} of {played}{unaided}")
}

pub(super) fn leaderboard(leaders: &[(MemberId, Rating)], reader: &Reader) -> Reply {
    if leaders.is_empty() {
        let text = format!(
            "Nobody here has a rating yet. Start a rated game with {}.",
            reader.command("challenge rated")
        );
        return Reply::new(Audience::Either, text);
    }
    let places = (1..).zip(leaders).map(|(place, (member, rating)): (u32, _)| {
        format!(
            "{place}. {} **{}** ({})",
            mention(*member),
            points(*rating),
            some(rating.games, "game")
        )
    });
    let note =
        leaders.iter().any(|(_, rating)| rating.is_provisional()).then(|| PROVISIONAL.to_owned());
    Reply::of(
        Audience::Either,
        ["**Leaderboard**".to_owned()].into_iter().chain(places).chain(note),
    )
}

pub(super) fn confirm_forget(member: MemberId, reader: &Reader) -> Reply {
    let how = match reader.speech {
        Speech::Slash => "press the button".to_owned(),
        _ => format!("type {}", reader.command("forget me confirm")),
    };
    let text = format!(
        "This erases your games, results, ratings, streak and lessons, in every server, and cannot be undone. \
         Games in progress end, and your opponents keep their results. To go ahead, {how}."
    );
    let action = format!("forget {} confirm", mention(member));
    Reply::new(Audience::Asker, text).with_buttons([Control::new(
        Tone::Danger,
        "Yes, forget me",
        action,
    )])
}

pub(super) fn forgotten() -> Reply {
    Reply {
        replaces: true,
        ..Reply::new(Audience::Asker, "Done. I have erased everything that I knew about you.")
    }
}
