//! The commands of an arena, and how its players are answered.

use std::sync::Arc;

use super::{Event, Halt, Handler, Manages, News, Refusal};
use crate::{
    command::ArenaTerms,
    referee::{Arena, Game, Ranking},
    settings::Clock,
};

impl Handler<'_> {
    pub(super) fn open_arena(&mut self, terms: &ArenaTerms) -> Result<(), Halt> {
        self.needs_server()?;
        if let Some(arena) = self.draft.channel.arena.clone() {
            let ranking = Ranking::new(&arena.standings(), self.member);
            let is_in_the_way = *terms != ArenaTerms::default();
            return self.reply(Event::ArenaStandings { arena, ranking, is_in_the_way });
        }
        let (length, clock) =
            (terms.length.unwrap_or(Arena::USUAL_LENGTH), terms.clock.unwrap_or(Clock::A_MINUTE));
        if !Arena::LENGTHS.contains(&length) {
            return Err(Refusal::ArenaLength.into());
        }
        clock.limit().ok_or(Refusal::ArenaNeedsClock)?;
        let arena = Arc::new(Arena {
            id: self.draft.new_id(),
            organiser: Some(self.member),
            game: self.playable(terms.game.as_ref())?,
            clock,
            length,
            has_started: false,
            closes: self.draft.context.now + Arena::INVITATION_LASTS,
            entrants: Vec::new(),
        });
        self.draft.channel.arena = Some(Arc::clone(&arena));
        self.reply(Event::ArenaOpened(arena))
    }

    pub(super) fn start_arena(&mut self) -> Result<(), Halt> {
        self.needs_server()?;
        let mut arena = self.own_arena()?;
        if arena.has_started {
            return Err(Refusal::ArenaUnderWay.into());
        }
        arena.start(self.draft.context.now);
        let arena = Arc::new(arena);
        self.draft.channel.arena = Some(Arc::clone(&arena));
        self.reply(Event::ArenaStarted(arena))
    }

    pub(super) fn end_arena(&mut self) -> Result<(), Halt> {
        self.needs_server()?;
        self.own_arena()?;
        let mut pages = self.draft.end_arena()?.into_iter();
        self.events.extend(pages.next());
        pages.for_each(|page| self.draft.announce(page));
        Ok(())
    }

    pub(super) fn join(&mut self) -> Result<(), Halt> {
        self.needs_server()?;
        let mut arena = self.current_arena()?;
        if !self.own_game().is_some_and(|game| game.is_in_arena()) {
            self.not_in_a_duel(self.member)?;
        }
        if !arena.join(self.member, self.draft.context.now) {
            return Err(Refusal::ArenaFull.into());
        }
        self.keep_and_show_seat(arena)
    }

    pub(super) fn leave(&mut self) -> Result<(), Halt> {
        self.needs_server()?;
        let mut arena = self.current_arena()?;
        arena.entrant(self.member).ok_or(Refusal::NotInArena)?;
        arena.leave(self.member, self.own_game().is_some_and(|game| game.is_in_arena()));
        self.keep_and_show_seat(arena)
    }

    fn keep_and_show_seat(&mut self, arena: Arena) -> Result<(), Halt> {
        self.draft.channel.arena = Some(Arc::new(arena));
        self.reply(Event::ArenaSeat(self.draft.channel.arena_seat(self.member)))
    }

    /// A copy to change. An earlier arena's buttons do not work on a later one.
    fn current_arena(&self) -> Result<Arena, Refusal> {
        let is_meant = |arena: &&Arena| self.via.stamp().is_none_or(|stamp| stamp.id == arena.id);
        let refusal = if self.via.is_tap() { Refusal::ArenaGone } else { Refusal::NoArena };
        self.draft.channel.arena.as_deref().filter(is_meant).cloned().ok_or(refusal)
    }

    /// Where the organiser has been erased, the entrants run it.
    fn own_arena(&self) -> Result<Arena, Refusal> {
        let arena = self.current_arena()?;
        let runs_it =
            arena.organiser.map_or(arena.entrant(self.member).is_some(), |it| it == self.member);
        if runs_it || self.manages > Manages::Nothing {
            Ok(arena)
        } else {
            Err(Refusal::NotOrganiser)
        }
    }

    /// Pairs whoever is now free. A player who has tapped gets their private board as it then is,
    /// so what they have done is announced for their opponent.
    pub(super) fn see_to_arena(&mut self, only_looks: bool) -> Result<(), Halt> {
        let is_own = |game: &Game| game.is_in_arena() && game.side_of(self.member).is_some();
        let (is_about_seat, is_news) = match self.events.last() {
            _ if self.via.is_typed() => (false, false),
            Some(Event::ArenaSeat(_)) => (true, false),
            Some(Event::Board(game, News::Asked)) => (is_own(game), false),
            Some(Event::Board(game, News::Moved(_))) => (is_own(game), true),
            Some(Event::Ended { finished, .. }) => (is_own(&finished.game), true),
            _ => (false, false),
        };
        if let Some(news) = self.events.pop_if(|_| is_about_seat).filter(|_| is_news) {
            self.draft.announce(news);
        }
        if !only_looks {
            self.draft.pair_entrants()?;
        }
        self.events.extend(
            is_about_seat.then(|| Event::ArenaSeat(self.draft.channel.arena_seat(self.member))),
        );
        Ok(())
    }
}
