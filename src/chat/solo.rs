//! Games against the bot: casual ones, lessons and puzzles.

use std::sync::Arc;

use super::{Event, Halt, Handler, News, Refusal};
use crate::{
    coach::{Course, Lesson, Refutation, Style},
    command::Play,
    referee::{Finished, Game, Mode, Player, Purpose, Side, Solo},
    rules::{GameChoice, Move, Record},
    solver::{Level, Opponent},
};

impl Handler<'_> {
    pub(super) fn play(&mut self, play: &Play) -> Result<(), Halt> {
        if play.private && self.is_shared() && self.via.is_typed() {
            return Err(Refusal::PrivateNeedsSlash.into());
        }
        let house = self.draft.context.house;
        let record = play.game.as_ref().unwrap_or(&house.game).draw(&mut self.dice);
        if matches!(play.game, Some(GameChoice::Fixed(_)))
            && self.gives_daily_away(&record)?
            && self.is_shared()
            && !play.private
        {
            return Err(Refusal::DailyIsSecret.into());
        }
        let is_secret = self.is_shared() && self.sets_up_a_contest(&record);
        if is_secret && self.via.is_typed() {
            return Err(Refusal::PositionInContest.into());
        }
        let bot = Opponent::new(play.level.unwrap_or(house.level));
        self.start_solo(record, play.side, Purpose::Casual(bot), play.private || is_secret)
    }

    pub(super) fn learn(
        &mut self,
        course: Option<&'static Course>,
        step: Option<usize>,
    ) -> Result<(), Halt> {
        let profile = self.draft.context.facts.profile(self.member)?;
        let Some(course) = course else { return self.reply(Event::Courses(profile.clone())) };
        let passed = profile.lessons.get(course.name).copied().unwrap_or(0);
        let next = if passed < course.lessons.len() { passed } else { 0 };
        self.start_lesson(course, step.unwrap_or(next), true)
    }

    pub(super) fn start_lesson(
        &mut self,
        course: &Course,
        step: usize,
        private: bool,
    ) -> Result<(), Halt> {
        let Some(lesson) = course.lessons.get(step) else { return Ok(()) };
        let purpose = Purpose::Lesson { course: course.name.to_owned(), step };
        self.start_solo(lesson.game.clone(), Side::First, purpose, private)
    }

    /// Goes straight on to the next lesson, if this game was one that has been passed.
    pub(super) fn continue_course(&mut self, finished: &Finished) -> Result<(), Halt> {
        match finished.game.purpose() {
            Some(Purpose::Lesson { course, step }) if Lesson::was_passed(finished) => {
                Course::named(course).map_or(Ok(()), |course| {
                    self.start_lesson(course, step + 1, finished.game.is_private())
                })
            }
            _ => Ok(()),
        }
    }

    /// `private` is a wish, granted where the way of asking allows it.
    pub(super) fn start_solo(
        &mut self,
        record: Record,
        side: Side,
        purpose: Purpose,
        private: bool,
    ) -> Result<(), Halt> {
        if record.position().is_over() {
            return Err(Refusal::FinishedRecord.into());
        }
        self.not_in_a_contest(self.member)?;
        let solo =
            Solo { member: self.member, side, purpose, private: private && self.can_be_private() };
        if let Some(game) =
            self.own_game().filter(|game| self.via.is_tap() && is_same_start(game, &solo, &record))
        {
            return Err(Refusal::OldBoard(Arc::clone(game)).into());
        }
        self.reserve_table(&record)?;
        self.make_room(&[self.member])?;
        let mut game =
            Game::new(self.draft.new_id(), record, Mode::Solo(solo), self.draft.context.now);
        game.posted = self.via.is_typed();
        self.answer_as_bot(&mut game)?;
        let new_moves = game.played().len();
        self.show_or_end(game, News::Started, new_moves)
    }

    /// In a lesson or a puzzle, a move that throws the win away is answered and not made.
    pub(super) fn coach_objects(
        &self,
        game: &Game,
        attempt: Move,
    ) -> Result<Option<Refutation>, Halt> {
        let lesson = Lesson::of(game);
        if let Some(planned) = lesson.and_then(|lesson| lesson.scripted(game.played().len()))
            && planned != attempt
        {
            return Err(Refusal::OffScript(planned).into());
        }
        let is_guided = match game.purpose() {
            None | Some(Purpose::Casual(_)) => false,
            Some(_) => lesson.is_none_or(|lesson| lesson.style != Style::Exam),
        };
        if !is_guided {
            return Ok(None);
        }
        let strategy = self.draft.context.solver_for(game)?.strategy(game.position());
        Ok(Refutation::of(&strategy, game.position(), attempt))
    }

    /// Makes the bot's move, if it has one. It is stored with the member's, so none is ever owed.
    pub(super) fn answer_as_bot(&mut self, game: &mut Game) -> Result<(), Halt> {
        let (lesson, to_move) = (Lesson::of(game), game.to_move());
        if game.player(to_move) != Player::Bot {
            return Ok(());
        }
        let strategy = self.draft.context.solver_for(game)?.strategy(game.position());
        let Game { mode: Mode::Solo(solo), record, .. } = game else { return Ok(()) };
        let chosen = match &mut solo.purpose {
            Purpose::Casual(bot) => bot.choose(&strategy, record.position(), &mut self.dice),
            // It has to be the same for everyone.
            Purpose::Daily(_) => strategy.best_move(record.position()),
            Purpose::Lesson { .. } | Purpose::Puzzle { .. } | Purpose::Rush(_) => {
                let planned = lesson.and_then(|lesson| lesson.planned_reply(&strategy, record));
                planned.filter(|planned| record.position().after(*planned).is_ok()).or_else(|| {
                    let mut teacher = Opponent::new(Level::Perfect);
                    teacher.choose(&strategy, record.position(), &mut self.dice)
                })
            }
        };
        if let Some(legal) = chosen {
            game.play(legal, self.draft.context.now).expect("the solver chooses among legal moves");
        }
        Ok(())
    }
}

/// Whether starting again would change nothing, as when a button is tapped twice.
fn is_same_start(game: &Game, wanted: &Solo, record: &Record) -> bool {
    game.solo().is_some_and(|solo| {
        let is_same = match (&solo.purpose, &wanted.purpose) {
            (Purpose::Casual(old), Purpose::Casual(new)) => {
                old.level == new.level && game.opening() == *record
            }
            (old, new) => old == new,
        };
        is_same
            && (solo.side, solo.private) == (wanted.side, wanted.private)
            && !game.has_moved(solo.side)
    })
}
