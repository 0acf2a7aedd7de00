//! What is said where the bot answers commands but cannot post.

use super::Reader;
use crate::{
    chat::Guest,
    words::{Text, say},
};

pub(super) fn why_not(guest: Guest) -> Text {
    match guest {
        Guest::Brought | Guest::BroughtInPrivate => say!(refusal_not_as_guest),
        Guest::CommandsOnly => say!(refusal_not_in_server),
        Guest::OutsideThread => say!(refusal_not_in_thread),
    }
}

/// An invitation to something that needs posts or, where the bot cannot post, why there is none.
pub(super) fn unless_guest(invitation: Text, reader: &Reader) -> Text {
    reader.asker.and_then(|asker| asker.guest).map_or(invitation, why_not)
}
