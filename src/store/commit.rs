//! Stores one step, whole or not at all.

use sqlx::{AnyConnection, Connection, query};

use super::{Store, columns::NO_SERVER, erase, format, one_trip, patiently, settings, standing};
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
    pub async fn commit(&self, before: &Channel, step: &Step) -> sqlx::Result<Option<Committed>> {
        let mut db = self.db().await?;
        let written = match one_trip::only_change(step) {
            Some(game) if self.connections.are_to_sqlite() => {
                let written = one_trip::write(&mut db, before, &step.channel, game).await;
                written.map(|is_stored| is_stored.then(Committed::default))
            }
            // Boxed, so that the many steps that take the shortcut stay small while they wait.
            _ => patiently(Box::pin(write(&mut db, before, step))).await,
        };
        written.inspect_err(|_| db.end_after_failure())
    }
}

async fn write(
    db: &mut AnyConnection,
    before: &Channel,
    step: &Step,
) -> sqlx::Result<Option<Committed>> {
    let (after, place) = (&step.channel, step.channel.place);
    let mut db = db.begin().await?;
    if !advance(&mut db, before.revision, after).await? {
        return Ok(None);
    }
    let (server, mut committed) = (place.server.unwrap_or(NO_SERVER), Committed::default());
    for write in &step.writes {
        match write {
            Write::Started(game) => put_game(&mut db, place, game, None).await?,
            Write::Changed(game) => update_game(&mut db, place.channel, game).await?,
            Write::Offered(offer) => put_offer(&mut db, place.channel, offer).await?,
            Write::OfferClosed(id) => {
                let delete = query("DELETE FROM offers WHERE channel_id = $1 AND id = $2");
                delete.bind(place.channel).bind(id.0).execute(&mut *db).await?;
            }
            Write::Ended(finished, credits) => {
                put_game(&mut db, place, &finished.game, Some(finished)).await?;
                committed.awards.extend(standing::credit(&mut db, server, credits).await?);
            }
            Write::Settings(change) => settings::change(&mut db, server, change).await?,
            Write::Forget(member) => committed.outdated = erase::member(&mut db, *member).await?,
        }
    }
    db.commit().await?;
    Ok(Some(committed))
}

/// Takes the channel to its next revision, which also locks it against other processes.
async fn advance(db: &mut AnyConnection, from: Revision, channel: &Channel) -> sqlx::Result<bool> {
    let place = channel.place;
    let seen = format::seen(&channel.seen);
    let write =
        |sql: &'static str| query(sql).bind(place.channel).bind(channel.revision.0).bind(seen);
    let write = if from == Revision::default() {
        write(
            "INSERT INTO channels (id, revision, seen, server_id, parent_id) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT DO NOTHING",
        )
        .bind(place.server.unwrap_or(NO_SERVER))
        .bind(place.parent)
    } else {
        write("UPDATE channels SET revision = $2, seen = $3 WHERE id = $1 AND revision = $4")
            .bind(from.0)
    };
    Ok(write.execute(db).await?.rows_affected() == 1)
}

/// Every move comes through here, so it touches no indexed column.
async fn update_game(db: &mut AnyConnection, channel: ChannelId, game: &Game) -> sqlx::Result<()> {
    query("UPDATE games SET record = $3, state = $4 WHERE channel_id = $1 AND id = $2")
        .bind(channel)
        .bind(game.id.0)
        .bind(game.record.to_string())
        .bind(format::state(game))
        .execute(db)
        .await
        .map(drop)
}

/// Stores a game that has just started or just ended, or both.
async fn put_game(
    db: &mut AnyConnection,
    place: Place,
    game: &Game,
    end: Option<&Finished>,
) -> sqlx::Result<()> {
    query(
        "INSERT INTO games (channel_id, id, server_id, record, given, purpose, private,
                            first_member, second_member, state, ended_at, outcome)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
         ON CONFLICT (channel_id, id) DO UPDATE SET record = $4, state = $10, ended_at = $11, outcome = $12",
    )
    .bind(place.channel)
    .bind(game.id.0)
    .bind(place.server.unwrap_or(NO_SERVER))
    .bind(game.record.to_string())
    .bind(game.given as i64)
    .bind(game.kind())
    .bind(i64::from(game.is_private()))
    .bind(game.player(Side::First).member())
    .bind(game.player(Side::Second).member())
    .bind(format::state(game))
    .bind(end.map(|end| end.at.0))
    .bind(end.map(|end| format::outcome(end.outcome)))
    .execute(db)
    .await
    .map(drop)
}

async fn put_offer(db: &mut AnyConnection, channel: ChannelId, offer: &Offer) -> sqlx::Result<()> {
    query(
        "INSERT INTO offers (channel_id, id, from_member, to_member, game, details, expires_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7)",
    )
    .bind(channel)
    .bind(offer.id.0)
    .bind(offer.from)
    .bind(offer.to)
    .bind(offer.game.to_string())
    .bind(format::details(offer))
    .bind(offer.expires.0)
    .execute(db)
    .await
    .map(drop)
}
