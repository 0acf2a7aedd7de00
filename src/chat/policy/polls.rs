//! The rows for a poll, whose answer is kept from the class while it is open.

use super::{
    Permit,
    conditions::{can_post, manages, not_held, require, teaches},
    permit::Ruling,
    privacy::Privacy,
    secrets,
};
use crate::{
    chat::{Manages, Refusal, refusal::Halt, situation::Situation},
    referee::Poll,
    rules::GameChoice,
};

pub(super) fn ask(game: Option<&GameChoice>, asked: Situation) -> Ruling {
    manages(false, asked)?;
    // Its post is edited as votes come in.
    can_post(asked)?;
    secrets::not_the_daily(game, asked)?;
    Ok(Permit::new(Privacy::Public, asked)?.with_solver())
}

pub(super) fn vote(asked: Situation) -> Ruling {
    require(asked.ballot()?.poll.is_open(asked.context.now), Refusal::PollClosed)?;
    Permit::new(Privacy::Secret(Refusal::OnlyInPrivate), asked)
}

/// A manager shows the answer to the channel. From then on, anybody can see it again in private.
pub(super) fn reveal(asked: Situation) -> Ruling {
    let poll = &asked.ballot()?.poll;
    require(poll.is_revealed || teaches(asked)?, Refusal::NotRevealed)?;
    show_answer(poll, asked)
}

pub(super) fn play_out(asked: Situation) -> Ruling {
    let poll = &asked.ballot()?.poll;
    require(poll.is_revealed, Refusal::NotRevealed)?;
    show_answer(poll, asked)
}

fn show_answer(poll: &Poll, asked: Situation) -> Ruling {
    not_held(asked.member, asked)?;
    let is_public = !asked.via.is_on_private() && teaches(asked)?;
    let spoils_contest = is_public && secrets::is_in_contest_here(&poll.record, asked);
    require(!spoils_contest, Refusal::PositionInContest)?;
    Ok(Permit::new(Privacy::quiet_if(!is_public), asked)?.with_solver())
}

/// Refuses the theory of a game, whose keys are those of most others in its family.
pub(super) fn in_family_of(game: &GameChoice, asked: Situation) -> Result<Privacy, Halt> {
    kept_secret(|poll| game.may_be_related_to(&poll.record), asked)
}

/// Refuses what would give an open poll away. A manager may have it, in private.
pub(super) fn kept_secret(
    gives_away: impl Fn(&Poll) -> bool,
    asked: Situation,
) -> Result<Privacy, Halt> {
    let polls = asked.context.facts.open_polls(asked.member, asked.context.now)?;
    let Some(poll) = polls.iter().filter(|poll| gives_away(poll)).max_by_key(|poll| poll.closes)
    else {
        return Ok(Privacy::Public);
    };
    let is_here = poll.channel == asked.channel.place.channel;
    let refusal = Refusal::PollIsOpen { closes: poll.closes, here: is_here.then(|| poll.stamp()) };
    if asked.request.manages == Manages::Nothing {
        return Err(refusal.into());
    }
    Ok(Privacy::Secret(refusal))
}
