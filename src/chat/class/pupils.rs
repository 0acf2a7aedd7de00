//! Who is in the class. Playing or voting makes a pupil, and the store sees to that.

use super::ClassWrite;
use crate::{
    chat::{Event, Manages, Refusal, Write, refusal::Halt, response::Response},
    command::ClassChange,
    ids::MemberId,
    standing::Role,
};

pub(in crate::chat) fn show_or_change(
    response: &mut Response,
    change: ClassChange,
) -> Result<(), Halt> {
    let asked = response.asked;
    let mut class = asked.context.facts.class()?.clone();
    class.0.extend(note_manager(response).map(|role| (asked.member, role)));
    for (member, role) in [(change.add, Role::Pupil), (change.remove, Role::Removed)] {
        let Some(member) = member else { continue };
        if member == asked.member {
            return Err(Refusal::ManagerIsNoPupil.into());
        }
        class.0.insert(member, role);
        give_role(response, member, role);
    }
    response.reply(Event::Class { class: class.into(), change })
}

/// Keeps the asker out of the class, if they manage it. Returns their role then.
pub(super) fn note_manager(response: &mut Response) -> Option<Role> {
    let granted_at = match response.asked.request.manages {
        Manages::Nothing => return None,
        Manages::ByGrant => Some(response.asked.context.now),
        Manages::Channel | Manages::Server => None,
    };
    let role = Role::Manager { granted_at };
    give_role(response, response.asked.member, role);
    Some(role)
}

/// A game or a vote would otherwise make a pupil of them, and a grant shows only with its command.
pub(in crate::chat) fn note_manager_who_takes_part(response: &mut Response) {
    let asked = response.asked;
    if asked.request.manages == Manages::Nothing {
        return;
    }
    let draft = &response.draft;
    let starts_game =
        draft.channel.games_of(asked.member).any(|it| asked.channel.game(it.id).is_none());
    let votes =
        draft.writes.iter().any(|write| matches!(write, Write::Class(ClassWrite::Voted { .. })));
    if starts_game || votes || asked.request.manages == Manages::ByGrant {
        note_manager(response);
    }
}

fn give_role(response: &mut Response, member: MemberId, role: Role) {
    let at = response.asked.context.now;
    response.draft.writes.push(Write::Class(ClassWrite::Role { member, role, at }));
}
