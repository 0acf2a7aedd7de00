//! The rows for starting a game, and for offering one.

use std::sync::Arc;

use itertools::Itertools;

use super::{
    Permit,
    conditions::{can_post, may_see, not_already_playing, not_held, own_game, require},
    help::as_help_in_others,
    permit::Ruling,
    polls,
    privacy::Privacy::{self, Public, Quiet, Secret},
    secrets,
};
use crate::{
    chat::{Guest, Refusal, refusal::Halt, situation::Situation, subject::Rematch},
    coach::Course,
    command::{Challenge, Play},
    ids::MemberId,
    referee::{Assignment, Game, Offer, Player, Poll, Purpose, Side, Slot, Task},
    rules::{GameChoice, Record},
    settings::Clock,
};

/// Any game against the bot. Beside a refereed game it is private, so that a typed move has one place to go.
pub(super) fn solo(wanted: Privacy, asked: Situation) -> Ruling {
    not_held(asked.member, asked)?;
    if !asked.is_shared() {
        return Ok(Permit::new(Public, asked)?.with_solver());
    }
    let is_beside_duel = asked.channel.games_of(asked.member).any(|game| game.duel().is_some());
    let is_kept_private = asked.request.is_guest() && asked.via.is_on_private();
    let privacy = wanted.and(Privacy::quiet_if(is_beside_duel || is_kept_private));
    Ok(Permit::new(privacy, asked)?.with_solver().hiding_new_game_if(is_beside_duel))
}

pub(super) fn learn(course: &Course, asked: Situation) -> Ruling {
    solo(of_course(course, asked)?.and(Quiet), asked)
}

/// The next lesson is as private as this one, and as secret as it would be anew.
pub(super) fn skip(asked: Situation) -> Ruling {
    let game = own_game(asked)?;
    let anew = polls::in_family_of(&game.opening().into(), asked)?;
    solo(Privacy::of_game(game, asked).and(anew), asked)
}

fn of_course(course: &Course, asked: Situation) -> Result<Privacy, Halt> {
    match course.lessons.last() {
        Some(exam) => polls::in_family_of(&exam.game.clone().into(), asked),
        None => Ok(Public),
    }
}

pub(super) fn try_assignment(assignment: &Assignment, asked: Situation) -> Ruling {
    solo(of_assignment(assignment, asked)?.and(Quiet), asked)
}

fn of_assignment(assignment: &Assignment, asked: Situation) -> Result<Privacy, Halt> {
    match &assignment.task {
        Task::Course(course) => of_course(course, asked),
        Task::Win { game: GameChoice::Fixed(record), side, .. } => {
            of_the_bots_moves(record, asked.pupils_side(*side, record)?, asked)
        }
        Task::Win { game: game @ GameChoice::Random(_), .. } => polls::in_family_of(game, asked),
    }
}

pub(super) fn play(play: &Play, asked: Situation) -> Ruling {
    let wanted = Privacy::secret_if(play.private, Refusal::PrivateNeedsSlash);
    let game = asked.game_named(play.game.as_ref());
    let GameChoice::Fixed(record) = game else {
        // A fresh start may well bring the bot to an open question's position.
        return solo(wanted.and(polls::in_family_of(game, asked)?), asked);
    };
    let wanted = wanted.and(of_the_bots_moves(record, play.side, asked)?);
    if secrets::is_open(record, asked.context) {
        return solo(wanted, asked);
    }
    let privacy =
        wanted.and(secrets::in_daily(record, asked)?).and(secrets::in_play(record, asked));
    let slot = Slot::Against(Player::Bot);
    as_help_in_others(solo(privacy, asked)?, record.position(), Some(slot), asked)
}

/// Where one of them could be the answer to an open question, only a manager may play, and in private.
fn of_the_bots_moves(record: &Record, side: Side, asked: Situation) -> Result<Privacy, Halt> {
    let is_answered = |poll: &Poll| {
        poll.at.is_none() && secrets::bot_may_face(poll.record.position(), record, side)
    };
    polls::kept_secret(is_answered, asked)
}

pub(super) fn daily(asked: Situation) -> Ruling {
    let secret = Secret(Refusal::DailyIsPrivate);
    if asked.context.facts.climb(asked.member, asked.context.now.day())?.is_over() {
        Ok(Permit::new(secret, asked)?.with_solver())
    } else {
        solo(secret, asked)
    }
}

/// A retry shows perfect play from within a game, so it is as secret as that game's review.
pub(super) fn retry(number: Option<usize>, asked: Situation) -> Ruling {
    let game = &asked.retried()?.game;
    let own = may_see(game, asked)?;
    let in_poll = polls::kept_secret(|poll| secrets::bears_on(&poll.record, game), asked)?;
    let as_review = secrets::in_review(game, Refusal::PositionInContest, asked)?;
    let permit = solo(own.and(as_review).and(in_poll), asked)?;
    let Some(number) = number else { return Ok(permit) };
    let slot = Slot::of_retry(game);
    as_help_in_others(permit, game.before_move(number).position(), Some(slot), asked)
}

/// A game that is played again is as private as it was, and as secret as it would be anew.
fn replay(game: &Game, asked: Situation) -> Ruling {
    let own = may_see(game, asked)?;
    let earlier = game.solo().ok_or(Refusal::NoRematch)?;
    let anew = match (asked.assignment_of(game)?, &earlier.purpose) {
        (Some(assignment), _) => of_assignment(assignment, asked)?,
        (None, Purpose::Casual(_)) => {
            let (record, side) = game.whole(&asked.context.settings.presets);
            of_the_bots_moves(&record, side.other(), asked)?
        }
        (None, Purpose::Lesson { .. }) => polls::in_family_of(&game.opening().into(), asked)?,
        (
            None,
            Purpose::Puzzle { .. } | Purpose::Daily(_) | Purpose::Rung { .. } | Purpose::Rush(_),
        ) => Public,
    };
    solo(own.and(anew), asked)
}

pub(super) fn rematch(against: Option<Player>, asked: Situation) -> Ruling {
    match asked.rematch(against)? {
        Rematch::AgainstTheBot(finished) => return replay(&finished.game, asked),
        Rematch::Accept(offer) => may_accept(offer, asked)?,
        Rematch::Offer { opponent, .. } => {
            not_already_playing(opponent, asked)?;
            not_just_declined(opponent, |offer| offer.rematch.is_some(), asked)?;
        }
    }
    Permit::new(Public, asked)
}

pub(super) fn may_challenge(terms: &Challenge, asked: Situation) -> Result<(), Halt> {
    require(terms.opponent != Some(asked.member), Refusal::SelfChallenge)?;
    require(asked.request.guest != Some(Guest::BroughtInPrivate), Refusal::AnswersArePrivate)?;
    let suits_a_guest = !terms.rated && terms.clock.is_none_or(|clock| clock == Clock::OFF);
    if !(asked.request.is_guest() && suits_a_guest) {
        can_post(asked)?;
    }
    secrets::not_the_daily(terms.game.as_ref(), asked)?;
    let Some(opponent) = terms.opponent else { return Ok(()) };
    not_already_playing(opponent, asked)?;
    let (game, terms) = asked.challenged_to(terms)?;
    // A rated challenge may have been offered with a clock, or without its rating.
    let is_same = |offer: &Offer| {
        offer.game == game
            && (offer.terms == terms || (terms.is_rated() && !offer.terms.allow_hints()))
    };
    Ok(not_just_declined(opponent, is_same, asked)?)
}

/// Setting two members up is as much of a nuisance to each as challenging them.
pub(super) fn may_set_up(one: MemberId, terms: &Challenge, asked: Situation) -> Result<(), Halt> {
    may_challenge(&Challenge { opponent: None, ..terms.clone() }, asked)?;
    let Some(other) = terms.opponent else { return Ok(()) };
    let are_playing = asked.channel.game_in(Slot::Against(Player::Member(other)), one).is_some();
    require(!are_playing, Refusal::TheyArePlaying(one, other))?;
    not_just_declined(one, |_| true, asked)?;
    Ok(not_just_declined(other, |_| true, asked)?)
}

pub(in crate::chat) fn may_accept(offer: &Offer, asked: Situation) -> Result<(), Halt> {
    let opponent = offer.opponent_of(asked.member);
    not_already_playing(opponent, asked)?;
    if offer.terms.is_rated() {
        // The store holds this too, against two that are accepted at once.
        not_held(asked.member, asked)?;
        not_held(opponent, asked)?;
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
    let is_theirs =
        |offer: &&Arc<Offer>| (offer.author(), offer.to) == (asked.member, Some(opponent));
    let declined = asked.channel.declined.iter().filter(is_theirs).collect_vec();
    match declined.iter().copied().find(|offer| declined.len() > 1 || is_same(offer)) {
        Some(offer) if !is_keen => Err(Refusal::OfferWasDeclined(offer.clone())),
        _ => Ok(()),
    }
}
