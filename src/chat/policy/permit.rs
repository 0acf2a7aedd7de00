//! The policy's verdict, and the solver that only a verdict opens.

use std::sync::Arc;

use super::Audience;
use crate::{
    chat::{Facts, Need, Refusal, refusal::Halt},
    coach::never_stood_to_win,
    ids::{ChannelId, MemberId},
    referee::{Finished, Game, Purpose, Side, Solo},
    rules::{Presets, Record},
    solver::{self, Solver, Strategy},
    standing::Credit,
};

pub(super) type Ruling = Result<Permit, Halt>;

/// What an admitted request may do. Only the policy can make one.
pub(in crate::chat) struct Permit {
    audience: Audience,
    opens_solver: bool,
    is_for_a_teacher: bool,
    hides_new_game: bool,
    helped_games: Vec<(ChannelId, Arc<Game>)>,
}

impl Permit {
    /// A row calls [`Permit::new`].
    pub(super) fn to(audience: Audience) -> Self {
        Self {
            audience,
            opens_solver: false,
            is_for_a_teacher: false,
            hides_new_game: false,
            helped_games: Vec::new(),
        }
    }

    /// The game that is about to start is private, even if the answer cannot be.
    pub(super) fn hiding_new_game_if(self, hides_new_game: bool) -> Self {
        Self { hides_new_game, ..self }
    }

    pub(super) fn with_solver(self) -> Self {
        Self { opens_solver: true, ..self }
    }

    pub(super) fn for_a_teacher_if(self, is_for_a_teacher: bool) -> Self {
        Self { is_for_a_teacher, ..self }
    }

    pub(super) fn helping_with(self, helped_games: Vec<(ChannelId, Arc<Game>)>) -> Self {
        Self { helped_games, ..self }
    }

    /// The pages of a review are no news to a retry, which came from them.
    pub(super) fn for_turning_pages(mut self) -> Self {
        self.helped_games.retain(|(_, game)| game.aid.0.iter().all(|aid| !aid.is_retry));
        self
    }

    pub fn starts_in_private(&self) -> bool {
        self.hides_new_game || self.audience == Audience::Asker
    }

    pub fn audience(&self) -> Audience {
        self.audience
    }

    /// Whether the asker may see how other members have done at an assignment, and only previews it.
    pub fn is_for_a_teacher(&self) -> bool {
        self.is_for_a_teacher
    }

    /// A private game is named only to its own member, in private.
    pub fn may_list(&self, game: &Game, asker: MemberId) -> bool {
        !game.is_private() || (self.audience == Audience::Asker && game.side_of(asker).is_some())
    }

    /// The asker's games in which the answer counts as a hint.
    pub fn helped_games(&self) -> &[(ChannelId, Arc<Game>)] {
        &self.helped_games
    }

    /// A handler that reaches for the solver without leave has the wrong row.
    pub fn check_solver(&self) -> Result<(), Refusal> {
        if self.opens_solver { Ok(()) } else { Err(Refusal::Broken) }
    }
}

/// The solver as a step has it. Without a permit, it answers only a referee's questions, none of
/// which names a move.
pub(crate) struct GuardedSolver<'a> {
    shared: &'a Arc<Solver>,
    facts: &'a Facts,
    /// Whether slow thinking would hold up nobody else.
    has_time: bool,
}

impl<'a> GuardedSolver<'a> {
    pub fn new(shared: &'a Arc<Solver>, facts: &'a Facts, has_time: bool) -> Self {
        Self { shared, facts, has_time }
    }

    pub(in crate::chat) fn for_game(
        &self,
        permit: &Permit,
        record: &Record,
    ) -> Result<Arc<Solver>, Halt> {
        permit.check_solver()?;
        Ok(self.of(record)?)
    }

    pub(in crate::chat) fn for_puzzles(&self, permit: &Permit) -> Result<Arc<Solver>, Halt> {
        permit.check_solver()?;
        self.take_time()?;
        Ok(Arc::clone(self.shared))
    }

    /// Asks for a thread to think on. Any slow thinking calls this first.
    pub(in crate::chat) fn take_time(&self) -> Result<(), Need> {
        if self.has_time { Ok(()) } else { Err(Need::Time) }
    }

    /// Whether a game's table could be kept for as long as it is played.
    pub(in crate::chat) fn has_room_for(&self, record: &Record) -> Result<bool, Need> {
        Ok(!solver::is_large(record.start()) || self.facts.own_solver(record.start())?.is_some())
    }

    /// The side that should win a game from here.
    pub(in crate::chat) fn favourite(&self, record: &Record) -> Result<Side, Need> {
        let position = record.position();
        Ok(Side::favourite(self.of(record)?.strategy(position).wins(position)))
    }

    pub(in crate::chat) fn is_short(&self, record: &Record) -> Result<bool, Need> {
        Ok(self.of(record)?.strategy(record.position()).is_short(record.position()))
    }

    pub(in crate::chat) fn credits(
        &self,
        finished: &Finished,
        presets: &Presets,
    ) -> Result<Vec<Credit>, Need> {
        Ok(Credit::for_ending(finished, &*self.of(&finished.game.record)?, presets))
    }

    /// Whether a member has lost to the bot without ever having a winning move.
    pub(super) fn was_hopeless(&self, finished: &Finished) -> Result<bool, Need> {
        let game = &finished.game;
        let Some(&Solo { side, purpose: Purpose::Casual(_), assignment: None, .. }) = game.solo()
        else {
            return Ok(false);
        };
        // The record does not hold the moves that were undone.
        let is_whole = game.has_moved(side) && game.aid[side].undos == 0;
        if finished.outcome.winner() != Some(side.other()) || !is_whole {
            return Ok(false);
        }
        let strategy = self.of(&game.record)?.strategy(game.record.start());
        Ok(never_stood_to_win(&strategy, &game.record, game.given, side))
    }

    /// For the remarks that the policy itself makes.
    pub(super) fn strategy(&self, record: &Record) -> Result<Strategy, Need> {
        Ok(self.of(record)?.strategy(record.start()))
    }

    /// A large game for which there was no room plays on with the shared solver.
    fn of(&self, record: &Record) -> Result<Arc<Solver>, Need> {
        let start = record.start();
        let own = if solver::is_large(start) { self.facts.own_solver(start)? } else { None };
        if !solver::is_quick(start) {
            self.take_time()?;
        }
        Ok(Arc::clone(own.unwrap_or(self.shared)))
    }
}
