//! What follows a verb. Typed words and a slash command's options both fill this in.

use std::time::Duration;

use strum::VariantArray;

use super::{
    ArenaCommand, CommandError, Leaderboard, Verb,
    spans::{clock, lasting, span},
};
use crate::{
    coach::Course,
    games::TypedMove,
    ids::MemberId,
    referee::Side,
    rules::{GameChoice, Presets},
    settings::Clock,
    solver::Level,
    words::{Cursor, Renderer, Token, Word, tokens, word},
};

/// A higher number after `games` is a game.
const MOST_PAGES: u16 = 9;

#[derive(Default)]
pub(super) struct Arguments {
    pub member: Option<MemberId>,
    /// The bot itself is the member that was named.
    pub names_me: bool,
    pub game: Option<GameChoice>,
    pub level: Option<Level>,
    pub side: Option<Side>,
    pub clock: Option<Clock>,
    pub length: Option<Duration>,
    pub rated: bool,
    pub no_hints: bool,
    pub private: bool,
    pub best: bool,
    pub rush: bool,
    pub confirmed: bool,
    /// A guess at a key, a lesson or a page.
    pub number: Option<u16>,
    pub play: Option<TypedMove>,
    pub topic: Option<Verb>,
    pub course: Option<&'static Course>,
    pub ranking: Option<Leaderboard>,
    pub arena: Option<ArenaCommand>,
}

impl Level {
    pub(crate) fn word(self) -> Word {
        match self {
            Self::Easy => word::LEVEL_EASY,
            Self::Medium => word::LEVEL_MEDIUM,
            Self::Hard => word::LEVEL_HARD,
            Self::Perfect => word::LEVEL_PERFECT,
        }
    }
}

impl Arguments {
    /// Reads all the words that follow a verb.
    pub fn read(
        &mut self,
        verb: Verb,
        mut words: Cursor,
        presets: &Presets,
    ) -> Result<(), CommandError> {
        match verb {
            Verb::Arena if let Some(action) = arena_action(words) => {
                return set(&mut self.arena, action);
            }
            Verb::Review if is_all_filler(words) => return Ok(()),
            Verb::Review if self.member.is_some() => {}
            Verb::Play
            | Verb::Challenge
            | Verb::Arena
            | Verb::Rules
            | Verb::Review
            | Verb::Solve
            | Verb::Count
            | Verb::Keys
            | Verb::List => {
                return self.read_game(verb, words, presets);
            }
            Verb::Take => {
                return set(&mut self.play, TypedMove::read(words).ok_or(CommandError::BadMove)?);
            }
            Verb::Learn if !words.is_done() => return self.read_lesson(words, presets),
            Verb::Help => {
                let near = || Verb::near(words.rest.first()?.word()?, words.language);
                self.topic = Verb::read(&mut words.clone()).or_else(near);
                return Ok(());
            }
            Verb::Games => {
                let is_page =
                    words.skip(word::PAGE) || matches!(words.rest, [Token::Number(..=MOST_PAGES)]);
                // In German, `spiele 31` is both "games 31" and "play 31".
                if !is_page && !is_all_filler(words) {
                    return self.read_game(Verb::Play, words, presets);
                }
                self.number = words.number();
            }
            Verb::Puzzle => self.rush = words.skip(word::RUSH),
            Verb::Leaderboard => {
                words.skip(word::VERB_PUZZLE);
                self.ranking =
                    words.choose(Leaderboard::VARIANTS.iter().map(|it| (it.word(), *it)));
            }
            Verb::Join | Verb::Leave => {
                words.skip(word::THE);
                words.skip(word::VERB_ARENA);
            }
            Verb::Forget => {
                words.skip(word::ME);
                self.confirmed = words.skip(word::CONFIRM);
            }
            _ => {}
        }
        is_all_filler(words).then_some(()).ok_or(CommandError::ExtraWords(verb))
    }

    /// A game, with the verb's options in any order around it.
    fn read_game(
        &mut self,
        verb: Verb,
        mut words: Cursor,
        presets: &Presets,
    ) -> Result<(), CommandError> {
        let (mut all, mut bare) = (Vec::new(), Vec::new());
        while !words.is_done() {
            let before = words.rest;
            // A preset's name may have any word in it. In `arena 13 minutes`, though, 13 is no name.
            let is_length = verb == Verb::Arena && span(&mut words.clone()).is_some();
            let name = if is_length { 0 } else { presets.length_of_name(before) };
            let is_filler = if name > 0 {
                words.rest = &before[name..];
                false
            } else if self.read_option(verb, &mut words)? || words.skip(word::COURTESY) {
                continue;
            } else {
                // Inside a description, `to` and `a` have their own meanings.
                let is_detail = !bare.is_empty()
                    && (words.is_at(word::TARGET) || words.is_at(word::ACE_LETTER));
                let is_filler = !is_detail && words.skip(word::AROUND_GAME);
                is_filler || words.token() == Some(&Token::Mark(',')) && bare.is_empty()
            };
            let read = &before[..before.len() - words.rest.len()];
            all.extend_from_slice(read);
            bare.extend_from_slice(if is_filler { &[] } else { read });
        }
        let resolve = |mut tokens: Vec<Token>| {
            while tokens.pop_if(|last| *last == Token::Mark(',')).is_some() {}
            presets.resolve(Cursor::new(&tokens, words.language))
        };
        match bare.is_empty() {
            true => Ok(()),
            false => set(&mut self.game, resolve(all).or_else(|_| resolve(bare))?),
        }
    }

    /// Whether an option of this verb was next.
    fn read_option(&mut self, verb: Verb, words: &mut Cursor) -> Result<bool, CommandError> {
        let sides = [(word::SIDE_FIRST, Side::First), (word::SIDE_SECOND, Side::Second)];
        let after = |words: &mut Cursor, word| {
            words.attempt(|words| words.skip(word).then(|| words.count())?)
        };
        match verb {
            Verb::Keys if let Some(guess) = after(words, word::AT) => set(&mut self.number, guess)?,
            Verb::List if words.skip(word::BEST) => self.best = true,
            Verb::Arena if let Some(length) = words.attempt(lasting) => {
                set(&mut self.length, length)?
            }
            Verb::Arena if words.is_at(word::LASTING) => return Err(CommandError::BadLength),
            Verb::Play | Verb::Challenge | Verb::Arena if words.skip(word::CLOCK) => {
                set(&mut self.clock, clock(words)?)?
            }
            Verb::Play | Verb::Challenge => {
                if let Some(level) = words.choose(Level::VARIANTS.iter().map(|it| (it.word(), *it)))
                {
                    set(&mut self.level, level)?;
                } else if let Some(side) = words.choose(sides) {
                    set(&mut self.side, side)?;
                } else {
                    let flags = [
                        (word::RATED, &mut self.rated),
                        (word::PRIVATE, &mut self.private),
                        (word::NO_HINTS, &mut self.no_hints),
                    ];
                    return Ok(words.choose(flags).map(|flag| *flag = true).is_some());
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// A course, by its name or by that of its game, and perhaps a lesson's number.
    fn read_lesson(&mut self, words: Cursor, presets: &Presets) -> Result<(), CommandError> {
        let course = |name: &[Token]| {
            let name = Cursor { rest: name, ..words };
            let by_game = || {
                let Ok(GameChoice::Fixed(game)) = presets.resolve(name) else { return None };
                Course::all()
                    .iter()
                    .find(|it| it.lessons.last().is_some_and(|exam| exam.game == *game))
            };
            let is_its_title = |course: &Course| {
                tokens(&Renderer::plain(name.language).render(&course.title)) == name.rest
            };
            Course::all()
                .iter()
                .find(|course| name.is_just(course.typed_as) || is_its_title(course))
                .or_else(by_game)
        };
        self.course = course(words.rest);
        if let (None, [front @ .., Token::Number(lesson)]) = (self.course, words.rest) {
            let is_label =
                |from: &usize| Cursor { rest: &front[*from..], ..words }.is_just(word::LESSON);
            let name = &front[..(0..front.len()).find(is_label).unwrap_or(front.len())];
            (self.course, self.number) = (course(name), Some(*lesson));
        }
        self.course.map(drop).ok_or(CommandError::UnknownCourse)
    }
}

pub(super) fn set<T: PartialEq>(slot: &mut Option<T>, value: T) -> Result<(), CommandError> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(CommandError::Contradiction);
    }
    *slot = Some(value);
    Ok(())
}

fn is_all_filler(mut words: Cursor) -> bool {
    while words.skip(word::AFTER_VERB) || words.skip(word::ME) {}
    words.is_done()
}

fn arena_action(mut words: Cursor) -> Option<ArenaCommand> {
    let actions = [
        (word::ARENA_START, ArenaCommand::Start),
        (word::ARENA_END, ArenaCommand::End),
        (word::VERB_JOIN, ArenaCommand::Join),
        (word::VERB_LEAVE, ArenaCommand::Leave),
    ];
    words.choose(actions).filter(|_| is_all_filler(words))
}
