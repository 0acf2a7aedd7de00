use super::Verb;
use crate::{coach::Course, rules::ParseError, settings::BadSetting, words::Text};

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
    /// An arena's length has no unit.
    BadLength,
    BadCondition,
    BadDue,
    DailyNeedsChannel,
    NameTooLong,
    /// A course was assigned with a game, a level or a side.
    CourseWithTerms,
    ConditionWithoutNumber,
    ExtraWords(Verb),
    /// A member is named after a verb that takes none.
    UnwantedMember(Verb),
    /// A member is named beside a game or a move.
    MemberWithoutVerb,
    /// The bot is named where only a member will do.
    NamesTheBot,
    /// What follows `help` is no command.
    UnknownTopic(Text),
    /// One option was given two values, as in `easy hard`.
    Contradiction,
    /// An `@` that is no member's mention.
    NotAMention,
    NobodyNamed,
    NeedsTwoMembers,
    OtherBot,
    OnlyBetweenMembers,
    OnlyAgainstTheBot,
    UnknownCourse,
    NoSuchLesson(&'static Course),
    UnknownButton,
}

impl From<ParseError> for CommandError {
    fn from(error: ParseError) -> Self {
        Self::BadGame(error)
    }
}
