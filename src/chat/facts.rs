use std::sync::Arc;

use crate::{
    command::Leaderboard,
    explore::Ladder,
    ids::{ChannelId, MemberId},
    referee::{
        ArenaResult, Assignment, AssignmentId, Ballot, Climb, Finished, Game, GameId, Poll, PollId,
    },
    rules::Position,
    solver::Solver,
    standing::{Class, Classwork, Leaders, Mark, Marks, Profile, ReportScope, Rivalry, Role},
    time::{Day, Timestamp},
};

/// Something that only the store knows. Games are those of one channel, and ratings of its server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Finished(Which),
    /// All that a report covers.
    Results(ReportScope),
    Profile(MemberId),
    Rivalry {
        member: MemberId,
        rival: MemberId,
    },
    /// The games that these members have on in all other channels.
    GamesElsewhere(Vec<MemberId>),
    /// The day's ladder, which is made if need be.
    Ladder(Day),
    /// The day's ladder, if somebody has asked for it.
    LadderIfSet(Day),
    Climb(MemberId, Day),
    /// The weeks before this day's in which a member had most points.
    WeeksWon(MemberId, Day),
    Leaders {
        /// With none named, the first that has entries.
        ranking: Option<Leaderboard>,
        asker: MemberId,
        today: Day,
    },
    Class,
    Role(MemberId),
    /// The class's assignments, newest first.
    Tasks,
    Assignment(AssignmentId),
    /// The same, with every pupil's tries.
    Marks(AssignmentId),
    OwnMark(AssignmentId, MemberId),
    /// The class's assignments that a member has still to do.
    OpenTasks {
        member: MemberId,
        now: Timestamp,
    },
    Ballot {
        poll: PollId,
        member: MemberId,
    },
    /// The open polls of this channel and its threads, and any other in which a member has voted.
    OpenPolls {
        member: MemberId,
        now: Timestamp,
    },
    /// The result of the channel's latest arena to have ended.
    LatestArena,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Which {
    Game(GameId),
    LatestOf(MemberId),
    /// The member's latest finished game, or else the latest public result.
    LatestOfOrAny(MemberId),
    /// The latest few of a member's finished games, other than lessons and rushes.
    EarlierOf(MemberId),
    /// So many of the latest puzzles that a member has been set, in a rush or not.
    Puzzles {
        member: MemberId,
        count: u32,
    },
    RecentResults,
}

/// The answer to a [`Query`].
#[derive(Clone, Debug)]
pub(crate) enum Fact {
    /// Finished games, latest first.
    Finished(Vec<Arc<Finished>>),
    Profile(Box<Profile>),
    Rivalry(Rivalry),
    GamesElsewhere(Vec<(ChannelId, Arc<Game>)>),
    /// `None` until somebody has asked for that day's.
    Ladder(Option<Arc<Ladder>>),
    Climb(Climb),
    WeeksWon(u32),
    Leaders(Box<Leaders>),
    Class(Class),
    Role(Option<Role>),
    Assignments(Vec<Assignment>),
    Marks(Option<Box<Marks>>),
    Mark(Mark),
    /// `None` if it is too much for a report.
    Classwork(Option<Vec<Classwork>>),
    Ballot(Option<Box<Ballot>>),
    Polls(Vec<Poll>),
    LatestArena(Option<Arc<ArenaResult>>),
}

/// What a step lacks. It is run again once it has that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Fact(Query),
    /// A solver to itself for the large game with this start, if there is room for one.
    Solver(Box<Position>),
    /// A thread on which slow thinking holds up nobody else.
    Time,
}

/// What has been looked up for one step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    stored: Vec<(Query, Fact)>,
    /// Each large game's solver, by its start. It is `None` where there was no room.
    solvers: Vec<(Position, Option<Arc<Solver>>)>,
}

macro_rules! fact {
    ($facts:expr, $query:expr, $pattern:pat => $value:expr) => {{
        let query = $query;
        match $facts.stored.iter().find(|(asked, _)| *asked == query) {
            Some((_, $pattern)) => Ok($value),
            _ => Err(Need::Fact(query)),
        }
    }};
}

impl Facts {
    pub fn learn(&mut self, query: Query, fact: Fact) {
        self.stored.push((query, fact));
    }

    pub fn lend(&mut self, start: Position, solver: Option<Arc<Solver>>) {
        self.solvers.push((start, solver));
    }

    pub(super) fn own_solver(&self, start: &Position) -> Result<Option<&Arc<Solver>>, Need> {
        let lent = self.solvers.iter().find(|(known, _)| known == start);
        lent.map(|(_, solver)| solver.as_ref()).ok_or_else(|| Need::Solver(start.clone().into()))
    }

    pub(super) fn finished(&self, which: Which) -> Result<&[Arc<Finished>], Need> {
        fact!(self, Query::Finished(which), Fact::Finished(games) => games)
    }

    pub(super) fn profile(&self, member: MemberId) -> Result<&Profile, Need> {
        fact!(self, Query::Profile(member), Fact::Profile(profile) => profile)
    }

    pub(super) fn rivalry(&self, member: MemberId, rival: MemberId) -> Result<Rivalry, Need> {
        fact!(self, Query::Rivalry { member, rival }, Fact::Rivalry(rivalry) => *rivalry)
    }

    pub(super) fn games_elsewhere(
        &self,
        members: &[MemberId],
    ) -> Result<&[(ChannelId, Arc<Game>)], Need> {
        fact!(self, Query::GamesElsewhere(members.to_vec()), Fact::GamesElsewhere(games) => games)
    }

    pub(super) fn ladder(&self, day: Day) -> Result<Option<&Ladder>, Need> {
        fact!(self, Query::Ladder(day), Fact::Ladder(ladder) => ladder.as_deref())
    }

    pub(super) fn ladder_if_set(&self, day: Day) -> Result<Option<&Ladder>, Need> {
        fact!(self, Query::LadderIfSet(day), Fact::Ladder(ladder) => ladder.as_deref())
    }

    pub(super) fn climb(&self, member: MemberId, day: Day) -> Result<Climb, Need> {
        fact!(self, Query::Climb(member, day), Fact::Climb(climb) => *climb)
    }

    pub(super) fn weeks_won(&self, member: MemberId, today: Day) -> Result<u32, Need> {
        fact!(self, Query::WeeksWon(member, today), Fact::WeeksWon(weeks) => *weeks)
    }

    pub(super) fn latest_arena(&self) -> Result<Option<&Arc<ArenaResult>>, Need> {
        fact!(self, Query::LatestArena, Fact::LatestArena(result) => result.as_ref())
    }

    pub(super) fn ballot(&self, poll: PollId, member: MemberId) -> Result<Option<&Ballot>, Need> {
        fact!(self, Query::Ballot { poll, member }, Fact::Ballot(ballot) => ballot.as_deref())
    }

    pub(super) fn open_polls(&self, member: MemberId, now: Timestamp) -> Result<&[Poll], Need> {
        fact!(self, Query::OpenPolls { member, now }, Fact::Polls(polls) => polls)
    }

    pub(super) fn class(&self) -> Result<&Class, Need> {
        fact!(self, Query::Class, Fact::Class(class) => class)
    }

    pub(super) fn role(&self, member: MemberId) -> Result<Option<Role>, Need> {
        fact!(self, Query::Role(member), Fact::Role(role) => *role)
    }

    pub(super) fn tasks(&self) -> Result<&[Assignment], Need> {
        fact!(self, Query::Tasks, Fact::Assignments(all) => all)
    }

    pub(super) fn assignment(&self, id: AssignmentId) -> Result<Option<&Assignment>, Need> {
        fact!(self, Query::Assignment(id), Fact::Assignments(found) => found.first())
    }

    pub(super) fn marks(&self, id: AssignmentId) -> Result<Option<&Marks>, Need> {
        fact!(self, Query::Marks(id), Fact::Marks(marks) => marks.as_deref())
    }

    pub(super) fn own_mark(&self, id: AssignmentId, member: MemberId) -> Result<Mark, Need> {
        fact!(self, Query::OwnMark(id, member), Fact::Mark(mark) => *mark)
    }

    pub(super) fn open_tasks(
        &self,
        member: MemberId,
        now: Timestamp,
    ) -> Result<&[Assignment], Need> {
        fact!(self, Query::OpenTasks { member, now }, Fact::Assignments(open) => open)
    }
}
