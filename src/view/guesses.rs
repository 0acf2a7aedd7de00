//! The offer of a move that a player may have meant.

use super::{Control, Reader, Reply, Tone, names::choice_title};
use crate::{
    command::{Action, Play},
    referee::Game,
    rules::{GameName, Move},
    words::say,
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
