//! Typed text, slash commands and buttons, each read into the same [`Command`].

mod address;
mod arguments;
mod button;
mod contest;
#[cfg(test)]
mod language_tests;
mod meaning;
mod parse;
pub(crate) mod slash;
mod spans;
#[cfg(test)]
mod tests;
mod verb;

use strum::IntoStaticStr;

pub(crate) use address::addressed_part;
pub(crate) use button::Button;
pub(crate) use contest::{ArenaCommand, ArenaTerms, AssignmentTerms, Leaderboard, ReportTerms};
pub(crate) use parse::{Bots, Parser};
pub(crate) use verb::Verb;

use crate::{
    coach::Course,
    games::TypedMove,
    ids::MemberId,
    referee::Side,
    rules::{GameChoice, ParseError},
    settings::{BadSetting, Clock, SettingsChange},
    solver::Level,
    words::Text,
};

/// The variants' names label a metric.
#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Command {
    Welcome,
    Help(Option<Verb>),
    Rules(Option<GameChoice>),
    /// Pages count from 1.
    Games {
        page: u16,
    },
    Play(Play),
    Challenge(Challenge),
    Accept(Option<MemberId>),
    Decline(Option<MemberId>),
    Cancel,
    /// With the game that the same words name, as `13` does, for a member who is in none.
    Take(TypedMove, Option<GameChoice>),
    Board(Option<MemberId>),
    Record(Option<MemberId>),
    Hint,
    Why,
    Undo,
    Resign,
    Rematch,
    Solve(Option<GameChoice>),
    Count(Option<GameChoice>),
    Keys {
        game: Option<GameChoice>,
        at: Option<u16>,
    },
    List {
        game: Option<GameChoice>,
        best: bool,
    },
    Review(Option<MemberId>),
    ReviewRecord(GameChoice),
    Retry,
    /// Steps count from 0.
    Learn {
        course: Option<&'static Course>,
        step: Option<usize>,
    },
    Puzzle,
    Rush,
    Daily,
    /// Only from a button: posts a solved daily puzzle's result.
    Share,
    Stats(Option<MemberId>),
    Leaderboard(Leaderboard),
    Arena(ArenaCommand),
    AskToForget,
    /// A button names the member that it was shown to.
    Forget(Option<MemberId>),
    /// Which level to play this game at.
    Choose(GameChoice),
    /// Only from a button: the moves within one span, on a table with too many to list.
    Narrow(Span),
    /// From a button, which is too easy to press by accident, or from `i give up`.
    AskToResign,
    Settings(SettingsChange),
    End(MemberId),
    Assign(AssignmentTerms),
    /// Only from an assignment's button.
    TryAssignment,
    Report(ReportTerms),
    /// One member's, or the whole server's.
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

/// Some consecutive legal moves, by their places in the list of all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub skip: usize,
    pub len: usize,
}

/// Why something that was meant for the bot is no command.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CommandError {
    NearVerb {
        typed: Text,
        nearest: Verb,
    },
    BadGame(ParseError),
    BadSetting(BadSetting),
    BadMove,
    /// An arena's.
    BadLength,
    ExtraWords(Verb),
    /// Such as `easy hard`.
    Contradiction,
    /// An `@` that is no member's mention.
    NotAMention,
    OtherBot,
    OnlyBetweenMembers,
    OnlyAgainstTheBot,
    UnknownCourse,
    NoSuchLesson(&'static Course),
    UnknownButton,
}

impl Command {
    pub fn name(&self) -> &'static str {
        self.into()
    }
}

impl From<ParseError> for CommandError {
    fn from(error: ParseError) -> Self {
        Self::BadGame(error)
    }
}
