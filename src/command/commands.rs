//! Everything that a member can ask for, however it was said.

use std::time::Duration;

use strum::{IntoStaticStr, VariantArray};

use super::{CommandError, Deadline, Topic, Verb};
use crate::{
    coach::Course,
    explore::Hypothesis,
    games::{Kind, MoveError, TypedMove},
    ids::MemberId,
    referee::{Player, Side, Vote},
    rules::{GameChoice, Move, Position},
    settings::{Clock, SettingsChange, Zone},
    solver::Level,
    words::{Word, word},
};

/// What a member asks for. The variants' names label a metric.
#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumCount))]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Command {
    Welcome,
    /// Words to the bot in which no request was found.
    #[strum(serialize = "welcome")]
    NotUnderstood,
    Help(Option<Verb>),
    /// Only from a button.
    #[strum(serialize = "help")]
    HelpOn(Topic),
    Rules(Option<GameChoice>),
    /// Pages count from 1.
    Games {
        page: u16,
    },
    /// The member's games in every channel, and whatever else waits for them.
    #[strum(serialize = "games")]
    MyGames,
    Play(Play),
    /// Offers the member's game with the bot anew, perhaps a level up or down.
    #[strum(serialize = "play")]
    ChangeLevel(Shift),
    /// Asks whom to challenge.
    #[strum(serialize = "challenge")]
    PickFriend(Option<GameChoice>),
    Challenge(Challenge),
    /// The same offer, made by a third member. The challenge names the second player.
    Referee(MemberId, Challenge),
    Accept(Option<MemberId>),
    Decline(Option<MemberId>),
    Cancel,
    /// The command is what the same words mean where they are no move, as `13` names a game.
    Take(Attempt, Option<Box<Command>>),
    /// Answers a lesson's question, by the answer's place. `None` is an answer that it does not list.
    Answer(Option<usize>),
    /// A command that starts a game, put as a question or in a sentence. It is carried out unless
    /// that would end another, and then it is only offered.
    #[strum(serialize = "play")]
    Tentative(Box<Command>),
    /// A command that may have been meant, and is offered on a button.
    #[strum(serialize = "unclear")]
    Unsure(Box<Command>),
    Board(Option<MemberId>),
    Record(Option<MemberId>),
    Hint,
    Why,
    Undo,
    /// Only from a button: leaves a lesson for the next.
    #[strum(serialize = "learn")]
    Skip,
    Resign,
    /// The member may name their last opponent.
    Rematch(Option<Player>),
    Solve(Option<GameChoice>),
    Count(Option<GameChoice>),
    Keys {
        game: Option<GameChoice>,
        at: Option<Hypothesis>,
    },
    List {
        game: Option<GameChoice>,
        best: bool,
    },
    Review(Option<MemberId>),
    ReviewRecord(GameChoice),
    /// Only from a review's controls: a page of it. The subject is a record, or else the game that was tapped.
    #[strum(serialize = "review")]
    TurnReview(Option<GameChoice>, ReviewPage),
    /// Plays on from before the move with this number, or else from before the turning point.
    Retry(Option<usize>),
    /// Steps count from 0.
    Learn {
        course: Option<&'static Course>,
        step: Option<usize>,
    },
    /// A puzzle of one family, or else of any.
    Puzzle(Option<&'static Kind>),
    Rush(Option<&'static Kind>),
    Daily,
    /// Only from a button: posts a solved daily puzzle's result.
    Share,
    Stats(Option<MemberId>),
    /// With none named, the first that has entries.
    Leaderboard(Option<Leaderboard>),
    /// The standings of the channel's latest arena, from a line on.
    #[strum(serialize = "leaderboard")]
    ArenaResult {
        from: usize,
    },
    /// While an arena is open, this shows its standings.
    #[strum(serialize = "arena")]
    OpenArena(ArenaTerms),
    #[strum(serialize = "arena")]
    StartArena,
    #[strum(serialize = "arena")]
    EndArena,
    #[strum(serialize = "arena")]
    Kick(MemberId),
    #[strum(serialize = "arena")]
    Join,
    #[strum(serialize = "arena")]
    Leave,
    AskToForget,
    /// A button names the member that it was shown to.
    Forget(Option<MemberId>),
    /// Asks at which level to play this game.
    Choose(GameChoice),
    /// Only from a button: the moves within one span, on a table with too many to list.
    Narrow(Span),
    /// A button is too easy to press by accident, and `i give up` too easy to say.
    AskToResign,
    Settings(SettingsChange),
    End(MemberId),
    Assign(AssignmentTerms),
    /// Only from an assignment's button.
    TryAssignment,
    /// Only from an assignment's button: who has done it.
    Progress,
    /// Lists the class's assignments from the newest, less the first so many.
    Tasks {
        from: usize,
    },
    /// These two come only from an assignment's buttons.
    AskToWithdraw,
    Withdraw,
    Class(ClassChange),
    Report(ReportTerms),
    /// Asks a class which move wins, or whether stopping at a number does.
    Ask {
        game: Option<GameChoice>,
        at: Option<u16>,
    },
    /// These three come only from a poll's buttons.
    Vote(Vote),
    Reveal,
    PlayOut(Vote),
    /// The ratings are one member's, or else the whole server's.
    AskToResetRatings(Option<MemberId>),
    ResetRatings(Option<MemberId>),
    Unclear(CommandError),
}

/// Whatever is `None` is left to the house rules.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Play {
    pub game: Option<GameChoice>,
    pub level: Option<Level>,
    pub side: Side,
    pub private: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Challenge {
    pub opponent: Option<MemberId>,
    pub game: Option<GameChoice>,
    pub side: Option<Side>,
    pub rated: bool,
    pub hints: bool,
    pub clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shift {
    Easier,
    Same,
    Harder,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReviewPage {
    /// The move's number, counted from 1. One past the last is the end, and `None` the turning point.
    pub number: Option<usize>,
    pub says_why: bool,
}

/// Some consecutive legal moves, by their places in the list of all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub skip: usize,
    pub len: usize,
}

/// A move that has yet to be tried on a table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Attempt {
    Typed(TypedMove),
    Tapped(Move),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ArenaTerms {
    pub game: Option<GameChoice>,
    pub length: Option<Duration>,
    pub clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Leaderboard {
    Ratings,
    Daily,
    Rush,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AssignmentTerms {
    pub task: TaskTerms,
    pub name: Option<Box<str>>,
    pub due: Option<Deadline>,
    /// It is kept for the channel.
    pub zone: Option<Zone>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TaskTerms {
    /// With no side named, members get the side that can win.
    Win {
        game: Option<GameChoice>,
        level: Option<Level>,
        side: Option<Side>,
    },
    Course(&'static Course),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ClassChange {
    pub add: Option<MemberId>,
    pub remove: Option<MemberId>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReportTerms {
    /// Otherwise it is of this class.
    pub is_of_server: bool,
    pub days: Option<u16>,
    pub game: Option<GameChoice>,
}

impl Challenge {
    /// A challenge on the usual terms.
    pub fn to(opponent: Option<MemberId>, game: Option<GameChoice>) -> Self {
        Self { opponent, game, side: None, rated: false, hints: true, clock: None }
    }
}

impl Leaderboard {
    pub fn word(self) -> Word {
        match self {
            Self::Ratings => word::RATINGS,
            Self::Daily => word::VERB_DAILY,
            Self::Rush => word::RUSH,
        }
    }
}

impl TaskTerms {
    pub fn game(&self) -> Option<&GameChoice> {
        if let Self::Win { game, .. } = self { game.as_ref() } else { None }
    }
}

impl Command {
    pub fn is_against_the_bot(&self) -> bool {
        matches!(
            self,
            Self::Play(_)
                | Self::Learn { .. }
                | Self::Puzzle(_)
                | Self::Rush(_)
                | Self::Daily
                | Self::Retry(_)
        )
    }

    pub fn name(&self) -> &'static str {
        self.into()
    }
}

impl Attempt {
    /// The legal move that this comes to in a position.
    pub fn fit(&self, position: &Position) -> Result<Move, MoveError> {
        match self {
            Self::Typed(words) => words.fit(position),
            Self::Tapped(play) => Ok(position.clone().play(*play)?),
        }
    }
}

impl Level {
    pub fn word(self) -> Word {
        match self {
            Self::Easy => word::LEVEL_EASY,
            Self::Medium => word::LEVEL_MEDIUM,
            Self::Hard => word::LEVEL_HARD,
            Self::Perfect => word::LEVEL_PERFECT,
        }
    }
}
