//! A task's or a question's post may be out of date. A tap on it names its message, which can then be edited.

use crate::{
    chat::{Event, Need, TaskNews, situation::Situation},
    command::Command,
};

/// What the tapped post should show instead, whatever has become of the tap.
pub(in crate::chat) fn outdated_post(asked: Situation) -> Result<Option<Event>, Need> {
    let (Some(stamp), Some(_)) = (asked.via.stamp(), asked.request.tapped) else { return Ok(None) };
    let facts = asked.context.facts;
    Ok(match asked.request.command {
        Command::TryAssignment | Command::Progress => {
            let changed = facts.assignment(stamp.id.into())?.filter(|it| it.stamp() != stamp);
            changed.map(|it| Event::Assigned(it.clone().into(), TaskNews::InPlaceOf(stamp)))
        }
        Command::Vote(_) => {
            let ballot = facts.ballot(stamp.id.into(), asked.member)?;
            let closed = ballot.filter(|ballot| !ballot.poll.is_open(asked.context.now));
            closed.map(|it| Event::Polled { poll: it.poll.clone().into(), voters: it.voters() })
        }
        _ => None,
    })
}
