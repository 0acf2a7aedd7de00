//! Questions about the games of more than one channel.

use std::sync::Arc;

use super::{
    Result,
    engine::{Db, sql},
    load::FINISHED_GAMES,
    standing::{MEMBERS, solvers},
};
use crate::{
    ids::{MemberId, ServerId},
    referee::{Aid, Finished, Purpose, Side},
    rules::{Fresh, GameChoice},
    standing::{DailyResult, Report, ReportScope},
    time::{Day, Timestamp},
};

pub(super) fn is_in_contest(db: &mut Db, member: MemberId) -> Result<bool> {
    let any = "SELECT 1 FROM games WHERE first_member = $1 AND ended_at IS NULL AND purpose IN ('rated', 'arena')
               UNION SELECT 1 FROM games WHERE second_member = $1 AND ended_at IS NULL AND purpose IN ('rated', 'arena')";
    Ok(db.number(sql!(any, member))? == 1)
}

pub(super) fn for_report(
    db: &mut Db,
    server: ServerId,
    scope: &ReportScope,
    since: Timestamp,
) -> Result<Vec<Arc<Finished>>> {
    // No record has a character that LIKE treats as special.
    let (record, continued) = match &scope.game {
        Some(GameChoice::Fixed(record)) if record.moves().is_empty() => {
            (record.to_string(), format!("{record} after %"))
        }
        Some(GameChoice::Fixed(record)) => (record.to_string(), format!("{record} %")),
        Some(GameChoice::Random(Fresh { kind: Some(kind), .. })) => {
            (String::new(), format!("{} %", kind.name))
        }
        Some(GameChoice::Random(_)) | None => (String::new(), "%".to_owned()),
    };
    let decided = "SELECT * FROM games
        WHERE channel_id IN (SELECT id FROM channels WHERE server_id = $1 AND $2 IN (0, id, parent_id))
            AND ended_at >= $3 AND outcome NOT LIKE 'void%' AND (record = $4 OR record LIKE $5)
        LIMIT $6";
    let channel = scope.channel.map_or(0, |channel| channel.0);
    let decided = sql!(decided, server, channel, since, record, continued, Report::MOST_GAMES + 1);
    Ok(db.readable(&FINISHED_GAMES, decided)?.into_iter().map(|(_, game)| game).collect())
}

pub(super) fn daily(db: &mut Db, member: MemberId, day: Day) -> Result<Option<DailyResult>> {
    let streak =
        db.readable(&MEMBERS, MEMBERS.select(&[member.into()]))?.pop().unwrap_or_default().streak;
    if streak.last_solved < day {
        return Ok(None);
    }
    let attempts =
        "SELECT * FROM games WHERE first_member = $1 AND purpose = 'daily' AND ended_at >= $2";
    let mut aid = Aid::default();
    db.each_readable(&FINISHED_GAMES, sql!(attempts, member, day.start()), |(_, attempt)| {
        if attempt.game.purpose() == Some(&Purpose::Daily(day)) {
            let (used, gave_up) =
                (attempt.game.aid[Side::First], attempt.outcome.winner() == Some(Side::Second));
            aid = Aid {
                hints: aid.hints + used.hints,
                undos: aid.undos + used.undos + u32::from(gave_up),
            };
        }
    })?;
    Ok(Some(DailyResult { streak, aid, solvers: solvers(db, day)? }))
}
