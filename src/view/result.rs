//! A game that has ended: who won and why, and what to do next.

use super::{
    Audience, Control, Reader, Reply, Speech, Tone, board,
    names::{actor, name, shorthand, title},
    standing::{points, streak_line},
};
use crate::{
    coach::{Course, Lesson},
    command::Verb,
    games::Actor,
    referee::{Aid, Finished, Game, Outcome, Player, Purpose, Side, Victory, Voided},
    solver::Level,
    standing::Award,
    words::{Text, say},
};

pub(super) fn show(finished: &Finished, new_moves: usize, reader: &Reader) -> Reply {
    let game = &finished.game;
    let reader = &reader.in_game(game);
    let verdict = match finished.outcome {
        Outcome::Won { winner, by } => victory(game, winner, by),
        Outcome::Void(Voided::SetAside) => return abandoned(game, reader),
        Outcome::Void(Voided::Unstarted) => say!(void_unstarted),
        Outcome::Void(Voided::Lapsed) => say!(void_lapsed),
        Outcome::Void(Voided::Moderator) => say!(void_moderator),
    };
    let (story, standing) = (board::story(game, new_moves), standing(finished, reader));
    let (next, buttons) = what_next(finished, reader);
    let in_full = |part: Text| if Lesson::was_passed(finished) { Text::Nothing } else { part };
    let brief =
        (!Lesson::was_passed(finished)).then(|| Text::spaced([&story, &verdict, &standing]));
    let lines = [
        in_full(board::heading(game, reader)),
        story,
        in_full((new_moves > 0).then(|| board::table(&game.record, new_moves)).into()),
        verdict,
        in_full(aid(game)),
        standing,
        next,
    ];
    let is_moderated = finished.outcome == Outcome::Void(Voided::Moderator);
    let reply =
        Reply::of(if is_moderated { Audience::Channel } else { board::audience(game) }, lines);
    Reply { replaces: true, board_of: Some(game.id), brief, ..reply }.with_buttons(buttons)
}

fn abandoned(game: &Game, reader: &Reader) -> Reply {
    let text = match (game.members().next(), game.purpose()) {
        (Some(member), _) if !reader.is_asker(member) => say!(abandoned_by_member, member),
        (_, Some(Purpose::Lesson { .. })) => {
            say!(abandoned_lesson, learn = reader.command(Verb::Learn))
        }
        (_, Some(Purpose::Casual(_)) | None) => {
            say!(abandoned_game, title = title(&game.record, reader.presets))
        }
        _ => say!(abandoned_puzzle),
    };
    Reply::new(board::audience(game), text)
}

fn victory(game: &Game, winner: Side, by: Victory) -> Text {
    let cheer = say!(
        result_winner,
        role = actor(game, winner).role,
        name = name(game.player(winner)).capitalised()
    );
    let Actor { role, name } = actor(game, winner.other());
    let why = match by {
        Victory::Resignation if game.player(winner.other()) == Player::Forgotten => {
            say!(result_left)
        }
        Victory::Resignation => say!(result_resigned, role, name),
        Victory::Time => say!(result_out_of_time, name),
        Victory::Play => game.position().table().ending(game.position().ending()),
    };
    Text::spaced([why, cheer])
}

fn aid(game: &Game) -> Text {
    let is_guided = !matches!(game.purpose(), None | Some(Purpose::Casual(_)));
    let used = |side: Side| {
        let (Aid { hints, undos }, Actor { role, name }) = (game.aid[side], actor(game, side));
        let retries = if is_guided {
            say!(aid_attempts, count = undos)
        } else {
            say!(aid_undos, count = undos)
        };
        let kinds =
            [(hints > 0).then(|| say!(aid_hints, count = hints)), (undos > 0).then_some(retries)];
        (hints + undos > 0)
            .then(|| say!(aid_used, role, name, help = Text::all_of(kinds.into_iter().flatten())))
    };
    Text::spaced(Side::BOTH.map(used))
}

/// The running score, and any rating or streak that has changed.
fn standing(finished: &Finished, reader: &Reader) -> Text {
    let game = &finished.game;
    let score = game.duel().filter(|duel| duel.score.0 != [0, 0]).map(|_| {
        let [first, second] = Side::BOTH.map(|side| name(game.player(side)));
        let [first_wins, second_wins] = finished.score().0;
        say!(result_score, first, first_wins, second, second_wins)
    });
    let awards = reader.awards.iter().filter_map(|award| match *award {
        Award::Rating { member, before, after } => game.side_of(member).map(|_| {
            let change = format!("{:+}", after.points() - before.points());
            say!(result_rating, member, rating = points(after), change)
        }),
        Award::Streak(streak) => Some(streak_line(streak, reader)),
    });
    Text::spaced(score.into_iter().chain(awards))
}

fn what_next(finished: &Finished, reader: &Reader) -> (Text, Vec<Control>) {
    let game = &finished.game;
    let (rematch, review) = (reader.aside(Verb::Rematch), reader.aside(Verb::Review));
    let again = |label| {
        [(Tone::Main, label, "rematch"), (Tone::Quiet, say!(button_review), "review")]
            .map(|(tone, label, action)| Control::new(tone, label, action).on(game.stamp()))
            .into()
    };
    let is_over_for_good = finished.outcome.winner().is_none()
        || Side::BOTH.iter().any(|side| game.player(*side) == Player::Forgotten);
    match (game.purpose(), Lesson::of(game)) {
        _ if is_over_for_good => (Text::Nothing, Vec::new()),
        (Some(Purpose::Lesson { course, step }), Some(lesson)) if Lesson::was_passed(finished) => {
            match Course::named(course).filter(|course| step + 1 == course.lessons.len()) {
                Some(_) => course_completed(lesson, reader),
                None => (lesson.tell.clone(), Vec::new()),
            }
        }
        (Some(Purpose::Lesson { .. }), _) => {
            (say!(next_after_lesson, rematch, review), again(say!(button_try_again)))
        }
        (Some(Purpose::Puzzle { .. } | Purpose::Daily(_)), _) => (
            say!(next_after_puzzle, puzzle = reader.command(Verb::Puzzle)),
            vec![Control::new(Tone::Main, say!(button_next_puzzle), "puzzle")],
        ),
        _ if reader.speech == Speech::Taps => (Text::Nothing, again(say!(button_rematch))),
        (Some(Purpose::Casual(_)) | None, _) => {
            (say!(next_after_game, rematch, review), again(say!(button_rematch)))
        }
    }
}

fn course_completed(exam: &Lesson, reader: &Reader) -> (Text, Vec<Control>) {
    let (game, level) = (shorthand(&exam.game.clone().into(), reader.presets), Level::Perfect);
    let play =
        reader.example(Verb::Play, Text::spaced([game.clone().into(), Text::from(level.word())]));
    let buttons = vec![
        Control::new(Tone::Main, say!(button_beat_perfect), format!("play {game} {level}")),
        Control::new(Tone::Quiet, say!(button_courses), "learn"),
        Control::new(Tone::Quiet, say!(button_puzzle), "puzzle"),
    ];
    (
        Text::lines([
            exam.tell.clone(),
            say!(next_after_course, play, learn = reader.command(Verb::Learn)),
        ]),
        buttons,
    )
}

pub(super) fn confirm_resign(game: &Game) -> Reply {
    let button = Control::new(Tone::Danger, say!(button_confirm_resign), "resign").on(game.stamp());
    Reply {
        shortcut: Some(button.clone().into()),
        ..Reply::new(Audience::Asker, say!(confirm_resign))
    }
    .with_buttons([button])
}
