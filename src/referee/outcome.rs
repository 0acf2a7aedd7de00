use super::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won {
        winner: Side,
        by: Victory,
    },
    /// Counts for nobody.
    Void(Voided),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Victory {
    Play,
    Resignation,
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voided {
    /// Time ran out, or a match ended, before both had moved.
    Unstarted,
    /// Nobody moved for a day against the bot, or where no board could be shown.
    Lapsed,
    /// Nobody moved for as long as a game with no clock lasts.
    Abandoned,
    /// The game's member started something else.
    SetAside,
    Moderator,
    /// The game's arena ended first.
    ArenaOver,
    /// One of its players was taken out of its arena.
    Kicked,
}

impl Outcome {
    pub fn resigned(loser: Side) -> Self {
        Self::Won { winner: loser.other(), by: Victory::Resignation }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won { winner, .. } => Some(winner),
            Self::Void(_) => None,
        }
    }
}
