//! Takes one channel's jobs through deciding, committing and replying, for as long as it has any.

use std::{panic::AssertUnwindSafe, pin::pin, sync::Arc, time::Duration};

use futures_util::FutureExt;
use tokio::{
    task::spawn_blocking,
    time::{Instant, sleep_until, timeout},
};
use tracing::{Instrument, error, info_span, warn};

use super::{
    Lobby,
    flood::Allowance,
    handling::{Effort, Handling},
    inbox::{Incoming, Job},
    replies::Replies,
};
use crate::{
    chat::{
        Answer, Audience, Channel, Event, Fact, Facts, Query, Refusal, Request, Step, Tick, Write,
    },
    ids::Place,
    settings::Shards,
    store::{self, Committed},
    time::Timestamp,
};

/// A conflict means that another process or another channel has made progress.
const ATTEMPTS: usize = 5;
const SLOW_COMMIT: Duration = Duration::from_secs(5);

pub(super) struct Worker {
    lobby: Arc<Lobby>,
    place: Place,
}

impl Worker {
    pub fn new(lobby: Arc<Lobby>, place: Place) -> Self {
        Self { lobby, place }
    }

    pub async fn run(self, first: Job) {
        let lobby = &*self.lobby;
        let channel = self.place.channel;
        let mut next = Some(first);
        while let Some(job) = next {
            let done = match job {
                Job::Answer(mut incoming) => self.answer(&mut incoming).await,
                Job::Wake(at) => guarded(self.catch_up(at)).await.map(drop),
                Job::Reload => {
                    lobby.committer.distrust(channel);
                    guarded(lobby.committer.current(self.place, lobby.now())).await.map(drop)
                }
            };
            if let Err(refusal) = done {
                self.recover(&refusal);
            }
            let known = self.last_known();
            lobby.decider.solvers.release_unused(&known);
            lobby.fairness.forget_past_turns(&known);
            self.lobby.edit_what_is_due(self.place);
            next = lobby.inboxes.next(channel, || {
                let now = lobby.now();
                let due = lobby.committer.rest(channel, now);
                lobby
                    .alarms
                    .set(channel, due.map(|due| lobby.alarm_for(known.place.server, due, now)));
            });
        }
    }

    /// Answers the waiting looks from memory, should the running job take too long.
    pub async fn overtake_if_stalled(self) {
        let inboxes = &self.lobby.inboxes;
        while let Some(stalls_at) = inboxes.stalls_at(self.place.channel) {
            if Instant::now() < stalls_at {
                sleep_until(stalls_at).await;
                continue;
            }
            for mut look in inboxes.take(self.place.channel, Request::only_looks) {
                // Its asker has been told of a failure, and it has changed nothing.
                let _ = self.answer(&mut look).await;
            }
        }
    }

    /// Refuses a request for a reason that is not its member's fault.
    pub fn turn_away(&self, incoming: &mut Incoming, refusal: Refusal) {
        let known = self.last_known();
        if incoming.needs_answer(&known) {
            self.lobby.committer.note_failure(self.place.channel, self.lobby.now());
            Replies::new(&self.lobby, known.place).refuse(incoming, refusal);
        }
    }

    /// The channel's alarm brings another try at whatever was due.
    fn recover(&self, failure: &Refusal) {
        let lobby = &self.lobby;
        let channel = self.place.channel;
        lobby.committer.distrust(channel);
        lobby.committer.note_failure(channel, lobby.now());
        // Each would otherwise wait for all before it to fail in turn.
        if *failure == Refusal::NotSaved {
            self.turn_away_waiting();
        }
    }

    fn turn_away_waiting(&self) {
        let changes = self.lobby.inboxes.take(self.place.channel, |request| !request.only_looks());
        for mut waiting in changes {
            self.turn_away(&mut waiting, Refusal::NotSaved);
        }
    }

    /// A commit is waited for however long it takes. What comes meanwhile is not, or a move that
    /// was typed again would be played twice.
    async fn commit(
        &self,
        before: &Channel,
        step: &Step,
        now: Timestamp,
    ) -> store::Result<Option<Committed>> {
        let mut committing = pin!(self.lobby.committer.commit(before, step, now));
        let mut is_slow = false;
        loop {
            let outcome = timeout(SLOW_COMMIT, &mut committing).await;
            is_slow |= outcome.is_err();
            if is_slow {
                self.turn_away_waiting();
            }
            if let Ok(committed) = outcome {
                return committed;
            }
        }
    }

    async fn answer(&self, incoming: &mut Incoming) -> Result<(), Refusal> {
        let request = &incoming.request;
        let game =
            self.lobby.latest_game_of(self.place.channel, request.member).map(|game| game.id.0);
        let span = info_span!("command", command = request.command.name(), game);
        let done = guarded(self.carry_out(incoming)).instrument(span).await;
        done.inspect_err(|refusal| self.turn_away(incoming, refusal.clone()))
    }

    async fn carry_out(&self, incoming: &mut Incoming) -> store::Result<()> {
        let lobby = &self.lobby;
        let only_looks = incoming.request.only_looks();
        for attempt in 0..ATTEMPTS {
            let channel = if only_looks {
                self.last_known()
            } else {
                self.catch_up(incoming.arrived).await?
            };
            if !incoming.needs_answer(&channel) {
                return Ok(());
            }
            let request = &incoming.request;
            let now = lobby.now();
            let replies = Replies::new(lobby, channel.place);
            let allowance = if attempt == 0 {
                lobby.flood.count(request.member, now)
            } else {
                Allowance::Allowed
            };
            match allowance {
                Allowance::Allowed => {}
                Allowance::Silenced if request.via.is_typed() => return Ok(()),
                Allowance::JustOver | Allowance::Silenced => {
                    replies.refuse(incoming, Refusal::Flooding);
                    return Ok(());
                }
            }
            // After a conflict, memory may be behind the store.
            let known = if attempt == 0 { self.known_of(request) } else { Facts::default() };
            let (step, answer) =
                lobby.decider.answer(lobby.store(), &channel, request, known, now).await?;
            if lobby.double_taps.rules_out(incoming, &step, &answer) {
                replies.refuse(incoming, Refusal::TappedTwice);
                return Ok(());
            }
            let committed = if only_looks {
                None
            } else {
                match self.commit(&channel, &step, now).await {
                    Ok(None) => continue,
                    Ok(committed) => committed,
                    // All that is lost is the note that its event has been seen.
                    Err(_) if step.writes.is_empty() => None,
                    Err(error) => return Err(error),
                }
            };
            metrics::counter!("nimbot_commands_total", "command" => request.command.name())
                .increment(1);
            lobby.double_taps.note(self.place.channel, &incoming.request, &answer, lobby.now());
            self.conclude(step, committed, Some((incoming, answer)));
            return Ok(());
        }
        Err(store::contended())
    }

    /// The channel, loaded if need be, once all that was due by a time has been seen to.
    async fn catch_up(&self, due_by: Timestamp) -> store::Result<Arc<Channel>> {
        let lobby = &self.lobby;
        for _ in 0..ATTEMPTS {
            let now = lobby.now();
            let channel = lobby.committer.current(self.place, now).await?;
            if !lobby.needs_tick(&channel, due_by, now) {
                return Ok(channel);
            }
            // Boxed, so that the many jobs that find nothing due stay small while they wait.
            if let Some(ticked) = Box::pin(self.tick(&channel, due_by, now)).await? {
                return Ok(ticked);
            }
        }
        Err(store::contended())
    }

    /// Runs and stores the channel's timers. Returns the channel, or `None` after a conflict.
    async fn tick(
        &self,
        channel: &Arc<Channel>,
        due_by: Timestamp,
        now: Timestamp,
    ) -> store::Result<Option<Arc<Channel>>> {
        let lobby = &self.lobby;
        let unshown = lobby.fairness.unshown(channel.place.channel);
        let tick = Tick { due_by, unshown, absences: lobby.absences(channel, now) };
        let step = lobby.decider.tick(lobby.store(), channel, &tick, now).await?;
        if step.writes.is_empty() {
            let tidied = Channel { revision: channel.revision, ..step.channel };
            return Ok(Some(lobby.committer.keep(tidied)));
        }
        let Some(committed) = self.commit(channel, &step, now).await? else {
            return Ok(None);
        };
        self.conclude(step, Some(committed), None);
        Ok(Some(self.last_known()))
    }

    /// Takes on a step if it was stored, and says all that it has to say.
    fn conclude(
        &self,
        step: Step,
        committed: Option<Committed>,
        answer: Option<(&mut Incoming, Answer)>,
    ) {
        let Step { channel, writes, announcements, updates } = step;
        let lobby = &self.lobby;
        let place = channel.place;
        let revision = channel.revision;
        let mut awards = Vec::new();
        if let Some(committed) = committed {
            lobby.committer.keep(channel);
            for write in &writes {
                match (write, place.server) {
                    (Write::Settings(change), Some(server)) => {
                        lobby.decider.rules.apply(server, change);
                        if let Some(channel) = change.starts_daily_in() {
                            lobby.post_daily_now(server, channel);
                        }
                    }
                    (Write::Forget(_), _) => lobby.start_erasing(),
                    _ => {}
                }
            }
            for channel in committed.outdated {
                lobby.reload(channel);
            }
            awards = committed.awards;
        }
        let replies = Replies::new(lobby, place).with_awards(&awards);
        let mut seated = None;
        if let Some((asker, answer)) = answer {
            let last = answer.events.last().map(|last| Handling::of(last, place.channel));
            let last = last.unwrap_or_default();
            if last.seat.is_some() && answer.audience() == Audience::Asker {
                seated = Some(asker.request.member);
            }
            if answer.analysis.is_none() && last.listed.is_empty() {
                replies.answer(asker, &answer);
            } else {
                self.answer_later(place, asker, answer);
            }
        }
        replies.announce(&announcements, revision, seated);
        for update in updates {
            lobby.update(place, update);
        }
    }

    /// Waits for an analysis, and for the names in a list, off the channel's queue.
    fn answer_later(&self, place: Place, asker: &mut Incoming, mut answer: Answer) {
        let lobby = Arc::clone(&self.lobby);
        let request = asker.request.clone();
        let analysis = (answer.analysis.take())
            .map(|question| lobby.analysis.admit(request.member, *question, lobby.store(), place));
        let mut asker = Incoming { request, reply_to: asker.reply_to.take(), ..*asker };
        let waiting = async move {
            match analysis {
                Some(Some(working)) => answer.conclude(working.await, asker.request.via),
                Some(None) => {
                    answer.conclude(Event::Refused(Refusal::AnalysisBusy), asker.request.via);
                }
                None => {}
            }
            let Some(last) = answer.events.last() else { return };
            let is_slow = Handling::of(last, place.channel).effort == Effort::Workbook;
            let names = Replies::new(&lobby, place).names_for(last).await;
            let reply =
                move || Replies::new(&lobby, place).with_names(names).answer(&mut asker, &answer);
            if is_slow {
                drop(spawn_blocking(reply).await);
            } else {
                reply();
            }
        };
        self.lobby.workers.spawn(waiting.in_current_span());
    }

    /// What a step would otherwise ask the store.
    fn known_of(&self, request: &Request) -> Facts {
        let lobby = &self.lobby;
        let mut known = Facts::default();
        if lobby.shards == Shards::all(lobby.shards.total()) {
            let games = lobby.committer.games_elsewhere(request.member, self.place.channel);
            known.learn(Query::GamesElsewhere(vec![request.member]), Fact::GamesElsewhere(games));
        }
        known
    }

    fn last_known(&self) -> Arc<Channel> {
        self.lobby.committer.last_known_or_empty(self.place)
    }
}

/// Keeps a failure, and even a panic, to one job.
fn guarded<T>(
    work: impl Future<Output = store::Result<T>>,
) -> impl Future<Output = Result<T, Refusal>> {
    AssertUnwindSafe(work).catch_unwind().map(|outcome| match outcome {
        Ok(Ok(done)) => Ok(done),
        Ok(Err(error)) => {
            warn!(%error, "the database failed, so nothing was changed");
            metrics::counter!("nimbot_store_failures_total").increment(1);
            Err(Refusal::NotSaved)
        }
        Err(_) => {
            error!("a step panicked, which is a bug. The channel will be loaded again");
            Err(Refusal::Broken)
        }
    })
}
