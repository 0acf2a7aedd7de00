//! Courses, read from the files in `courses/`.

use std::sync::LazyLock;

use config::{Config, File, FileFormat};
use serde::{Deserialize, Deserializer, de::Error};

use super::idea::by_key_totals;
use crate::{
    referee::{Finished, Game, Player, Purpose},
    rules::{Move, Record, words::Token},
    solver::Strategy,
};

static COURSES: LazyLock<[Course; 4]> = LazyLock::new(|| {
    [
        include_str!("courses/13.toml"),
        include_str!("courses/nim.toml"),
        include_str!("courses/misere.toml"),
        include_str!("courses/31.toml"),
    ]
    .map(|text| {
        let file = Config::builder().add_source(File::from_str(text, FileFormat::Toml)).build();
        file.and_then(Config::try_deserialize).expect("a test reads every course")
    })
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Course {
    /// Stored with each member's progress, so it never changes.
    pub name: String,
    aliases: Vec<String>,
    pub title: String,
    pub lessons: Vec<Lesson>,
}

/// One position to play out. The learner moves first.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    #[serde(deserialize_with = "record")]
    pub game: Record,
    #[serde(default)]
    pub style: Style,
    /// Said before the first move.
    pub ask: String,
    /// Said once the lesson is passed.
    pub tell: String,
    /// The winning first moves that the words rely on. A test holds them against plain search.
    #[cfg_attr(not(test), expect(dead_code))]
    pub wins: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Style {
    /// A move that throws the win away is refuted and not made.
    #[default]
    Guided,
    /// Guided, against an opponent that trusts the key totals.
    Trap,
    /// Both sides start with these cards, and the learner is meant to lose.
    Script(Vec<u16>),
    /// A real game, which has to be won.
    Exam,
}

fn record<'de, D: Deserializer<'de>>(text: D) -> Result<Record, D::Error> {
    String::deserialize(text)?.parse().map_err(Error::custom)
}

impl Course {
    pub fn all() -> &'static [Self] {
        &*COURSES
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|course| course.name == name)
    }

    /// The course that somebody means by these words.
    pub fn meant_by(typed: &[Token]) -> Option<&'static Self> {
        let bare = |text: &str| text.replace(['-', ' '], "");
        let typed = bare(&typed.iter().map(Token::to_string).collect::<String>());
        Self::all().iter().find(|course| {
            course.aliases.iter().chain([&course.name]).any(|name| bare(name) == typed)
        })
    }
}

/// There is one of each course, so its name tells it apart.
impl PartialEq for Course {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Lesson {
    /// The lesson that a game is, if it is one.
    pub fn of(game: &Game) -> Option<&'static Self> {
        let Purpose::Lesson { course, step } = game.purpose()? else { return None };
        Course::named(course)?.lessons.get(*step)
    }

    /// The move that the script calls for after this many.
    pub fn scripted(&self, played: usize) -> Option<Move> {
        let Style::Script(cards) = &self.style else { return None };
        cards.get(played).map(|card| Move::new(None, *card))
    }

    /// The teacher's move, where the lesson wants a particular one.
    pub fn planned_reply(&self, strategy: &Strategy, record: &Record) -> Option<Move> {
        match self.style {
            Style::Trap => by_key_totals(strategy, record.position()),
            _ => self.scripted(record.moves().len().checked_sub(self.game.moves().len())?),
        }
    }

    /// Whether a game was a lesson, played out to the end that it was meant to have.
    pub fn was_passed(finished: &Finished) -> bool {
        let game = &finished.game;
        let won = finished.outcome.winner().is_some_and(|side| game.player(side) != Player::Bot);
        game.position().is_over()
            && Self::of(game).is_some_and(|lesson| won || matches!(lesson.style, Style::Script(_)))
    }
}
