use strum::{Display, VariantArray};

/// The name of a command that can be typed or picked from Discord's list. Its declaration has the rest.
///
/// Lists of commands come in this order, and `Display` gives the name in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Verb {
    Play,
    Challenge,
    Accept,
    Decline,
    Cancel,
    Take,
    Board,
    Hint,
    Why,
    Undo,
    Resign,
    Rematch,
    Record,
    Games,
    Rules,
    Help,
    Solve,
    Count,
    Keys,
    List,
    Review,
    Retry,
    Learn,
    Puzzle,
    Daily,
    Stats,
    Leaderboard,
    Arena,
    StartArena,
    EndArena,
    Kick,
    Join,
    Leave,
    Forget,
    Settings,
    End,
    Ask,
    Assign,
    Report,
    ResetRatings,
}
