//! The games and the assignments that a teacher's report covers.

use std::{collections::HashSet, sync::Arc};

use itertools::Itertools;

use super::{
    Result, assignments, classes,
    engine::{Db, sql},
    erased::is_kept,
    load::{LIVE_GAMES, finished_games},
    marks,
};
use crate::{
    ids::{ChannelId, Place, ServerId},
    referee::{Assignment, Finished, Game, Task},
    rules::GameChoice,
    standing::{Classwork, Report, ReportScope},
};

/// The condition that a game is of class `$1`, and that its record is `$2` or is like `$3`.
const COVERED: &str = "channel_id IN (SELECT id FROM channels WHERE id = $1 OR parent_id = $1)
    AND (record = $2 OR record LIKE $3)";

/// How much more a report can take.
struct Room {
    games: usize,
    marks: usize,
}

/// `None` if that is too much for a report. Of a server, it gives the classes that have done or been set anything.
pub(super) fn for_report(
    db: &mut Db,
    server: ServerId,
    scope: &ReportScope,
) -> Result<Option<Vec<Classwork>>> {
    let wanted = "SELECT DISTINCT channel_id FROM class_members WHERE server_id = $1 AND $2 IN (0, channel_id) ORDER BY channel_id";
    let channels = db.column(sql!(wanted, server, scope.class.map_or(0, |class| class.0)))?;
    let mut room = Room { games: Report::MOST_GAMES, marks: Report::MOST_MARKS };
    let mut classes = Vec::new();
    for channel in channels {
        let place = Place { channel, server: Some(server), parent: None };
        let Some(work) = classwork(db, place, scope, &mut room)? else { return Ok(None) };
        let is_idle = work.finished.is_empty() && work.tasks.is_empty() && work.earlier_tasks == 0;
        if scope.class.is_some() || !is_idle {
            classes.push(work);
        }
    }
    Ok(Some(classes))
}

fn classwork(
    db: &mut Db,
    place: Place,
    scope: &ReportScope,
    room: &mut Room,
) -> Result<Option<Classwork>> {
    let channel = place.channel;
    let pupils = classes::class(db, channel)?.pupils().collect_vec();
    let (withdrawn, set): (Vec<_>, Vec<_>) =
        assignments::all(db, place)?.into_iter().partition(|task| task.is_withdrawn);
    let mut tasks = Vec::new();
    let mut earlier_tasks = 0;
    for assignment in set.into_iter().rev().filter(|it| is_about(it, scope.game.as_ref())) {
        let is_recent = assignment.due.unwrap_or(assignment.set_at()) >= scope.since();
        let marks = marks::of_class(db, assignment, &pupils)?;
        if is_recent || marks.pupils.values().any(|mark| mark.last_at >= scope.since()) {
            let Some(left) = room.marks.checked_sub(pupils.len()) else { return Ok(None) };
            room.marks = left;
            tasks.push(marks);
        } else {
            earlier_tasks += 1;
        }
    }

    let mut finished = finished(db, channel, scope, room.games + 1)?;
    let Some(left) = room.games.checked_sub(finished.len()) else { return Ok(None) };
    room.games = left;
    let mut live = live_tries(db, channel, scope)?;
    let withdrawn: HashSet<_> = withdrawn.iter().map(|task| task.id).collect();
    let still_counts = |game: &Game| {
        let has_other_rules = matches!(scope.game, Some(GameChoice::Random(fresh)) if !fresh.has_rules_of(&game.record));
        !has_other_rules && game.assignment().is_none_or(|id| !withdrawn.contains(&id))
    };
    finished.retain(|finished| still_counts(&finished.game));
    live.retain(|game| still_counts(game));
    Ok(Some(Classwork { channel, pupils, finished, live, tasks, earlier_tasks }))
}

fn finished(
    db: &mut Db,
    class: ChannelId,
    scope: &ReportScope,
    most: usize,
) -> Result<Vec<Arc<Finished>>> {
    // Games that are being erased must not count towards the limit.
    let is_kept = is_kept("games.channel_id");
    let select = format!("SELECT * FROM games WHERE {COVERED} AND ended_at >= $4 AND {is_kept}
            AND (outcome NOT LIKE 'void%' OR purpose IN ('casual', 'lesson'))
            AND NOT EXISTS (SELECT 1 FROM erased_members WHERE ended_at <= erased_until
                AND COALESCE(first_member, member_id) = member_id AND COALESCE(second_member, member_id) = member_id)
        LIMIT $5");
    let (record, pattern) = records_of(scope.game.as_ref());
    finished_games(db, sql!(select, class, record, pattern, scope.since(), most))
}

fn live_tries(db: &mut Db, class: ChannelId, scope: &ReportScope) -> Result<Vec<Arc<Game>>> {
    let select =
        format!("SELECT * FROM games WHERE {COVERED} AND ended_at IS NULL AND purpose = 'casual'");
    let (record, pattern) = records_of(scope.game.as_ref());
    let live = db.readable(&LIVE_GAMES, sql!(select, class, record, pattern))?;
    Ok(live.into_iter().map(|(_, game)| game).filter(|game| game.assignment().is_some()).collect())
}

/// A game's own record, and a pattern for those that go on from it. No record has a sign that LIKE treats as special.
fn records_of(game: Option<&GameChoice>) -> (String, String) {
    match game {
        Some(GameChoice::Fixed(record)) if record.moves().is_empty() => {
            (record.to_string(), format!("{record} after %"))
        }
        Some(GameChoice::Fixed(record)) => (record.to_string(), format!("{record} %")),
        Some(GameChoice::Random(_)) | None => (String::new(), "%".to_owned()),
    }
}

fn is_about(assignment: &Assignment, wanted: Option<&GameChoice>) -> bool {
    match (&assignment.task, wanted) {
        (_, None) => true,
        (Task::Win { game: GameChoice::Fixed(set), .. }, Some(GameChoice::Fixed(wanted))) => {
            set.start() == wanted.start() && set.moves().starts_with(wanted.moves())
        }
        (Task::Win { game, .. }, Some(wanted)) => game == wanted,
        (Task::Course(_), Some(_)) => false,
    }
}
