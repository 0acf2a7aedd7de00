//! The offer of a move that a player may have meant.

use std::sync::Arc;

use super::{Control, Reader, Reply, Tone, lists, names::choice_title};
use crate::{
    chat::Meaning,
    command::{Action, Play},
    referee::Game,
    rules::{GameName, Move},
    words::{Text, say},
};

pub(super) fn show(game: &Game, play: Move, or_new: Option<&Play>, reader: &Reader) -> Reply {
    let label = game.position().table().label(play);
    let take = Control::new(Tone::Main, label, Action::Take(play)).on(game.stamp());
    let play = reader.in_game(game).typed(game.position(), play);
    let (text, start) = match or_new {
        Some(&Play { game: Some(ref new), level, side, private }) => {
            let start = Action::Play {
                game: GameName::of(new.clone(), reader.presets),
                level: level.unwrap_or(reader.house.level),
                side: Some(side),
                private,
            };
            (
                say!(move_or_new_game, play, title = choice_title(new, reader.presets)),
                Some(Control::new(Tone::Quiet, say!(button_new_game), start)),
            )
        }
        _ => (say!(move_did_you_mean, play), None),
    };
    Reply { shortcut: Some(take.clone().into()), ..Reply::new(text) }
        .with_buttons([take].into_iter().chain(start))
}

pub(super) fn which_game(readings: &[(Arc<Game>, Meaning)], reader: &Reader) -> Reply {
    let choices = readings.iter().map(|(game, reading)| {
        let action = match *reading {
            Meaning::Move(play) => Action::Take(play),
            Meaning::Answer(place) => Action::Answer(place),
        };
        (game.as_ref(), action)
    });
    let mut reply = lists::to_pick_from(say!(which_game, games = readings.len()), choices, reader);
    if reader.asker.is_some_and(|asker| asker.via.is_typed()) {
        reply.text = Text::lines([reply.text, say!(which_game_by_reply).small()]);
    }
    reply
}
