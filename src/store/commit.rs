//! Stores one step, whole or not at all.

use super::{
    Result, Store, arenas, assignments,
    engine::{Access, Db, sql},
    erase,
    format::{self, NO_SERVER},
    leaders, settings, standing,
};
use crate::{
    chat::{Channel, Revision, Step, Write},
    ids::{ChannelId, Place},
    referee::{Finished, Game, Offer, Side},
    standing::Award,
};

#[derive(Debug, Default)]
pub(crate) struct Committed {
    pub awards: Vec<Award>,
    /// Channels that were changed behind their backs, and have to be loaded again.
    pub outdated: Vec<ChannelId>,
}

impl Store {
    /// `None`, with nothing written, if the stored channel is no longer as it was `before`.
    pub async fn commit(&self, before: &Channel, step: &Step) -> Result<Option<Committed>> {
        let (place, from, to) = (step.channel.place, before.revision, step.channel.revision);
        let (seen, writes) = (format::seen(&step.channel.seen), step.writes.clone());
        let commit = move |db: &mut Db| {
            if !advance(db, place, from, to, &seen)? {
                return Ok(None);
            }
            let mut committed = Committed::default();
            writes.iter().try_for_each(|write| apply(db, place, write, &mut committed))?;
            Ok(Some(committed))
        };
        self.threads.call(access(&step.writes), commit).await
    }
}

/// An erasure locks many channels or members, and several endings lock members in no order. Either could
/// deadlock with another step.
fn access(writes: &[Write]) -> Access {
    let endings = writes.iter().filter(|write| matches!(write, Write::Ended(..))).count();
    let erases =
        writes.iter().any(|write| matches!(write, Write::Forget(_) | Write::ResetRatings(_)));
    if erases || endings > 1 { Access::WriteAlone } else { Access::Write }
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
    let (channel, server) = (place.channel, place.server.unwrap_or(NO_SERVER));
    match write {
        Write::Started(game) => put_game(db, place, game, None)?,
        Write::Changed(game) => update_game(db, channel, game)?,
        Write::Ended(finished, credits) => {
            put_game(db, place, &finished.game, Some(finished))?;
            leaders::note_players(db, server, &finished.game)?;
            committed.awards.extend(standing::credit(db, server, credits)?);
        }
        Write::Offered(offer) => put_offer(db, channel, offer)?,
        Write::OfferClosed(id) => {
            db.run(sql!("DELETE FROM offers WHERE channel_id = $1 AND id = $2", channel, id.0))?;
        }
        Write::ArenaOpened(arena) => arenas::open(db, channel, arena)?,
        Write::ArenaStarted { ends } => arenas::start(db, channel, *ends)?,
        Write::ArenaClosed => arenas::close(db, channel)?,
        Write::Entrant(entrant) => arenas::put_entrant(db, channel, *entrant)?,
        Write::EntrantLeft(member) => arenas::remove_entrant(db, channel, *member)?,
        Write::Assigned(assignment) => assignments::put(db, channel, assignment)?,
        Write::ResetRatings(whose) => standing::reset_ratings(db, server, *whose)?,
        Write::Settings(change) => settings::change(db, server, change)?,
        Write::Forget(member) => committed.outdated = erase::member(db, *member)?,
    }
    Ok(())
}

/// Every move comes through here, so it touches no indexed column.
fn update_game(db: &mut Db, channel: ChannelId, game: &Game) -> Result<()> {
    let update = "UPDATE games SET record = $3, state = $4 WHERE channel_id = $1 AND id = $2";
    db.run(sql!(update, channel, game.id.0, game.record.to_string(), format::state(game))).map(drop)
}

/// Stores a game that has just started or just ended, or both.
fn put_game(db: &mut Db, place: Place, game: &Game, end: Option<&Finished>) -> Result<()> {
    db.run(sql!(
        "INSERT INTO games (channel_id, id, server_id, record, given, purpose, private,
                            first_member, second_member, state, ended_at, outcome)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
         ON CONFLICT (channel_id, id) DO UPDATE SET record = $4, state = $10, ended_at = $11, outcome = $12",
        place.channel,
        game.id.0,
        place.server.unwrap_or(NO_SERVER),
        game.record.to_string(),
        game.given,
        game.kind(),
        game.is_private(),
        game.player(Side::First).member(),
        game.player(Side::Second).member(),
        format::state(game),
        end.map(|end| end.at),
        end.map(|end| format::outcome(end.outcome)),
    ))
    .map(drop)
}

fn put_offer(db: &mut Db, channel: ChannelId, offer: &Offer) -> Result<()> {
    db.run(sql!(
        "INSERT INTO offers (channel_id, id, from_member, to_member, game, details, expires_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7)",
        channel,
        offer.id.0,
        offer.from,
        offer.to,
        offer.game.to_string(),
        format::details(offer),
        offer.expires,
    ))
    .map(drop)
}
