//! Puzzles: graded ones, the daily one, and the rush.

use std::sync::Arc;

use super::{Event, Halt, Handler, News, Refusal};
use crate::{
    coach::{Win, puzzle},
    referee::{Game, Outcome, Purpose, Rush, Side, Victory},
    rules::Move,
};

impl Handler<'_> {
    pub(super) fn puzzle(&mut self) -> Result<(), Halt> {
        let context = self.draft.context;
        let grade = context.facts.profile(self.member)?.puzzle_grade.unwrap_or(1);
        context.take_time()?;
        let record = puzzle::generate(&context.solvers.shared, grade, &mut self.dice);
        self.start_solo(record, Side::First, Purpose::Puzzle { grade }, true)
    }

    pub(super) fn daily(&mut self) -> Result<(), Halt> {
        let (facts, today) = (self.draft.context.facts, self.draft.context.now.day());
        if self.is_shared() && self.via.is_typed() {
            return Err(Refusal::DailyIsPrivate.into());
        }
        if let Some(result) = facts.daily_result(self.member, today)? {
            return self.reply(Event::DailyDone(result));
        }
        let purpose = Purpose::Daily(today);
        match self.own_game().filter(|game| game.purpose() == Some(&purpose)) {
            Some(begun) => self.reply(Event::Board(Arc::clone(begun), News::Asked)),
            None => self.start_solo(
                facts.daily(today)?.cloned().ok_or(Refusal::Broken)?,
                Side::First,
                purpose,
                true,
            ),
        }
    }

    pub(super) fn share_daily(&mut self) -> Result<(), Halt> {
        let context = self.draft.context;
        let result = context.facts.daily_result(self.member, context.now.day())?;
        self.reply(Event::DailyShared(self.member, result.ok_or(Refusal::NothingToShare)?))
    }

    /// Sets the next puzzle of a run.
    pub(super) fn rush(&mut self, so_far: Rush, private: bool) -> Result<(), Halt> {
        let context = self.draft.context;
        context.take_time()?;
        let record = puzzle::rush(&context.solvers.shared, so_far.solved, &mut self.dice);
        self.start_solo(record, Side::First, Purpose::Rush(so_far), private)
    }

    /// The one move ends the puzzle, right or wrong.
    pub(super) fn answer_rush(
        &mut self,
        before: &Game,
        so_far: Rush,
        answer: Move,
    ) -> Result<(), Halt> {
        let (context, position) = (self.draft.context, before.position());
        let strategy = context.strategy_for(&before.record)?;
        let is_solved = strategy.is_win(position, answer);
        let missed = if is_solved { None } else { Win::find(&strategy, position).map(Box::new) };
        let mut game = self.to_change(before);
        game.play(answer, context.now).map_err(|_| Refusal::Broken)?;
        let outcome = Outcome::Won { winner: Side::favourite(is_solved), by: Victory::Play };
        let finished = self.draft.finish(game, outcome)?;
        self.reply(Event::Rushed { finished, missed })?;
        match so_far.after(is_solved) {
            so_far if so_far.is_over() => Ok(()),
            so_far => self.rush(so_far, before.is_private()),
        }
    }
}
