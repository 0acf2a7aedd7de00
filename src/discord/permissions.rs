//! What Discord's permissions mean for a request.

use serenity::all::Permissions;

use crate::chat::{Manages, MissingPermission};

/// Discord decides who may use the admins' command, grants under Integrations included. That
/// holds for one channel only, as does Manage Channels, which a channel's overwrites can give.
pub(super) fn manages(member: Permissions, is_admin_command: bool) -> Manages {
    if member.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR) {
        Manages::Server
    } else if member.manage_channels() {
        Manages::Channel
    } else if is_admin_command {
        Manages::ByGrant
    } else {
        Manages::Nothing
    }
}

/// Without this, Discord shows the answers of a member's own apps to that member alone.
pub(super) fn may_use_own_apps(member: Permissions) -> bool {
    member.intersects(Permissions::USE_EXTERNAL_APPS | Permissions::ADMINISTRATOR)
}

pub(super) fn enters_any_thread(own: Option<Permissions>) -> bool {
    own.is_some_and(|own| own.intersects(Permissions::MANAGE_THREADS | Permissions::ADMINISTRATOR))
}

/// What keeps the bot from posting, if its permissions are known.
pub(super) fn missing(own: Option<Permissions>, is_thread: bool) -> Option<MissingPermission> {
    let own = own.filter(|own| !own.administrator())?;
    if !own.view_channel() {
        Some(MissingPermission::ViewChannel)
    } else if is_thread && !own.send_messages_in_threads() {
        Some(MissingPermission::SendMessagesInThreads)
    } else if !is_thread && !own.send_messages() {
        Some(MissingPermission::SendMessages)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_manage_server_or_administrator_reaches_the_whole_server() {
        for (member, by_tap, by_command) in [
            (Permissions::empty(), Manages::Nothing, Manages::ByGrant),
            (Permissions::MANAGE_CHANNELS, Manages::Channel, Manages::Channel),
            (Permissions::MANAGE_GUILD, Manages::Server, Manages::Server),
            (Permissions::ADMINISTRATOR, Manages::Server, Manages::Server),
        ] {
            assert_eq!((manages(member, false), manages(member, true)), (by_tap, by_command));
        }
    }

    #[test]
    fn a_thread_needs_its_own_permission() {
        use MissingPermission::{SendMessages, SendMessagesInThreads, ViewChannel};
        let view = Permissions::VIEW_CHANNEL;
        let send = Permissions::SEND_MESSAGES;
        for (own, in_channel, in_thread) in [
            (None, None, None),
            (Some(Permissions::ADMINISTRATOR), None, None),
            (Some(send), Some(ViewChannel), Some(ViewChannel)),
            (Some(view | send), None, Some(SendMessagesInThreads)),
            (Some(view | Permissions::SEND_MESSAGES_IN_THREADS), Some(SendMessages), None),
        ] {
            let found = [false, true].map(|is_thread| missing(own, is_thread));
            assert_eq!(found, [in_channel, in_thread]);
        }
    }
}
