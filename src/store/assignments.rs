//! The games that teachers have set.

use super::{
    Result,
    damage::SqlTable,
    engine::{Db, Row, sql},
};
use crate::{
    ids::ChannelId,
    referee::{Assignment, GameId, Side},
};

pub(super) const ASSIGNMENTS: SqlTable<Assignment> =
    SqlTable { name: "assignments", key: &["channel_id", "id"], read };

pub(super) fn put(db: &mut Db, channel: ChannelId, assignment: &Assignment) -> Result<()> {
    let Assignment { id, game, level, side } = assignment;
    let insert =
        "INSERT INTO assignments (channel_id, id, game, level, side) VALUES ($1, $2, $3, $4, $5)";
    let side = side.map(|side| side as usize);
    db.run(sql!(insert, channel, id.0, game.to_string(), level.to_string(), side)).map(drop)
}

pub(super) fn find(db: &mut Db, channel: ChannelId, id: GameId) -> Result<Option<Assignment>> {
    Ok(db.readable(&ASSIGNMENTS, ASSIGNMENTS.select(&[channel.into(), id.0.into()]))?.pop())
}

fn read(row: &Row) -> Result<Assignment> {
    Ok(Assignment {
        id: GameId(row.get("id")?),
        game: row.parse("game")?,
        level: row.parse("level")?,
        side: row.get::<Option<usize>>("side")?.map(Side::after),
    })
}
