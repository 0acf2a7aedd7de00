//! Who has been seen in each class, and as what.

use itertools::Itertools;

use super::{
    Result, assignments,
    damage::SqlTable,
    engine::{Db, Row, sql},
    error::unreadable,
    marks,
};
use crate::{
    ids::{ChannelId, MemberId, Place},
    standing::{Class, Role},
    time::Timestamp,
};

pub(super) const CLASS_MEMBERS: SqlTable<(MemberId, Role)> =
    SqlTable { name: "class_members", key: &["channel_id", "member_id"], read: member };

/// Whoever is new becomes a pupil, and the others keep their roles.
pub(super) fn note_present(
    db: &mut Db,
    place: Place,
    members: impl IntoIterator<Item = MemberId>,
    now: Timestamp,
) -> Result<()> {
    if place.server.is_none() {
        return Ok(());
    }
    for member in members.into_iter().sorted() {
        let note = "UPDATE class_members SET last_at = $3 WHERE channel_id = $1 AND member_id = $2";
        if db.run(sql!(note, place.home(), member, now))? == 0 {
            give_role(db, place, member, Role::Pupil, now)?;
        }
    }
    Ok(())
}

pub(super) fn give_role(
    db: &mut Db,
    place: Place,
    member: MemberId,
    role: Role,
    now: Timestamp,
) -> Result<()> {
    let Some(server) = place.server else { return Ok(()) };
    let (name, granted_at) = match role {
        Role::Pupil => ("pupil", None),
        Role::Removed => ("removed", None),
        Role::Manager { granted_at } => ("manager", granted_at),
    };
    let put = "INSERT INTO class_members (channel_id, member_id, server_id, role, last_at, granted_at)
               VALUES ($1, $2, $3, $4, $5, $6)
               ON CONFLICT (channel_id, member_id) DO UPDATE SET role = $4, last_at = $5, granted_at = $6";
    db.run(sql!(put, place.home(), member, server, name, now, granted_at))?;
    if role == Role::Pupil {
        for course in assignments::courses(db, place)? {
            marks::credit_lessons_of(db, &course, member)?;
        }
    }
    Ok(())
}

pub(super) fn role(db: &mut Db, class: ChannelId, member: MemberId) -> Result<Option<Role>> {
    let own = CLASS_MEMBERS.select(&[class.into(), member.into()]);
    Ok(db.readable(&CLASS_MEMBERS, own)?.pop().map(|(_, role)| role))
}

pub(super) fn class(db: &mut Db, class: ChannelId) -> Result<Class> {
    let members = db.readable(&CLASS_MEMBERS, CLASS_MEMBERS.select(&[class.into()]))?;
    Ok(Class(members.into_iter().collect()))
}

fn member(row: &Row) -> Result<(MemberId, Role)> {
    let role = match row.get::<String>("role")?.as_str() {
        "pupil" => Role::Pupil,
        "removed" => Role::Removed,
        "manager" => Role::Manager { granted_at: row.get("granted_at")? },
        _ => return Err(unreadable("role: there is none of that name")),
    };
    Ok((row.get("member_id")?, role))
}
