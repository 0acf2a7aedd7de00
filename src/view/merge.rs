//! Packs replies that have backed up into few messages.

use super::{
    Audience, Control, Reply, Tone,
    reply::{MAX_TEXT, length},
    words::mention,
};

/// One message for the first of these replies, and how many it stands for: always at least one.
pub(crate) fn merge<'a>(replies: impl IntoIterator<Item = &'a Reply>) -> (Reply, usize) {
    let (mut taken, mut lines, mut used) = (Vec::new(), Vec::new(), 0);
    for reply in replies {
        let line = line(reply);
        used += length(&line) + 1;
        let travels_alone = reply.file.is_some() || used > MAX_TEXT;
        if travels_alone && !taken.is_empty() {
            break;
        }
        taken.push(reply);
        lines.push(line);
        if travels_alone {
            break;
        }
    }
    if let [only] = taken[..] {
        return (only.clone(), 1);
    }
    let mut merged = Reply::of(Audience::Channel, lines);
    merged.pings = taken.iter().flat_map(|reply| reply.pings.iter().copied()).collect();
    merged.pings.sort_unstable();
    merged.pings.dedup();
    let has_boards = taken.iter().any(|reply| reply.board_of.is_some());
    (
        merged.with_buttons(has_boards.then(|| Control::new(Tone::Main, "My board", "board"))),
        taken.len(),
    )
}

/// Among others' replies, each has to say whose it is.
fn line(reply: &Reply) -> String {
    let text = reply.in_brief();
    match reply.addressee.map(mention) {
        Some(name) if !text.contains(&name) => format!("{name} {text}"),
        _ => text.to_owned(),
    }
}
