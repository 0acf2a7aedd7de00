//! How members have done at the daily puzzle, over all their attempts in all channels.

use super::{
    Result,
    damage::SqlTable,
    engine::{Db, sql},
};
use crate::{
    ids::{ChannelId, MemberId},
    referee::{Aid, Game, Outcome, Purpose, Solo},
    standing::{DailyResult, Streak},
    time::Day,
};

pub(super) const ATTEMPTS: SqlTable<(u32, u32)> = SqlTable {
    name: "daily_attempts",
    key: &["member_id", "day", "channel_id", "game_id"],
    read: |row| Ok((row.get("hints")?, row.get("wrong_tries")?)),
};

/// Keeps the help in a game if it is a daily puzzle that its member has yet to solve.
pub(super) fn note_attempt(
    db: &mut Db,
    channel: ChannelId,
    game: &Game,
    outcome: Option<Outcome>,
) -> Result<()> {
    let Some(&Solo { member, side, purpose: Purpose::Daily(day), .. }) = game.solo() else {
        return Ok(());
    };
    let gave_up = outcome.and_then(Outcome::winner) == Some(side.other());
    let hints = game.aid[side].hints;
    let tries = game.aid[side].undos + u32::from(gave_up);
    let put = "INSERT INTO daily_attempts SELECT $1, $2, $3, $4, $5, $6
               WHERE NOT EXISTS (SELECT 1 FROM members WHERE id = $1 AND streak_day >= $2)
               ON CONFLICT (member_id, day, channel_id, game_id) DO UPDATE SET hints = $5, wrong_tries = $6";
    db.run(sql!(put, member, day, channel, game.id.0, hints, tries)).map(drop)
}

/// The result of a member who has solved the day's puzzle.
pub(super) fn result(
    db: &mut Db,
    member: MemberId,
    day: Day,
    streak: Streak,
) -> Result<DailyResult> {
    let mut aid = Aid::default();
    db.each_readable(
        &ATTEMPTS,
        ATTEMPTS.select(&[member.into(), day.into()]),
        |(hints, tries)| {
            aid.hints = aid.hints.saturating_add(hints);
            aid.undos = aid.undos.saturating_add(tries);
        },
    )?;
    let solvers = db.column(sql!("SELECT solvers FROM dailies WHERE day = $1", day))?;
    Ok(DailyResult { streak, aid, solvers: solvers.first().copied().unwrap_or(0) })
}
