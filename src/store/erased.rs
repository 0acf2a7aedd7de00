//! Hides the finished games that are marked as erased, until they have been deleted.

use std::{collections::HashMap, sync::Arc};

use super::{
    Result,
    engine::{Db, sql},
};
use crate::{
    ids::MemberId,
    referee::{Finished, Mode},
    time::Timestamp,
};

/// The condition that a game has ended, and was not erased with its channel. `channel` is SQL for its id.
pub(super) fn is_kept(channel: &str) -> String {
    format!(
        "ended_at > COALESCE((SELECT erased_until FROM channels AS home WHERE home.id = {channel}), 0)"
    )
}

/// The members who are being erased, each with the time up to which their games are.
pub(super) struct ErasedMembers(HashMap<MemberId, Timestamp>);

impl ErasedMembers {
    /// This comes before the games are read, as a member is taken off the list after their last game.
    pub fn read(db: &mut Db) -> Result<Self> {
        let all = db.all(sql!("SELECT * FROM erased_members"), |row| {
            Ok((row.get("member_id")?, row.get("erased_until")?))
        });
        Ok(Self(all?.into_iter().collect()))
    }

    /// A game as it will be once these members have been erased, if it is kept for an opponent.
    pub fn hide_in(&self, mut finished: Arc<Finished>) -> Option<Arc<Finished>> {
        let ended = finished.at;
        let is_erased = |member: MemberId| self.0.get(&member).is_some_and(|until| ended <= *until);
        if !finished.game.members().any(is_erased) {
            return Some(finished);
        }
        let Mode::Duel(duel) = &mut Arc::make_mut(&mut finished).game.mode else { return None };
        duel.players.0 = duel.players.0.map(|player| player.filter(|member| !is_erased(*member)));
        let has_a_member = finished.game.members().next().is_some();
        has_a_member.then_some(finished)
    }
}
