//! The score between two members. They share one row, so two of their games cannot deadlock.

use super::{
    Result,
    damage::SqlTable,
    engine::{Db, Row, Value, sql},
};
use crate::{ids::MemberId, standing::Rivalry, time::Day};

pub(super) const RIVALRIES: SqlTable<Rivalry> =
    SqlTable { name: "rivalries", key: &["member_id", "rival_id"], read };

pub(super) fn find(db: &mut Db, member: MemberId, rival: MemberId) -> Result<Rivalry> {
    let stored =
        db.readable(&RIVALRIES, RIVALRIES.select(&key(member, rival)))?.pop().unwrap_or_default();
    Ok(if member < rival { stored } else { stored.reversed() })
}

pub(super) fn add_win(db: &mut Db, winner: MemberId, loser: MemberId) -> Result<()> {
    db.move_if_damaged(&RIVALRIES, &key(winner, loser))?;
    let add = "INSERT INTO rivalries (member_id, rival_id, won, lost) VALUES ($1, $2, $3, $4)
               ON CONFLICT (member_id, rival_id) DO UPDATE SET won = rivalries.won + $3, lost = rivalries.lost + $4";
    let [lower, higher] = key(winner, loser);
    db.run(sql!(add, lower, higher, winner < loser, winner > loser)).map(drop)
}

/// Follows the win that ends the match.
pub(super) fn add_rated_match(db: &mut Db, one: MemberId, other: MemberId, day: Day) -> Result<()> {
    let add = "UPDATE rivalries SET rated_day = $3, rated_matches = CASE WHEN rated_day = $3 THEN rated_matches + 1 ELSE 1 END
               WHERE member_id = $1 AND rival_id = $2";
    let [lower, higher] = key(one, other);
    db.run(sql!(add, lower, higher, day)).map(drop)
}

fn key(one: MemberId, other: MemberId) -> [Value; 2] {
    [one.min(other).into(), one.max(other).into()]
}

fn read(row: &Row) -> Result<Rivalry> {
    Ok(Rivalry {
        won: row.get("won")?,
        lost: row.get("lost")?,
        rated: (row.get("rated_day")?, row.get("rated_matches")?),
    })
}
