//! Commands that ask the solver about a whole game.

use super::{Asked, Event, Halt, Refusal, Reviewed};
use crate::{
    coach::{Count, Review, Survey},
    ids::MemberId,
    referee::{Purpose, Side},
    rules::{GameChoice, Record},
    solver::{Level, Opponent},
};

impl Asked<'_> {
    /// The game named, or else the default one. Never the asker's own, which would be a free hint.
    fn subject(&mut self, named: Option<&GameChoice>) -> Result<Record, Halt> {
        self.not_while_rated()?;
        Ok(named.unwrap_or(&self.desk.context.house.game).draw(&mut self.dice))
    }

    pub(super) fn solve(&mut self, named: Option<&GameChoice>) -> Result<(), Halt> {
        let record = self.subject(named)?;
        let survey = Survey::new(
            &self.desk.context.solver_at_length()?.strategy(record.position()),
            record.position(),
        );
        self.reply(Event::Solved(record, Box::new(survey)))
    }

    pub(super) fn count(&mut self, named: Option<&GameChoice>) -> Result<(), Halt> {
        let record = self.subject(named)?;
        let count = Count::new(self.desk.context.solver_at_length()?, record.position())
            .map_err(Refusal::TooLarge)?;
        self.reply(Event::Counted(record, Box::new(count)))
    }

    pub(super) fn review(&mut self, whose: Option<MemberId>) -> Result<(), Halt> {
        self.not_while_rated()?;
        let finished = self.finished_game(whose)?.ok_or(Refusal::NoFinishedGame)?;
        self.may_see(&finished.game)?;
        let review = self.look_back(&finished.game.record, finished.game.given)?;
        self.reply(Event::Reviewed(Reviewed::Game(finished), Box::new(review)))
    }

    pub(super) fn review_record(&mut self, game: &GameChoice) -> Result<(), Halt> {
        let record = self.subject(Some(game))?;
        let review = self.look_back(&record, 0)?;
        self.reply(Event::Reviewed(Reviewed::Record(Box::new(record)), Box::new(review)))
    }

    /// Plays on from just before the turning point, as the side that threw the win away.
    pub(super) fn retry(&mut self) -> Result<(), Halt> {
        let finished = self.own_finished_game()?;
        let game = &finished.game;
        self.may_see(game)?;
        let review = self.look_back(&game.record, game.given)?;
        let mistake = review.turning_point().ok_or(Refusal::NoTurningPoint)?;
        let before = game.record.rewound(game.given + mistake.number - 1);
        let purpose = Purpose::Casual(Opponent::new(Level::Perfect));
        self.start_solo(before, Side::First, purpose, game.is_private())
    }

    fn look_back(&self, record: &Record, given: usize) -> Result<Review, Halt> {
        if record.moves().len() == given {
            return Err(Refusal::NoMoves.into());
        }
        Ok(Review::new(
            &self.desk.context.solver_at_length()?.strategy(record.start()),
            record,
            given,
        ))
    }
}
