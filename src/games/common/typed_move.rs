//! Moves as people type them, in two tiers: a sure reading is played, and a loose one only offered.
//!
//! The words are kept until there is a table to read them on.

use itertools::Itertools;

use super::{Gist, IllegalMove, LessonQuestion, Move, Position, Record, Shape};
use crate::{
    games::KINDS,
    words::{Cursor, Language, Token, Word, is_doubting, is_slip_for, say, tokens, word},
};

/// With no digits, a shorter line is too easily mended into a move.
const FEWEST_WORDS_AROUND_A_SLIP: usize = 4;
const ASIDES: [Word; 3] = [word::ASIDE, word::LEAD_IN, word::THEN];
const PLACES: [Word; 5] = [word::LARGEST, word::SMALLEST, word::MIDDLE, word::BOTTOM, word::LAST];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TypedMove {
    tokens: Vec<Token>,
    /// How many of them are a lead-in, such as `ok, I'll`.
    lead_in: usize,
    language: Language,
    grasp: Grasp,
    is_question: bool,
    /// A letter stands apart before a number, as in `é 2`, and so may be a word.
    has_lone_letter: bool,
}

/// How well the words fit the grammar of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grasp {
    /// All of them fit, and they came as the argument of `take`.
    Commanded,
    Whole,
    /// They fit once one word has been mended.
    Mended,
    /// They hold something like a move, or like an answer in a lesson.
    Partial,
}

/// What some words come to on one table.
pub(crate) struct Reading {
    pub certainty: Certainty,
    /// The move that was read, which may yet be illegal.
    pub attempt: Result<Move, MoveError>,
}

/// How sure it is that a player who typed this in ordinary chat meant a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Certainty {
    /// Nobody would type it with another meaning.
    Sure,
    /// Such as a lone `2`.
    OnTheirTurn,
    /// Such as `1 2`, which is never played without asking.
    Loose,
    /// A move only when it is said to the bot.
    Chat,
}

/// What a player's ordinary chat is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overheard {
    /// A move, or a slip for one.
    Move,
    /// Perhaps a move, and perhaps chat. A higher number is likelier to be a move.
    Guess(u8),
    Chat,
}

/// Why typed words make no move on a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MoveError {
    Illegal(IllegalMove),
    WhichRow,
    DidYouMean(Move),
}

impl From<IllegalMove> for MoveError {
    fn from(why: IllegalMove) -> Self {
        Self::Illegal(why)
    }
}

impl TypedMove {
    /// `None` unless these words are a move in some game, or one slip away from it.
    pub fn read(words: Cursor) -> Option<Self> {
        let mut typed = Self::new(words, Grasp::Whole);
        if is_move(typed.words()) {
            return Some(typed);
        }
        let has_digits = typed.all_words().numbers_in_digits() > 0;
        if !has_digits && typed.words().rest.len() < FEWEST_WORDS_AROUND_A_SLIP {
            return None;
        }
        for place in typed.lead_in..typed.tokens.len() {
            let Token::Word(slip) = typed.tokens[place].clone() else { continue };
            let known =
                Word::of_moves().chain(PLACES).flat_map(|word| word.spellings(words.language));
            for meant in known.filter(|known| is_slip_for(&slip, known)) {
                typed.tokens[place] = Token::Word(meant.to_owned());
                if is_move(typed.words()) {
                    return Some(Self { grasp: Grasp::Mended, ..typed });
                }
            }
            typed.tokens[place] = Token::Word(slip);
        }
        None
    }

    /// Reads what follows the command `take`, which leaves no doubt that a move is meant.
    pub fn commanded(words: Cursor) -> Option<Self> {
        let typed = Self::read(words).or_else(|| Self::among(words))?;
        let grasp = if typed.grasp == Grasp::Whole { Grasp::Commanded } else { typed.grasp };
        Some(Self { grasp, ..typed })
    }

    /// `None` unless a move, or the answer to a lesson's question, could be among these words.
    pub fn among(words: Cursor) -> Option<Self> {
        let typed = Self::new(words, Grasp::Partial);
        if Gist::of(typed.words()).is_some()
            || is_move(Cursor { rest: &typed.words().without(&ASIDES), ..words })
            || LessonQuestion::could_be_answered(typed.all_words())
        {
            Some(typed)
        } else {
            None
        }
    }

    /// Notes what the text shows and its tokens do not.
    pub fn found_in(self, text: &str) -> Self {
        let has_lone_letter = text.split_whitespace().tuple_windows().any(|(word, next)| {
            matches!(&tokens(word)[..], [.., Token::Word(letter)] if letter.len() == 1)
                && next.starts_with(|sign: char| sign.is_numeric())
        });
        Self { has_lone_letter, is_question: self.is_question || is_doubting(text), ..self }
    }

    fn new(words: Cursor, grasp: Grasp) -> Self {
        let tokens = without_pauses(words);
        Self {
            lead_in: length_of_lead_in(Cursor { rest: &tokens, ..words }),
            is_question: words.rest.contains(&Token::Mark('?')),
            has_lone_letter: false,
            language: words.language,
            tokens,
            grasp,
        }
    }

    fn all_words(&self) -> Cursor<'_> {
        Cursor::new(&self.tokens, self.language)
    }

    /// The words after the lead-in.
    pub fn words(&self) -> Cursor<'_> {
        Cursor::new(&self.tokens[self.lead_in..], self.language)
    }

    /// The words as an answer to a lesson's question, unless they came as a move.
    pub fn as_answer(&self) -> Option<Cursor<'_>> {
        (self.grasp != Grasp::Commanded).then(|| self.all_words())
    }

    /// What a player meant who typed this without addressing the bot.
    pub fn overheard(&self, game: &Record, is_their_turn: bool) -> Overheard {
        // A card that has run out is still a card, so this goes by the start.
        match self.on(game.start()).map(|reading| reading.certainty) {
            Some(Certainty::Sure) => Overheard::Move,
            _ if !is_their_turn => Overheard::Chat,
            Some(Certainty::OnTheirTurn) => Overheard::Move,
            None if self.is_foreign_move() => Overheard::Move,
            _ if !matches!(self.fit(game.position()), Err(MoveError::DidYouMean(_))) => {
                Overheard::Chat
            }
            _ if self.grasp == Grasp::Mended => Overheard::Move,
            // A question with words of its own is most likely put to somebody.
            _ if self.is_question
                && Gist::of(self.words()).is_some_and(|gist| gist.unplaced > 1) =>
            {
                Overheard::Chat
            }
            _ => Overheard::Guess(Gist::of(self.words()).map_or(1, |gist| gist.likelihood())),
        }
    }

    /// Whether words that have another meaning too may be a move in this game.
    pub fn may_be_move_in(&self, game: &Record) -> bool {
        let has_move = |position: &Position| self.guess(position).is_some();
        self.grasp != Grasp::Partial || has_move(game.position()) || has_move(game.start())
    }

    /// Whether every word is one that moves are made of.
    pub fn has_only_words_of_moves(&self) -> bool {
        Gist::of(self.words()).is_some_and(|gist| gist.unplaced == 0)
    }

    /// The legal move, if the reading is sure.
    pub fn fit(&self, position: &Position) -> Result<Move, MoveError> {
        let legal = |attempt: Result<Move, MoveError>| Ok(position.clone().play(attempt?)?);
        let (certainty, read) = match self.on(position) {
            Some(Reading { certainty, attempt }) => (certainty, legal(attempt)),
            None if self.is_foreign_move() => return Err(IllegalMove::foreign().into()),
            None => (
                Certainty::Loose,
                legal(self.read_loosely(position).ok_or(IllegalMove::foreign().into())),
            ),
        };
        match (certainty, read) {
            (Certainty::Loose, Ok(play)) => Err(MoveError::DidYouMean(play)),
            (_, read) => read,
        }
    }

    /// The first legal one of the loose readings, or else one that can be refused with its reason.
    fn read_loosely(&self, position: &Position) -> Option<Move> {
        let bare = self.words().without(&ASIDES);
        let among_asides = read_on(position, Cursor { rest: &bare, ..self.words() })
            .filter(|reading| reading.certainty != Certainty::Chat)
            .and_then(|reading| reading.attempt.ok());
        let gist = Gist::of(self.words());
        let by_arithmetic = gist.as_ref().and_then(|gist| gist.by_arithmetic(position));
        let the_most = gist.as_ref().and_then(|gist| gist.the_most(position));
        let by_words =
            gist.filter(Gist::sounds_like_a_move).and_then(|gist| position.table().guess(&gist));
        let readings = [by_words, among_asides, by_arithmetic, the_most].into_iter().flatten();
        readings.find_or_first(|play| position.clone().play(*play).is_ok())
    }

    fn guess(&self, position: &Position) -> Option<Move> {
        if let Err(MoveError::DidYouMean(play)) = self.fit(position) { Some(play) } else { None }
    }

    /// Another family's move, such as `take 3 from both`, is told that it is none here.
    fn is_foreign_move(&self) -> bool {
        let has_digits = self.all_words().numbers_in_digits() > 0;
        self.grasp == Grasp::Commanded
            || (self.grasp == Grasp::Whole
                && has_digits
                && !self.is_question
                && !self.has_lone_letter
                && self.words().is_at(word::MOVE_TAKE))
    }

    /// The family's reading, less sure for each doubt that holds in every family.
    fn on(&self, position: &Position) -> Option<Reading> {
        if self.grasp == Grasp::Partial {
            return None;
        }
        let Reading { certainty, attempt } = read_on(position, self.words())?;
        let is_lettered = |play: &Move| {
            matches!(&tokens(&play.to_string())[..], [Token::Word(_), Token::Number(_)])
        };
        let certainty = match certainty {
            _ if self.is_question || self.grasp == Grasp::Mended => Certainty::Loose,
            _ if self.grasp == Grasp::Commanded => Certainty::Sure,
            Certainty::OnTheirTurn if self.lead_in > 0 => Certainty::Loose,
            _ if self.has_lone_letter && attempt.as_ref().is_ok_and(is_lettered) => {
                Certainty::Loose
            }
            Certainty::Sure | Certainty::OnTheirTurn if self.mixes_languages(position) => {
                Certainty::Loose
            }
            certainty => certainty,
        };
        Some(Reading { certainty, attempt })
    }

    /// In `je joue à 5`, the `à` only happens to be spelled like an English article.
    fn mixes_languages(&self, position: &Position) -> bool {
        let own = Cursor { allows_english: false, ..self.words() };
        let english = Cursor { language: Language::ENGLISH, ..self.words() };
        self.language != Language::ENGLISH
            && [own, english].into_iter().all(|words| read_on(position, words).is_none())
    }
}

fn is_move(words: Cursor) -> bool {
    KINDS.iter().any(|kind| (kind.is_move)(words)) || sizes_left(words).is_some()
}

/// `leave 3 and 5` is read alike in every family: as the move that leaves rows of those sizes.
fn read_on(position: &Position, words: Cursor) -> Option<Reading> {
    let Some((wanted, certainty)) = sizes_left(words) else {
        return position.table().read_move(words);
    };
    let sorted =
        |sizes: &[u16]| sizes.iter().copied().filter(|size| *size > 0).sorted().collect_vec();
    let leaves_them = |left: &Position| {
        let sizes = left.table().pair().map_or_else(|| left.table().parts(), Vec::from);
        left.table().number().is_none()
            && left.table().summands().is_empty()
            && sorted(&sizes) == sorted(&wanted)
    };
    let found = position.successors().find(|(_, left)| leaves_them(left)).map(|(play, _)| play);
    if found.is_none() && certainty == Certainty::Loose {
        return None;
    }
    let attempt = found.ok_or_else(|| IllegalMove::new(say!(move_cannot_leave)).into());
    Some(Reading { certainty, attempt })
}

fn sizes_left(mut words: Cursor) -> Option<(Vec<u16>, Certainty)> {
    let certainty = words
        .choose([(word::MOVE_LEAVE, Certainty::OnTheirTurn), (word::MOVE_AIM, Certainty::Loose)])?;
    let next = |words: &mut Cursor| {
        let _ = words.skip(word::SPAN_JOINT) || words.skip_mark('-');
        words.number()
    };
    let sizes = std::iter::from_fn(|| words.attempt(next)).collect_vec();
    words.skip(word::LEFT_OVER);
    (sizes.len() > 1 && words.is_done()).then_some((sizes, certainty))
}

/// How many tokens from the front are such as `ok` and `I'll`.
fn length_of_lead_in(all: Cursor) -> usize {
    // A family's own notation may start like a lead-in, as Chomp's `i5` does.
    let is_notation = |mut words: Cursor| {
        Move::read(&mut words).is_some_and(|read| read.shape() != Shape::Plain) && words.is_done()
    };
    let mut words = all;
    while !is_notation(words) && words.skip(word::LEAD_IN) {}
    all.rest.len() - words.rest.len()
}

/// Drops punctuation, other than a dash between two numbers or the dot of `2. Reihe`.
fn without_pauses(words: Cursor) -> Vec<Token> {
    let is_number = |place: usize| matches!(words.rest.get(place), Some(Token::Number(_)));
    let matters = |(place, token): &(usize, &Token)| match token {
        Token::Mark('-') => is_number(place.wrapping_sub(1)) && is_number(place + 1),
        Token::Mark('.') => {
            *place == 1
                && is_number(0)
                && Cursor { rest: &words.rest[2..], ..words }.is_at(word::MOVE_ROW)
        }
        other => !matches!(other, Token::Mark(',' | ';' | '!' | '?')),
    };
    words.rest.iter().enumerate().filter(matters).map(|(_, token)| token.clone()).collect_vec()
}
