//! Reads tokens from left to right, by the words of one language.

use super::{Language, Token, catalogue::WORD_IDS, word};

/// A meaning that can be typed. Each language lists its spellings in a `word-` entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word(pub(super) u16);

impl Word {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..WORD_IDS.len() as u16).map(Self)
    }

    /// The words that moves are made of, whose entries start with `word-move-`.
    pub fn of_moves() -> impl Iterator<Item = Self> {
        Self::all().filter(|word| WORD_IDS[word.index()].starts_with("word-move-"))
    }

    /// Such words are read only in a due date or a request, and say nothing of whether chat holds a move.
    pub(super) fn is_never_in_chat(self) -> bool {
        ["word-due-", "word-ask-"].iter().any(|start| WORD_IDS[self.index()].starts_with(start))
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub fn phrases(self, language: Language) -> impl Iterator<Item = &'static [Token]> {
        language.spellings(self).iter().map(|spelling| &spelling.tokens[..])
    }

    /// The spellings that are a single word.
    pub fn spellings(self, language: Language) -> impl Iterator<Item = &'static str> {
        language.spellings(self).iter().filter_map(|spelling| match &spelling.tokens[..] {
            [only] => only.word(),
            _ => None,
        })
    }
}

/// The tokens that are still to be read. Whatever does not match reads nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor<'a> {
    pub rest: &'a [Token],
    pub language: Language,
    /// Whether English spellings count too, as they usually do.
    pub allows_english: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(tokens: &'a [Token], language: Language) -> Self {
        Self { rest: tokens, language, allows_english: true }
    }

    pub fn is_done(self) -> bool {
        self.rest.is_empty()
    }

    pub fn is_at(mut self, word: Word) -> bool {
        self.skip(word)
    }

    /// Whether the word is all that is left.
    pub fn is_just(mut self, word: Word) -> bool {
        self.skip(word) && self.is_done()
    }

    /// Whether the word is anywhere in what is left.
    pub fn has(self, word: Word) -> bool {
        self.tails().any(|tail| tail.is_at(word))
    }

    /// What is left from each of its tokens on.
    pub fn tails(self) -> impl Iterator<Item = Self> {
        (0..self.rest.len()).map(move |place| Self { rest: &self.rest[place..], ..self })
    }

    /// How many of the tokens that are left are numbers in digits.
    pub fn numbers_in_digits(self) -> usize {
        self.rest.iter().filter(|token| matches!(token, Token::Number(_))).count()
    }

    /// The tokens that are left, less these words wherever they stand.
    pub fn without(mut self, words: &[Word]) -> Vec<Token> {
        let mut kept = Vec::new();
        while !self.is_done() {
            if !self.skip_any(words) {
                kept.extend(self.token().cloned());
            }
        }
        kept
    }

    /// How many of the words that are left mean nothing to the bot.
    pub fn unknown_words(self) -> usize {
        self.rest.iter().filter_map(Token::word).filter(|word| !self.language.knows(word)).count()
    }

    pub fn skip(&mut self, word: Word) -> bool {
        self.entry_of(word).is_some()
    }

    /// Skips whichever of some words has the longest spelling here.
    pub fn skip_any(&mut self, words: &[Word]) -> bool {
        self.choose(words.iter().map(|word| (*word, ()))).is_some()
    }

    /// Reads something that has to be all that is left.
    pub fn all_of_it<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let value = read(self)?;
        if self.is_done() { Some(value) } else { None }
    }

    /// Reads a word from an ordered list, and returns its place in it.
    pub fn entry_of(&mut self, list: Word) -> Option<usize> {
        let found = self.language.spellings(list).iter().find(|known| {
            self.rest.starts_with(&known.tokens) && (known.is_own || self.allows_english)
        })?;
        self.rest = &self.rest[found.tokens.len()..];
        Some(found.entry)
    }

    /// Reads whichever of some words has the longest spelling here.
    pub fn choose<T>(&mut self, meanings: impl IntoIterator<Item = (Word, T)>) -> Option<T> {
        let read = |(word, meaning)| {
            let mut ahead = *self;
            if ahead.skip(word) { Some((ahead, meaning)) } else { None }
        };
        let (ahead, meaning) =
            meanings.into_iter().filter_map(read).min_by_key(|(ahead, _)| ahead.rest.len())?;
        *self = ahead;
        Some(meaning)
    }

    pub fn skip_token(&mut self, wanted: &Token) -> bool {
        self.attempt(|words| words.token().filter(|token| *token == wanted)).is_some()
    }

    pub fn skip_mark(&mut self, mark: char) -> bool {
        self.skip_token(&Token::Mark(mark))
    }

    pub fn token(&mut self) -> Option<&'a Token> {
        self.rest.split_off_first()
    }

    /// Reads a number in digits.
    pub fn number(&mut self) -> Option<u16> {
        self.attempt(
            |words| if let Token::Number(number) = words.token()? { Some(*number) } else { None },
        )
    }

    /// Reads a mark and the number after it, as in the `-3` of `1-3`.
    pub fn number_after(&mut self, mark: char) -> Option<u16> {
        self.attempt(|words| words.skip_mark(mark).then(|| words.number())?)
    }

    /// Reads a number in digits or in words.
    pub fn count(&mut self) -> Option<u16> {
        self.number().or_else(|| self.entry_of(word::COUNTS).map(|count| count as u16))
    }

    /// Reads nothing unless all of it is there.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }
}
