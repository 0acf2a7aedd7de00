//! What an arena does by itself: starting games, and closing.

use std::{mem, sync::Arc};

use rand::{SeedableRng, rngs::StdRng};

use super::writes::ArenaWrite;
use crate::{
    chat::{Event, Need, Paired, Write, draft::Draft},
    ids::MemberId,
    referee::{BySide, Duel, Game, Mode, Outcome, Round, Stakes, Terms, Voided},
    rules::GameChoice,
    time::Timestamp,
};

/// Starts and announces a game for each two entrants who are free.
pub(in crate::chat) fn pair(draft: &mut Draft) -> Result<(), Need> {
    for paired in start_games(draft)? {
        draft.announce(Event::Paired(paired));
    }
    Ok(())
}

pub(super) fn start_games(draft: &mut Draft) -> Result<Vec<Paired>, Need> {
    let newly_busy = ask_after_candidates(draft)?;
    if !newly_busy.is_empty() {
        draft.announce(Event::PlayingElsewhere(newly_busy));
    }
    let Some(arena) = draft.channel.arena.clone() else { return Ok(Vec::new()) };
    let context = draft.context;
    let channel = draft.channel.place.channel;
    // A tick brings no dice.
    let mut dice = StdRng::seed_from_u64(channel.0 ^ context.now.0.cast_unsigned());
    let mut started = Vec::new();
    for pairing in arena.pairings(&draft.channel.games, context.now, &mut dice) {
        if let GameChoice::Random(_) = arena.game {
            context.solver.take_time()?;
        }
        let players = [pairing.favoured, pairing.other];
        let record = arena.game.draw(&mut dice);
        let favourite = context.solver.favourite(&record)?;
        let in_the_way = draft.channel.public_games_against_the_bot(players);
        let ends_solo_game = !in_the_way.is_empty();
        for solo in in_the_way {
            draft.finish(Arc::unwrap_or_clone(solo), Outcome::Void(Voided::SetAside))?;
        }
        let terms = Terms { stakes: Stakes::Friendly { hints: false }, clock: arena.clock };
        let players = BySide::facing(favourite, pairing.favoured, pairing.other);
        let duel = Duel {
            round: Round::Arena { favourite },
            ..Duel::new(players, terms, BySide::default(), context.now)
        };
        let game = Game::new(draft.new_id(), record, Mode::Duel(duel), context.now);
        started.push(Paired { game: draft.keep(game), ends_solo_game });
    }
    Ok(started)
}

fn ask_after_candidates(draft: &mut Draft) -> Result<Vec<MemberId>, Need> {
    let candidates = draft
        .channel
        .arena
        .as_ref()
        .map(|arena| arena.candidates(&draft.channel.games, draft.context.now));
    note_contests_elsewhere(draft, &candidates.unwrap_or_default())
}

/// Notes which of these entrants a contest in another channel holds. Returns the newly busy ones.
pub(super) fn note_contests_elsewhere(
    draft: &mut Draft,
    entrants: &[MemberId],
) -> Result<Vec<MemberId>, Need> {
    if entrants.is_empty() {
        return Ok(Vec::new());
    }
    let Some(arena) = &mut draft.channel.arena else { return Ok(Vec::new()) };
    let arena = Arc::make_mut(arena);
    let games = draft.context.facts.games_elsewhere(entrants)?;
    let is_busy = |member| {
        games.iter().any(|(_, game)| game.holds_its_players() && game.side_of(member).is_some())
    };
    let is_news = |member: &MemberId| arena.note_busy(*member, is_busy(*member), draft.context.now);
    Ok(entrants.iter().copied().filter(is_news).collect())
}

/// An arena also closes where the bot has been told not to play.
pub(in crate::chat) fn close_if_due(draft: &mut Draft, due_by: Timestamp) -> Result<(), Need> {
    let closes = draft.channel.arena.as_ref().map(|arena| arena.closes);
    if closes.is_some_and(|closes| closes <= due_by || !draft.context.house.enabled) {
        close(draft)?.into_iter().for_each(|page| draft.announce(page));
    }
    Ok(())
}

/// Unfinished games count for nobody. Returns the first message of the result.
pub(super) fn close(draft: &mut Draft) -> Result<Option<Event>, Need> {
    let Some(arena) = mem::take(&mut draft.channel.arena) else { return Ok(None) };
    for game in draft.channel.games.clone().into_iter().filter(|game| game.is_in_arena()) {
        draft.finish(Arc::unwrap_or_clone(game), Outcome::Void(Voided::ArenaOver))?;
    }
    if !arena.has_started {
        return Ok(Some(Event::ArenaCalledOff(arena.game.clone())));
    }
    let result = Arc::new(arena.result(draft.context.now));
    // Where the bot has been told not to play, it says nothing more.
    let is_owed = draft.context.house.enabled;
    draft.writes.push(Write::Arena(ArenaWrite::Result { result: Arc::clone(&result), is_owed }));
    Ok(Some(Event::ArenaEnded { result, from: 0 }))
}
