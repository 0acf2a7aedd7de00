//! The words of a sentence that have yet to find their place.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    HIGHEST_CARD,
    cues::{EXPLAINED, FILLERS, strong_cues},
};
use crate::{
    command::Verb,
    games::KINDS,
    rules::{Ending, GameChoice, Presets, Record},
    words::{Cursor, Token, Word, is_form_of, tokens, word},
};

/// So many other words may stand within a phrase, as `always` does in `how do I always win`.
const MOST_WORDS_WITHIN: usize = 3;
const WEIGHT_OF_A_WORD: i32 = 2;

pub(super) struct Leftover<'a> {
    all: Cursor<'a>,
    is_read: Vec<bool>,
    is_exact: bool,
}

pub(super) struct FoundGame {
    pub game: GameChoice,
    /// Whether its sizes were given, and not only its name.
    pub is_spelled_out: bool,
}

/// Where a phrase is in the sentence.
struct Found {
    places: Vec<usize>,
    /// The words within it, and those of its own that are misspelt or inflected.
    flaws: i32,
}

impl Found {
    fn weight(&self) -> i32 {
        self.places.len() as i32 * WEIGHT_OF_A_WORD - self.flaws
    }
}

impl<'a> Leftover<'a> {
    pub fn of(all: Cursor<'a>) -> Self {
        Self { all, is_read: vec![false; all.rest.len()], is_exact: true }
    }

    /// Whether all that has been taken out stood just as the message files have it.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    pub fn strays(&self) -> Vec<Token> {
        without(&FILLERS, &self.unread(0..self.is_read.len()), self.all)
    }

    /// Takes out the weightiest of some phrases, wherever it is.
    pub fn take<T: Copy>(&mut self, meanings: impl IntoIterator<Item = (Word, T)>) -> Option<T> {
        self.take_favouring(meanings, |_| 0)
    }

    pub fn take_favouring<T: Copy>(
        &mut self,
        meanings: impl IntoIterator<Item = (Word, T)>,
        head_start: impl Fn(T) -> i32,
    ) -> Option<T> {
        let mut all_found = Vec::new();
        for (word, meaning) in meanings {
            for (phrase, start) in
                word.phrases(self.all.language).cartesian_product(0..self.is_read.len())
            {
                all_found.extend(self.find(phrase, start).map(|found| (found, meaning)));
            }
        }
        let rank = |(found, meaning): &(Found, T)| {
            (Reverse(found.weight() + head_start(*meaning)), found.flaws)
        };
        let (found, meaning) = all_found.into_iter().min_by_key(rank)?;
        self.is_exact &= found.flaws == 0;
        for place in found.places {
            self.is_read[place] = true;
        }
        Some(meaning)
    }

    fn find(&self, phrase: &[Token], start: usize) -> Option<Found> {
        let mut found = Found { places: Vec::new(), flaws: 0 };
        let mut within = 0;
        for (place, here) in self.all.tails().enumerate().skip(start) {
            let (typed, wanted) = (&here.rest[0], &phrase[found.places.len()]);
            if self.is_read[place] {
                return None;
            } else if typed == wanted || is_near(here, wanted) {
                found.places.push(place);
                found.flaws += i32::from(typed != wanted);
            } else if place == start
                || within == MOST_WORDS_WITHIN
                || matches!(typed, Token::Mark(_))
                || here.is_at(word::ASK_NOT)
            {
                return None;
            } else {
                within += 1;
                found.flaws += 1;
            }
            if found.places.len() == phrase.len() {
                // Each word within needs one of the phrase's own to vouch for it.
                return Some(found).filter(|_| within <= phrase.len());
            }
        }
        None
    }

    /// Takes out `what is a hint` or `how do I undo`, which must not be taken for the command itself.
    pub fn take_question_about_a_command(&mut self) -> Option<Verb> {
        let mut words = self.all;
        if !words.skip(word::ASK_WHAT_IS) || words.has(word::ASK_DAILY) {
            return None;
        }
        let _ = words.skip(word::ARTICLE) || words.skip(word::THE);
        let verb = words.choose(EXPLAINED)?;
        self.is_read[..self.all.rest.len() - words.rest.len()].fill(true);
        Some(verb)
    }

    /// Takes out the longest run of words that is a game, or else a game's nickname.
    pub fn take_game(
        &mut self,
        presets: &Presets,
        ending: Option<Ending>,
        has_cue: bool,
    ) -> Option<FoundGame> {
        let all = self.all;
        let resolve = |run: &[Token]| {
            let is_named = presets.length_of_name(run) > 0;
            let is_game = match run {
                [] | [Token::Number(..=HIGHEST_CARD)] => false,
                _ => is_named || has_cue || run.iter().any(|token| token.word().is_some()),
            };
            let run = Cursor { rest: run, ..all };
            let game = is_game.then(|| with_ending(run, ending, presets))??;
            Some(FoundGame { game, is_spelled_out: has_sizes(run) })
        };
        for length in (1..=self.is_read.len()).rev() {
            for start in 0..=self.is_read.len() - length {
                let run = self.unread(start..start + length);
                if let Some(game) = readings(&run, all).iter().find_map(|run| resolve(run)) {
                    self.is_read[start..][..length].fill(true);
                    return Some(game);
                }
            }
        }
        let preset = self.take(KINDS.iter().filter_map(|kind| kind.nickname))?;
        resolve(&tokens(preset))
    }

    fn unread(&self, places: std::ops::Range<usize>) -> Vec<Token> {
        places
            .filter(|place| !self.is_read[*place])
            .map(|place| self.all.rest[place].clone())
            .collect()
    }
}

/// The ending that is asked for outranks a preset's own.
fn with_ending(game: Cursor, ending: Option<Ending>, presets: &Presets) -> Option<GameChoice> {
    let suffix = if ending == Some(Ending::Misere) { tokens("misere") } else { Vec::new() };
    let described = [game.rest, &suffix].concat();
    match presets.resolve(Cursor { rest: &described, ..game }).ok()? {
        GameChoice::Fixed(game) if ending == Some(Ending::Normal) && game.start().is_misere() => {
            Some(Record::new(game.position().table().clone(), Ending::Normal).ok()?.into())
        }
        game => Some(game),
    }
}

/// Whether the next word is a form of this one, and not a word in its own right.
fn is_near(words: Cursor, wanted: &Token) -> bool {
    let pair = words.rest.first().and_then(Token::word).zip(wanted.word());
    let mut known =
        FILLERS.into_iter().chain(strong_cues().map(|(cue, _)| cue)).chain([word::ASK_TODAY]);
    pair.is_some_and(|(typed, wanted)| is_form_of(typed, wanted) && !words.language.knows(typed))
        && !known.any(|word| words.is_at(word))
}

/// The `to` of `take 1 to 4` is no filler, so the fewest are left out first. The last reading is for `3x6 chomp`.
fn readings(run: &[Token], sentence: Cursor) -> [Vec<Token>; 4] {
    let bare = without(&FILLERS, run, sentence);
    let mut name_first = bare.clone();
    if matches!(bare[..], [Token::Number(_), .., Token::Word(_)]) {
        name_first.rotate_right(1);
    }
    [run.to_vec(), without(&[word::ASK_FILLER], run, sentence), bare, name_first]
}

/// Two numbers alone may be two moves, as in `should I take 2 or 3`.
fn has_sizes(run: Cursor) -> bool {
    let numbers = run.numbers_in_digits();
    numbers > 2 || (numbers == 2 && matches!(run.rest, [Token::Word(_), ..]))
}

fn without(fillers: &[Word], run: &[Token], sentence: Cursor) -> Vec<Token> {
    let mut kept = Cursor { rest: run, ..sentence }.without(fillers);
    kept.retain(|token| !matches!(token, Token::Mark(',' | '.' | '!' | '?' | ':' | ';')));
    kept
}
