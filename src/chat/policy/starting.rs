//! The rows for starting a game, and for offering one.

use std::sync::Arc;

use itertools::Itertools;

use super::{
    Audience::{self, Asker, Channel},
    Permit,
    conditions::{can_post, is_free, may_see, no_rush_elsewhere, not_in_a_contest, require},
    help::as_help_elsewhere,
    permit::Ruling,
    polls,
    secrets::{self, audience_for},
};
use crate::{
    chat::{Guest, Refusal, refusal::Halt, situation::Situation, subject::Rematch},
    coach::Course,
    command::{Challenge, Play},
    ids::MemberId,
    referee::{Game, Offer, Player, Poll, Side},
    rules::{GameChoice, Record},
    settings::Clock,
};

/// Any game against the bot.
pub(super) fn solo(wants_privacy: bool, asked: Situation) -> Ruling {
    not_in_a_contest(asked.member, asked)?;
    is_free(asked.member, asked)?;
    Ok(Permit::to(Audience::of_new_game(wants_privacy, asked)).with_solver())
}

pub(super) fn learn(course: &Course, asked: Situation) -> Ruling {
    course.lessons.last().map(|exam| polls::in_family_of(&exam.game, asked)).transpose()?;
    solo(true, asked)
}

pub(super) fn play(play: &Play, asked: Situation) -> Ruling {
    audience_for(play.private.then_some(Refusal::PrivateNeedsSlash), Channel, asked)?;
    let GameChoice::Fixed(record) = asked.game_named(play.game.as_ref()) else {
        return solo(play.private, asked);
    };
    let is_private = shows_a_polls_answer(record, play.side, asked)? || play.private;
    if secrets::is_open(record, asked.context) {
        return solo(is_private, asked);
    }
    // The bot's move from a position that the member has set up could be the answer to their rush.
    no_rush_elsewhere(asked)?;
    if let Some(refusal) = secrets::in_daily(record, asked)? {
        require(play.private || !asked.is_shared(), refusal)?;
    }
    let is_secret = audience_for(secrets::in_play(record, asked), Channel, asked)? == Asker;
    as_help_elsewhere(solo(is_private || is_secret, asked)?, record.position(), asked)
}

/// The bot's move would be the answer, so only a manager may play, and in private.
fn shows_a_polls_answer(record: &Record, side: Side, asked: Situation) -> Result<bool, Halt> {
    let is_answered = |poll: &Poll| {
        poll.at.is_none() && secrets::bot_may_face(poll.record.position(), record, side)
    };
    Ok(polls::kept_secret(is_answered, asked)?.is_some())
}

pub(super) fn daily(asked: Situation) -> Ruling {
    audience_for(Some(Refusal::DailyIsPrivate), Channel, asked)?;
    match asked.context.facts.daily_result(asked.member, asked.context.now.day())? {
        Some(_) => Ok(Permit::to(Asker)),
        None => solo(true, asked),
    }
}

/// A retry shows perfect play from within a game, so it is as secret as that game's review.
pub(super) fn retry(number: Option<usize>, asked: Situation) -> Ruling {
    let game = &asked.replayed()?.game;
    may_see(game, asked)?;
    no_rush_elsewhere(asked)?;
    let secret = polls::kept_secret(|poll| secrets::bears_on(&poll.record, game), asked)?;
    let is_secret =
        audience_for(secrets::in_review(game, asked)?.or(secret), Channel, asked)? == Asker;
    let permit = solo(game.is_private() || is_secret, asked)?;
    match number {
        Some(number) => as_help_elsewhere(permit, game.before_move(number).position(), asked),
        None => Ok(permit),
    }
}

/// A game that is played again is as private as it was.
fn replay(game: &Game, asked: Situation) -> Ruling {
    may_see(game, asked)?;
    let swaps = game.solo().filter(|solo| solo.assignment.is_none()).map(|solo| solo.side.other());
    let is_secret =
        swaps.map_or(Ok(false), |side| shows_a_polls_answer(&game.opening(), side, asked))?;
    solo(game.is_private() || is_secret, asked)
}

pub(super) fn rematch(against: Option<Player>, asked: Situation) -> Ruling {
    match asked.rematch(against)? {
        Rematch::AgainstTheBot(finished) => return replay(&finished.game, asked),
        Rematch::Accept(offer) => may_accept(offer, asked)?,
        Rematch::Offer { opponent, .. } => {
            is_free(asked.member, asked)?;
            not_just_declined(opponent, |offer| offer.rematch.is_some(), asked)?;
        }
    }
    Ok(Permit::to(Channel))
}

pub(super) fn may_challenge(terms: &Challenge, asked: Situation) -> Result<(), Halt> {
    require(terms.opponent != Some(asked.member), Refusal::SelfChallenge)?;
    require(asked.request.guest != Some(Guest::BroughtInPrivate), Refusal::AnswersArePrivate)?;
    let suits_a_guest = !terms.rated && terms.clock.is_none_or(|clock| clock == Clock::OFF);
    if !(asked.request.is_guest() && suits_a_guest) {
        can_post(asked)?;
    }
    secrets::not_the_daily(terms.game.as_ref(), asked)?;
    is_free(asked.member, asked)?;
    let Some(opponent) = terms.opponent else { return Ok(()) };
    let (game, terms) = asked.challenged_to(terms)?;
    // A rated challenge may have been offered with a clock, or without its rating.
    let is_same = |offer: &Offer| {
        offer.game == game
            && (offer.terms == terms || (terms.is_rated() && !offer.terms.allow_hints()))
    };
    Ok(not_just_declined(opponent, is_same, asked)?)
}

pub(in crate::chat) fn may_accept(offer: &Offer, asked: Situation) -> Result<(), Halt> {
    let players = [asked.member, offer.from];
    players.iter().try_for_each(|member| is_free(*member, asked))?;
    if offer.terms.is_rated() {
        // Two matches at once could be played off against each other. The store holds this too.
        players.iter().try_for_each(|member| not_in_a_contest(*member, asked))?;
    }
    Ok(())
}

/// After a decline a member may suggest one other game. Once the opponent has made an offer of their
/// own, asking them is no nuisance.
fn not_just_declined(
    opponent: MemberId,
    is_same: impl Fn(&Offer) -> bool,
    asked: Situation,
) -> Result<(), Refusal> {
    let is_keen = asked
        .channel
        .offers
        .iter()
        .any(|offer| offer.from == opponent && offer.is_open_to(asked.member));
    let is_theirs = |offer: &&Arc<Offer>| (offer.from, offer.to) == (asked.member, Some(opponent));
    let declined = asked.channel.declined.iter().filter(is_theirs).collect_vec();
    match declined.iter().copied().find(|offer| declined.len() > 1 || is_same(offer)) {
        Some(offer) if !is_keen => Err(Refusal::OfferWasDeclined(offer.clone())),
        _ => Ok(()),
    }
}
