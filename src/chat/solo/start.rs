//! Starts any game against the bot.

use std::sync::Arc;

use super::bot::move_as_bot;
use crate::{
    chat::{ClassWrite, Event, News, Refusal, Write, policy, refusal::Halt, response::Response},
    referee::{AssignmentId, Game, Mode, Purpose, Side, Solo},
    rules::Record,
    standing::Try,
};

/// What a game comes from, if it is not simply a new one.
#[derive(Clone, Copy, Default)]
pub(in crate::chat) struct Lineage {
    pub assignment: Option<AssignmentId>,
    pub is_retry: bool,
}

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
    response.check_room_for(&record)?;
    let member = response.asked.member;
    let private = response.starts_in_private();
    let solo = Solo { member, side, purpose, private, assignment };
    if let Some(earlier) = response.draft.channel.game_in(solo.slot(), member) {
        response.set_aside(earlier.id)?;
    }
    if !private {
        response.check_room_in_channel()?;
    }
    let now = response.asked.context.now;
    let mut game = Game::new(response.draft.new_id(), record, Mode::Solo(solo), now);
    game.posted = response.asked.via.is_typed();
    game.aid[side].is_retry = is_retry;
    response.draft.writes.extend(Try::begun(&game, now).map(ClassWrite::Tried).map(Write::Class));
    let caveat = policy::caveat(&game, response.asked)?;
    move_as_bot(response, &mut game)?;
    let new_moves = game.played().len();
    let stamp = game.stamp();
    let board = response.settle(game, News::Started, new_moves)?;
    if private && !response.is_private() {
        return response.reply(Event::StartedInPrivate(stamp));
    }
    if let (Some(caveat), Event::Board(game, _)) = (caveat, &board) {
        response.reply(Event::Caveat(Arc::clone(game), caveat))?;
    }
    response.reply(board)
}
