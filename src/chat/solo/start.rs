//! Starts any game against the bot.

use std::sync::Arc;

use super::bot::move_as_bot;
use crate::{
    chat::{News, Refusal, Write, refusal::Halt, response::Response},
    referee::{Game, GameId, Mode, Purpose, Side, Solo},
    rules::Record,
    standing::Try,
};

/// What a game comes from, if it is not simply a new one.
#[derive(Clone, Copy, Default)]
pub(in crate::chat) struct Lineage {
    pub assignment: Option<GameId>,
    pub is_retry: bool,
}

/// The game is private if its first board is.
pub(in crate::chat) fn start(
    response: &mut Response,
    record: Record,
    side: Side,
    purpose: Purpose,
) -> Result<(), Halt> {
    start_from(Lineage::default(), response, record, side, purpose)
}

pub(in crate::chat) fn start_from(
    Lineage { assignment, is_retry }: Lineage,
    response: &mut Response,
    record: Record,
    side: Side,
    purpose: Purpose,
) -> Result<(), Halt> {
    if record.position().is_over() {
        return Err(Refusal::FinishedRecord.into());
    }
    let (member, via) = (response.asked.member, response.asked.via);
    let solo = Solo { member, side, purpose, private: response.is_private(), assignment };
    let current = response.draft.channel.game_of(member);
    if let Some(game) = current.filter(|game| via.is_tap() && is_same_start(game, &solo, &record)) {
        return Err(Refusal::OldBoard(Arc::clone(game)).into());
    }
    response.make_room(&[member], &record)?;
    let (id, now) = (response.draft.new_id(), response.asked.context.now);
    let mut game = Game { posted: via.is_typed(), ..Game::new(id, record, Mode::Solo(solo), now) };
    game.aid[side].is_retry = is_retry;
    response.draft.writes.extend(Try::begun(&game, now).map(Write::Tried));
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
            && (solo.side, solo.private, solo.assignment)
                == (wanted.side, wanted.private, wanted.assignment)
            && !game.has_moved(solo.side)
    })
}
