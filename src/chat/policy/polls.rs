//! The rows for a poll, whose answer is kept from the class while it is open.

use super::{
    Audience, Permit,
    conditions::{can_post, manages, not_in_a_contest, require},
    permit::Ruling,
    secrets::{self, Secret},
    stale_taps::DOUBLE_TAP,
};
use crate::{
    chat::{Manages, Refusal, refusal::Halt, situation::Situation},
    referee::Poll,
    rules::{GameChoice, Record},
};

pub(super) fn ask(game: Option<&GameChoice>, asked: Situation) -> Ruling {
    manages(false, asked)?;
    // Its post is edited as votes come in.
    can_post(asked)?;
    secrets::not_beside_the_daily(game, asked)?;
    Ok(Permit::to(Audience::Channel).with_solver())
}

pub(super) fn vote(asked: Situation) -> Ruling {
    require(asked.ballot()?.poll.is_open(asked.context.now), Refusal::PollClosed)?;
    Ok(Permit::to(Audience::Asker))
}

/// A manager shows the answer to the channel. From then on, anybody can see it again in private.
pub(super) fn reveal(asked: Situation) -> Ruling {
    let (poll, is_manager) = (&asked.ballot()?.poll, manages(false, asked).is_ok());
    require(is_manager || poll.is_revealed, Refusal::NotRevealed)?;
    let is_repeat = is_manager && poll.is_revealed && asked.context.now < poll.closes + DOUBLE_TAP;
    require(!is_repeat, Refusal::TappedTwice)?;
    show_answer(poll, asked)
}

pub(super) fn play_out(asked: Situation) -> Ruling {
    let poll = &asked.ballot()?.poll;
    require(poll.is_revealed, Refusal::NotRevealed)?;
    show_answer(poll, asked)
}

fn show_answer(poll: &Poll, asked: Situation) -> Ruling {
    not_in_a_contest(asked.member, asked)?;
    let is_public = manages(false, asked).is_ok() && !asked.via.is_on_private();
    if let Some(refusal) = secrets::in_contests_here(&poll.record, asked).filter(|_| is_public) {
        return Err(refusal.into());
    }
    Ok(Permit::to(Audience::private_if(!is_public)).with_solver())
}

/// Refuses the theory of a game, whose keys are those of most others in its family.
pub(super) fn in_family_of(record: &Record, asked: Situation) -> Result<Secret, Halt> {
    let family = |record: &Record| record.start().table().family();
    kept_secret(|poll| family(&poll.record) == family(record), asked)
}

/// Refuses what would give an open poll away. A manager may have it, in private.
pub(super) fn kept_secret(
    gives_away: impl Fn(&Poll) -> bool,
    asked: Situation,
) -> Result<Secret, Halt> {
    let polls = asked.context.facts.open_polls(asked.member, asked.context.now)?;
    let last = polls.iter().filter(|poll| gives_away(poll)).max_by_key(|poll| poll.closes);
    let here = |poll: &Poll| (poll.channel == asked.channel.place.channel).then(|| poll.stamp());
    match last.map(|poll| Refusal::PollIsOpen { closes: poll.closes, here: here(poll) }) {
        Some(refusal) if asked.request.manages == Manages::Nothing => Err(refusal.into()),
        secret => Ok(secret),
    }
}
