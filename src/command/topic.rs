//! The topics into which help sorts the commands.

use strum::{Display, EnumString, VariantArray};

use super::Verb;

/// `Display` gives the name that a button stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Topic {
    Starting,
    Playing,
    Friends,
    Learning,
    Exploring,
    Results,
    Managing,
}

impl Verb {
    pub fn topic(self) -> Topic {
        use Verb::*;
        match self {
            Play | Games | Rules | Rematch | Help => Topic::Starting,
            Take | Board | Hint | Why | Undo | Resign | Record => Topic::Playing,
            Challenge | Referee | Accept | Decline | Cancel | Arena | Join | Leave => {
                Topic::Friends
            }
            Learn | Puzzle | Daily | Review | Retry => Topic::Learning,
            Solve | Count | Keys | List => Topic::Exploring,
            Stats | Leaderboard | Forget => Topic::Results,
            Settings | Ask | Assign | Tasks | Class | Report | End | ResetRatings | StartArena
            | EndArena | Kick => Topic::Managing,
        }
    }
}
