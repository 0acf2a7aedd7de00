//! The daily ladders, how far each member has climbed, and the points of each week.

use std::{sync::Arc, time::Duration};

use super::{
    Result, Store,
    damage::SqlTable,
    engine::{Access, Db, Row, sql},
};
use crate::{
    explore::Ladder,
    ids::{MemberId, ServerId},
    referee::Climb,
    standing::DailyNews,
    time::Day,
};

/// A ladder is kept so that its top rung does not come again.
pub(super) const LADDERS_LAST: Duration = Duration::from_hours(367 * 24);

pub(super) const LADDERS: SqlTable<Ladder> =
    SqlTable { name: "ladders", key: &["day"], read: |row| row.parse("rungs") };
pub(super) const CLIMBS: SqlTable<Climb> =
    SqlTable { name: "climbs", key: &["member_id", "day"], read: read_climb };
pub(super) const WEEKLY_POINTS: SqlTable<(MemberId, u32)> = SqlTable {
    name: "weekly_points",
    key: &["server_id", "week", "member_id"],
    read: |row| Ok((row.get("member_id")?, row.get("points")?)),
};

impl Store {
    /// Oldest first.
    pub async fn ladders(&self) -> Result<Vec<Ladder>> {
        self.threads
            .call(Access::LongRead, |db| {
                db.readable(&LADDERS, sql!("SELECT * FROM ladders ORDER BY day"))
            })
            .await
    }

    /// Returns the day's ladder, which is this one unless another process was quicker.
    pub async fn propose_ladder(&self, day: Day, fresh: &Ladder) -> Result<Option<Arc<Ladder>>> {
        let rungs = fresh.to_string();
        self.write(move |db| {
            db.move_if_damaged(&LADDERS, &[day.into()])?;
            let insert = "INSERT INTO ladders (day, begins_at, rungs) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
            db.run(sql!(insert, day, day.start(), &*rungs))?;
            ladder(db, day)
        })
        .await
    }

    /// What a server's post on this day says of the day before and, on a Monday, of the week before.
    pub async fn daily_news(&self, server: ServerId, day: Day) -> Result<DailyNews> {
        let find = move |db: &mut Db| {
            let yesterdays = "SELECT * FROM climbs WHERE day = $2 - 1
                              AND member_id IN (SELECT member_id FROM server_members WHERE server_id = $1)";
            let climbs = db.readable(&CLIMBS, sql!(yesterdays, server, day))?;
            let last_week =
                if day.weekday() == 0 { points(db, server, day.week() - 1)? } else { Vec::new() };
            Ok(DailyNews::of(&climbs, last_week))
        };
        self.threads.call(Access::LongRead, find).await
    }
}

pub(super) fn ladder(db: &mut Db, day: Day) -> Result<Option<Arc<Ladder>>> {
    Ok(db.readable(&LADDERS, LADDERS.select(&[day.into()]))?.pop().map(Arc::new))
}

pub(super) fn climb(db: &mut Db, member: MemberId, day: Day) -> Result<Climb> {
    Ok(db.readable(&CLIMBS, CLIMBS.select(&[member.into(), day.into()]))?.pop().unwrap_or_default())
}

/// Notes an answer, and returns whether it counts. Of two at once in different channels, only the first does.
pub(super) fn note_answer(db: &mut Db, member: MemberId, day: Day, now: Climb) -> Result<bool> {
    db.move_if_damaged(&CLIMBS, &[member.into(), day.into()])?;
    let put = "INSERT INTO climbs (member_id, day, answered, right_bits) VALUES ($1, $2, $3, $4)
               ON CONFLICT (member_id, day) DO UPDATE SET answered = $3, right_bits = $4 WHERE climbs.answered < $3";
    let counts = db.run(sql!(put, member, day, now.answered, now.right))? == 1;
    if counts && now.marks().last() == Some(true) {
        let score = "INSERT INTO weekly_points (server_id, week, member_id, points)
                     SELECT server_id, $2, member_id, 1 FROM server_members WHERE member_id = $1
                     ON CONFLICT (server_id, week, member_id) DO UPDATE SET points = weekly_points.points + 1";
        db.run(sql!(score, member, day.week()))?;
    }
    Ok(counts)
}

pub(super) fn points(db: &mut Db, server: ServerId, week: i64) -> Result<Vec<(MemberId, u32)>> {
    db.readable(&WEEKLY_POINTS, WEEKLY_POINTS.select(&[server.into(), week.into()]))
}

/// Of the weeks before this one. A shared first place counts.
pub(super) fn weeks_won(
    db: &mut Db,
    server: ServerId,
    member: MemberId,
    this_week: i64,
) -> Result<u32> {
    let won = "SELECT COUNT(*) FROM weekly_points AS own WHERE server_id = $1 AND member_id = $2 AND week < $3
               AND points = (SELECT MAX(points) FROM weekly_points WHERE server_id = $1 AND week = own.week)";
    Ok(db.column(sql!(won, server, member, this_week))?.pop().unwrap_or(0))
}

fn read_climb(row: &Row) -> Result<Climb> {
    Ok(Climb { answered: row.get("answered")?, right: row.get("right_bits")? })
}
