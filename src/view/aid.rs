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
        let aid = game.aid[side];
        let Actor { role, name } = actor(game, side);
        if aid != Aid::default() {
            Some(say!(aid_used, role, name, help = listed(aid, is_guided)))
        } else {
            None
        }
    };
    Text::spaced(Side::BOTH.map(used))
}

fn listed(Aid { hints, undos, is_retry }: Aid, is_guided: bool) -> Text {
    let retries =
        if is_guided { say!(aid_attempts, count = undos) } else { say!(aid_undos, count = undos) };
    let kinds = [
        is_retry.then(|| say!(aid_retry)),
        (hints > 0).then(|| say!(aid_hints, count = hints)),
        (undos > 0).then_some(retries),
    ];
    Text::all_of(kinds.into_iter().flatten())
}
