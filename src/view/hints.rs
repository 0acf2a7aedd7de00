//! Help during a game: hints, who stands to win, and the answer to a wrong try.

use super::{
    Control, Reader, Reply, Tone,
    controls::{self, Layout},
    names::{actor, name},
    questions, table,
};
use crate::{
    chat::Caveat,
    coach::{HINT_STEPS, Hint, Refutation, Win},
    command::{Action, Verb},
    games::Actor,
    referee::{Game, Side},
    rules::GameName,
    solver::Level,
    words::{Text, say, word},
};

pub(super) fn hint(game: &Game, hint: &Hint, brings_board: bool, reader: &Reader) -> Reply {
    let typed = |play| reader.in_game(game).typed(game.position(), play);
    let body = match *hint {
        Hint::Nudge { winning, legal, .. } if winning == legal => say!(hint_any_move),
        Hint::Nudge { winning, legal, ref nudge } => {
            Text::spaced([say!(hint_some_moves, winning, legal), nudge.clone()])
        }
        Hint::Idea(ref idea) | Hint::WhyLost(ref idea) => idea.clone(),
        Hint::Move(ref win) if reader.was_tapped() => {
            Text::spaced([say!(hint_move_to_tap, taken = &win.taken), win.why.clone()])
        }
        Hint::Move(ref win) => {
            Text::spaced([say!(hint_move, play = typed(win.play)), win.why.clone()])
        }
        Hint::BestTry { play, winning_replies, replies } => {
            say!(hint_best_try, play = typed(play), wrong = replies - winning_replies, replies)
        }
        Hint::WhatBeats { play, reply: Some(ref win) } => Text::spaced([
            say!(hint_what_beats, play = typed(play), reply = &win.taken),
            win.why.clone(),
        ]),
        Hint::WhatBeats { play, reply: None } => say!(hint_last_move_loses, play = typed(play)),
    };
    let step = game.hints_here;
    let steps = HINT_STEPS;
    let text = match game.duel() {
        Some(_) => {
            say!(hint_for_member, step, steps, name = name(game.player(game.to_move())), body)
        }
        None => say!(hint, step, steps, body),
    };
    // The last hint shows the table that its move leaves.
    let mut left = game.record.clone();
    let shown = match *hint {
        Hint::Move(Win { play, .. }) | Hint::WhatBeats { play, .. } => left.play(play).is_ok(),
        _ => false,
    };
    let text = reader.adorned("💡", text);
    let reader = &reader.in_game(game);
    if brings_board && reader.has_buttons() {
        let reply = Reply::of([text, table::aside(&game.record, 0, reader)]);
        return controls::add(reply, game, Layout::Tight, reader);
    }
    let next = match *hint {
        Hint::Move(Win { play, .. }) => Some(
            Control::new(Tone::Main, game.position().table().label(play), Action::Take(play))
                .on(game.stamp()),
        ),
        _ => (step < steps).then(|| controls::hint(game)),
    };
    Reply::of([text, if shown { table::aside(&left, 1, reader) } else { Text::Nothing }])
        .with_buttons(next)
}

pub(super) fn outlook(game: &Game, favourite: Side, why: &Text, reader: &Reader) -> Reply {
    let Actor { role, name } = actor(game, favourite);
    Reply::of([
        say!(outlook, role, name),
        table::aside(&game.record, 0, reader),
        why.clone(),
        say!(outlook_is_a_hint).small(),
    ])
}

pub(super) fn caveat(game: &Game, caveat: Caveat, reader: &Reader) -> Reply {
    if caveat == Caveat::EndsAtOnce {
        return Reply::new(say!(start_ends_at_once).small());
    }
    let side = game.solo().map_or(Side::First, |solo| solo.side).other();
    let name = GameName::of(game.opening(), reader.presets);
    let side_word = if side == Side::First { word::SIDE_FIRST } else { word::SIDE_SECOND };
    let words = Text::spaced([Text::from(&name), Level::Perfect.word().into(), side_word.into()]);
    let how = reader
        .without_buttons(say!(start_swap_by_typing, play = reader.example(Verb::Play, words)));
    let swap = Action::Play {
        game: name,
        level: Level::Perfect,
        side: Some(side),
        private: game.is_private(),
    };
    let lasting = Some(Control::new(Tone::Quiet, say!(button_other_side), swap).into());
    Reply { lasting, ..Reply::new(Text::spaced([say!(start_on_losing_side), how]).small()) }
}

pub(super) fn counts(is_elsewhere: bool) -> Reply {
    Reply::new(if is_elsewhere {
        say!(analysis_is_a_hint_elsewhere)
    } else {
        say!(analysis_is_a_hint)
    })
}

pub(super) fn refutation(game: &Game, refutation: &Refutation, reader: &Reader) -> Reply {
    let next = if reader.house.hints && !reader.has_buttons() {
        say!(refuted_try_or_hint, hint = reader.in_game(game).aside(Verb::Hint))
    } else {
        say!(refuted_try_again)
    };
    Reply::of([reader.adorned("❌", questions::what_beats(game, refutation)), next.small()])
        .with_buttons(reader.house.hints.then(|| controls::hint(game)))
}
