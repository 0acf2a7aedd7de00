//! Packs replies that have backed up into few messages.

use itertools::Itertools;

use super::{
    Control, Reply, controls,
    post::{MAX_TEXT, length},
};
use crate::{ids::MemberId, time::Timestamp, words::Text};

/// This many buttons and "My board" fill Discord's five rows.
const MOST_SHORTCUTS: usize = 19;

/// One of the replies that are waiting.
#[derive(Clone, Copy)]
pub(crate) struct MergePart<'a> {
    pub reply: &'a Reply,
    pub addressee: Option<MemberId>,
    pub is_board: bool,
}

/// One message for the first of these replies, and how many it stands for: always at least one.
pub(crate) fn merge<'a>(parts: impl IntoIterator<Item = MergePart<'a>>) -> (Reply, usize) {
    let mut taken = Vec::<&Reply>::new();
    let mut lines = Vec::new();
    let mut shortcuts = Vec::new();
    let mut used = 0;
    let mut has_boards = false;
    for MergePart { reply, addressee, is_board } in parts {
        // One "My board" serves everybody.
        let shortcut = reply.shortcut.as_deref();
        let is_my_board = shortcut.is_some_and(|kept| *kept == controls::my_board());
        let shortcut = if is_my_board { None } else { shortcut };
        // A label cannot name a member, so a number ties each button to its line.
        let number = shortcut.map(|_| Text::of(format_args!("#{}", shortcuts.len() + 1)));
        let line = Text::spaced([line(reply, addressee), number.clone().map(Text::bold).into()]);
        used +=
            length(&taken.first().unwrap_or(&reply).for_discord(Timestamp(0)).render(&line)) + 1;
        let travels_alone =
            !reply.files.is_empty() || used > MAX_TEXT || shortcuts.len() == MOST_SHORTCUTS;
        if travels_alone && !taken.is_empty() {
            break;
        }
        taken.push(reply);
        has_boards |= is_board || is_my_board;
        lines.push(line);
        if let Some(kept) = shortcut {
            let label = Text::spaced([kept.label.clone(), number.into()]);
            shortcuts.push(Control { label, ..kept.clone() });
        }
        if travels_alone {
            break;
        }
    }
    if let [only] = taken[..] {
        return (only.clone(), 1);
    }
    let merged = Reply {
        language: taken.first().map(|reply| reply.language).unwrap_or_default(),
        pings: taken
            .iter()
            .flat_map(|reply| reply.pings.iter().copied())
            .sorted()
            .dedup()
            .collect(),
        ..Reply::of(lines)
    };

    let my_board = has_boards.then(controls::my_board);
    let buttons =
        my_board.into_iter().chain(shortcuts).unique_by(|control| control.button.to_string());
    (merged.with_buttons(buttons), taken.len())
}

/// Among others' replies, each has to say whose it is.
fn line(reply: &Reply, addressee: Option<MemberId>) -> Text {
    let text = reply.in_brief();
    let unnamed = addressee.map(Text::Member).filter(|name| !text.has(&|part| part == name));
    // A heading and small print have to start their lines.
    let has_own_lines = text.has(&|part| matches!(part, Text::Heading(_) | Text::Small(_)));
    Text::joined(if has_own_lines { "\n" } else { " " }, [unnamed.into(), text.clone()])
}
