use std::{borrow::Cow, fmt::Display, time::Duration};

use super::{Grid, Word, catalogue::KEYED_IDS, say};
use crate::{
    ids::{ChannelId, MemberId},
    time::Timestamp,
};

/// Something to say, before a language and a front end have been chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Text {
    /// No text, which leaves no gap among its neighbours.
    #[default]
    Nothing,
    /// Made by [`say`].
    Message(&'static str, Box<[(&'static str, Text)]>),
    /// Text that is the same in every language, and never anything that a member has typed.
    Literal(Cow<'static, str>),
    /// A message can choose a plural by it.
    Number(i64),
    /// A number in groups of digits, as in `53,288,020`.
    Quantity(u128),
    /// So many tenths, hundredths and so on.
    Decimal {
        units: i64,
        places: i16,
    },
    /// The first spelling of a word that can be typed.
    Word(Word),
    Member(MemberId),
    /// A member's name, which stays text whatever it holds.
    Name(Box<str>),
    /// The same for a title of a teacher's, which may be longer.
    Title(Box<str>),
    Channel(ChannelId),
    /// A date and a time in the reader's own zone. Plain text knows none, and counts down to it.
    Moment(Timestamp),
    Countdown(Timestamp),
    /// Left out once its moment has come, however late it is shown.
    Until(Timestamp, Box<Text>),
    /// A line in large type.
    Heading(Box<Text>),
    /// Lines in small, grey type.
    Small(Box<Text>),
    Bold(Box<Text>),
    Code(Box<Text>),
    Capitalised(Box<Text>),
    Joined(&'static str, Vec<Text>),
    AllOf(Vec<Text>),
    OneOf(Vec<Text>),
    Grid(Grid),
    /// The first that is no grid too wide for a phone.
    FirstThatFits(Vec<Text>),
}

impl Text {
    /// Whether one of these messages is anywhere in it.
    pub fn has_any_of(&self, ids: &[&str]) -> bool {
        match self {
            Self::Message(id, arguments) => {
                ids.contains(id) || arguments.iter().any(|(_, text)| text.has_any_of(ids))
            }
            Self::Until(_, text)
            | Self::Heading(text)
            | Self::Small(text)
            | Self::Bold(text)
            | Self::Code(text)
            | Self::Capitalised(text) => text.has_any_of(ids),
            Self::Joined(_, parts)
            | Self::AllOf(parts)
            | Self::OneOf(parts)
            | Self::FirstThatFits(parts) => parts.iter().any(|part| part.has_any_of(ids)),
            _ => false,
        }
    }

    pub const BLANK_LINE: Self = Self::Literal(Cow::Borrowed(""));

    /// Notation, such as a record or a move.
    pub fn of(notation: impl Display) -> Self {
        Self::Literal(notation.to_string().into())
    }

    /// A message whose id comes from data.
    pub fn keyed(id: &str) -> Option<Self> {
        KEYED_IDS.iter().find(|known| **known == id).map(|id| Self::Message(id, Box::new([])))
    }

    pub fn joined(gap: &'static str, parts: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::Joined(gap, parts.into_iter().map(Into::into).collect())
    }

    pub fn lines(lines: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::joined("\n", lines)
    }

    /// Sentences, or the words of a command.
    pub fn spaced(parts: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::joined(" ", parts)
    }

    /// `a, b and c`.
    pub fn all_of(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::AllOf(items.into_iter().map(Into::into).collect())
    }

    /// `a, b or c`.
    pub fn one_of(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::OneOf(items.into_iter().map(Into::into).collect())
    }

    /// The first few, with an ellipsis if there are more.
    pub fn first_few(items: impl IntoIterator<Item: Into<Self>>, most: usize) -> Self {
        let mut items = items.into_iter().map(Into::into);
        let mut shown: Vec<Self> = items.by_ref().take(most).collect();
        shown.extend(items.next().map(|_| "…".into()));
        Self::Joined(", ", shown)
    }

    pub fn percent(share: f64, places: i16) -> Self {
        let units = (share * 10_f64.powi(i32::from(places) + 2)).round() as i64;
        say!(percent, number = Self::Decimal { units, places })
    }

    /// `1 minute 30 seconds`.
    pub fn span(duration: Duration) -> Self {
        let total = duration.as_secs();
        let [days, hours, minutes, seconds] =
            [total / 86_400, total / 3_600 % 24, total / 60 % 60, total % 60];
        Self::spaced([
            (days > 0).then(|| say!(span_days, count = days)),
            (hours > 0).then(|| say!(span_hours, count = hours)),
            (minutes > 0).then(|| say!(span_minutes, count = minutes)),
            (seconds > 0 || total == 0).then(|| say!(span_seconds, count = seconds)),
        ])
    }

    pub fn heading(self) -> Self {
        Self::Heading(Box::new(self))
    }

    pub fn small(self) -> Self {
        Self::Small(Box::new(self))
    }

    pub fn bold(self) -> Self {
        Self::Bold(Box::new(self))
    }

    pub fn code(self) -> Self {
        Self::Code(Box::new(self))
    }

    pub fn capitalised(self) -> Self {
        Self::Capitalised(Box::new(self))
    }

    pub fn until(self, moment: Timestamp) -> Self {
        Self::Until(moment, Box::new(self))
    }

    pub fn bullet(self) -> Self {
        Self::Joined("", vec!["- ".into(), self])
    }

    /// Whether this, or anything within it, passes a test.
    pub fn has(&self, is_wanted: &impl Fn(&Self) -> bool) -> bool {
        is_wanted(self)
            || match self {
                Self::Message(_, arguments) => {
                    arguments.iter().any(|(_, part)| part.has(is_wanted))
                }
                Self::Until(_, part)
                | Self::Heading(part)
                | Self::Small(part)
                | Self::Bold(part)
                | Self::Code(part)
                | Self::Capitalised(part) => part.has(is_wanted),
                Self::Joined(_, parts)
                | Self::AllOf(parts)
                | Self::OneOf(parts)
                | Self::FirstThatFits(parts) => parts.iter().any(|part| part.has(is_wanted)),
                _ => false,
            }
    }
}

macro_rules! conversions {
    ($($($from:ty),+ => |$value:ident| $text:expr;)*) => {$($(
        impl From<$from> for Text {
            fn from($value: $from) -> Self {
                $text
            }
        }
    )+)*};
}

conversions! {
    u8, u16, u32, i32 => |number| Self::Number(number.into());
    i64 => |number| Self::Number(number);
    u64, usize => |number| Self::Number(number.try_into().unwrap_or(i64::MAX));
    bool => |holds| Self::Literal(if holds { "yes" } else { "no" }.into());
    &'static str, String => |text| Self::Literal(text.into());
    &Text => |text| text.clone();
    Word => |word| Self::Word(word);
    MemberId => |member| Self::Member(member);
    ChannelId => |channel| Self::Channel(channel);
    Grid => |grid| Self::Grid(grid);
}

impl<T: Into<Self>> From<Option<T>> for Text {
    fn from(text: Option<T>) -> Self {
        text.map_or(Self::Nothing, Into::into)
    }
}
