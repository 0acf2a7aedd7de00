//! In a game between members, a move is taken back only by consent.

use crate::{
    chat::{Event, News, Refusal, refusal::Halt, response::Response},
    referee::{Duel, Game, Side},
};

/// Asking while the opponent has asked grants their request.
pub(in crate::chat) fn ask_to_undo(
    response: &mut Response,
    game: &Game,
    duel: &Duel,
    side: Side,
) -> Result<(), Halt> {
    match duel.takeback {
        Some(asker) if asker == side => Err(Refusal::AlreadyAsked.into()),
        Some(asker) => grant(response, game, asker),
        None if !game.has_moved(side) => Err(Refusal::NothingToUndo.into()),
        None => {
            let mut game = game.clone();
            game.set_takeback(Some(side));
            if side != game.to_move() {
                // The request pings the player to move.
                game.mark_noticed();
            }
            let game = response.draft.keep(game);
            response.reply(Event::TakebackAsked(game, side))
        }
    }
}

pub(super) fn grant(response: &mut Response, game: &Game, asker: Side) -> Result<(), Halt> {
    let mut game = response.to_change(game);
    game.take_back(asker, response.asked.context.now);
    response.show(game, News::Undone(asker))
}

pub(super) fn dismiss(response: &mut Response, game: &Game, by_asker: bool) -> Result<(), Halt> {
    let mut game = game.clone();
    if by_asker {
        game.set_takeback(None);
        return response.show(game, News::TakebackWithdrawn);
    }
    game.decline_takeback(response.asked.context.now);
    response.show(game, News::TakebackDeclined)
}
