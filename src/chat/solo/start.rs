//! Starts any game against the bot.

use std::sync::Arc;

use super::bot::move_as_bot;
use crate::{
    chat::{News, Refusal, refusal::Halt, response::Response},
    referee::{Aid, Game, Mode, Purpose, Side, Solo},
    rules::Record,
};

/// The game is private if its first board is.
pub(in crate::chat) fn start(
    response: &mut Response,
    record: Record,
    side: Side,
    purpose: Purpose,
) -> Result<(), Halt> {
    start_with_aid(response, record, side, purpose, Aid::default())
}

/// Starts a game for a member who has had help before the first move.
pub(in crate::chat) fn start_with_aid(
    response: &mut Response,
    record: Record,
    side: Side,
    purpose: Purpose,
    aid: Aid,
) -> Result<(), Halt> {
    if record.position().is_over() {
        return Err(Refusal::FinishedRecord.into());
    }
    let (member, via) = (response.asked.member, response.asked.via);
    let solo = Solo { member, side, purpose, private: response.is_private() };
    let current = response.draft.channel.game_of(member);
    if let Some(game) = current.filter(|game| via.is_tap() && is_same_start(game, &solo, &record)) {
        return Err(Refusal::OldBoard(Arc::clone(game)).into());
    }
    response.make_room(&[member], &record)?;
    let (id, now) = (response.draft.new_id(), response.asked.context.now);
    let mut game = Game { posted: via.is_typed(), ..Game::new(id, record, Mode::Solo(solo), now) };
    game.aid[side] = aid;
    move_as_bot(response, &mut game)?;
    let new_moves = game.played().len();
    let board = response.settle(game, News::Started, new_moves)?;
    response.reply(board)
}

/// Whether starting again would change nothing, as when a button is tapped twice.
fn is_same_start(game: &Game, wanted: &Solo, record: &Record) -> bool {
    game.solo().is_some_and(|solo| {
        let is_same = match (&solo.purpose, &wanted.purpose) {
            (Purpose::Casual(old), Purpose::Casual(new)) => {
                old.level == new.level && game.opening() == *record
            }
            (old, new) => old == new,
        };
        is_same
            && (solo.side, solo.private) == (wanted.side, wanted.private)
            && !game.has_moved(solo.side)
    })
}
