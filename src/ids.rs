//! Who and where, as types that cannot be mixed up. The numbers are Discord's.

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $name(pub u64);
    )*};
}

ids! {
    MemberId,
    /// A channel, a thread or a direct conversation.
    ChannelId,
    ServerId,
    /// A message or an interaction. Later ones have higher numbers.
    EventId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub channel: ChannelId,
    /// `None` in direct messages.
    pub server: Option<ServerId>,
    /// The channel that a thread belongs to.
    pub parent: Option<ChannelId>,
}

impl Place {
    /// The channel whose settings apply here.
    pub fn home(&self) -> ChannelId {
        self.parent.unwrap_or(self.channel)
    }
}
