//! Commands that ask the solver about a whole game.

use std::sync::Arc;

use super::{Event, Halt, Handler, Manages, Refusal, Reviewed};
use crate::{
    coach::{Count, Review, Survey},
    explore::Question,
    ids::MemberId,
    referee::{Finished, Purpose, Side},
    rules::{GameChoice, Record},
    solver::{Level, Opponent, Solver},
    standing::{Report, ReportScope},
};

/// A question that needs nothing more of its channel, and so can be answered off its queue.
#[derive(Clone, Debug)]
pub(crate) enum Analysis {
    Solve(Record),
    Count(Record),
    Explore(Question),
    Review(Reviewed),
    Report(ReportScope, Vec<Arc<Finished>>),
}

impl Analysis {
    pub fn run(self, solver: &Solver) -> Event {
        match self {
            Self::Solve(record) => {
                let survey = Survey::new(&solver.strategy(record.position()), record.position());
                Event::Solved(record, Box::new(survey))
            }
            Self::Count(record) => match Count::new(solver, record.position()) {
                Ok(count) => Event::Counted(record, Box::new(count)),
                Err(why) => Event::Refused(Refusal::CannotAnalyse(why.text())),
            },
            Self::Report(scope, results) => {
                Event::Report(Report::new(scope, &results, solver).into())
            }
            Self::Explore(question) => match question.answer(solver) {
                Ok(answer) => Event::Explored(answer.into()),
                Err(why) => Event::Refused(Refusal::CannotAnalyse(why)),
            },
            Self::Review(subject) => {
                let review = match &subject {
                    Reviewed::Game(ended) => {
                        look_back(solver, &ended.game.record, ended.game.given)
                    }
                    Reviewed::Record(record) => look_back(solver, record, 0),
                };
                review.map_or_else(Event::Refused, |review| Event::Reviewed(subject, review.into()))
            }
        }
    }
}

fn look_back(solver: &Solver, record: &Record, given: usize) -> Result<Review, Refusal> {
    if record.moves().len() == given {
        return Err(Refusal::NoMoves);
    }
    Ok(Review::new(&solver.strategy(record.start()), record, given))
}

impl Handler<'_> {
    /// Of the game named, or else the default one. Never the asker's own, which would be a free hint.
    pub(super) fn analyse(
        &mut self,
        named: Option<&GameChoice>,
        question: impl FnOnce(Record) -> Analysis,
    ) -> Result<(), Halt> {
        let record = named.unwrap_or(&self.draft.context.house.game).draw(&mut self.dice);
        self.may_analyse(&record)?;
        self.analysis = Some(Box::new(question(record)));
        Ok(())
    }

    /// For the questions that a teacher can switch off.
    pub(super) fn solve(
        &mut self,
        named: Option<&GameChoice>,
        question: impl FnOnce(Record) -> Analysis,
    ) -> Result<(), Halt> {
        if !self.draft.context.house.solving && self.manages == Manages::Nothing {
            return Err(Refusal::SolvingOff.into());
        }
        self.analyse(named, question)
    }

    pub(super) fn review(&mut self, whose: Option<MemberId>) -> Result<(), Halt> {
        self.not_in_a_contest(self.member)?;
        let finished = self.finished_game(whose)?.ok_or(Refusal::NoFinishedGame)?;
        self.may_see(&finished.game)?;
        self.may_analyse(&finished.game.opening())?;
        self.analysis = Some(Box::new(Analysis::Review(Reviewed::Game(finished))));
        Ok(())
    }

    /// Plays on from just before the turning point, as the side that threw the win away.
    pub(super) fn retry(&mut self) -> Result<(), Halt> {
        let finished = self.own_finished_game()?;
        let (game, context) = (&finished.game, self.draft.context);
        self.may_see(game)?;
        self.reserve_table(&game.record)?;
        context.take_time()?;
        let review = look_back(&*context.solver_for(game)?, &game.record, game.given)?;
        let mistake = review.turning_point().ok_or(Refusal::NoTurningPoint)?;
        let before = game.record.rewound(game.given + mistake.number - 1);
        let purpose = Purpose::Casual(Opponent::new(Level::Perfect));
        self.start_solo(before, Side::First, purpose, game.is_private())
    }
}
