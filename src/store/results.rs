//! The games and the assignments that a teacher's report covers.

use super::{
    Result, assignments,
    engine::{Db, sql},
    erased::is_kept,
    load::{LIVE_GAMES, finished_games},
};
use crate::{
    ids::ServerId,
    referee::Task,
    rules::GameChoice,
    standing::{Classwork, Report, ReportScope},
    time::Timestamp,
};

pub(super) fn for_report(
    db: &mut Db,
    server: ServerId,
    scope: &ReportScope,
    since: Timestamp,
) -> Result<Classwork> {
    // No record has a character that LIKE treats as special.
    let (record, continued) = match &scope.game {
        Some(GameChoice::Fixed(record)) if record.moves().is_empty() => {
            (record.to_string(), format!("{record} after %"))
        }
        Some(GameChoice::Fixed(record)) => (record.to_string(), format!("{record} %")),
        Some(GameChoice::Random(fresh)) if let Some(kind) = fresh.kind() => {
            (String::new(), format!("{} %", kind.name))
        }
        Some(GameChoice::Random(_)) | None => (String::new(), "%".to_owned()),
    };
    // Games that are being erased must not count towards the limit.
    let is_kept = is_kept("games.channel_id");
    let covered =
        "channel_id IN (SELECT id FROM channels WHERE server_id = $1 AND $2 IN (0, id, parent_id))
        AND (record = $3 OR record LIKE $4)";
    let finished = format!("SELECT * FROM games WHERE {covered} AND ended_at >= $5 AND {is_kept}
            AND (outcome NOT LIKE 'void%' OR purpose IN ('casual', 'lesson'))
            AND NOT EXISTS (SELECT 1 FROM erased_members WHERE ended_at <= erased_until
                AND COALESCE(first_member, member_id) = member_id AND COALESCE(second_member, member_id) = member_id)
        LIMIT $6");
    let live =
        format!("SELECT * FROM games WHERE {covered} AND ended_at IS NULL AND purpose = 'casual'");
    let channel = scope.channel.map_or(0, |channel| channel.0);
    let live = db.readable(&LIVE_GAMES, sql!(live, server, channel, &*record, &*continued))?;
    let finished =
        sql!(finished, server, channel, record, continued, since, Report::MOST_GAMES + 1);
    let mut tasks = assignments::for_report(db, server, scope.channel, since)?;
    tasks.retain(|marks| {
        scope.game.as_ref().is_none_or(|wanted| is_about(&marks.assignment.task, wanted))
    });
    Ok(Classwork {
        finished: finished_games(db, finished)?,
        live: live
            .into_iter()
            .map(|(_, game)| game)
            .filter(|game| game.assignment().is_some())
            .collect(),
        tasks,
    })
}

fn is_about(task: &Task, wanted: &GameChoice) -> bool {
    match (task, wanted) {
        (Task::Win { game: GameChoice::Fixed(set), .. }, GameChoice::Fixed(wanted)) => {
            set.start() == wanted.start() && set.moves().starts_with(wanted.moves())
        }
        (Task::Win { game, .. }, _) => game == wanted,
        (Task::Course(_), _) => false,
    }
}
