//! The commands of an arena, and how its players are answered.

use std::sync::Arc;

use super::{
    notices::calls_to_the_rest,
    timers::{close, note_contests_elsewhere, pair, start_games},
};
use crate::{
    chat::{Event, JUST_ENDED, Occasion, Refusal, refusal::Halt, response::Response},
    command::ArenaTerms,
    ids::MemberId,
    referee::{Arena, Game, Outcome, Ranking, Slot, Voided},
    rules::{Ending, Fresh, GameChoice},
    settings::Clock,
};

/// While an arena is open this shows its standings, and just afterwards its result.
pub(in crate::chat) fn open(response: &mut Response, terms: &ArenaTerms) -> Result<(), Halt> {
    let asked = response.asked;
    if let Some(arena) = asked.channel.arena.clone() {
        let ranking = Ranking::new(&arena.standings(), asked.member);
        let is_in_the_way = *terms != ArenaTerms::default();
        return response.reply(Event::ArenaStandings { arena, ranking, is_in_the_way });
    }
    if asked.via.is_typed() && *terms == ArenaTerms::default() {
        let latest = asked.context.facts.latest_arena()?;
        if let Some(result) = latest.filter(|result| asked.context.now < result.at + JUST_ENDED) {
            return response.reply(Event::ArenaRecalled { result: Some(result.clone()), from: 0 });
        }
    }
    let length = terms.length.unwrap_or(Arena::USUAL_LENGTH);
    if !Arena::LENGTHS.contains(&length) {
        return Err(Refusal::ArenaLength.into());
    }
    let clock = terms.clock.unwrap_or(Clock::A_MINUTE);
    clock.limit().ok_or(Refusal::ArenaNeedsClock)?;
    // One opening for a quarter of an hour would be a test of memory.
    let fresh = GameChoice::Random(Fresh::rows(Ending::Normal));
    let game = asked.playable(terms.game.as_ref().or(Some(&fresh)))?;
    let arena = Arena {
        id: response.draft.new_id(),
        organiser: Some(asked.member),
        game,
        clock,
        length,
        has_started: false,
        is_large: false,
        closes: asked.context.now + Arena::INVITATION_LASTS,
        entrants: Vec::new(),
        kicked: Default::default(),
    };
    let arena = keep(response, arena);
    response.reply(Event::ArenaOpened(arena))
}

pub(in crate::chat) fn start(response: &mut Response) -> Result<(), Halt> {
    let mut arena = response.asked.arena()?.clone();
    if arena.has_started {
        return Err(Refusal::ArenaUnderWay.into());
    }
    arena.start(response.asked.context.now);
    let arena = keep(response, arena);
    for rest in calls_to_the_rest(&arena) {
        response.draft.announce(rest);
    }
    let first_games = start_games(&mut response.draft)?;
    response.reply(Event::ArenaCall(arena, Occasion::Started(first_games)))
}

pub(in crate::chat) fn end(response: &mut Response) -> Result<(), Halt> {
    let result = close(&mut response.draft)?.ok_or(Refusal::NoArena)?;
    response.reply(result)
}

/// The latest arena is the one that is being played, if one is.
pub(in crate::chat) fn recall(response: &mut Response, from: usize) -> Result<(), Halt> {
    if from == 0 && response.asked.channel.arena.as_ref().is_some_and(|arena| arena.has_started) {
        return open(response, &ArenaTerms::default());
    }
    let result = response.asked.context.facts.latest_arena()?.cloned();
    response.reply(Event::ArenaRecalled { result, from })
}

pub(in crate::chat) fn join(response: &mut Response) -> Result<(), Halt> {
    let mut arena = response.asked.arena()?.clone();
    if !arena.join(response.asked.member, response.asked.context.now) {
        return Err(Refusal::ArenaFull.into());
    }
    if keep(response, arena).has_started {
        // This answer tells a busy member why they wait, so nothing is announced.
        note_contests_elsewhere(&mut response.draft, &[response.asked.member])?;
    }
    pair_and_show_seat(response)
}

pub(in crate::chat) fn leave(response: &mut Response) -> Result<(), Halt> {
    let asked = response.asked;
    let mut arena = response.asked.arena()?.clone();
    arena.entrant(asked.member).ok_or(Refusal::NotInArena)?;
    arena.leave(asked.member, asked.channel.game_in(Slot::Arena, asked.member).is_some());
    keep(response, arena);
    pair_and_show_seat(response)
}

/// Their game in progress counts for nobody.
pub(in crate::chat) fn kick(response: &mut Response, member: MemberId) -> Result<(), Halt> {
    let mut arena = response.asked.arena()?.clone();
    arena.entrant(member).ok_or(Refusal::NotAnEntrant(member))?;
    arena.kick(member);
    keep(response, arena);
    if let Some(game) = response.asked.channel.game_in(Slot::Arena, member) {
        let finished = response.draft.finish(Game::clone(game), Outcome::Void(Voided::Kicked))?;
        response.draft.announce(Event::ended(finished));
    }
    response.reply(Event::Kicked(member))
}

/// Whether the asker plays this game on their private seat, which then stands in for its board.
pub(in crate::chat) fn has_seat_for(response: &Response, game: &Game) -> bool {
    game.is_in_arena() && game.side_of(response.asked.member).is_some() && response.is_private()
}

/// Announces what a player has done on their private seat, and shows them the seat as it now is.
pub(in crate::chat) fn tell_opponent(response: &mut Response, news: Event) -> Result<(), Halt> {
    response.draft.announce(news);
    pair_and_show_seat(response)
}

pub(in crate::chat) fn show_seat(response: &mut Response) -> Result<(), Halt> {
    response.reply(Event::PrivateSeat(response.draft.channel.private_seat(response.asked.member)))
}

/// A private seat shows the next game itself. In the channel, the pairing follows as a message.
fn pair_and_show_seat(response: &mut Response) -> Result<(), Halt> {
    if response.is_private() {
        pair(&mut response.draft)?;
    }
    show_seat(response)
}

fn keep(response: &mut Response, arena: Arena) -> Arc<Arena> {
    Arc::clone(response.draft.channel.arena.insert(arena.into()))
}
