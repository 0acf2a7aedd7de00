//! A lesson's question: its buttons, and what an answer is told.

use super::{Control, Reader, Reply, Tone, names::name};
use crate::{
    coach::{Lesson, Refutation},
    command::Action,
    games::{LessonQuestion, Marking},
    referee::Game,
    words::{Text, say},
};

/// An open question whose answers stand in the place of the moves.
pub(super) fn on_board(game: &Game) -> Option<&'static LessonQuestion> {
    Lesson::open_question(game).filter(|question| !question.is_a_dare)
}

pub(super) fn buttons(question: &LessonQuestion, game: &Game) -> Vec<Control> {
    let offered = question.offered();
    offered
        .map(|(place, answer)| {
            Control::new(Tone::Main, answer.label.clone().capitalised(), Action::Answer(place))
                .on(game.stamp())
        })
        .collect()
}

pub(super) fn prompt(question: &LessonQuestion, game: &Game, reader: &Reader) -> Text {
    let name = name(game.player(game.to_move()));
    if reader.has_buttons() {
        say!(prompt_answer, name)
    } else {
        say!(prompt_answer_choices, name, answers = choices(question))
    }
}

fn choices(question: &LessonQuestion) -> Text {
    Text::one_of(question.offered().map(|(_, answer)| &answer.label))
}

pub(super) fn right(game: &Game, place: usize, reader: &Reader) -> Text {
    let question = Lesson::question_of(game).filter(|question| !question.is_a_dare);
    match question.and_then(|question| question.answers.get(place)) {
        Some(answer) => reader.adorned("✅", say!(answer_right, answer = &answer.label)),
        None => say!(answer_show_me),
    }
}

pub(super) fn wrong(
    game: &Game,
    place: usize,
    refutation: Option<&Refutation>,
    reader: &Reader,
) -> Reply {
    let Some(question) = Lesson::question_of(game) else { return Reply::default() };
    let Some(answer) = question.answers.get(place) else { return Reply::default() };
    let why = match &answer.marking {
        Marking::Wrong(why) if question.is_a_dare => return Reply::new(why),
        Marking::Wrong(why) => why.clone(),
        _ => refutation.map(|refutation| what_beats(game, refutation)).into(),
    };
    let verdict =
        Text::spaced([say!(answer_wrong, answer = answer.label.clone().capitalised()), why]);
    Reply::of([reader.adorned("❌", verdict), say!(answer_try_again).small()])
}

pub(super) fn what_beats(game: &Game, refutation: &Refutation) -> Text {
    let tried = game.position().table().taken_by(refutation.tried);
    match &refutation.reply {
        Some(win) => Text::spaced([
            say!(refuted, tried, reply = &win.taken),
            win.why.clone(),
            say!(refuted_you_lose),
        ]),
        None => say!(refuted_last_move, tried),
    }
}

pub(super) fn no_such_answer(game: &Game) -> Text {
    say!(answer_not_possible, answers = Lesson::question_of(game).map(choices))
}
