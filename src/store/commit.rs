//! Stores one step, whole or not at all.

use super::{
    Result, Store, arenas, assignments, classes, elsewhere,
    engine::{Access, Db, sql},
    erase,
    format::{self, NO_SERVER},
    games, leaders, marks, owed, polls, settings, standing,
};
use crate::{
    chat::{Channel, ClassWrite, Revision, Step, Write},
    ids::{ChannelId, Place},
    referee::Offer,
    standing::Award,
};

#[derive(Debug, Default)]
pub(crate) struct Committed {
    pub awards: Vec<Award>,
    /// Other channels that the step has changed, which have to be loaded again.
    pub outdated: Vec<ChannelId>,
}

impl Store {
    /// `None`, with nothing written, if the stored channel is no longer as it was `before`, or if the
    /// step would give a contest to a member whom another holds.
    pub async fn commit(&self, before: &Channel, step: &Step) -> Result<Option<Committed>> {
        let place = step.channel.place;
        let from = before.revision;
        let to = step.channel.revision;
        let seen = format::seen(&step.channel.seen);
        let writes = step.writes.clone();
        let commit = move |db: &mut Db| {
            if !(elsewhere::claim_contestants(db, place.channel, &writes)?
                && advance(db, place, from, to, &seen)?)
            {
                return Ok(None);
            }
            let mut committed = Committed::default();
            writes.iter().try_for_each(|write| apply(db, place, write, &mut committed))?;
            Ok(Some(committed))
        };
        self.threads.call(access(&step.writes), commit).await
    }

    /// Once this has succeeded, an unconfirmed commit is either there to be read or gone for good.
    /// It waits for PostgreSQL's other writers, and overwrites what is left in SQLite's log.
    pub async fn end_doubt(&self) -> Result<()> {
        self.threads.call(Access::WriteAlone, Db::probe).await
    }
}

/// Some writes lock other channels or many members, and several starts or endings lock members in no order.
/// Either could deadlock with another step.
fn access(writes: &[Write]) -> Access {
    let endings = writes.iter().filter(|write| matches!(write, Write::Ended(..))).count();
    let starts = writes.iter().filter(|write| matches!(write, Write::Started(_))).count();
    let reaches_out = writes.iter().any(|write| {
        matches!(
            write,
            Write::Forget(_)
                | Write::ResetRatings(_)
                | Write::HintElsewhere { .. }
                | Write::Class(ClassWrite::Assigned { .. })
        )
    });
    if reaches_out || starts > 1 || endings > 1 { Access::WriteAlone } else { Access::Write }
}

/// Takes the channel to its next revision, which also locks it against other processes.
fn advance(db: &mut Db, place: Place, from: Revision, to: Revision, seen: &str) -> Result<bool> {
    let write = if from == Revision::default() {
        let insert = "INSERT INTO channels (id, revision, seen, server_id, parent_id)
                      VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
        sql!(insert, place.channel, to.0, seen, place.server.unwrap_or(NO_SERVER), place.parent)
    } else {
        let update = "UPDATE channels SET revision = $2, seen = $3 WHERE id = $1 AND revision = $4";
        sql!(update, place.channel, to.0, seen, from.0)
    };
    Ok(db.run(write)? == 1)
}

fn apply(db: &mut Db, place: Place, write: &Write, committed: &mut Committed) -> Result<()> {
    let channel = place.channel;
    let server = place.server.unwrap_or(NO_SERVER);
    match write {
        Write::Started(game) => {
            games::put(db, place, game, None)?;
            classes::note_present(db, place, game.members(), game.moved_at)?;
        }
        Write::Changed(game) => games::update(db, channel, game)?,
        Write::Ended(finished, credits) => {
            games::put(db, place, &finished.game, Some(finished))?;

            leaders::note_players(db, server, &finished.game)?;
            committed.awards.extend(standing::credit(db, server, credits)?);
        }
        Write::ShownOn { game, message } => {
            owed::note_message(db, channel, (*game).into(), *message)?;
        }
        Write::Offered(offer) => put_offer(db, channel, offer, false)?,
        Write::Declined(offer) => put_offer(db, channel, offer, true)?,
        Write::OfferClosed(id) => {
            db.run(sql!("DELETE FROM offers WHERE channel_id = $1 AND id = $2", channel, id.0))?;
        }
        Write::HintElsewhere { channel, game, member } => {
            if elsewhere::count_hint(db, *channel, *game, *member)? {
                committed.outdated.push(*channel);
            }
        }
        Write::Arena(write) => arenas::apply(db, channel, write)?,
        Write::Class(write) => apply_to_class(db, place, write)?,
        Write::ResetRatings(whose) => standing::reset_ratings(db, server, *whose)?,
        Write::Settings(change) => settings::change(db, server, change)?,
        Write::Forget(member) => committed.outdated = erase::member(db, *member)?,
    }
    if let Some((id, ended_at)) = write.owed_result() {
        owed::add(db, channel, id, ended_at)?;
    }
    Ok(())
}

fn apply_to_class(db: &mut Db, place: Place, write: &ClassWrite) -> Result<()> {
    match *write {
        ClassWrite::Role { member, role, at } => classes::give_role(db, place, member, role, at),
        ClassWrite::Assigned { ref assignment, keeps_marks } => {
            assignments::put(db, assignment)?;
            if !keeps_marks {
                marks::clear(db, assignment)?;
            }
            if assignment.is_withdrawn {
                Ok(())
            } else {
                marks::credit_lessons(db, place, assignment)
            }
        }
        ClassWrite::Tried(ref tried) => marks::count(db, place, tried),
        ClassWrite::Polled(ref poll) => polls::put(db, place, poll),
        ClassWrite::Voted { poll, member, vote, post, at } => {
            classes::note_present(db, place, [member], at)?;
            polls::note_post(db, place.channel, poll, post)?;
            polls::vote(db, place.channel, poll, member, vote)
        }
    }
}

fn put_offer(db: &mut Db, channel: ChannelId, offer: &Offer, is_declined: bool) -> Result<()> {
    db.run(sql!(
        "INSERT INTO offers (channel_id, id, from_member, to_member, game, details, expires_at, declined, host_member)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        channel,
        offer.id.0,
        offer.from,
        offer.to,
        offer.game.to_string(),
        format::details(offer),
        offer.expires,
        is_declined,
        offer.host,
    ))
    .map(drop)
}
