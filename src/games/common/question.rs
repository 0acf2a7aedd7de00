//! What a lesson asks before its first move, and the answers that it knows.

use itertools::Itertools;

use super::{Move, Position};
use crate::words::{Cursor, Text, Token, Word, say, word};

/// These fit two lines of buttons.
const MOST_OFFERED: usize = 8;

const WORDS: [Word; 4] = [word::YES, word::NO, word::ANSWER_ME, word::ANSWER_YOU];
const FILLERS: [Word; 8] = [
    word::ANSWER_FILLER,
    word::LEAD_IN,
    word::THE,
    word::ARTICLE,
    word::LIST_JOINT,
    word::MOVE_ROW,
    word::MOVE_MATCHES,
    word::CARDS,
];

#[derive(Debug)]
pub(crate) struct LessonQuestion {
    /// A posted button holds an answer's place, so new ones go at the end.
    pub answers: Vec<LessonAnswer>,
    /// Whether it only asks if the learner can, so that the move itself is the best answer.
    pub is_a_dare: bool,
}

#[derive(Debug)]
pub(crate) struct LessonAnswer {
    said: Said,
    pub label: Text,
    pub marking: Marking,
}

#[derive(Debug, PartialEq)]
enum Said {
    /// In rising order, however they were typed.
    Numbers(Vec<u16>),
    Word(Word),
}

#[derive(Debug, PartialEq)]
pub(crate) enum Marking {
    Right,
    /// It calls for this move, which loses.
    Loses(Move),
    Wrong(Text),
}

impl LessonQuestion {
    pub fn new(answers: impl IntoIterator<Item = LessonAnswer>) -> Self {
        Self { answers: answers.into_iter().collect(), is_a_dare: false }
    }

    /// Has an answer for each total, row or pair that one move can leave.
    pub(super) fn on_what_to_leave(position: &Position, wins: &[Move]) -> Self {
        let answers = position.successors().filter_map(|(play, left)| {
            let number = left.table().number();
            let pair = left.table().pair();
            let numbers = number.map(|it| vec![it]).or(pair.map(Vec::from))?;
            let marking = if wins.contains(&play) { Marking::Right } else { Marking::Loses(play) };
            Some((numbers.into_iter().sorted().collect_vec(), marking))
        });
        let in_order = answers.sorted_by_key(|(left, _)| left.clone());
        let distinct = in_order.unique_by(|(left, _)| left.clone());
        Self::new(distinct.map(|(left, marking)| LessonAnswer::numbers(&left, "-", marking)))
    }

    pub(super) fn dare(position: &Position, win: Move) -> Self {
        let how = say!(answer_you_can, taken = position.table().taken_by(win));
        let answers = [
            LessonAnswer::word(word::YES, Marking::Right),
            LessonAnswer::word(word::NO, Marking::Wrong(how)),
        ];
        Self { is_a_dare: true, ..Self::new(answers) }
    }

    /// The answers to offer, each with its place: all of them, or a spread that holds the right one.
    pub fn offered(&self) -> impl Iterator<Item = (usize, &LessonAnswer)> {
        let step = self.answers.len().div_ceil(MOST_OFFERED).max(1);
        let right = self.answers.iter().position(|answer| answer.marking == Marking::Right);
        self.answers.iter().enumerate().skip(right.unwrap_or(0) % step).step_by(step)
    }

    /// Whether these words could be the answer to some question.
    pub fn could_be_answered(words: Cursor) -> bool {
        Said::read(words).is_some()
    }

    /// The place of the answer that these words give.
    pub fn place_of(&self, words: Cursor) -> Option<usize> {
        let said = Said::read(words)?;
        self.answers.iter().position(|answer| answer.said == said)
    }

    /// Whether these words are numbers, and so are this question's answers.
    pub fn takes_the_like_of(&self, words: Cursor) -> bool {
        let are_numbers = |said: &Said| matches!(said, Said::Numbers(_));
        Said::read(words).as_ref().is_some_and(are_numbers)
            && self.answers.iter().any(|answer| are_numbers(&answer.said))
    }
}

impl LessonAnswer {
    pub fn number(number: u16, label: Text, marking: Marking) -> Self {
        Self { label, ..Self::numbers(&[number], "", marking) }
    }

    pub fn numbers(numbers: &[u16], gap: &'static str, marking: Marking) -> Self {
        let said = Said::Numbers(numbers.iter().copied().sorted().collect());
        Self { said, label: Text::joined(gap, numbers.iter().copied()), marking }
    }

    pub fn word(word: Word, marking: Marking) -> Self {
        Self { said: Said::Word(word), label: word.into(), marking }
    }
}

impl Marking {
    /// Takes the move as a record writes it.
    pub fn loses(play: &str) -> Self {
        Self::Loses(play.parse().expect("a test reads every lesson"))
    }
}

impl Said {
    /// `None` unless every word belongs to an answer. The verb of a move does not.
    fn read(mut words: Cursor) -> Option<Self> {
        if let Some(word) = WORDS.into_iter().find(|word| words.is_just(*word)) {
            return Some(Self::Word(word));
        }
        let all = words;
        let mut numbers = Vec::new();
        while !words.is_done() {
            if let Some(number) = read_number(&mut words) {
                numbers.push(number);
            } else if words.choose(FILLERS.map(|filler| (filler, ()))).is_none() {
                match words.token()? {
                    Token::Mark('=') => numbers.clear(),
                    Token::Mark('+' | '-' | '(' | ')' | '&') => {}
                    _ => return None,
                }
            }
        }
        // `row 3 2` is a move.
        let is_move = numbers.len() > 1 && all.has(word::MOVE_ROW);
        numbers.sort_unstable();
        if !numbers.is_empty() && !is_move { Some(Self::Numbers(numbers)) } else { None }
    }
}

fn read_number(words: &mut Cursor) -> Option<u16> {
    let place = |words: &mut Cursor, list| words.entry_of(list).map(|place| place as u16 + 1);
    // In `un 5`, the word for 1 is only an article.
    let mut ahead = *words;
    if ahead.skip(word::ARTICLE) && ahead.count().is_some() {
        return None;
    }
    (words.count())
        .or_else(|| place(words, word::ANSWER_PLURALS))
        .or_else(|| place(words, word::ORDINALS))
        // In Portuguese, `as cartas` has no ace.
        .or_else(|| (!words.is_at(word::ANSWER_FILLER) && words.skip(word::ACE)).then_some(1))
}
