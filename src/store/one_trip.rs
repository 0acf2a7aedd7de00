//! A shortcut for the commonest step, which changes one live game and nothing else.
//!
//! SQLite runs on a thread of its own, and waking that for each statement costs more than all the
//! rest of a move. So the two updates that [`super::commit`] would make go to it together.

use std::sync::Arc;

use futures_util::TryStreamExt;
use itertools::Itertools;
use sqlx::{AnyConnection, Executor, query};

use super::{format, patiently};
use crate::{
    chat::{Channel, Step},
    referee::Game,
};

const UPDATES: &str = "BEGIN IMMEDIATE;
    UPDATE channels SET revision = $2, seen = $3 WHERE id = $1 AND revision = $4;
    UPDATE games SET record = $6, state = $7 WHERE channel_id = $1 AND id = $5 AND changes() = 1;
    COMMIT";

pub(super) fn only_change<'a>(before: &Channel, step: &'a Step) -> Option<&'a Game> {
    let after = &step.channel;
    let pairs = before.games.iter().zip(&after.games);
    let (earlier, game) = pairs.filter(|(old, new)| !Arc::ptr_eq(old, new)).exactly_one().ok()?;
    let is_all = step.effects.is_empty()
        && before.games.len() == after.games.len()
        && before.offers == after.offers;
    (is_all && earlier.id == game.id).then_some(game)
}

/// Whether the stored channel was still as it was `before`.
pub(super) async fn write(
    db: &mut AnyConnection,
    before: &Channel,
    after: &Channel,
    game: &Game,
) -> sqlx::Result<bool> {
    let updates = query(UPDATES)
        .bind(after.place.channel)
        .bind(after.revision.0)
        .bind(format::seen(&after.seen))
        .bind(before.revision.0)
        .bind(game.id.0)
        .bind(game.record.to_string())
        .bind(format::state(game));
    let changed = db.execute_many(updates).map_ok(|done| done.rows_affected());
    match patiently(changed.try_collect::<Vec<u64>>()).await {
        Ok(changed) => Ok(matches!(changed[..], [_begin, 1, 1, _commit])),
        Err(error) => {
            // This fails in turn where SQLite has rolled back by itself.
            let _ = patiently(db.execute("ROLLBACK")).await;
            Err(error)
        }
    }
}
