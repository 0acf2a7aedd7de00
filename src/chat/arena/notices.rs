//! What an arena tells its channel as a whole: who has joined, and in a large one the standings.

use std::sync::Arc;

use crate::{
    chat::{Event, draft::Draft},
    ids::MemberId,
    referee::Arena,
    time::Timestamp,
};

/// So many mentions fit in a message.
const TOLD_AT_ONCE: usize = 60;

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
    if arena.is_large && !before.is_large {
        let ready = arena.members().filter(|member| arena.is_ready(*member));
        send_to_their_boards(draft, &ready.collect::<Vec<_>>());
        draft.announce(Event::ArenaTable(arena));
    } else if before.is_large && arena.standings() != before.standings() {
        draft.update(Event::ArenaTable(arena));
    }
}

pub(in crate::chat) fn note_typist(draft: &mut Draft, member: MemberId) {
    let now = draft.context.now;
    draft.channel.arena.iter_mut().for_each(|arena| Arc::make_mut(arena).note_typist(member, now));
}

pub(in crate::chat) fn tell_typists_if_due(draft: &mut Draft, due_by: Timestamp) {
    let is_due = |arena: &&mut Arc<Arena>| arena.typists_due().is_some_and(|due| due <= due_by);
    if let Some(arena) = draft.channel.arena.as_mut().filter(is_due) {
        let typists = Arc::make_mut(arena).take_typists();
        send_to_their_boards(draft, &typists);
    }
}

fn send_to_their_boards(draft: &mut Draft, members: &[MemberId]) {
    members
        .chunks(TOLD_AT_ONCE)
        .for_each(|some| draft.announce(Event::BoardsArePrivate(some.to_vec())));
}
