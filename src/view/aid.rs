//! The help that a player has had.

use super::names::actor;
use crate::{
    games::Actor,
    referee::{Aid, Game, Purpose, Side},
    words::{Text, say},
};

pub(super) fn in_game(game: &Game) -> Text {
    let is_guided = !matches!(game.purpose(), None | Some(Purpose::Casual(_)));
    let used = |side: Side| {
        let (aid, Actor { role, name }) = (game.aid[side], actor(game, side));
        (aid != Aid::default()).then(|| say!(aid_used, role, name, help = listed(aid, is_guided)))
    };
    Text::spaced(Side::BOTH.map(used))
}

pub(super) fn listed(Aid { hints, undos }: Aid, is_guided: bool) -> Text {
    let retries =
        if is_guided { say!(aid_attempts, count = undos) } else { say!(aid_undos, count = undos) };
    let kinds =
        [(hints > 0).then(|| say!(aid_hints, count = hints)), (undos > 0).then_some(retries)];
    Text::all_of(kinds.into_iter().flatten())
}
