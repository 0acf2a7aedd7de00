//! A game that has ended: who won and why, and what to do next.

use itertools::Itertools;

use super::{
    Audience, Control, Reader, Reply, Tone, board,
    standing::{points, streak_line},
    table,
    words::{capital, mention, name, series, some, title},
};
use crate::{
    coach::{Course, Lesson},
    referee::{Aid, Finished, Game, Mode, Outcome, Player, Purpose, Side, Victory, Voided},
    rules::{Position, Table},
    standing::Award,
};

pub(super) fn show(finished: &Finished, new_moves: usize, reader: &Reader) -> Reply {
    let game = &finished.game;
    let reader = &reader.in_game(game);
    let verdict = match finished.outcome {
        Outcome::Won { winner, by } => victory(game, winner, by),
        Outcome::Void(Voided::SetAside) => return set_aside(game, reader),
        Outcome::Void(Voided::Unstarted) => {
            "Time ran out before both had moved, so the game is void.".to_owned()
        }
        Outcome::Void(Voided::Lapsed) => "Nobody moved for a day, so the game is void.".to_owned(),
        Outcome::Void(Voided::Moderator) => {
            "A moderator ended this game, so it is void.".to_owned()
        }
    };
    let story = board::story(game, new_moves);
    let (next, buttons) = what_next(finished, reader);
    let is_lesson = Lesson::was_passed(finished);
    let lines = [
        if is_lesson { String::new() } else { board::heading(game, reader) },
        story.clone(),
        if new_moves == 0 || is_lesson { String::new() } else { table::draw(&game.record) },
        verdict.clone(),
        if is_lesson { String::new() } else { aid(game) },
        standing(finished, reader),
        next,
    ];
    let is_moderated = finished.outcome == Outcome::Void(Voided::Moderator);
    let reply =
        Reply::of(if is_moderated { Audience::Channel } else { board::audience(game) }, lines);
    let brief = (!is_lesson)
        .then(|| format!("{story} {verdict} {}", standing(finished, reader)).trim().to_owned());
    Reply { replaces: true, board_of: Some(game.id), brief, ..reply }.with_buttons(buttons)
}

fn set_aside(game: &Game, reader: &Reader) -> Reply {
    let what = match game.purpose() {
        Some(Purpose::Lesson { .. }) => "lesson".to_owned(),
        Some(Purpose::Puzzle { .. } | Purpose::Daily(_)) => "puzzle".to_owned(),
        _ => format!("game of **{}**", title(&game.record, reader.presets)),
    };
    let whose = match game.members().next() {
        Some(member) if !reader.is_asker(member) => format!("{}'s", mention(member)),
        _ => "your".to_owned(),
    };
    Reply::new(board::audience(game), format!("I have set aside {whose} unfinished {what}."))
}

fn victory(game: &Game, winner: Side, by: Victory) -> String {
    let subject = |side| match (game.player(side), &game.mode) {
        (Player::Bot, _) => "I".to_owned(),
        (_, Mode::Solo(_)) => "you".to_owned(),
        (player, Mode::Duel(_)) => name(player),
    };
    let cheer = match (game.player(winner), &game.mode) {
        (Player::Bot, _) => "**I win**".to_owned(),
        (player, Mode::Solo(_)) => format!("{}, **you win**", name(player)),
        (player, Mode::Duel(_)) => format!("**{} wins**", capital(&name(player))),
    };
    let loser = subject(winner.other());
    match by {
        Victory::Resignation if game.player(winner.other()) == Player::Forgotten => {
            format!("{cheer}: the other player has left.")
        }
        Victory::Resignation => format!("{cheer}: {loser} resigned."),
        Victory::Time => format!("{cheer}: {loser} ran out of time."),
        Victory::Play => match last_move(game.position()) {
            (deed, _, why) if game.position().is_misere() => {
                format!("{cheer}: {loser} {deed}, which loses in misère.{why}")
            }
            (_, doing, why) => format!("{cheer} by {doing}.{why}"),
        },
    }
}

/// What the last move did, in two tenses, and why it was the last where that does not show.
fn last_move(end: &Position) -> (String, String, String) {
    let (done, doing, what, why) = match end.table() {
        Table::Cards(cards) if cards.room() == 0 => {
            ("reached", "reaching", cards.target().to_string(), String::new())
        }
        Table::Cards(cards) => {
            let why = format!(" No card left fits under {}.", cards.target());
            ("took", "taking", "the last card".to_owned(), why)
        }
        Table::Rows(rows) if rows.sizes().iter().all(|size| *size == 0) => {
            ("took", "taking", "the last match".to_owned(), String::new())
        }
        Table::Rows(_) => {
            let why = " Too few matches are left for another.".to_owned();
            ("made", "making", "the last move".to_owned(), why)
        }
    };
    (format!("{done} {what}"), format!("{doing} {what}"), why)
}

fn aid(game: &Game) -> String {
    let is_guided = !matches!(game.purpose(), None | Some(Purpose::Casual(_)));
    let used = |side: Side| {
        let Aid { hints, undos } = game.aid[side];
        let kinds = [(hints, "hint"), (undos, if is_guided { "second attempt" } else { "undo" })];
        let used = kinds
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, kind)| some(count, kind));
        let who = if game.solo().is_some() {
            "You".to_owned()
        } else {
            capital(&name(game.player(side)))
        };
        (game.aid[side] != Aid::default()).then(|| format!("{who} used {}.", series(used, "and")))
    };
    Side::BOTH.into_iter().filter_map(used).join(" ")
}

/// The running score, and any rating or streak that has changed.
fn standing(finished: &Finished, reader: &Reader) -> String {
    let game = &finished.game;
    let score = game.duel().filter(|duel| duel.score.0 != [0, 0]).map(|_| {
        let tally = |side| format!("{} {}", name(game.player(side)), finished.score()[side]);
        format!("Score: {}.", Side::BOTH.map(tally).join(", "))
    });
    let awards = reader.awards.iter().filter_map(|award| match *award {
        Award::Rating { member, before, after } => game.side_of(member).map(|_| {
            format!(
                "{} is now rated **{}** ({:+}).",
                mention(member),
                points(after),
                after.points() - before.points()
            )
        }),
        Award::Streak(streak) => Some(streak_line(streak, reader)),
    });
    score.into_iter().chain(awards).join(" ")
}

fn what_next(finished: &Finished, reader: &Reader) -> (String, Vec<Control>) {
    let game = &finished.game;
    let about_it = |tone, label, action| Control::new(tone, label, action).on(game.stamp());
    let puzzle = || vec![Control::new(Tone::Main, "Next puzzle", "puzzle")];
    match (game.purpose(), Lesson::of(game)) {
        _ if finished.outcome.winner().is_none()
            || Side::BOTH.iter().any(|side| game.player(*side) == Player::Forgotten) =>
        {
            (String::new(), Vec::new())
        }
        (Some(Purpose::Lesson { course, step }), Some(lesson)) if Lesson::was_passed(finished) => {
            if Course::named(course).is_some_and(|course| step + 1 < course.lessons.len()) {
                return (lesson.tell.clone(), Vec::new());
            }
            let (learn, next) = (reader.command("learn"), reader.command("puzzle"));
            let text = format!(
                "{}\nThat completes the course. Try {learn} for another, or {next}.",
                lesson.tell
            );
            (
                text,
                [Control::new(Tone::Main, "Courses", "learn")]
                    .into_iter()
                    .chain(puzzle())
                    .collect(),
            )
        }
        (Some(Purpose::Lesson { .. }), _) => (
            format!(
                "Try again with {}, or see where it turned with {}.",
                reader.aside("rematch"),
                reader.aside("review")
            ),
            vec![
                about_it(Tone::Main, "Try again", "rematch"),
                about_it(Tone::Quiet, "Review", "review"),
            ],
        ),
        (Some(Purpose::Puzzle { .. } | Purpose::Daily(_)), _) => {
            (format!("For another, use {}.", reader.command("puzzle")), puzzle())
        }
        (Some(Purpose::Casual(_)) | None, _) => (
            format!(
                "{} swaps sides, and {} shows where it turned.",
                reader.aside("rematch"),
                reader.aside("review")
            ),
            vec![
                about_it(Tone::Main, "Rematch", "rematch"),
                about_it(Tone::Quiet, "Review", "review"),
            ],
        ),
    }
}

pub(super) fn confirm_resign(game: &Game) -> Reply {
    Reply::new(Audience::Asker, "Give up this game? To play on, just make your move.")
        .with_buttons([Control::new(Tone::Danger, "Yes, resign", "resign").on(game.stamp())])
}
