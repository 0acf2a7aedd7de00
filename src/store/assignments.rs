//! What teachers have set. An assignment belongs to its whole class, in whichever thread it was set.

use super::{
    Result,
    damage::SqlTable,
    engine::{Db, Row, Sql, Value, sql},
    error::unreadable,
};
use crate::{
    coach::Course,
    ids::{ChannelId, MemberId, Place},
    referee::{Assignment, AssignmentId, Side, Task},
    solver::Level,
    time::Timestamp,
};

pub(super) const ASSIGNMENTS: SqlTable<Assignment> =
    SqlTable { name: "assignments", key: &["channel_id", "id"], read: assignment };

/// The condition that a row is of the class of channel `$1`, whose home is `$2`.
const IN_CLASS: &str =
    "channel_id IN (SELECT id FROM channels WHERE id IN ($1, $2) OR parent_id = $2)";

/// Adds an assignment, or changes it.
pub(super) fn put(db: &mut Db, assignment: &Assignment) -> Result<()> {
    let Assignment { channel, id, revision, task, name, due, is_withdrawn } = assignment;
    let put = "INSERT INTO assignments (channel_id, id, revision, name, due_at, withdrawn, game, level, side, course)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
               ON CONFLICT (channel_id, id) DO UPDATE
               SET revision = $3, name = $4, due_at = $5, withdrawn = $6, game = $7, level = $8, side = $9, course = $10";
    let mut put = sql!(put, *channel, id.0, *revision, name.as_deref(), *due, *is_withdrawn);
    put.values.extend(columns_of(task));
    db.run(put)?;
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

/// In earlier formats, a thread's could have the id of another in its class.
pub(super) fn find(db: &mut Db, place: Place, id: AssignmentId) -> Result<Option<Assignment>> {
    let own_first = select(place, "id = $3 ORDER BY channel_id <> $1 LIMIT 1", [id.0.into()]);
    Ok(db.readable(&ASSIGNMENTS, own_first)?.pop())
}

/// Newest first, with those that have been withdrawn.
pub(super) fn all(db: &mut Db, place: Place) -> Result<Vec<Assignment>> {
    db.readable(&ASSIGNMENTS, select(place, "TRUE ORDER BY id DESC", []))
}

pub(super) fn courses(db: &mut Db, place: Place) -> Result<Vec<Assignment>> {
    db.readable(&ASSIGNMENTS, select(place, "course IS NOT NULL AND withdrawn = 0 ORDER BY id", []))
}

/// What a member has yet to do, with whatever is due soonest first.
pub(super) fn open(
    db: &mut Db,
    place: Place,
    member: MemberId,
    now: Timestamp,
) -> Result<Vec<Assignment>> {
    let undone = "NOT EXISTS (SELECT 1 FROM tries WHERE channel_id = assignments.channel_id
                      AND assignment_id = assignments.id AND member_id = $3 AND done_at IS NOT NULL)
                  ORDER BY due_at IS NULL, due_at, id";
    let mut open = db.readable(&ASSIGNMENTS, select(place, undone, [member.into()]))?;
    open.retain(|assignment| assignment.is_open(now));
    Ok(open)
}

/// The condition's own values start at `$3`.
fn select<const N: usize>(place: Place, condition: &str, values: [Value; N]) -> Sql {
    let text = format!("SELECT * FROM assignments WHERE {IN_CLASS} AND {condition}");
    let mut select = sql!(text, place.channel, place.home());
    select.values.extend(values);
    select
}

fn assignment(row: &Row) -> Result<Assignment> {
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
    Ok(Assignment {
        channel: row.get::<ChannelId>("channel_id")?,
        id: AssignmentId(row.get("id")?),
        revision: row.get("revision")?,
        task,
        name: row.get::<Option<String>>("name")?.map(Into::into),
        due: row.get("due_at")?,
        is_withdrawn: row.get("withdrawn")?,
    })
}
