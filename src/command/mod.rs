//! Text to [`Command`]. Slash commands and buttons are turned into text first, so all share one parser.

mod address;
mod button;
mod options;
mod parse;
mod take;
#[cfg(test)]
mod tests;
mod verb;

use strum::IntoStaticStr;

pub(crate) use address::addressed_part;
pub(crate) use button::Button;
pub(crate) use options::OPTION_WORDS;
pub(crate) use parse::{Cast, overheard, parse};
pub(crate) use take::{MoveError, Take};
pub(crate) use verb::Verb;

use crate::{
    coach::Course,
    ids::MemberId,
    referee::Side,
    rules::{GameChoice, ParseError, words::Token},
    settings::{BadSetting, Clock, SettingsChange},
    solver::Level,
};

/// The variants' names label a metric.
#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Command {
    Welcome,
    Help(Option<Verb>),
    Rules(Option<GameChoice>),
    Games,
    Play(Play),
    Challenge(Challenge),
    Accept(Option<MemberId>),
    Decline(Option<MemberId>),
    Cancel,
    Take(Take),
    Board(Option<MemberId>),
    Record(Option<MemberId>),
    Hint,
    Undo,
    Resign,
    Rematch,
    Solve(Option<GameChoice>),
    Count(Option<GameChoice>),
    Review(Option<MemberId>),
    ReviewRecord(GameChoice),
    Retry,
    Learn(Option<&'static Course>),
    Puzzle,
    Daily,
    Stats(Option<MemberId>),
    Leaderboard,
    AskToForget,
    /// A button names the member that it was shown to.
    Forget(Option<MemberId>),
    /// Only from a button: which level to play this preset at.
    Choose(String),
    /// Only from a button: the moves within one span, on a table with too many to list.
    Narrow(Span),
    /// Only from a button, which is too easy to press by accident.
    AskToResign,
    Settings(SettingsChange),
    End(MemberId),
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
    UnknownCommand {
        word: Token,
        nearest: Option<Verb>,
    },
    /// A game with no command before it.
    BareGame(GameChoice),
    BadGame(ParseError),
    BadSetting(BadSetting),
    BadMove,
    ExtraWords(Verb),
    /// Such as `easy hard`.
    Contradiction,
    /// An `@` that is no member's mention.
    NotAMention,
    OtherBot,
    OnlyBetweenMembers,
    OnlyAgainstTheBot,
    UnknownCourse,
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
