//! One channel and all that a step reads, for tests that need no lobby.

use std::{cell::RefCell, sync::Arc};

use rand::{SeedableRng, rngs::StdRng};

use super::{
    Audience, Channel, Context, Event, Fact, Facts, GuardedSolver, Manages, Medium, Need, Query,
    Request, Step, Via, answer,
};
use crate::{
    command::{Bots, Command, Parser},
    ids::{ChannelId, EventId, MemberId, Place, ServerId},
    referee::Ranking,
    settings::{ServerSettings, Settings},
    solver::Solver,
    standing::Leaders,
    time::Timestamp,
    words::Language,
};

/// As long as Discord's ids get.
pub const ANN: MemberId = MemberId(9_000_000_000_000_000_001);
pub const BOB: MemberId = MemberId(9_000_000_000_000_000_002);
pub const BOTS: Bots = Bots { me: MemberId(1), mentioned: &[] };
/// Noon on 1 March 2027.
pub const START: Timestamp = Timestamp(1_803_902_400_000);

pub struct Scene {
    pub settings: Settings,
    pub channel: Channel,
    pub now: Timestamp,
    pub solver: Arc<Solver>,
    dice: RefCell<StdRng>,
    events: u64,
}

/// A step with its answer worked out.
pub struct Taken {
    pub step: Step,
    pub events: Vec<Event>,
    pub audience: Audience,
}

/// A channel of server 1.
pub const fn channel(id: u64) -> Place {
    Place { channel: ChannelId(id), server: Some(ServerId(1)), parent: None }
}

impl Scene {
    pub fn new(place: Place) -> Self {
        Self {
            settings: Settings::with(""),
            channel: Channel::new(place),
            now: START,
            solver: Solver::with_cache_bytes(u64::MAX).into(),
            dice: StdRng::seed_from_u64(31).into(),
            events: 0,
        }
    }

    pub fn request(&mut self, member: MemberId, command: Command) -> Request {
        self.events += 1;
        Request {
            manages: Manages::Server,
            ..Request::new(EventId(self.events), member, command, Via::Slash)
        }
    }

    pub fn slash(&mut self, member: MemberId, text: &str) -> Request {
        let parser =
            Parser { bots: &BOTS, presets: &self.settings.presets, language: Language::ENGLISH };
        self.request(member, parser.addressed(text))
    }

    /// Leaves the channel as it is. Fails with the first fact that the step lacks.
    pub fn step(&mut self, request: &Request, facts: &Facts) -> Result<Taken, Query> {
        let mut facts = facts.clone();
        facts.learn(Query::GamesElsewhere(vec![request.member]), Fact::GamesElsewhere(Vec::new()));
        facts.learn(
            Query::OpenPolls { member: request.member, now: self.now },
            Fact::Polls(Vec::new()),
        );
        let (step, mut answer) = loop {
            let attempt = self.in_context(&facts, |context| {
                answer(&self.channel, request, context, &mut *self.dice.borrow_mut())
            });
            match attempt {
                Ok(answered) => break answered,
                Err(Need::Fact(query)) => return Err(query),
                Err(Need::Solver(start)) => facts.lend(*start, Some(Arc::clone(&self.solver))),
                Err(Need::Time) => unreachable!("it has time"),
            }
        };
        if let Some(question) = answer.analysis.take() {
            let stored = match question.query() {
                Some(Query::Leaders { asker, .. }) => {
                    Fact::Leaders(Leaders::Rush(Ranking::new(&[], asker)).into())
                }
                _ => Fact::Classwork(Some(Vec::new())),
            };
            answer.conclude(question.run(&self.solver, Some(stored)), request.via);
        }
        Ok(Taken { step, audience: answer.audience(), events: answer.events })
    }

    pub(super) fn in_context<T>(&self, facts: &Facts, run: impl FnOnce(&Context) -> T) -> T {
        let context = Context {
            settings: &self.settings,
            server: &ServerSettings::default(),
            house: &self.settings.house,
            solver: GuardedSolver::new(&self.solver, facts, true),
            facts,
            medium: Medium::Discord,
            now: self.now,
        };
        run(&context)
    }
}
