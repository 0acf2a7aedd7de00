//! What an arena does by itself: starting games, and closing.

use std::{mem, sync::Arc};

use rand::{SeedableRng, rngs::StdRng};

use super::{Draft, Event, Need};
use crate::{
    referee::{BySide, Duel, Game, Mode, Outcome, Round, Side, Stakes, Terms, Voided},
    rules::GameChoice,
};

/// As many lines of the final standings as fit in a message, in any language.
const LINES_IN_A_MESSAGE: usize = 28;

impl Draft<'_> {
    pub fn pair_entrants(&mut self) -> Result<(), Need> {
        let Some(arena) = self.channel.arena.clone() else { return Ok(()) };
        let (context, channel) = (self.context, self.channel.place.channel);
        // A tick brings no dice.
        let mut dice = StdRng::seed_from_u64(channel.0 ^ context.now.0.cast_unsigned());
        let is_first_round = self.before.arena.as_ref().is_some_and(|arena| !arena.has_started);
        for pairing in arena.pairings(&self.channel.games, context.now, &mut dice) {
            if let GameChoice::Random(_) = arena.game {
                context.take_time()?;
            }
            let (players, record) = ([pairing.favoured, pairing.other], arena.game.draw(&mut dice));
            context.solvers.reserve(channel, record.start());
            let favourite = Side::favourite(context.strategy_for(&record)?.wins(record.position()));
            let mut ends_solo_game = false;
            for member in players {
                if let Some(solo) = self.channel.game_of(member) {
                    self.finish(Game::clone(solo), Outcome::Void(Voided::SetAside))?;
                    ends_solo_game = true;
                }
            }
            self.channel.offers.retain(|offer| !players.contains(&offer.from));
            let terms = Terms { stakes: Stakes::Friendly { hints: false }, clock: arena.clock };
            let players = BySide::facing(favourite, pairing.favoured, pairing.other);
            let duel = Duel {
                round: Round::Arena { favourite },
                ..Duel::new(players, terms, BySide::default(), context.now)
            };
            let game = Game::new(self.new_id(), record, Mode::Duel(duel), context.now);
            let game = self.keep(game);
            self.announce(Event::Paired { game, is_first_round, ends_solo_game });
        }
        Ok(())
    }

    /// Unfinished games count for nobody. Returns the messages that give the result.
    pub fn end_arena(&mut self) -> Result<Vec<Event>, Need> {
        let Some(arena) = mem::take(&mut self.channel.arena) else { return Ok(Vec::new()) };
        for game in self.channel.games.clone().into_iter().filter(|game| game.is_in_arena()) {
            self.finish(Arc::unwrap_or_clone(game), Outcome::Void(Voided::ArenaOver))?;
        }
        let standings = if arena.has_started { arena.standings() } else { Vec::new() };
        let mut pages = standings.chunks(LINES_IN_A_MESSAGE).map(<[_]>::to_vec);
        let first = Event::ArenaEnded { arena, leaders: pages.next().unwrap_or_default() };
        Ok([first].into_iter().chain(pages.map(Event::MoreStandings)).collect())
    }
}
