//! What a player does in a game: move, ask for a hint, undo and resign.

use std::sync::Arc;

use super::{Event, Halt, Handler, News, Refusal};
use crate::{
    coach::{HINT_STEPS, Hint, Lesson},
    command::{Attempt, Span},
    games::Study,
    referee::{Game, Outcome, Side},
    rules::GameChoice,
};

impl Handler<'_> {
    fn seat_on_turn(&self) -> Result<(Arc<Game>, Side), Halt> {
        let (game, side) = self.seat()?;
        if game.to_move() == side {
            Ok((game, side))
        } else {
            Err(Refusal::NotYourTurn(game).into())
        }
    }

    pub(super) fn take(
        &mut self,
        take: &Attempt,
        or_game: Option<&GameChoice>,
    ) -> Result<(), Halt> {
        if let (None, Some(game)) = (self.own_game(), or_game.filter(|_| self.via.is_typed())) {
            return self.reply(Event::Choose(game.clone()));
        }
        let (before, _) = self.seat_on_turn()?;
        let legal = take
            .fit(before.position())
            .map_err(|why| Refusal::MoveError(Arc::clone(&before), why))?;
        if before.solo().is_some() {
            self.not_in_a_contest(self.member)?;
        }
        if let Some(so_far) = before.rush() {
            return self.answer_rush(&before, so_far, legal);
        }
        if let Some(refutation) = self.coach_objects(&before, legal)? {
            let mut game = Game::clone(&before);
            game.aid[before.to_move()].undos += 1;
            let game = self.draft.keep(game);
            return self.reply(Event::Refuted(game, Box::new(refutation)));
        }
        let mut game = self.to_change(&before);
        game.play(legal, self.draft.context.now).map_err(|_| Refusal::Broken)?;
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
            return self.show(game, news);
        };
        let finished = self.draft.finish(game, outcome)?;
        self.tell_result(&finished, new_moves)?;
        self.continue_match(&finished)?;
        self.continue_course(&finished)
    }

    pub(super) fn narrow(&mut self, span: Span) -> Result<(), Halt> {
        let (game, _) = self.seat_on_turn()?;
        self.reply(Event::Board(game, News::Narrowed(span)))
    }

    fn seat_with_hints(&mut self) -> Result<(Arc<Game>, Side), Halt> {
        let (game, side) = self.seat()?;
        self.not_in_a_contest(self.member)?;
        self.not_in_a_rush()?;
        if !self.draft.context.house.hints
            || game.duel().is_some_and(|duel| !duel.terms.allow_hints())
        {
            return Err(Refusal::HintsOff.into());
        }
        self.may_hint_at(game.position())?;
        Ok((game, side))
    }

    pub(super) fn why(&mut self) -> Result<(), Halt> {
        let (game, side) = self.seat_with_hints()?;
        let (position, mover) = (game.position(), game.to_move());
        let strategy = self.draft.context.solver_for(&game)?.strategy(position);
        let favourite = if strategy.wins(position) { mover } else { mover.other() };
        let why = position.table().explain(Study { strategy: &strategy, position });
        let mut game = Game::clone(&game);
        game.aid[side].hints += 1;
        let game = self.draft.keep(game);
        self.reply(Event::Outlook { game, favourite, why })
    }

    pub(super) fn hint(&mut self) -> Result<(), Halt> {
        self.seat_with_hints()?;
        let (game, side) = self.seat_on_turn()?;
        // The solver's advice would be refused.
        if let Some(planned) = Lesson::of(&game).and_then(|it| it.scripted(game.played().len())) {
            return Err(Refusal::OffScript(planned).into());
        }
        let mut game = Game::clone(&game);
        if game.hints_here < HINT_STEPS {
            game.hints_here += 1;
            game.aid[side].hints += 1;
        }
        let strategy = self.draft.context.solver_for(&game)?.strategy(game.position());
        let hint = Hint::new(&strategy, game.position(), game.hints_here).ok_or(Refusal::Broken)?;
        let game = self.draft.keep(game);
        self.reply(Event::Hint(game, Box::new(hint)))
    }

    pub(super) fn undo(&mut self) -> Result<(), Halt> {
        let (game, side) = self.seat()?;
        if game.is_contest() {
            return Err(Refusal::NoUndoInContest.into());
        }
        match game.duel().map(|duel| duel.takeback) {
            Some(Some(asker)) if asker == side => Err(Refusal::AlreadyAsked.into()),
            Some(Some(asker)) => self.take_back(&game, asker),
            _ if !game.has_moved(side) => Err(Refusal::NothingToUndo.into()),
            None => self.take_back(&game, side),
            Some(None) => {
                let mut game = Game::clone(&game);
                game.set_takeback(Some(side));
                let game = self.draft.keep(game);
                self.reply(Event::TakebackAsked(game, side))
            }
        }
    }

    pub(super) fn take_back(&mut self, game: &Game, asker: Side) -> Result<(), Halt> {
        let mut game = self.to_change(game);
        game.take_back(asker, self.draft.context.now);
        self.show(game, News::Undone(asker))
    }

    pub(super) fn ask_to_resign(&mut self) -> Result<(), Halt> {
        let (game, _) = self.seat()?;
        self.reply(Event::ConfirmResign(game))
    }

    pub(super) fn resign(&mut self) -> Result<(), Halt> {
        let (game, side) = self.seat()?;
        self.end_game(self.to_change(&game), Outcome::resigned(side))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chat::{
            Fact, Facts, Query,
            scene::{ANN, Scene, channel},
        },
        standing::Profile,
    };

    #[test]
    fn in_a_scripted_lesson_a_hint_names_the_move_that_is_then_accepted() {
        let (mut scene, mut facts) = (Scene::new(channel(1)), Facts::default());
        let profile = Profile { lessons: [("31".to_owned(), 4)].into(), ..Profile::default() };
        facts.learn(Query::Profile(ANN), Fact::Profile(profile.into()));
        let mut say = |text: &str| {
            let request = scene.slash(ANN, text);
            let mut step = scene.step(&request, &facts).unwrap();
            scene.channel = step.channel;
            step.events.remove(0)
        };
        say("learn 31");
        for _ in 0..3 {
            let Event::Refused(Refusal::OffScript(planned)) = say("hint") else {
                panic!("no plan")
            };
            assert!(matches!(say(&format!("take {planned}")), Event::Board(_, News::Moved(2))));
        }
    }
}
