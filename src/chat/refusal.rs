use std::sync::Arc;

use super::{Guest, MissingPermission, Need};
use crate::{
    coach::Course,
    command::{Command, CommandError, Undecided},
    games::MoveError,
    ids::MemberId,
    referee::{Assignment, Game, Offer, Player, Side, Stamp},
    rules::Move,
    time::Timestamp,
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
    /// A question would have ended the member's game.
    /// It may have been meant, and is offered.
    Unsure {
        command: Box<Command>,
        game: Option<Stamp>,
        ends_game: bool,
    },
    TheyArePlaying(MemberId, MemberId),
    /// Typed words can only be answered with a button for it.
    MyGamesArePrivate,
    /// The answer to a lesson's question is none of those that it allows.
    NoSuchAnswer(Arc<Game>),
    /// The first of two taps has had the answer, so this one gets no message.
    TappedTwice,
    /// A clock, a rating or an arena was asked for where the bot is only a guest.
    NotAsGuest(Guest),
    /// Discord would show a challenge to its author alone.
    AnswersArePrivate,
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
    /// The member has typed at their own private game.
    PrivateBoard,
    /// The member has typed about their own private game that has ended.
    PrivateResult,
    PrivateNeedsSlash,
    DailyIsPrivate,
    NoHintForOneTry,
    NotYourTurn(Arc<Game>),
    MoveError(Arc<Game>, MoveError),
    OffScript(Move),
    FinishedRecord,
    /// The asker has a game against this member here.
    AlreadyPlaying(MemberId),
    /// A moderator has named a member with all these games.
    WhichToEnd(MemberId, Vec<Arc<Game>>),
    ChannelFull(usize),
    SelfChallenge,
    NoOffer,
    NothingToCancel,
    OfferGone,
    OwnOffer,
    OfferNotForYou,
    OpenOffer,
    SeveralOffers {
        offers: Vec<Arc<Offer>>,
        /// Each game in which the opponent asks to undo, and their side.
        takebacks: Vec<(Arc<Game>, Side)>,
    },
    AlreadyAsked,
    /// The request may be made again at this time, or after the next move.
    UndoWasDeclined(Timestamp),
    OfferWasDeclined(Arc<Offer>),
    NoRematch,
    /// A rematch has named somebody else.
    NotLastOpponent(Player),
    StillPlaying(Arc<Game>),
    NothingToUndo,
    HintsOff,
    /// The analysis bears on a game of the asker's that allows no hints.
    AnalysisIsAHint,
    SolvingOff,
    /// A rated match or an arena on a fast clock holds the member, here or elsewhere.
    InContest(MemberId),
    /// The asker has one on a slow clock, in the family that they ask about.
    FamilyInContest,
    NoUndoInContest,
    NotInARush,
    /// The answer would give away today's puzzle or a private game, and so would saying that.
    OnlyInPrivate,
    /// The answer would be public, and its position is being played here for a rating or for points.
    PositionInContest,
    /// The same for the review of this game, which a button then gives in private.
    ReviewIsPrivate(Stamp),
    /// The member has asked about today's puzzle, and has not solved it.
    DailyUnsolved,
    /// The answer would be public, and would show or solve today's puzzle.
    DailyIsSecret,
    /// Today's puzzle was named as a game for others to play.
    DailyCannotBeSet,
    /// The daily puzzle was asked for in a channel where the bot may not post.
    DailyNeedsPermission(MissingPermission),
    NothingToShare,
    LadderClosed,
    /// The member is being paired in this channel's arena.
    InArena(MemberId),
    NotInArena,
    NotAnEntrant(MemberId),
    WasKicked,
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
    TaskWithdrawn,
    TaskNamesNoGame,
    /// The side that was chosen has no way to beat the bot.
    TaskCannotBeWon {
        favourite: Side,
    },
    /// Its game can no longer be changed.
    TaskHasBeenTried,
    TooManyTasks,
    /// The tap was on a try at this task, which has ended or lapsed.
    TryIsOver(Box<Assignment>),
    /// The same for a lesson of this course.
    LessonIsOver(&'static Course),
    ManagerIsNoPupil,
    /// The date that was given has passed, or is more than a year away.
    DueOutOfRange,
    DueUndecided(Undecided),
    ReportTooLarge,
    PollGone,
    PollClosed,
    TooManyAnswers,
    NotRevealed,
    /// The answer could give away that of a poll, which is open until this time at the latest.
    /// `here` names the poll if it is in this channel.
    PollIsOpen {
        closes: Timestamp,
        here: Option<Stamp>,
    },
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
