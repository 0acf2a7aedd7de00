use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::rules::words::nearest;

/// The first word of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Verb {
    #[strum(to_string = "play", serialize = "new", serialize = "start")]
    Play,
    Challenge,
    Accept,
    Decline,
    Cancel,
    Take,
    #[strum(to_string = "board", serialize = "position", serialize = "show")]
    Board,
    #[strum(to_string = "hint", serialize = "hints")]
    Hint,
    Undo,
    #[strum(to_string = "resign", serialize = "stop", serialize = "quit")]
    Resign,
    Rematch,
    Record,
    Games,
    Rules,
    Help,
    Solve,
    Count,
    Review,
    Retry,
    Learn,
    Puzzle,
    Daily,
    Stats,
    Leaderboard,
    Forget,
}

impl Verb {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The verb that a word is most likely a slip for.
    pub(super) fn near(word: &str) -> Option<Self> {
        nearest(word, Self::VARIANTS.iter().map(|verb| verb.name()))?.parse().ok()
    }

    /// The slash command's option that takes the words which follow the verb in text.
    pub fn main_option(self) -> Option<&'static str> {
        match self {
            Self::Play | Self::Challenge | Self::Rules | Self::Solve | Self::Count => Some("game"),
            Self::Take => Some("move"),
            Self::Help => Some("command"),
            Self::Learn => Some("course"),
            Self::Review => Some("record"),
            _ => None,
        }
    }

    /// These always come with a button, and have no slash command.
    pub fn answers_an_offer(self) -> bool {
        matches!(self, Self::Accept | Self::Decline | Self::Cancel)
    }
}
