//! Keeps the solver's answers from those who are being tested, and out of their sight.

use std::iter;

use super::{Halt, Handler, Refusal};
use crate::{
    ids::MemberId,
    referee::Game,
    rules::{Position, Record},
};

/// Bounds the work on a table with thousands of moves.
const MOST_MOVES_COMPARED: usize = 200;

impl Handler<'_> {
    /// A player in a match or an arena gets no help and no game against the bot, anywhere.
    pub(super) fn not_in_a_contest(&self, member: MemberId) -> Result<(), Halt> {
        let plays_here = self.draft.channel.game_of(member).is_some_and(|game| game.is_contest());
        match plays_here || self.draft.context.facts.is_in_contest(member)? {
            true => Err(Refusal::InContest(member).into()),
            false => Ok(self.not_in_the_arena(member)?),
        }
    }

    pub(super) fn not_in_the_arena(&self, member: MemberId) -> Result<(), Refusal> {
        match &self.draft.channel.arena {
            Some(arena) if arena.has_started && arena.is_ready(member) => {
                Err(Refusal::InArena(member))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn not_in_a_rush(&self) -> Result<(), Refusal> {
        self.own_game().and_then(|game| game.rush()).map_or(Ok(()), |_| Err(Refusal::NotInARush))
    }

    /// Every analysis comes through here.
    pub(super) fn may_analyse(&mut self, record: &Record) -> Result<(), Halt> {
        self.not_in_a_contest(self.member)?;
        self.not_in_a_rush()?;
        if self.gives_daily_away(record)? {
            self.answer_in_private(Refusal::DailyIsSecret)?;
        }
        let asked = record.position().clone().normalised();
        if self
            .contests()
            .any(|game| game.record.start() == record.start() || is_near(game, &asked))
        {
            self.answer_in_private(Refusal::PositionInContest)?;
        }
        Ok(())
    }

    /// A hint in one game must not show the way in a contest beside it.
    pub(super) fn may_hint_at(&mut self, position: &Position) -> Result<(), Refusal> {
        let asked = position.clone().normalised();
        if self.contests().any(|game| game.position().clone().normalised() == asked) {
            self.answer_in_private(Refusal::PositionInContest)?;
        }
        Ok(())
    }

    /// Whether the bot's moves from here would show the way in a contest. Its start is open to all.
    pub(super) fn sets_up_a_contest(&self, record: &Record) -> bool {
        let asked = record.position().clone().normalised();
        !self.is_preset(record)
            && self.contests().any(|game| game.opening() != *record && is_near(game, &asked))
    }

    /// Whether a record passes through today's puzzle. Refuses a member who has yet to solve that.
    pub(super) fn gives_daily_away(&self, record: &Record) -> Result<bool, Halt> {
        let (context, today) = (self.draft.context, self.draft.context.now.day());
        if self.is_preset(record) {
            return Ok(false);
        }
        let Some(daily) = context.facts.daily_if_set(today)? else { return Ok(false) };
        let daily = daily.position().clone().normalised();
        if !positions(record).any(|position| position.normalised() == daily) {
            return Ok(false);
        }
        match context.facts.profile(self.member)?.streak.last_solved >= today {
            true => Ok(true),
            false => Err(Refusal::DailyUnsolved.into()),
        }
    }

    fn is_preset(&self, record: &Record) -> bool {
        self.draft.context.settings.presets.iter().any(|preset| preset.game == *record)
    }

    fn answer_in_private(&mut self, otherwise: Refusal) -> Result<(), Refusal> {
        self.is_secret = self.is_shared();
        if self.is_secret && self.via.is_typed() { Err(otherwise) } else { Ok(()) }
    }

    fn contests(&self) -> impl Iterator<Item = &Game> {
        self.draft.channel.games.iter().map(|game| &**game).filter(|game| game.is_contest())
    }
}

fn positions(record: &Record) -> impl Iterator<Item = Position> {
    record.history().map(|(before, _)| before).chain(iter::once(record.position().clone()))
}

/// Whether a game has been in a normalised position, or is one move from it.
fn is_near(game: &Game, asked: &Position) -> bool {
    let next = game.position().successors().take(MOST_MOVES_COMPARED).map(|(_, next)| next);
    positions(&game.record).chain(next).any(|position| position.normalised() == *asked)
}
