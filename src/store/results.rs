//! The games that a teacher's report covers.

use std::sync::Arc;

use super::{
    Result,
    engine::{Db, sql},
    erased::is_kept,
    load::finished_games,
};
use crate::{
    ids::ServerId,
    referee::Finished,
    rules::{Fresh, GameChoice},
    standing::{Report, ReportScope},
    time::Timestamp,
};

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
    // Games that are being erased must not count towards the limit.
    let is_kept = is_kept("games.channel_id");
    let decided = format!("SELECT * FROM games
        WHERE channel_id IN (SELECT id FROM channels WHERE server_id = $1 AND $2 IN (0, id, parent_id))
            AND ended_at >= $3 AND {is_kept} AND outcome NOT LIKE 'void%' AND (record = $4 OR record LIKE $5)
            AND NOT EXISTS (SELECT 1 FROM erased_members WHERE ended_at <= erased_until
                AND COALESCE(first_member, member_id) = member_id AND COALESCE(second_member, member_id) = member_id)
        LIMIT $6");
    let channel = scope.channel.map_or(0, |channel| channel.0);
    let decided = sql!(decided, server, channel, since, record, continued, Report::MOST_GAMES + 1);
    finished_games(db, decided)
}
