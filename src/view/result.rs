//! A game that has ended: who won and why, and what to do next.

use super::{
    Control, Reader, Reply, Tone, aid, arena, board, catalogue, daily,
    names::{actor, name, title},
    progress, puzzles,
    standing::points,
    table,
};
use crate::{
    chat::{Afterword, Audience},
    coach::{Course, Lesson},
    command::{Action, Verb},
    games::Actor,
    ids::MemberId,
    referee::{Arena, Finished, Game, Outcome, Player, Purpose, Round, Side, Victory, Voided},
    rules::GameName,
    solver::Level,
    standing::Award,
    words::{Text, say},
};

pub(super) fn show(
    finished: &Finished,
    new_moves: usize,
    afterword: Option<&Afterword>,
    reader: &Reader,
) -> Reply {
    let game = &finished.game;
    let reader = &reader.in_game(game);
    match finished.outcome {
        Outcome::Void(Voided::SetAside) => return abandoned(game, reader),
        Outcome::Void(Voided::Moderator) if game.is_private() => {
            return Reply::new(say!(void_private, member = game.members().next()));
        }
        Outcome::Won { .. } if game.rush().is_some() => {
            return puzzles::answered(finished, None, reader);
        }
        _ => {}
    }
    let story = board::story(game, new_moves);
    let gains = gains(finished, reader);
    let (next, buttons) = what_next(finished, afterword == Some(&Afterword::WasHopeless), reader);
    let solution = match afterword {
        Some(Afterword::WinsHere(win)) => {
            Text::spaced([say!(solution_here, taken = &win.taken), win.why.clone()])
        }
        Some(Afterword::WinsAtStart(win)) => {
            Text::spaced([say!(solution_at_start, taken = &win.taken), win.why.clone()])
        }
        Some(Afterword::WasHopeless) | None => Text::Nothing,
    };
    if Lesson::was_passed(finished) {
        let passed = reader.adorned("✅", Text::spaced([story, verdict(finished)]));
        return Reply::of([passed].into_iter().chain(gains).chain([next])).with_rows_of(2, buttons);
    }
    let brief = Text::spaced([&story, &verdict(finished)].into_iter().chain(&gains));
    let is_shown = solution != Text::Nothing && !game.position().is_over();
    let (headline, cause) = if is_shown {
        (reader.adorned("💡", say!(solution_heading)), Text::Nothing)
    } else {
        (headline(finished, reader), cause(finished))
    };
    let lines = [
        headline.heading(),
        board::heading(game, reader).small(),
        Text::spaced([story, cause]),
        table::aside(&game.record, new_moves.max(game.position().is_over().into()), reader),
        solution,
        Text::lines(gains),
        next,
        aid::in_game(game).small(),
    ];
    // A tap's result is an edit, and its other player is told apart.
    let is_news = game.is_slow() && finished.outcome.winner().is_some() && !reader.was_tapped();
    let pings = game.members().filter(|member| is_news && !reader.is_asker(*member)).collect();
    Reply { brief: Some(brief), pings, ..Reply::of(lines) }.with_rows_of(2, buttons)
}

/// Pings a player with a result that they may not have seen.
pub(super) fn told(finished: &Finished, member: MemberId, reader: &Reader) -> Reply {
    let game = &finished.game;
    let call = say!(result_told, member, title = title(&game.record, reader.presets));
    let reply =
        Reply { pings: vec![member], ..Reply::new(Text::spaced([call, verdict(finished)])) };
    reply.with_buttons(what_next(finished, false, reader).1)
}

fn headline(finished: &Finished, reader: &Reader) -> Text {
    match finished.outcome.winner() {
        Some(side) => {
            let emoji = if finished.game.player(side) == Player::Bot { "🤖" } else { "🏆" };
            reader.adorned(emoji, winner(&finished.game, side))
        }
        None => say!(result_void),
    }
}

/// Why it ended, and who won.
pub(super) fn verdict(finished: &Finished) -> Text {
    Text::spaced([
        Some(cause(finished)),
        finished.outcome.winner().map(|side| winner(&finished.game, side)),
    ])
}

fn winner(game: &Game, side: Side) -> Text {
    say!(result_winner, role = actor(game, side).role, name = name(game.player(side)).capitalised())
}

fn cause(finished: &Finished) -> Text {
    match finished.outcome {
        Outcome::Won { winner, by } => victory(&finished.game, winner, by),
        Outcome::Void(Voided::Unstarted) if *finished.game.round() != Round::Only => {
            say!(void_match)
        }
        Outcome::Void(Voided::Unstarted) => say!(void_unstarted),
        Outcome::Void(Voided::Lapsed | Voided::SetAside) => say!(void_lapsed),
        Outcome::Void(Voided::Abandoned) => {
            say!(void_abandoned, span = Text::span(Game::LIFE_WITH_NO_CLOCK))
        }
        Outcome::Void(Voided::Moderator) => say!(void_moderator),
        Outcome::Void(Voided::Kicked) => say!(void_kicked),
        Outcome::Void(Voided::ArenaOver) => say!(void_arena_over),
    }
}

pub(super) fn arena_points(finished: &Finished) -> Text {
    let winner = if finished.game.is_in_arena() { finished.outcome.winner() } else { None };
    let told = winner.map(|winner| match Arena::points_for(&finished.game, winner) {
        0 => say!(arena_no_points),
        points => say!(arena_points, points),
    });
    told.into()
}

fn abandoned(game: &Game, reader: &Reader) -> Reply {
    let text = match (game.members().next(), game.purpose()) {
        (Some(member), _) if !reader.is_asker(member) => say!(abandoned_by_member, member),
        (_, Some(Purpose::Lesson { course, step })) => {
            let course = Course::named(course).map(|course| course.typed_as);
            let lesson = Text::spaced([Text::from(course), (step + 1).into()]);
            let way_back = say!(abandoned_way_back, learn = reader.example(Verb::Learn, lesson));
            Text::spaced([say!(abandoned_lesson), reader.unless_tapped(way_back)])
        }
        _ if game.assignment().is_some() => say!(abandoned_try),
        (_, Some(Purpose::Casual(_)))
            if game.is_private() && reader.audience == Audience::Channel =>
        {
            say!(abandoned_private)
        }
        (_, Some(Purpose::Casual(_)) | None) => {
            say!(abandoned_game, title = title(&game.record, reader.presets))
        }
        _ => say!(abandoned_puzzle),
    };
    Reply::new(text)
}

fn victory(game: &Game, winner: Side, by: Victory) -> Text {
    let Actor { role, name } = actor(game, winner.other());
    match by {
        Victory::Resignation if game.player(winner.other()) == Player::Forgotten => {
            say!(result_left)
        }
        Victory::Resignation => say!(result_resigned, role, name),
        Victory::Time => say!(result_out_of_time, name),
        Victory::Play => game.position().table().ending(game.position().ending()),
    }
}

/// What it means for its arena, its match or its run of rematches.
fn score(finished: &Finished) -> Text {
    let game = &finished.game;
    let winner = finished.outcome.winner();
    let [first, second] = Side::BOTH.map(|side| name(game.player(side)));
    match (game.round(), finished.match_score().zip(winner)) {
        (Round::Arena { .. }, _) => {
            let absent = if finished.was_forfeited() {
                winner.and_then(|side| game.player(side.other()).member())
            } else {
                None
            };
            Text::spaced([
                arena_points(finished),
                absent.map(|member| say!(arena_paused, member)).into(),
            ])
        }
        (Round::Only, _) if game.duel().is_some_and(|duel| duel.score.0 != [0, 0]) => {
            let [first_wins, second_wins] = finished.score().0;
            say!(result_score, first, first_wins, second, second_wins)
        }
        (Round::Only, _) | (_, None) => Text::Nothing,
        (_, Some((score, side))) if score[side] == score[side.other()] => say!(result_match_drawn),
        (_, Some((_, side))) => say!(result_match_won, winner = name(game.player(side))),
    }
}

/// The running score, and a line for each rating or streak that has changed.
fn gains(finished: &Finished, reader: &Reader) -> Vec<Text> {
    let game = &finished.game;
    let awards = reader.awards.iter().filter_map(|award| match *award {
        Award::Rating { member, before, after } => game.side_of(member).map(|_| {
            let change = after.points() - before.points();
            let rating =
                say!(result_rating, member, rating = points(after), change = format!("{change:+}"));
            reader.adorned(if change < 0 { "📉" } else { "📈" }, rating)
        }),
        Award::Streak(streak) => Some(daily::streak_line(streak, reader)),
        Award::FirstWin(_) | Award::Profile(_) | Award::BestRush(_) | Award::Lessons(_) => None,
    });
    [score(finished)].into_iter().chain(awards).collect()
}

fn what_next(finished: &Finished, was_hopeless: bool, reader: &Reader) -> (Text, Vec<Control>) {
    let game = &finished.game;
    let rematch = reader.aside(Verb::Rematch);
    let review = reader.aside(Verb::Review);
    let again = |label| {
        let rematch =
            Control::new(Tone::Main, label, Action::Rematch).with_emoji(reader.icon("🔁"));
        let review = Control::new(Tone::Quiet, say!(button_review), Action::Review)
            .with_emoji(reader.icon("🔍"));
        vec![
            rematch.on(game.stamp()),
            review.enabled_if(!game.played().is_empty()).on(game.stamp()),
        ]
    };
    let is_over_for_good = finished.outcome.winner().is_none()
        || Side::BOTH.iter().any(|side| game.player(*side) == Player::Forgotten);
    match (game.purpose(), Lesson::of(game)) {
        _ if is_over_for_good && game.is_in_arena() => (Text::Nothing, Vec::new()),
        _ if is_over_for_good => (
            Text::Nothing,
            vec![Control::new(Tone::Main, say!(games_pick), Action::Games { page: 1 })],
        ),
        _ if game.is_in_arena() => {
            let join = finished.was_forfeited().then(arena::join);
            (Text::Nothing, join.into_iter().chain([arena::leave()]).collect())
        }
        _ if game.assignment().is_some() => {
            let is_done = finished.outcome.winner() == game.solo().map(|solo| solo.side);
            if is_done {
                let next = Control { tone: Tone::Main, ..catalogue::my_games_button() };
                (
                    reader.adorned("✅", say!(assignment_done)),
                    led_by(next, again(say!(button_try_again))),
                )
            } else {
                (Text::Nothing, again(say!(button_try_again)))
            }
        }
        _ if was_hopeless => {
            let how = reader.without_buttons(say!(next_other_side, rematch));
            let text = Text::spaced([say!(next_after_hopeless), how]).small();
            let course = progress::after(finished, reader).map(|(_, course)| course);
            let others = again(say!(button_other_side));
            (text, course.into_iter().fold(others, |others, course| led_by(course, others)))
        }
        _ if let Some((text, next)) = progress::after(finished, reader) => {
            let usual = reader.without_buttons(say!(next_after_game, rematch, review));
            (Text::lines([usual, text]), led_by(next, again(say!(button_rematch))))
        }
        (Some(Purpose::Lesson { course, step }), Some(lesson)) if Lesson::was_passed(finished) => {
            match Course::named(course).filter(|course| step + 1 == course.lessons.len()) {
                Some(course) => after_last_lesson(course, lesson, reader),
                None => (lesson.tell.clone(), Vec::new()),
            }
        }
        (Some(Purpose::Lesson { .. }), _) => (
            reader.without_buttons(say!(next_after_lesson, rematch, review)),
            again(say!(button_try_again)),
        ),
        (Some(Purpose::Daily(_) | Purpose::Rung { .. }), _) => {
            (Text::Nothing, vec![daily::open_button()])
        }
        (Some(Purpose::Puzzle { .. } | Purpose::Rush(_)), _) => (
            reader.without_buttons(say!(next_after_puzzle, puzzle = reader.command(Verb::Puzzle))),
            vec![Control::new(
                Tone::Main,
                say!(button_next_puzzle),
                Action::Puzzle(game.family_asked_for()),
            )],
        ),
        _ if game.is_rated() && finished.match_score().is_none() => (Text::Nothing, Vec::new()),
        _ if game.is_rated() => (
            reader.without_buttons(say!(next_after_match, rematch, review)),
            again(say!(button_rematch)),
        ),

        (Some(Purpose::Casual(_)) | None, _) => (
            reader.without_buttons(say!(next_after_game, rematch, review)),
            again(say!(button_rematch)),
        ),
    }
}

/// Only the first button stands out.
fn led_by(first: Control, others: Vec<Control>) -> Vec<Control> {
    let quiet = others.into_iter().map(|control| Control { tone: Tone::Quiet, ..control });
    [first].into_iter().chain(quiet).collect()
}

fn after_last_lesson(
    course: &'static Course,
    exam: &Lesson,
    reader: &Reader,
) -> (Text, Vec<Control>) {
    let passed = reader
        .awards
        .iter()
        .find_map(|award| if let Award::Lessons(passed) = award { Some(*passed) } else { None });
    let lessons = course.lessons.len();
    match passed {
        Some(passed) if passed.next(lessons).is_none() => course_completed(exam, reader),
        Some(passed) => {
            let learn = reader.example(Verb::Learn, course.typed_as);
            let way = reader.without_buttons(say!(next_lesson_left, learn));
            let rest =
                Text::spaced([say!(next_after_last_lesson, passed = passed.count(), lessons), way]);
            let button = Control::new(Tone::Main, &course.title, Action::Learn(Some(course)));
            (Text::lines([exam.tell.clone(), rest]), vec![button])
        }
        // A result that is posted again after a restart comes without its awards.
        None => (exam.tell.clone(), Vec::new()),
    }
}

fn course_completed(exam: &Lesson, reader: &Reader) -> (Text, Vec<Control>) {
    let game = GameName::of(exam.game.clone(), reader.presets);
    let level = Level::Perfect;
    let play = reader.example(Verb::Play, Text::spaced([Text::from(&game), level.word().into()]));
    let buttons = vec![
        Control::new(Tone::Main, say!(button_beat_perfect), Action::play(game, level)),
        Control::new(Tone::Quiet, say!(button_courses), Action::Learn(None)),
        Control::new(Tone::Quiet, say!(button_puzzle), Action::Puzzle(None)),
    ];
    (
        Text::lines([
            exam.tell.clone(),
            Text::spaced([
                say!(course_completed),
                reader.without_buttons(say!(
                    next_after_course,
                    play,
                    learn = reader.command(Verb::Learn)
                )),
            ]),
        ]),
        buttons,
    )
}

pub(super) fn confirm_resign(game: &Game, reader: &Reader) -> Reply {
    let button =
        Control::new(Tone::Danger, say!(button_confirm_resign), Action::Resign).on(game.stamp());
    let lines = [board::heading(game, reader).small(), say!(confirm_resign)];
    Reply { shortcut: Some(button.clone().into()), ..Reply::of(lines) }.with_buttons([button])
}
