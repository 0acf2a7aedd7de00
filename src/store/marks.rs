//! Members' tries at assignments.

use super::{
    Result, assignments,
    damage::SqlTable,
    engine::{Db, Row, Sql, Value, sql},
    error::unreadable,
};
use crate::{
    ids::{MemberId, Place},
    referee::{Assignment, Task},
    standing::{Done, Mark, Marks, Passed, Passes, Target, Try},
    time::Timestamp,
};

pub(super) const TRIES: SqlTable<(MemberId, Mark)> =
    SqlTable { name: "tries", key: &["channel_id", "assignment_id", "member_id"], read: mark };
const PASSES: SqlTable<(MemberId, Passes, Timestamp)> = SqlTable {
    name: "lessons",
    key: &["member_id", "course"],
    read: |row| Ok((row.get("member_id")?, passes(row)?, row.get("passed_at")?)),
};

/// Adds a try to each assignment of the class that it is one of.
pub(super) fn count(db: &mut Db, place: Place, tried: &Try) -> Result<()> {
    let mut wanted = match &tried.of {
        Target::Assignment(id) => Vec::from_iter(assignments::find(db, place, *id)?),
        Target::Course(name) => {
            let mut courses = assignments::courses(db, place)?;
            courses.retain(|it| matches!(it.task, Task::Course(course) if course.name == name));
            courses
        }
    };
    wanted.retain(|assignment| !assignment.is_withdrawn);
    for assignment in &wanted {
        change(db, assignment, tried.member, |mark| mark.after(tried, assignment))?;
        credit_lessons_of(db, assignment, tried.member)?;
    }
    Ok(())
}

/// Credits a member with what they have passed of an assignment's course, wherever they did that.
pub(super) fn credit_lessons_of(
    db: &mut Db,
    assignment: &Assignment,
    member: MemberId,
) -> Result<()> {
    let Task::Course(course) = assignment.task else { return Ok(()) };
    credit(db, assignment, PASSES.select(&[member.into(), course.name.into()]))
}

/// The same for every pupil of a class.
pub(super) fn credit_lessons(db: &mut Db, place: Place, assignment: &Assignment) -> Result<()> {
    let Task::Course(course) = assignment.task else { return Ok(()) };
    let of_class = "SELECT * FROM lessons WHERE course = $2 AND member_id IN
                    (SELECT member_id FROM class_members WHERE channel_id = $1) ORDER BY member_id";
    credit(db, assignment, sql!(of_class, place.home(), course.name))
}

fn credit(db: &mut Db, assignment: &Assignment, lessons: Sql) -> Result<()> {
    for (member, passes, passed_at) in db.readable(&PASSES, lessons)? {
        let at = passed_at.max(assignment.set_at());
        change(db, assignment, member, |mark| mark.with(passes, at, assignment))?;
    }
    Ok(())
}

pub(super) fn clear(db: &mut Db, assignment: &Assignment) -> Result<()> {
    let clear = "DELETE FROM tries WHERE channel_id = $1 AND assignment_id = $2";
    db.run(sql!(clear, assignment.channel, assignment.id.0))?;
    Ok(())
}

pub(super) fn of_member(db: &mut Db, assignment: &Assignment, member: MemberId) -> Result<Mark> {
    let mut found = db.readable(&TRIES, TRIES.select(&key(assignment, member)))?;
    Ok(found.pop().map(|(_, mark)| mark).unwrap_or_default())
}

/// Whoever is no pupil is left out, and a pupil who has not started gets an empty mark.
pub(super) fn of_class(db: &mut Db, assignment: Assignment, pupils: &[MemberId]) -> Result<Marks> {
    let stored = TRIES.select(&[assignment.channel.into(), assignment.id.0.into()]);
    let pupils = pupils.iter().map(|pupil| (*pupil, Mark::default())).collect();
    let mut marks = Marks { assignment, pupils, visitors: Vec::new() };
    db.each_readable(&TRIES, stored, |(member, mark)| {
        if let Some(empty) = marks.pupils.get_mut(&member) {
            *empty = mark;
        } else if mark.tries > 0 {
            marks.visitors.push(member);
        }
    })?;
    Ok(marks)
}

fn key(assignment: &Assignment, member: MemberId) -> [Value; 3] {
    [assignment.channel.into(), assignment.id.0.into(), member.into()]
}

/// A channel and its thread may write at once, so the row is made and locked before it is read.
fn change(
    db: &mut Db,
    assignment: &Assignment,
    member: MemberId,
    change: impl FnOnce(Mark) -> Mark,
) -> Result<()> {
    let key = key(assignment, member);
    db.move_if_damaged(&TRIES, &key)?;
    let lock = "INSERT INTO tries (channel_id, assignment_id, member_id, begun, passed_bits, unaided_bits, last_at)
                VALUES ($1, $2, $3, 0, 0, 0, 0)
                ON CONFLICT (channel_id, assignment_id, member_id) DO UPDATE SET begun = tries.begun RETURNING *";
    let mut locked = db.all(Sql { text: lock.into(), values: key.to_vec() }, mark)?;
    let (_, before) =
        locked.pop().ok_or_else(|| unreadable("a mark that was just written is gone"))?;

    let Mark { tries, failed, passes, last_at, done } = change(before);
    let done_at = done.map(|done| done.at);
    let done_in = done.map(|done| done.tries);
    let update = "UPDATE tries SET begun = $1, failed = $2, passed_bits = $3, unaided_bits = $4, last_at = $5, done_at = $6, done_in = $7
                  WHERE channel_id = $8 AND assignment_id = $9 AND member_id = $10";
    let mut update =
        sql!(update, tries, failed, passes.all.0, passes.unaided.0, last_at, done_at, done_in);
    update.values.extend(key);
    db.run(update)?;
    Ok(())
}

fn passes(row: &Row) -> Result<Passes> {
    Ok(Passes { all: Passed(row.get("passed_bits")?), unaided: Passed(row.get("unaided_bits")?) })
}

fn mark(row: &Row) -> Result<(MemberId, Mark)> {
    let done = row.get::<Option<Timestamp>>("done_at")?.zip(row.get("done_in")?);
    let mark = Mark {
        tries: row.get("begun")?,
        failed: row.get("failed")?,
        passes: passes(row)?,
        last_at: row.get("last_at")?,
        done: done.map(|(at, tries)| Done { at, tries }),
    };
    Ok((row.get("member_id")?, mark))
}
