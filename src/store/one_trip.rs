//! A shortcut for the commonest step, which changes one live game and nothing else.
//!
//! SQLite runs on a thread of its own, and waking that for each statement costs more than all the
//! rest of a move. So the two updates that [`super::commit`] would make go to it together.

use futures_util::TryStreamExt;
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

pub(super) fn only_change(step: &Step) -> Option<&Game> {
    if let [crate::chat::Write::Changed(game)] = &step.writes[..] { Some(game) } else { None }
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
