//! What teachers have set, and members' tries at it. A thread shares its channel's assignments.

use std::time::Duration;

use super::{
    Result,
    damage::SqlTable,
    engine::{Db, Row, Sql, Value, sql},
    error::unreadable,
};
use crate::{
    coach::Course,
    ids::{ChannelId, MemberId, Place, ServerId},
    referee::{Assignment, AssignmentId, Side, Task},
    solver::Level,
    standing::{Done, Mark, Marks, Passed, Target, Try},
    time::Timestamp,
};

/// An assignment stays on a pupil's list for this long after it was set or due.
const LISTED_FOR: Duration = Duration::from_hours(30 * 24);
const MOST_AT_ONCE: u32 = 100;

pub(super) const ASSIGNMENTS: SqlTable<(ChannelId, Assignment)> =
    SqlTable { name: "assignments", key: &["channel_id", "id"], read: assignment };
pub(super) const TRIES: SqlTable<(MemberId, Mark)> =
    SqlTable { name: "tries", key: &["channel_id", "assignment_id", "member_id"], read: mark };

pub(super) fn put(db: &mut Db, channel: ChannelId, assignment: &Assignment) -> Result<()> {
    let Assignment { id, task, name, due } = assignment;
    let insert = "INSERT INTO assignments (channel_id, id, name, due_at, game, level, side, course)
                  VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
    let mut insert = sql!(insert, channel, id.0, name.as_deref(), *due);
    insert.values.extend(columns_of(task));
    db.run(insert)?;
    Ok(())
}

/// A task's game, level, side and course.
fn columns_of(task: &Task) -> [Value; 4] {
    match task {
        Task::Win { game, level, side } => {
            let side = side.map(|side| side as usize);
            [game.to_string().into(), level.to_string().into(), side.into(), Value::Null]
        }
        Task::Course(course) => {
            let exam = course.lessons.last().map(|exam| exam.game.to_string());
            [exam.into(), Level::Perfect.to_string().into(), Value::Null, course.name.into()]
        }
    }
}

/// Adds a try to each assignment here that it is one of.
pub(super) fn count(db: &mut Db, place: Place, tried: &Try) -> Result<()> {
    let wanted = match &tried.of {
        Target::Assignment(id) => by_id(place, *id),
        Target::Course(name) => {
            let of_course =
                "SELECT * FROM assignments WHERE channel_id IN ($1, $2) AND course = $3";
            sql!(of_course, place.channel, place.home(), &**name)
        }
    };
    for (channel, assignment) in db.readable(&ASSIGNMENTS, wanted)? {
        let key = [channel.into(), assignment.id.0.into(), tried.member.into()];
        let before = lock_mark(db, &key)?;
        put_mark(db, &key, before.after(tried, &assignment))?;
    }
    Ok(())
}

/// A channel and its thread may write at once, so the row is made and locked before it is read.
fn lock_mark(db: &mut Db, key: &[Value; 3]) -> Result<Mark> {
    db.move_if_damaged(&TRIES, key)?;
    let lock = "INSERT INTO tries (channel_id, assignment_id, member_id, begun, passed_bits, unaided_bits, last_at)
                VALUES ($1, $2, $3, 0, 0, 0, 0)
                ON CONFLICT (channel_id, assignment_id, member_id) DO UPDATE SET begun = tries.begun RETURNING *";
    let mut locked = db.all(Sql { text: lock.into(), values: key.to_vec() }, mark)?;
    let (_, mark) =
        locked.pop().ok_or_else(|| unreadable("a mark that was just written is gone"))?;
    Ok(mark)
}

fn put_mark(db: &mut Db, key: &[Value; 3], mark: Mark) -> Result<()> {
    let Mark { tries, passed, unaided, last_at, done } = mark;
    let done_at = done.map(|done| done.at);
    let done_in = done.map(|done| done.tries);
    let update = "UPDATE tries SET begun = $1, passed_bits = $2, unaided_bits = $3, last_at = $4, done_at = $5, done_in = $6
                  WHERE channel_id = $7 AND assignment_id = $8 AND member_id = $9";
    let mut update = sql!(update, tries, passed.0, unaided.0, last_at, done_at, done_in);
    update.values.extend_from_slice(key);
    db.run(update)?;
    Ok(())
}

pub(super) fn find(db: &mut Db, place: Place, id: AssignmentId) -> Result<Option<Assignment>> {
    Ok(db.readable(&ASSIGNMENTS, by_id(place, id))?.pop().map(|(_, assignment)| assignment))
}

pub(super) fn marks(db: &mut Db, place: Place, id: AssignmentId) -> Result<Vec<Marks>> {
    with_marks(db, by_id(place, id), None)
}

/// What a member has yet to do, with whatever is due soonest first.
pub(super) fn open(
    db: &mut Db,
    place: Place,
    member: MemberId,
    now: Timestamp,
) -> Result<Vec<Marks>> {
    let open =
        "SELECT * FROM assignments WHERE channel_id IN ($1, $2) AND COALESCE(due_at, id) > $3
                AND NOT EXISTS (SELECT 1 FROM tries WHERE channel_id = assignments.channel_id
                    AND assignment_id = assignments.id AND member_id = $4 AND done_at IS NOT NULL)
                ORDER BY due_at IS NULL, due_at, id LIMIT $5";
    with_marks(
        db,
        sql!(open, place.channel, place.home(), now - LISTED_FOR, member, MOST_AT_ONCE),
        Some(member),
    )
}

/// The latest assignments that were set, due or tried since a time, oldest first.
pub(super) fn for_report(
    db: &mut Db,
    server: ServerId,
    channel: Option<ChannelId>,
    since: Timestamp,
) -> Result<Vec<Marks>> {
    let recent = "SELECT * FROM assignments
                  WHERE channel_id IN (SELECT id FROM channels WHERE server_id = $1 AND $2 IN (0, id, parent_id))
                  AND (COALESCE(due_at, id) >= $3 OR EXISTS (SELECT 1 FROM tries
                      WHERE channel_id = assignments.channel_id AND assignment_id = assignments.id AND last_at >= $3))
                  ORDER BY id DESC LIMIT $4";
    let recent = sql!(recent, server, channel.map_or(0, |channel| channel.0), since, MOST_AT_ONCE);
    Ok(with_marks(db, recent, None)?.into_iter().rev().collect())
}

/// Reads assignments, each with one member's tries or else with everybody's.
fn with_marks(db: &mut Db, assignments: Sql, member: Option<MemberId>) -> Result<Vec<Marks>> {
    let mut all = Vec::new();
    for (channel, assignment) in db.readable(&ASSIGNMENTS, assignments)? {
        let mut key = vec![channel.into(), assignment.id.0.into()];
        if let Some(member) = member {
            key.push(member.into());
        }
        let members = db.readable(&TRIES, TRIES.select(&key))?.into_iter().collect();
        all.push(Marks { assignment, members });
    }
    Ok(all)
}

fn by_id(place: Place, id: AssignmentId) -> Sql {
    let own_first = "SELECT * FROM assignments WHERE channel_id IN ($1, $2) AND id = $3 ORDER BY channel_id <> $1 LIMIT 1";
    sql!(own_first, place.channel, place.home(), id.0)
}

fn assignment(row: &Row) -> Result<(ChannelId, Assignment)> {
    let task = match row.get::<Option<String>>("course")? {
        Some(name) => Task::Course(
            Course::named(&name).ok_or_else(|| unreadable("course: there is none of that name"))?,
        ),
        None => Task::Win {
            game: row.parse("game")?,
            level: row.parse("level")?,
            side: row.get::<Option<usize>>("side")?.map(Side::after),
        },
    };
    let name = row.get::<Option<String>>("name")?.map(Into::into);
    Ok((
        row.get("channel_id")?,
        Assignment { id: AssignmentId(row.get("id")?), task, name, due: row.get("due_at")? },
    ))
}

fn mark(row: &Row) -> Result<(MemberId, Mark)> {
    let done = row.get::<Option<Timestamp>>("done_at")?.zip(row.get("done_in")?);
    let mark = Mark {
        tries: row.get("begun")?,
        passed: Passed(row.get("passed_bits")?),
        unaided: Passed(row.get("unaided_bits")?),
        last_at: row.get("last_at")?,
        done: done.map(|(at, tries)| Done { at, tries }),
    };
    Ok((row.get("member_id")?, mark))
}
