//! Analysis runs here, off every channel's queue: one question at a time, with a solver of its own.
//!
//! A question first waits behind its member's earlier ones, and only then for the solver. Both
//! locks are granted in order, so members take turns however many questions each has asked.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use futures_util::future::OptionFuture;
use tokio::{sync::Mutex, task::spawn_blocking};
use tracing::{error, warn};

use crate::{
    chat::{Analysis, Event, Refusal},
    ids::{MemberId, Place},
    solver::Solver,
    store::Store,
};

/// Several classes at once. The largest questions take about a tenth of a second each.
pub(super) const MOST_WAITING: usize = 128;
pub(super) const MOST_FROM_ONE_MEMBER: usize = 4;

pub(super) struct AnalysisLane {
    pub solver: Arc<Mutex<Arc<Solver>>>,
    /// Each unanswered question holds its member's lock alive, and is counted by that.
    members: parking_lot::Mutex<HashMap<MemberId, Weak<Mutex<()>>>>,
}

impl AnalysisLane {
    pub fn new(cache_bytes: u64) -> Self {
        let solver = Arc::new(Mutex::new(Solver::with_cache_bytes(cache_bytes).into()));
        Self { solver, members: parking_lot::Mutex::default() }
    }

    /// Takes a place in the lane at once, if there is one, and gives the answer to wait for.
    pub fn admit(
        &self,
        member: MemberId,
        analysis: Analysis,
        store: &Store,
        place: Place,
    ) -> Option<impl Future<Output = Event> + use<>> {
        let mut members = self.members.lock();
        members.retain(|_, lock| lock.strong_count() > 0);
        if members.values().map(Weak::strong_count).sum::<usize>() >= MOST_WAITING
            || members.get(&member).map_or(0, Weak::strong_count) >= MOST_FROM_ONE_MEMBER
        {
            return None;
        }
        let own = members.get(&member).and_then(Weak::upgrade).unwrap_or_default();
        members.insert(member, Arc::downgrade(&own));
        let solver = Arc::clone(&self.solver);
        let store = store.clone();
        Some(async move {
            let _earlier_ones_are_done = own.lock().await;
            let turn = solver.lock().await;
            let stored =
                OptionFuture::from(analysis.query().map(|query| store.look_up(place, query)));
            let stored = match stored.await.transpose() {
                Ok(stored) => stored,
                Err(error) => {
                    warn!(%error, "the database failed, so a report or a leaderboard could not be made");
                    return Event::Refused(Refusal::NotSaved);
                }
            };
            let solver = Arc::clone(&turn);
            spawn_blocking(move || analysis.run(&solver, stored)).await.unwrap_or_else(|_| {
                error!("an analysis panicked, which is a bug");
                Event::Refused(Refusal::Broken)
            })
        })
    }
}
