//! Help during a game: hints, who stands to win, and the answer to a wrong try.

use super::{
    Reader, Reply,
    names::{actor, name},
    table,
};
use crate::{
    coach::{HINT_STEPS, Hint, Refutation, Win},
    command::Verb,
    games::Actor,
    referee::{Game, Side},
    words::{Text, say},
};

pub(super) fn hint(game: &Game, hint: &Hint, reader: &Reader) -> Reply {
    let typed = |play| reader.in_game(game).typed(game.position(), play);
    let body = match *hint {
        Hint::Nudge { winning, legal, .. } if winning == legal => say!(hint_any_move),
        Hint::Nudge { winning, legal, ref nudge } => {
            Text::spaced([say!(hint_some_moves, winning, legal), nudge.clone()])
        }
        Hint::Idea(ref idea) | Hint::WhyLost(ref idea) => idea.clone(),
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
    Reply::of([
        reader.adorned("💡", text),
        if shown { table::aside(&left, 1, reader) } else { Text::Nothing },
    ])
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

pub(super) fn counts(is_elsewhere: bool) -> Reply {
    Reply::new(if is_elsewhere {
        say!(analysis_is_a_hint_elsewhere)
    } else {
        say!(analysis_is_a_hint)
    })
}

pub(super) fn what_beats(game: &Game, refutation: &Refutation) -> Text {
    let tried = game.position().table().taken_by(refutation.tried);
    match &refutation.reply {
        Some(win) => Text::spaced([say!(refuted, tried, reply = &win.taken), win.why.clone()]),
        None => say!(refuted_last_move, tried),
    }
}

pub(super) fn refutation(game: &Game, refutation: &Refutation, reader: &Reader) -> Reply {
    let next = if reader.house.hints {
        say!(refuted_try_or_hint, hint = reader.in_game(game).aside(Verb::Hint))
    } else {
        say!(refuted_try_again)
    };
    Reply::of([reader.adorned("❌", what_beats(game, refutation)), next.small()])
}
