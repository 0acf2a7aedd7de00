use std::sync::Arc;

use crate::{
    coach::TooLarge,
    command::{Confusion, Misfit},
    ids::MemberId,
    referee::{Game, Offer},
    rules::Move,
};

/// Why a request changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Refusal {
    Unclear(Confusion),
    NotHere,
    NotAdmin,
    NeedsServer,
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
    Misfit(Arc<Game>, Misfit),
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
    NotWhileRated,
    NoMoves,
    NoTurningPoint,
    TooLarge(TooLarge),
    // These come from outside the step.
    Flooding,
    Busy,
    NotSaved,
    Broken,
}
