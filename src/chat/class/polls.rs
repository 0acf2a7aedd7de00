//! A question to the class: asking it, voting, and revealing the answer.

use super::{ClassWrite, pupils::note_manager};
use crate::{
    chat::{Event, Refusal, Write, refusal::Halt, response::Response},
    explore::Truth,
    referee::{Ballot, Poll, Vote},
    rules::GameChoice,
};

pub(in crate::chat) fn ask(
    response: &mut Response,
    game: Option<&GameChoice>,
    at: Option<u16>,
) -> Result<(), Halt> {
    let record = response.asked.playable(game)?.draw(&mut response.dice);
    let closes = response.asked.context.now + Poll::LASTS;
    let channel = response.asked.channel.place.channel;
    let id = response.draft.new_id();
    let poll = Poll { channel, id, record, at, closes, is_revealed: false };
    if at.is_none() && poll.record.position().legal_moves().nth(Poll::MOST_MOVES).is_some() {
        return Err(Refusal::TooManyAnswers.into());
    }
    // A question with no answer must not wait for the reveal to say so.
    truth(response, &poll)?;
    note_manager(response);
    response.draft.writes.push(Write::Class(ClassWrite::Polled(poll.clone().into())));
    response.reply(Event::Polled { poll: poll.into(), voters: 0 })
}

pub(in crate::chat) fn vote(response: &mut Response, vote: Vote) -> Result<(), Halt> {
    let ballot = response.asked.ballot()?;
    let member = response.asked.member;
    let Ballot { poll, own, .. } = ballot;
    if !poll.votes().contains(&vote) {
        return Err(Refusal::PollGone.into());
    }
    let post = response.asked.request.tapped;
    let at = response.asked.context.now;
    response.draft.writes.push(Write::Class(ClassWrite::Voted {
        poll: poll.id,
        member,
        vote,
        post,
        at,
    }));
    if own.is_none() {
        response
            .draft
            .update(Event::Polled { poll: poll.clone().into(), voters: ballot.voters() + 1 });
    }
    let is_changed = own.is_some_and(|earlier| earlier != vote);
    response.reply(Event::Voted { poll: poll.clone().into(), vote, is_changed })
}

pub(in crate::chat) fn reveal(response: &mut Response) -> Result<(), Halt> {
    let mut ballot = response.asked.ballot()?.clone();
    let truth = truth(response, &ballot.poll)?;
    if !ballot.poll.is_revealed {
        ballot.poll.is_revealed = true;
        ballot.poll.closes = ballot.poll.closes.min(response.asked.context.now);
        response.draft.writes.push(Write::Class(ClassWrite::Polled(ballot.poll.clone().into())));
        response
            .draft
            .update(Event::Polled { poll: ballot.poll.clone().into(), voters: ballot.voters() });
    }
    response.reply(Event::Revealed(ballot.into(), truth.into()))
}

pub(in crate::chat) fn play_out(response: &mut Response, vote: Vote) -> Result<(), Halt> {
    let poll = &response.asked.ballot()?.poll;
    let played = truth(response, poll)?.play_out(poll, vote, &*response.solver(&poll.record)?);
    response.reply(Event::PlayedOut(played.ok_or(Refusal::PollGone)?.into()))
}

fn truth(response: &Response, poll: &Poll) -> Result<Truth, Halt> {
    response.asked.context.solver.take_time()?;
    let truth = Truth::of(poll, &*response.solver(&poll.record)?);
    Ok(truth.map_err(|why| Refusal::CannotAnalyse(why.text()))?)
}
