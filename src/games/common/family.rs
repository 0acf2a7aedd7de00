//! What a family of games provides. Search, levels, counting, review and puzzles rest on this alone.

use std::fmt;

use rand::Rng;

use super::{
    Course, EmojiBoard, Ending, Face, Gist, IllegalMove, Move, MoveNotation, NimValues, ParseError,
    Position, Reading, Record, Strategy, Study,
};
use crate::{
    games::{KINDS, Table},
    words::{Cursor, Text, Word},
};

/// One trait in five parts, so that each can have a file of its own.
pub(crate) trait Family: Rules + Notation + Theory + Teaching + Board {}

impl<T: Rules + Notation + Theory + Teaching + Board> Family for T {}

/// A family's own type of table. The list of families implements it for each.
pub(crate) trait OwnTable {
    fn within(table: &Table) -> Option<&Self>;
}

/// What is known of a family before there is a table.
#[derive(Debug)]
pub(crate) struct Kind {
    /// It is stored, mostly as the first word of its records, and so never changed.
    pub name: &'static str,
    pub word: Word,
    /// What people who have forgotten its name call it in a sentence, and the preset that they mean.
    pub nickname: Option<(Word, &'static str)>,
    /// Reads a table from the front of a description. `None` if that is another family's.
    pub read: fn(&mut Cursor) -> Option<Result<Table, ParseError>>,
    /// Whether these words would be a move on some table of the family.
    pub is_move: fn(Cursor) -> bool,
    /// A way to write moves that only this family has, such as `d3`.
    pub own_moves: Option<MoveNotation>,
    pub has_misere: bool,
    /// What `random` can draw. The first is the one that the family's own word names.
    pub varieties: &'static [Variety],
    pub puzzle_grades: &'static [u8],
    /// A position that may turn out to be a puzzle of this grade.
    pub puzzle: fn(u8, &mut dyn Rng) -> Option<Record>,
    /// A table with a few dozen positions, to be a part of a sum.
    pub small: fn(&mut dyn Rng) -> Option<Record>,
    /// A game for the daily ladder, of a hardness from 0 for Monday to 6 for Sunday, if the family has one.
    pub of_the_day: fn(u8, &mut dyn Rng) -> Option<Record>,
    pub courses: fn() -> Vec<Course>,
    /// Descriptions for the conformance suite: small enough for plain search, or up to the limits.
    #[cfg(test)]
    pub samples: fn(is_small: bool) -> proptest::strategy::BoxedStrategy<String>,
    /// Whether one of the family's sentences is true, by plain search. `None` for another's sentence.
    #[cfg(test)]
    pub holds: fn(&super::CoachClaim) -> Option<bool>,
}

/// One sort of start that is drawn by chance.
#[derive(Debug)]
pub(crate) struct Variety {
    /// What follows `random` where it is stored, and so never changed. It needs no preset to be read.
    pub name: &'static str,
    /// Whether it has the rules of this table, so that `random` before that game means it.
    pub is_like: fn(&Table) -> bool,
    /// A start that may be used. Some are won by each side, and most take five moves or more.
    pub draw: fn(Ending, &mut dyn Rng) -> Option<Record>,
    /// Its title, and what its starts are like.
    pub about: fn() -> [Text; 2],
}

impl PartialEq for Variety {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Variety {}

impl Kind {
    pub fn named(name: &str) -> Option<&'static Self> {
        KINDS.iter().copied().find(|kind| kind.name == name)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

pub(crate) trait Rules {
    /// The legal moves, in rising order.
    fn legal_moves(&self) -> Box<dyn Iterator<Item = Move> + '_>;

    /// Returns the move as a record writes it. An illegal move changes nothing.
    fn play(&mut self, attempt: Move) -> Result<Move, IllegalMove>;

    fn is_over(&self) -> bool {
        self.legal_moves().next().is_none()
    }

    /// How much of the table a legal move uses up.
    fn size_of(&self, play: Move) -> u16 {
        play.amount()
    }

    /// No fewer than the moves that the game can still last, found without searching.
    fn most_moves(&self) -> u32;

    /// The total or the matches left, in a game that has one such number.
    fn number(&self) -> Option<u16> {
        None
    }

    /// The sizes, in a game of two rows. Moves in one row at a time reach every pair that play can.
    fn pair(&self) -> Option<[u16; 2]> {
        None
    }

    /// The sizes of the rows or runs that are left, in an order that is the same for like tables.
    /// Needed where there can be neither a [`Self::number`] nor a [`Self::pair`].
    fn parts(&self) -> Vec<u16> {
        Vec::new()
    }

    /// The games that it is the sum of, if it is a sum.
    fn summands(&self) -> &[Table] {
        &[]
    }

    /// Turns this into the one table that stands for all that play just like it.
    fn normalise(&mut self) {}

    /// No more than the number of normalised tables that play can reach, found without searching.
    fn fewest_positions(&self) -> u128 {
        1
    }
}

/// `Display` writes a table that nobody has moved on, as a record has it.
pub(crate) trait Notation: fmt::Display {
    /// Reads and applies a detail of the description, such as `take 1-3`, if one is next.
    fn vary(&mut self, _words: &mut Cursor) -> Option<Result<(), ParseError>> {
        None
    }

    /// Makes whole a table that was described with gaps, and returns the moves that open them again.
    fn fill_gaps(&mut self) -> Vec<Move> {
        Vec::new()
    }

    /// What these words come to on this table, unless they are no move of this family.
    fn read_move(&self, words: Cursor) -> Option<Reading>;

    /// The move that a line may hold, whether or not it is legal. It is only ever offered.
    fn guess(&self, gist: &Gist) -> Option<Move>;

    /// A move as a player would type it, which [`Self::read_move`] reads back.
    fn spell(&self, play: Move) -> Text;
}

pub(crate) trait Theory {
    /// Perfect play for this table and all that can follow it.
    fn solve(&self, ending: Ending) -> Strategy;

    /// The search that solving takes, if it takes one whose result is worth keeping.
    fn search(&self, _ending: Ending) -> Option<Search> {
        None
    }

    /// Whether any question about a game that starts here takes at most about a millisecond.
    fn is_quick(&self, ending: Ending) -> bool;

    /// No fewer than the moves that a search for its nim values would try, or 0 if a theory gives them.
    fn steps_to_value(&self) -> u64;

    fn values_by_theory(&self) -> Option<NimValues> {
        None
    }
}

pub(crate) struct Search {
    /// The table to search from, whose solution also serves the table that asked.
    pub from: Table,
    pub bytes: usize,
}

/// Each method is given a study of this same table. [`Study`] itself explains the last move or two.
pub(crate) trait Teaching {
    /// The first hint, which names no move.
    fn nudge(&self, study: Study) -> Text;

    /// The idea that decides a position in which somebody has to move.
    fn explain(&self, study: Study) -> Text;

    /// Why the move that left this unfinished position wins, as a sentence about "it".
    fn why_left(&self, study: Study) -> Text;

    /// What a winning move from this position changes, where that is not plain to see.
    fn what_changes(&self, _study: Study, _play: Move) -> Text {
        Text::Nothing
    }

    /// More on a position that a winning move has left, for `solve`, which has room for it.
    fn further(&self, _study: Study) -> Text {
        Text::Nothing
    }

    /// The legal moves that a learner's rule of thumb suggests, rightly or not.
    fn by_rule_of_thumb(&self, _study: Study) -> Vec<Move> {
        Vec::new()
    }

    /// Whether a position with few winning moves also has what a puzzle of this grade should.
    fn suits_puzzle(&self, _study: Study, _grade: u8) -> bool {
        true
    }
}

/// Who made a move, for a sentence about it. `role` is `bot`, `you` or `member`.
#[derive(Clone)]
pub(crate) struct Actor {
    pub role: &'static str,
    pub name: Text,
}

pub(crate) trait Board {
    /// Short enough for a heading, and read back as a description.
    fn title(&self) -> Text;

    /// How to play and how to win, in one line.
    fn rule(&self, ending: Ending) -> Text;

    /// What a move is, in a few words, for a part of a sum.
    fn rule_in_brief(&self) -> Text;

    /// What `rules` adds to that.
    fn small_print(&self) -> Text;

    /// The table in plain text, at the end of `record`, whose last `new_moves` the reader has not seen yet.
    fn draw(&self, record: &Record, new_moves: usize) -> Text;

    /// The table in emoji, with what has gone since `before` marked. Too large a table has only digits.
    fn in_emoji(&self, before: &Position) -> EmojiBoard;

    fn in_one_line(&self) -> Text;

    /// A sentence on what the numbers of [`Rules::parts`] stand for.
    fn about_parts(&self) -> Text {
        Text::Nothing
    }

    /// A sentence on a move that is made on this table.
    fn tell(&self, actor: Actor, play: Move) -> Text;

    /// What a move takes, as the object of "take": `a 5`, `2 from row 1`.
    fn taken_by(&self, play: Move) -> Text;

    /// Everything that can be taken now, also as the object of "take".
    fn choices(&self) -> Text;

    /// A sentence on why the game has ended here.
    fn ending(&self, ending: Ending) -> Text;

    /// A move as an entry in a menu.
    fn label(&self, play: Move) -> Text;

    /// A move on a button. It looks like what it takes, and keeps its number.
    fn face(&self, play: Move) -> Face;

    /// The moves whose buttons stay in their places all game, whether or not they are legal.
    fn keypad(&self) -> Vec<Move> {
        Vec::new()
    }

    /// The table as lines of moves, where each move has a place on it. Not all need be legal.
    fn grid_of_moves(&self) -> Vec<Vec<Move>> {
        Vec::new()
    }

    /// The name of the row that a move is in, where moves fall into a few such groups.
    fn row_of(&self, _play: Move) -> Option<Text> {
        None
    }

    /// The moves from `first` to `last` of one row, as an entry in a menu.
    fn range_label(&self, first: Move, last: Move) -> Text {
        Text::joined(" … ", [self.label(first), self.label(last)])
    }
}
