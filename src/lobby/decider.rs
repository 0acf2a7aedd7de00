//! Runs pure steps, and gets them what they lack: a fact from the store, a solver, or a thread to think on.

use std::sync::Arc;

use parking_lot::Mutex;
use rand::{Rng, SeedableRng, rngs::StdRng};
use tokio::{task::spawn_blocking, time::timeout};

use super::{ServerRules, inbox::STALLED_AFTER, solvers::Solvers};
use crate::{
    chat::{
        self, Answer, Channel, Context, Fact, Facts, GuardedSolver, Medium, Need, Query, Request,
        Step, Tick,
    },
    explore::Ladder,
    ids::Place,
    settings::Settings,
    store::{self, Store},
    time::{Day, Timestamp},
};

pub(super) struct Decider {
    making_ladder: tokio::sync::Mutex<()>,
    pub settings: Arc<Settings>,
    pub rules: ServerRules,
    pub medium: Medium,
    pub solvers: Solvers,
    pub dice: Mutex<StdRng>,
}

/// What a step acts on. Running it again gives the same step.
trait Input: Clone + Send + Sync + 'static {
    type Output: Send;

    fn step(&self, channel: &Channel, context: &Context, seed: Seed) -> Result<Self::Output, Need>;

    /// What will do for a fact while the store is silent.
    fn substitute(&self, _: &Query, _: &Channel) -> Option<Fact> {
        None
    }
}

type Seed = <StdRng as SeedableRng>::Seed;

impl Input for Request {
    type Output = (Step, Answer);

    fn step(&self, channel: &Channel, context: &Context, seed: Seed) -> Result<Self::Output, Need> {
        chat::answer(channel, self, context, &mut StdRng::from_seed(seed))
    }

    fn substitute(&self, query: &Query, channel: &Channel) -> Option<Fact> {
        self.remembered_fact(query, channel)
    }
}

impl Input for Tick {
    type Output = Step;

    fn step(&self, channel: &Channel, context: &Context, _: Seed) -> Result<Step, Need> {
        chat::tick(channel, self, context)
    }
}

impl Decider {
    pub fn new(
        settings: Arc<Settings>,
        rules: ServerRules,
        medium: Medium,
        dice: Mutex<StdRng>,
    ) -> Self {
        Self {
            solvers: Solvers::new(settings.solver_cache_bytes),
            settings,
            rules,
            medium,
            dice,
            making_ladder: Default::default(),
        }
    }

    pub async fn answer(
        self: &Arc<Self>,
        store: &Store,
        channel: &Arc<Channel>,
        request: &Request,
        known: Facts,
        now: Timestamp,
    ) -> store::Result<(Step, Answer)> {
        let mut seed = Seed::default();
        self.dice.lock().fill_bytes(&mut seed);
        self.run(store, channel, request, seed, known, now).await
    }

    pub async fn tick(
        self: &Arc<Self>,
        store: &Store,
        channel: &Arc<Channel>,
        tick: &Tick,
        now: Timestamp,
    ) -> store::Result<Step> {
        self.run(store, channel, tick, Seed::default(), Facts::default(), now).await
    }

    async fn run<I: Input>(
        self: &Arc<Self>,
        store: &Store,
        channel: &Arc<Channel>,
        input: &I,
        seed: Seed,
        mut facts: Facts,
        now: Timestamp,
    ) -> store::Result<I::Output> {
        let mut has_time = false;
        loop {
            let attempt = if has_time {
                let channel = Arc::clone(channel);
                let input = input.clone();
                let facts = facts.clone();
                self.think(move |this| this.attempt(&channel, &input, seed, &facts, now, true))
                    .await
            } else {
                self.attempt(channel, input, seed, &facts, now, false)
            };
            match attempt {
                Ok(step) => return Ok(step),
                Err(Need::Time) => has_time = true,
                Err(Need::Solver(start)) => {
                    // The worker frees it after the job, unless a stored game then uses it.
                    let solver = self.solvers.reserve(channel.place.channel, &start, now);
                    facts.lend(*start, solver);
                }
                Err(Need::Fact(query)) => {
                    // Boxed, so that the many steps that need no fact stay small while they wait.
                    let stored = Box::pin(self.look_up(store, channel, query.clone()));
                    let fact = match input.substitute(&query, channel) {
                        Some(remembered) => match timeout(STALLED_AFTER, stored).await {
                            Ok(Ok(fact)) => fact,
                            Ok(Err(_)) | Err(_) => remembered,
                        },
                        None => stored.await?,
                    };
                    facts.learn(query, fact);
                }
            }
        }
    }

    fn attempt<I: Input>(
        &self,
        channel: &Channel,
        input: &I,
        seed: Seed,
        facts: &Facts,
        now: Timestamp,
        has_time: bool,
    ) -> Result<I::Output, Need> {
        let server = &self.rules.server(channel.place);
        let house = &self.rules.house(channel.place);
        let settings = &self.settings;
        let medium = self.medium;
        let solver = GuardedSolver::new(&self.solvers.shared, facts, has_time);
        let context = Context { settings, server, house, solver, facts, medium, now };
        input.step(channel, &context, seed)
    }

    async fn look_up(
        self: &Arc<Self>,
        store: &Store,
        channel: &Channel,
        query: Query,
    ) -> store::Result<Fact> {
        match query {
            Query::Ladder(day) => Ok(Fact::Ladder(self.ladder(store, channel.place, day).await?)),
            query => store.look_up(channel.place, query).await,
        }
    }

    /// The day's ladder, which is made when it is first wanted.
    pub async fn ladder(
        self: &Arc<Self>,
        store: &Store,
        place: Place,
        day: Day,
    ) -> store::Result<Option<Arc<Ladder>>> {
        let stored = async || match store.look_up(place, Query::Ladder(day)).await? {
            Fact::Ladder(ladder) => store::Result::Ok(ladder),
            _ => Ok(None),
        };
        if let Some(ladder) = stored().await? {
            return Ok(Some(ladder));
        }
        // At midnight every channel's post wants it at once, and only one should make it.
        let _turn = self.making_ladder.lock().await;
        if let Some(ladder) = stored().await? {
            return Ok(Some(ladder));
        }
        let earlier = store.ladders().await?;
        let fresh = self.think(move |this| Ladder::of(day, &earlier, &this.settings.presets)).await;
        store.propose_ladder(day, &fresh).await
    }

    /// Slow thinking goes to another thread, so that it holds up no other channel.
    async fn think<T: Send + 'static>(
        self: &Arc<Self>,
        thought: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> T {
        let this = Arc::clone(self);
        spawn_blocking(move || thought(&this)).await.expect("a panic there is one of this job")
    }
}
