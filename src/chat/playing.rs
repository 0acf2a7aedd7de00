//! What a player does in a game: move, ask for a hint, undo and resign.

use std::sync::Arc;

use super::{Asked, Event, Halt, News, Refusal};
use crate::{
    coach::{HINT_STEPS, Hint},
    command::{Span, Take},
    referee::{Game, Outcome, Side},
};

impl Asked<'_> {
    fn seat_on_turn(&self) -> Result<(Arc<Game>, Side), Halt> {
        let (game, side) = self.seat()?;
        if game.to_move() == side {
            Ok((game, side))
        } else {
            Err(Refusal::NotYourTurn(game).into())
        }
    }

    pub(super) fn take(&mut self, take: Take) -> Result<(), Halt> {
        let (before, _) = self.seat_on_turn()?;
        let legal = take
            .fit(before.position())
            .map_err(|why| Refusal::MoveError(Arc::clone(&before), why))?;
        if let Some(refutation) = self.coach_objects(&before, legal)? {
            let mut game = Game::clone(&before);
            game.aid[before.to_move()].undos += 1;
            let game = self.desk.keep(game);
            return self.reply(Event::Refuted(game, Box::new(refutation)));
        }
        let mut game = self.to_change(&before);
        game.play(legal, self.desk.context.now).map_err(|_| Refusal::Broken)?;
        self.answer_as_bot(&mut game)?;
        let new_moves = game.played().len() - before.played().len();
        self.show_or_end(game, News::Moved(new_moves), new_moves)
    }

    pub(super) fn show_or_end(
        &mut self,
        game: Game,
        news: News,
        new_moves: usize,
    ) -> Result<(), Halt> {
        let Some(outcome) = game.played_out() else {
            self.desk.show(game, news);
            return Ok(());
        };
        let finished = self.desk.finish(game, outcome)?;
        self.desk.say(Event::Ended { finished: Arc::clone(&finished), new_moves });
        self.continue_course(&finished)
    }

    pub(super) fn narrow(&mut self, span: Span) -> Result<(), Halt> {
        let (game, _) = self.seat_on_turn()?;
        self.reply(Event::Board(game, News::Narrowed(span)))
    }

    pub(super) fn hint(&mut self) -> Result<(), Halt> {
        let (game, _) = self.seat()?;
        self.not_while_rated()?;
        if !self.desk.context.house.hints
            || game.duel().is_some_and(|duel| !duel.terms.allow_hints())
        {
            return Err(Refusal::HintsOff.into());
        }
        let (game, side) = self.seat_on_turn()?;
        let mut game = Game::clone(&game);
        if game.hints_here < HINT_STEPS {
            game.hints_here += 1;
            game.aid[side].hints += 1;
        }
        let strategy = self.desk.context.solver_for(game.position())?.strategy(game.position());
        let hint = Hint::new(&strategy, game.position(), game.hints_here).ok_or(Refusal::Broken)?;
        let game = self.desk.keep(game);
        self.reply(Event::Hint(game, Box::new(hint)))
    }

    pub(super) fn undo(&mut self) -> Result<(), Halt> {
        let (game, side) = self.seat()?;
        self.not_while_rated()?;
        match game.duel().map(|duel| duel.takeback) {
            Some(Some(asker)) if asker == side => Err(Refusal::AlreadyAsked.into()),
            Some(Some(asker)) => self.take_back(&game, asker),
            _ if !game.has_moved(side) => Err(Refusal::NothingToUndo.into()),
            None => self.take_back(&game, side),
            Some(None) => {
                let mut game = Game::clone(&game);
                game.set_takeback(Some(side));
                let game = self.desk.keep(game);
                self.reply(Event::TakebackAsked(game, side))
            }
        }
    }

    pub(super) fn take_back(&mut self, game: &Game, asker: Side) -> Result<(), Halt> {
        let mut game = self.to_change(game);
        game.take_back(asker, self.desk.context.now);
        self.desk.show(game, News::Undone(asker));
        Ok(())
    }

    pub(super) fn ask_to_resign(&mut self) -> Result<(), Halt> {
        let (game, _) = self.seat()?;
        self.reply(Event::ConfirmResign(game))
    }

    pub(super) fn resign(&mut self) -> Result<(), Halt> {
        let (game, side) = self.seat()?;
        self.desk.announce_end(self.to_change(&game), Outcome::resigned(side), 0)?;
        Ok(())
    }
}
