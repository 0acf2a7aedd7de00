//! A channel's worker, which runs only while the channel has input.
//!
//! There is one way to recover from anything: distrust the channel, and load it again.

use std::{panic::AssertUnwindSafe, sync::Arc};

use dashmap::Entry;
use futures_util::{FutureExt, future::BoxFuture};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use tracing::{Instrument, error, info, info_span, warn};

use super::{
    Lobby,
    flood::Verdict,
    slot::{Job, Question},
};
use crate::{
    chat::{
        self, Channel, Context, Event, Fact, Facts, Need, Query, Refusal, Request, Step, Write,
    },
    coach::puzzle,
    ids::{ChannelId, Place},
    standing::Award,
    store::{self, Committed, contended},
    time::Timestamp,
};

/// Conflicts come only from another process, and each means that it has made progress.
const ATTEMPTS: usize = 5;

/// A step that may be shown.
pub(super) struct Done {
    pub events: Vec<Event>,
    pub awards: Vec<Award>,
}

impl From<Refusal> for Done {
    fn from(refusal: Refusal) -> Self {
        Self { events: vec![Event::Refused(refusal)], awards: Vec::new() }
    }
}

enum Stored {
    Yes(Vec<Award>),
    Conflict,
}

impl Lobby {
    pub(super) async fn work(self: Arc<Self>, channel: ChannelId) {
        while let Some((place, job)) = self.next_job(channel) {
            metrics::gauge!("nimbot_queue_depth", "queue" => "inbox").decrement(1);
            match job {
                Job::Answer(question) => self.answer(place, *question).await,
                Job::Wake => self.wake(place).await,
                Job::Reload => {
                    self.channels.entry(channel).and_modify(|slot| slot.is_current = false);
                    self.wake(place).await;
                }
            }
        }
    }

    /// With nothing left to do, it puts the channel to sleep, or takes it out of the map.
    fn next_job(&self, channel: ChannelId) -> Option<(Place, Job)> {
        let Entry::Occupied(mut entry) = self.channels.entry(channel) else { return None };
        let slot = entry.get_mut();
        if let Some(job) = slot.inbox.as_mut()?.pop_front() {
            return Some((slot.channel.place, job));
        }
        slot.inbox = None;
        self.set_alarm(slot);
        if slot.alarm.is_none() {
            entry.remove();
        }
        None
    }

    /// A failure needs no answer, and the channel's alarm brings another try.
    async fn wake(self: &Arc<Self>, place: Place) {
        let _ = self.guarded(place, self.catch_up(place).boxed()).await;
    }

    async fn answer(self: &Arc<Self>, place: Place, question: Question) {
        let request = &question.request;
        let game = self.game_of(place.channel, request.member).map(|game| game.id.0);
        let span = info_span!("command", command = request.command.name(), game);
        match self.guarded(place, self.carry_out(place, request).boxed()).instrument(span).await {
            Ok(Some(done)) => self.reply(place, question, &done),
            Err(refusal) if request.is_for_the_bot(&self.snapshot(place).0) => {
                self.refuse(place, question, refusal)
            }
            Ok(None) | Err(_) => {}
        }
    }

    /// Keeps a failure, and even a panic, to this one job.
    async fn guarded<T>(
        &self,
        place: Place,
        work: BoxFuture<'_, store::Result<T>>,
    ) -> Result<T, Refusal> {
        let refusal = match AssertUnwindSafe(work).catch_unwind().await {
            Ok(Ok(done)) => return Ok(done),
            Ok(Err(error)) => {
                warn!(%error, "the database failed, so nothing was changed");
                metrics::counter!("nimbot_store_failures_total").increment(1);
                Refusal::NotSaved
            }
            Err(_) => {
                error!("a step panicked, which is a bug. The channel will be loaded again");
                Refusal::Broken
            }
        };
        self.distrust(place);
        Err(refusal)
    }

    /// `None` for a repeated event, and for chat that turns out not to be for the bot.
    async fn carry_out(
        self: &Arc<Self>,
        place: Place,
        request: &Request,
    ) -> store::Result<Option<Done>> {
        for attempt in 0..ATTEMPTS {
            let channel = self.catch_up(place).await?;
            if channel.seen.contains(request.event) || !request.is_for_the_bot(&channel) {
                return Ok(None);
            }
            let now = self.now();
            let verdict = match attempt {
                0 => self.flood.count(request.member, now),
                _ => Verdict::Allowed,
            };
            match verdict {
                Verdict::Allowed => {}
                Verdict::Silenced if request.via.is_typed() => return Ok(None),
                Verdict::JustOver | Verdict::Silenced => return Ok(Some(Refusal::Flooding.into())),
            }
            let step = self.decide(&channel, request, now).await?;
            let awards = match self.commit(&channel, &step).await {
                Ok(Stored::Yes(awards)) => awards,
                Ok(Stored::Conflict) => continue,
                // Looking at a board needs no database.
                Err(_) if step.writes.is_empty() => Vec::new(),
                Err(error) => return Err(error),
            };
            metrics::counter!("nimbot_commands_total", "command" => request.command.name())
                .increment(1);
            return Ok(Some(Done { events: step.events, awards }));
        }
        Err(contended())
    }

    async fn decide(
        self: &Arc<Self>,
        channel: &Arc<Channel>,
        request: &Request,
        now: Timestamp,
    ) -> store::Result<Step> {
        let seed = self.setup.dice.lock().random();
        let (place, channel, request) = (channel.place, Arc::clone(channel), request.clone());
        self.run_step(place, now, move |_, context| {
            chat::answer(&channel, &request, context, &mut StdRng::from_seed(seed))
        })
        .await
    }

    /// Runs a step again and again, each time with what it last lacked.
    async fn run_step(
        self: &Arc<Self>,
        place: Place,
        now: Timestamp,
        step: impl Fn(&Self, &Context) -> Result<Step, Need> + Clone + Send + Sync + 'static,
    ) -> store::Result<Step> {
        let (mut facts, mut has_time) = (Facts::default(), false);
        loop {
            let (step, known) = (step.clone(), facts.clone());
            let attempt = self.think(!has_time, move |lobby| {
                lobby.in_context(place, &known, now, has_time, |context| step(lobby, context))
            });
            match attempt.await {
                Ok(step) => return Ok(step),
                Err(Need::Time) => has_time = true,
                Err(Need::Fact(query)) => facts.learn(query, self.look_up(place, query).await?),
            }
        }
    }

    async fn look_up(self: &Arc<Self>, place: Place, query: Query) -> store::Result<Fact> {
        match (query, self.store().look_up(place, query).await?) {
            (Query::Daily(day), Fact::Daily(None)) => {
                let fresh = self.think(false, move |lobby| puzzle::daily(&lobby.solver, day)).await;
                Ok(Fact::Daily(self.store().propose_daily(day, &fresh).await?.map(Box::new)))
            }
            (_, fact) => Ok(fact),
        }
    }

    /// The channel as it is now: loaded if need be, and with its clocks seen to.
    async fn catch_up(self: &Arc<Self>, place: Place) -> store::Result<Arc<Channel>> {
        for _ in 0..ATTEMPTS {
            let (channel, now) = (self.current(place).await?, self.now());
            if channel.deadline().is_none_or(|deadline| now < deadline) {
                return Ok(channel);
            }
            let before = Arc::clone(&channel);
            let step = self.run_step(place, now, move |lobby, context| {
                let was_shown = |turn| lobby.was_shown(place, turn);
                chat::tick(&before, context, was_shown, |turn| lobby.was_heard(place, turn))
            });
            let step = step.await?;
            if step.writes.is_empty() {
                return Ok(self.keep(Channel { revision: channel.revision, ..step.channel }));
            }
            if let Stored::Yes(awards) = self.commit(&channel, &step).await? {
                self.announce(&step.channel, &step.events, &awards);
                return Ok(self.snapshot(place).0);
            }
        }
        Err(contended())
    }

    async fn current(&self, place: Place) -> store::Result<Arc<Channel>> {
        match self.snapshot(place) {
            (channel, true) => Ok(channel),
            (_, false) => Ok(self.keep(self.store().load(place, self.now()).await?)),
        }
    }

    async fn commit(self: &Arc<Self>, before: &Channel, step: &Step) -> store::Result<Stored> {
        let place = before.place;
        let committed = match self.store().commit(before, step).await {
            Ok(Some(committed)) => committed,
            Ok(None) => {
                self.channels.entry(place.channel).and_modify(|slot| slot.is_current = false);
                return Ok(Stored::Conflict);
            }
            Err(error) => {
                // A connection can break after the commit and before its confirmation.
                self.distrust(place);
                match self.current(place).await {
                    Ok(stored)
                        if stored.revision >= step.channel.revision
                            && stored.seen == step.channel.seen =>
                    {
                        Committed::default()
                    }
                    _ => return Err(error),
                }
            }
        };
        self.keep(step.channel.clone());
        for write in &step.writes {
            if let (Write::Settings(change), Some(server)) = (write, place.server) {
                Arc::make_mut(&mut self.servers.entry(server).or_default()).apply(change);
            }
        }
        report(before, step);
        committed.outdated.into_iter().for_each(|channel| self.nudge(channel, Job::Reload));
        Ok(Stored::Yes(committed.awards))
    }

    /// Slow thinking goes to another thread, so that it holds up no other channel.
    async fn think<T: Send + 'static>(
        self: &Arc<Self>,
        is_quick: bool,
        thought: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> T {
        if is_quick {
            return thought(self);
        }
        let lobby = Arc::clone(self);
        let thinking = tokio::task::spawn_blocking(move || thought(&lobby));
        thinking.await.expect("a panic on that thread is one of this job")
    }

    fn in_context<T>(
        &self,
        place: Place,
        facts: &Facts,
        now: Timestamp,
        has_time: bool,
        step: impl FnOnce(&Context) -> T,
    ) -> T {
        let (server, house) = (&self.server(place), &self.house(place));
        let (settings, solver, medium) = (self.settings(), &self.solver, self.setup.medium);
        step(&Context { settings, server, house, solver, facts, medium, now, has_time })
    }

    /// The channel as it was last known, and whether that can be trusted.
    fn snapshot(&self, place: Place) -> (Arc<Channel>, bool) {
        let slot = self.channels.get(&place.channel).expect("only its worker takes a channel out");
        (Arc::clone(&slot.channel), slot.is_current)
    }

    fn keep(&self, channel: Channel) -> Arc<Channel> {
        let channel = Arc::new(channel);
        self.channels
            .entry(channel.place.channel)
            .and_modify(|slot| slot.replace(Arc::clone(&channel)));
        channel
    }

    fn distrust(&self, place: Place) {
        let now = self.now();
        self.channels.entry(place.channel).and_modify(|slot| slot.distrust(now));
    }
}

/// Logs and counts the games that a stored step has started or ended.
fn report(before: &Channel, step: &Step) {
    for game in step.channel.games.iter().filter(|game| before.game(game.id).is_none()) {
        info!(game = game.id.0, purpose = game.kind(), "game started");
        metrics::counter!("nimbot_games_started_total", "purpose" => game.kind()).increment(1);
    }
    for write in &step.writes {
        if let Write::Ended(finished, _) = write {
            let (game, outcome) = (finished.game.id.0, finished.outcome);
            info!(game, ?outcome, "game ended");
            let result = if outcome.winner().is_some() { "decided" } else { "void" };
            metrics::counter!("nimbot_games_ended_total", "result" => result).increment(1);
        }
    }
}
