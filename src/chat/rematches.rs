//! Playing the last game again.

use std::sync::Arc;

use super::{Halt, Handler, Refusal};
use crate::{
    coach::Course,
    referee::{Duel, Finished, Mode, Purpose, Rush, Series, Side, Stakes},
    rules::GameChoice,
    solver::Opponent,
};

impl Handler<'_> {
    pub(super) fn rematch(&mut self) -> Result<(), Halt> {
        let finished = self.own_finished_game()?;
        let game = &finished.game;
        let side = game.side_of(self.member).ok_or(Refusal::NotYourGame)?;
        let offers = &self.draft.channel.offers;
        let waiting = offers.iter().rfind(|offer| offer.is_rematch_for(self.member)).cloned();
        match &game.mode {
            Mode::Duel(duel) => self.rematch_duel(&finished, duel, side),
            // A button says which game it means. A word may be the answer to a waiting offer.
            Mode::Solo(_) if let (None, Some(offer)) = (self.via.stamp(), waiting) => {
                self.start_duel(&offer)
            }
            Mode::Solo(solo) => match &solo.purpose {
                Purpose::Casual(bot) => {
                    let purpose = Purpose::Casual(Opponent::new(bot.level));
                    self.start_solo(game.opening(), side.other(), purpose, solo.private)
                }
                Purpose::Lesson { course, step } => {
                    let course =
                        Course::named(course).filter(|course| *step < course.lessons.len());
                    self.start_lesson(course.ok_or(Refusal::NoRematch)?, *step, solo.private)
                }
                Purpose::Rush(_) => self.rush(Rush::default(), solo.private),
                Purpose::Puzzle { .. } | Purpose::Daily(_) => Err(Refusal::NoRematch.into()),
            },
        }
    }

    fn rematch_duel(&mut self, finished: &Finished, duel: &Duel, side: Side) -> Result<(), Halt> {
        let opponent = duel.players[side.other()].ok_or(Refusal::NoRematch)?;
        let asked_by = |from, to| {
            self.draft
                .channel
                .offers
                .iter()
                .find(|offer| offer.from == from && offer.is_rematch_for(to))
                .cloned()
        };
        if asked_by(self.member, opponent).is_some() {
            return Err(Refusal::AlreadyAsked.into());
        }
        if let Some(offer) = asked_by(opponent, self.member) {
            return self.start_duel(&offer);
        }
        let game = match duel.terms.stakes {
            Stakes::Rated { redraw: Some(fresh) } => GameChoice::Random(fresh),
            _ => finished.game.opening().into(),
        };
        let score = finished.score();
        let series = Series { challenger: score[side], opponent: score[side.other()] };
        self.offer(Some(opponent), game, Some(side.other()), duel.terms, Some(series))
    }

    /// The game that the member wants to play again. An old button must not end a newer game.
    pub(super) fn own_finished_game(&self) -> Result<Arc<Finished>, Halt> {
        let finished = self.finished_game(Some(self.member))?;
        if finished.as_ref().is_some_and(|finished| finished.game.side_of(self.member).is_none()) {
            return Err(Refusal::NotYourGame.into());
        }
        match self.own_game().filter(|_| self.via.is_tap() || finished.is_none()) {
            Some(game) => Err(Refusal::StillPlaying(Arc::clone(game)).into()),
            None => Ok(finished.ok_or(Refusal::NoFinishedGame)?),
        }
    }
}
