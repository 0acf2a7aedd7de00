//! What an arena tells its channel as a whole: who has joined, and the standings.

use std::sync::Arc;

use crate::{
    chat::{Event, draft::Draft},
    ids::MemberId,
    referee::Arena,
    time::Timestamp,
};

/// Posts and edits whatever the step's changes to the arena call for.
pub(in crate::chat) fn follow_changes(draft: &mut Draft) {
    let (Some(before), Some(arena)) = (&draft.before.arena, draft.channel.arena.clone()) else {
        return;
    };
    if Arc::ptr_eq(before, &arena) {
        return;
    }
    if !before.has_started && (arena.has_started || !arena.members().eq(before.members())) {
        draft.update(Event::ArenaOpened(Arc::clone(&arena)));
    }
    if before.has_started && arena.is_large && !before.is_large {
        send_to_their_boards(draft, &arena.ready_members());
    }
    if before.has_started && arena.standings() != before.standings() {
        draft.update(Event::ArenaTable(arena));
    }
}

/// Pings the players for whom an [`Event::ArenaCall`] has no room.
pub(in crate::chat) fn calls_to_the_rest(arena: &Arena) -> Vec<Event> {
    let ready = arena.ready_members();
    pointers_to_boards(ready.get(Arena::CALLED_AT_ONCE..).unwrap_or_default()).collect()
}

pub(in crate::chat) fn note_typist(draft: &mut Draft, member: MemberId) {
    if let Some(arena) = &mut draft.channel.arena {
        Arc::make_mut(arena).note_typist(member, draft.context.now);
    }
}

pub(in crate::chat) fn tell_typists_if_due(draft: &mut Draft, due_by: Timestamp) {
    let is_due = |arena: &&mut Arc<Arena>| arena.typists_due().is_some_and(|due| due <= due_by);
    if let Some(arena) = draft.channel.arena.as_mut().filter(is_due) {
        let typists = Arc::make_mut(arena).take_typists();
        send_to_their_boards(draft, &typists);
    }
}

fn send_to_their_boards(draft: &mut Draft, members: &[MemberId]) {
    for pointer in pointers_to_boards(members) {
        draft.announce(pointer);
    }
}

fn pointers_to_boards(members: &[MemberId]) -> impl Iterator<Item = Event> {
    members.chunks(Arena::CALLED_AT_ONCE).map(|some| Event::BoardsArePrivate(some.to_vec()))
}
