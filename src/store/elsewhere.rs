//! A member's games in channels other than the one that is taking a step.

use std::sync::Arc;

use itertools::Itertools;

use super::{
    Result,
    engine::{Db, Sql, Value, sql},
    games,
    load::LIVE_GAMES,
    outdated,
};
use crate::{
    chat::Write,
    ids::{ChannelId, MemberId},
    referee::{Game, GameId},
};

/// The games that these members have on in any channel but this one.
pub(super) fn games(
    db: &mut Db,
    here: ChannelId,
    members: &[MemberId],
) -> Result<Vec<(ChannelId, Arc<Game>)>> {
    let places = (1..=members.len()).map(|place| format!("${place}")).join(", ");
    let half = |seat| {
        format!("SELECT * FROM games WHERE {seat}_member IN ({places}) AND ended_at IS NULL")
    };
    let text = format!("{} UNION ALL {}", half("first"), half("second")).into();
    let values = members.iter().copied().map(Value::from).collect();
    let games = db.readable(&LIVE_GAMES, Sql { text, values })?.into_iter();
    Ok(games
        .filter(|(channel, _)| *channel != here)
        .unique_by(|(channel, game)| (*channel, game.id))
        .collect())
}

/// Whether all who enter a contest in this step are held by none elsewhere. If so, no other step can give
/// them one until this transaction ends.
pub(super) fn claim_contestants(db: &mut Db, here: ChannelId, writes: &[Write]) -> Result<bool> {
    let entering = writes.iter().filter_map(|write| match write {
        Write::Started(game) if game.begins_contest() => Some(game.members()),
        _ => None,
    });
    let members = entering.flatten().sorted().collect_vec();
    if members.is_empty() {
        return Ok(true);
    }
    members.iter().try_for_each(|member| db.lock_member(*member))?;
    Ok(games(db, here, &members)?.iter().all(|(_, game)| !game.holds_its_players()))
}

/// Counts a hint in another channel's game, if that is still going on. Returns whether it was.
pub(super) fn count_hint(
    db: &mut Db,
    channel: ChannelId,
    id: GameId,
    member: MemberId,
) -> Result<bool> {
    let live = "SELECT * FROM games WHERE channel_id = $1 AND id = $2 AND ended_at IS NULL";
    let Some((_, game)) = db.readable(&LIVE_GAMES, sql!(live, channel, id.0))?.pop() else {
        return Ok(false);
    };
    games::update(db, channel, &game.with_hint_for(member))?;
    outdated::mark(db, channel)?;
    Ok(true)
}
