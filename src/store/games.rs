//! Writes games.

use super::{
    Result,
    engine::{Db, sql},
    format::{self, NO_SERVER},
};
use crate::{
    ids::{ChannelId, Place},
    referee::{Finished, Game, Side},
};

/// Every move comes through here, so it touches no indexed column.
pub(super) fn update(db: &mut Db, channel: ChannelId, game: &Game) -> Result<()> {
    let update = "UPDATE games SET record = $3, state = $4 WHERE channel_id = $1 AND id = $2";
    db.run(sql!(update, channel, game.id.0, game.record.to_string(), format::state(game))).map(drop)
}

/// Stores a game that has just started or just ended, or both.
pub(super) fn put(db: &mut Db, place: Place, game: &Game, end: Option<&Finished>) -> Result<()> {
    db.run(sql!(
        "INSERT INTO games (channel_id, id, server_id, record, given, purpose, private,
                            first_member, second_member, state, ended_at, outcome)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
         ON CONFLICT (channel_id, id) DO UPDATE SET record = $4, state = $10, ended_at = $11, outcome = $12",
        place.channel,
        game.id.0,
        place.server.unwrap_or(NO_SERVER),
        game.record.to_string(),
        game.given,
        game.kind(),
        game.is_private(),
        game.player(Side::First).member(),
        game.player(Side::Second).member(),
        format::state(game),
        end.map(|end| end.at),
        end.map(|end| format::outcome(end.outcome)),
    )).map(drop)
}
