//! Works out the answer to a question, away from its channel.

use crate::{
    chat::{Event, Fact, Query, Refusal, ReviewRequest, Reviewed},
    coach::{Count, Review, Survey},
    command::Leaderboard,
    explore::Question,
    ids::MemberId,
    rules::Record,
    solver::Solver,
    standing::{Report, ReportRequest},
    time::Day,
};

/// A question that needs nothing more of its channel, and so can be answered off its queue.
#[derive(Clone, Debug)]
pub(crate) enum Analysis {
    Solve(Record),
    Count(Record),
    Explore(Question),
    Review(ReviewRequest),
    Report(Box<ReportRequest>),
    Leaders { ranking: Option<Leaderboard>, asker: MemberId, today: Day },
}

impl Analysis {
    /// What has to be read from the store first. That too is done off the channel's queue.
    pub fn query(&self) -> Option<Query> {
        match *self {
            Self::Report(ref request) => Some(Query::Results(request.scope.clone())),
            Self::Leaders { ranking, asker, today } => {
                Some(Query::Leaders { ranking, asker, today })
            }
            Self::Solve(_) | Self::Count(_) | Self::Explore(_) | Self::Review(_) => None,
        }
    }

    pub fn uses_solver(&self) -> bool {
        !matches!(self, Self::Leaders { .. })
    }

    /// `stored` is the answer to [`Self::query`].
    pub fn run(self, solver: &Solver, stored: Option<Fact>) -> Event {
        match self {
            Self::Solve(record) => {
                let survey = Survey::new(&solver.strategy(record.position()), record.position());
                Event::Solved(record, Box::new(survey))
            }
            Self::Count(record) => match Count::new(solver, record.position()) {
                Ok(count) => Event::Counted(record, Box::new(count)),
                Err(why) => Event::Refused(Refusal::CannotAnalyse(why.text())),
            },
            Self::Report(request) => match stored {
                Some(Fact::Classwork(Some(work))) => {
                    Event::Report(Report::new(*request, &work, solver).into())
                }
                _ => Event::Refused(Refusal::ReportTooLarge),
            },
            Self::Leaders { .. } => match stored {
                Some(Fact::Leaders(leaders)) => Event::Leaderboard(leaders),
                _ => Event::Refused(Refusal::Broken),
            },
            Self::Explore(question) => match question.answer(solver) {
                Ok(answer) => Event::Explored(answer.into()),
                Err(why) => Event::Refused(Refusal::CannotAnalyse(why)),
            },
            Self::Review(request) => {
                let review = match &request.subject {
                    Reviewed::Game(ended) => {
                        look_back(solver, &ended.game.record, ended.game.given)
                    }
                    Reviewed::Record(record) => look_back(solver, record, 0),
                };
                Event::Reviewed(request, review.into())
            }
        }
    }
}

pub(super) fn look_back(solver: &Solver, record: &Record, given: usize) -> Review {
    Review::new(&solver.strategy(record.start()), record, given)
}
