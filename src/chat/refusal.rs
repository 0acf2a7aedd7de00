use std::sync::Arc;

use super::Need;
use crate::{
    command::CommandError,
    games::MoveError,
    ids::MemberId,
    referee::{Game, Offer},
    rules::Move,
    words::Text,
};

/// Why a request changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Refusal {
    Unclear(CommandError),
    NotHere,
    NotAdmin,
    NotServerAdmin,
    MayNotResetRatings,
    NeedsServer,
    /// A clock, a rating or an arena was asked for where the bot is only a guest.
    NotAsGuest,
    /// The asker has no game here or, if a member is named, that member has none.
    NoGame(Option<MemberId>),
    NoFinishedGame,
    NotYourGame,
    NotYourButton,
    /// The tap was on an earlier board of this game, or repeated the one that started it.
    OldBoard(Arc<Game>),
    /// The tap was on a game that has ended. Holds the member's current one.
    GameOver(Option<Arc<Game>>),
    PrivateGame(MemberId),
    PrivateNeedsSlash,
    DailyIsPrivate,
    NotYourTurn(Arc<Game>),
    MoveError(Arc<Game>, MoveError),
    OffScript(Move),
    FinishedRecord,
    InRefereedGame(MemberId),
    ChannelFull(usize),
    SelfChallenge,
    NoOffer,
    NothingToCancel,
    OfferGone,
    OwnOffer,
    OfferNotForYou,
    OpenOffer,
    SeveralOffers(Vec<Arc<Offer>>),
    AlreadyAsked,
    NoRematch,
    StillPlaying(Arc<Game>),
    NothingToUndo,
    HintsOff,
    SolvingOff,
    /// The member has a game in a rated match or an arena, here or elsewhere.
    InContest(MemberId),
    NoUndoInContest,
    NotInARush,
    /// It could only be answered in public, where it is being played for a rating or for points.
    PositionInContest,
    /// The member has asked about today's puzzle, and has not solved it.
    DailyUnsolved,
    /// The same from one who has, where the answer would be public.
    DailyIsSecret,
    NothingToShare,
    /// The member is being paired in this channel's arena.
    InArena(MemberId),
    NotInArena,
    /// The member has tried to move while they wait for an opponent.
    BetweenArenaGames,
    NoArena,
    ArenaGone,
    ArenaUnderWay,
    ArenaFull,
    ArenaLength,
    ArenaNeedsClock,
    NotOrganiser,
    AssignmentGone,
    ReportTooLarge,
    NoMoves,
    NoTurningPoint,
    /// An analysis says why it cannot be done.
    CannotAnalyse(Text),
    TooManyLargeGames,
    // These come from outside the step.
    Flooding,
    AnalysisBusy,
    Busy,
    NotSaved,
    Broken,
}

/// Why a step stops short.
pub(super) enum Halt {
    Refused(Refusal),
    Needs(Need),
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Need> for Halt {
    fn from(need: Need) -> Self {
        Self::Needs(need)
    }
}
