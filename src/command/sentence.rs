//! Reads a plain sentence for its request: one cue, and perhaps a game, a level and a side.
//!
//! What only looks is done however the rest reads. What changes a game is sure only when every
//! other word has its place, and is otherwise offered on a button.

use std::cmp::Reverse;

use strum::VariantArray;

use super::{Challenge, Command, Play, Shift, Verb};
use crate::{
    ids::MemberId,
    referee::Side,
    rules::{GameChoice, Presets},
    solver::Level,
    words::{Cursor, Token, Word, tokens, word},
};

/// Every run of its words is tried as a game, so a longer one is not read.
const LONGEST: usize = 30;
const MOST_STRAYS_WITH_NO_CUE: usize = 2;
/// A lone number up to this is likelier to be a move than a game.
pub(super) const HIGHEST_CARD: u16 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    Review,
    Solve,
    Outlook,
    Learn,
    Rules,
    Hint,
    Undo,
    Resign,
    Daily,
    Rush,
    Puzzle,
    Welcome,
    Retry,
    Forget,
    Leaders,
    Stats,
    MyGames,
    Games,
    Level(Shift),
    Friend,
    Board,
    Rematch,
    Play,
    HelpWith(Verb),
    Help,
}

/// The longest cue counts, and of two alike the earlier.
const CUES: [(Word, Wish); 35] = [
    (word::ASK_REVIEW, Wish::Review),
    (word::VERB_REVIEW, Wish::Review),
    (word::ASK_SOLVE, Wish::Solve),
    (word::VERB_SOLVE, Wish::Solve),
    (word::ASK_OUTLOOK, Wish::Outlook),
    (word::ASK_LEARN, Wish::Learn),
    (word::VERB_LEARN, Wish::Learn),
    (word::ASK_RULES, Wish::Rules),
    (word::VERB_RULES, Wish::Rules),
    (word::ASK_HINT, Wish::Hint),
    (word::VERB_HINT, Wish::Hint),
    (word::ASK_UNDO, Wish::Undo),
    (word::VERB_UNDO, Wish::Undo),
    (word::ASK_RESIGN, Wish::Resign),
    (word::HEARD_GIVE_UP, Wish::Resign),
    (word::ASK_DAILY, Wish::Daily),
    (word::VERB_DAILY, Wish::Daily),
    (word::RUSH, Wish::Rush),
    (word::VERB_PUZZLE, Wish::Puzzle),
    (word::ASK_PUZZLE, Wish::Puzzle),
    (word::ASK_RETRY, Wish::Retry),
    (word::ASK_FORGET, Wish::Forget),
    (word::ASK_LEADERS, Wish::Leaders),
    (word::VERB_LEADERBOARD, Wish::Leaders),
    (word::ASK_STATS, Wish::Stats),
    (word::VERB_STATS, Wish::Stats),
    (word::ASK_MY_GAMES, Wish::MyGames),
    (word::ASK_GAMES, Wish::Games),
    (word::ASK_EASIER, Wish::Level(Shift::Easier)),
    (word::ASK_HARDER, Wish::Level(Shift::Harder)),
    (word::ASK_FRIEND, Wish::Friend),
    (word::ASK_BOARD, Wish::Board),
    (word::ASK_REMATCH, Wish::Rematch),
    (word::ASK_ARENA, Wish::HelpWith(Verb::Arena)),
    (word::ASK_HELP, Wish::Help),
];

/// These are in all sorts of requests, and so count only where there is no other cue.
const WEAK_CUES: [(Word, Wish); 8] = [
    (word::VERB_REFEREE, Wish::Play),
    (word::ASK_PLAY, Wish::Play),
    (word::VERB_CHALLENGE, Wish::Play),
    (word::VERB_REMATCH, Wish::Rematch),
    (word::VERB_GAMES, Wish::Games),
    (word::VERB_BOARD, Wish::Board),
    (word::VERB_WHY, Wish::Outlook),
    (word::VERB_HELP, Wish::Help),
];

/// Whoever asks what these are does not want them done.
const EXPLAINED: [(Word, Verb); 7] = [
    (word::VERB_HINT, Verb::Hint),
    (word::VERB_UNDO, Verb::Undo),
    (word::VERB_RESIGN, Verb::Resign),
    (word::VERB_REMATCH, Verb::Rematch),
    (word::VERB_RETRY, Verb::Retry),
    (word::VERB_PUZZLE, Verb::Puzzle),
    (word::RUSH, Verb::Puzzle),
];

const FILLERS: [Word; 6] =
    [word::ASK_FILLER, word::ASK_PLAY, word::AROUND_GAME, word::AFTER_VERB, word::THE, word::ME];

pub(super) struct Sentence {
    wish: Option<Wish>,
    game: Option<GameChoice>,
    level: Option<Level>,
    side: Option<Side>,
    /// Whether every word has its place.
    is_sure: bool,
}

impl Sentence {
    pub fn read(words: Cursor, presets: &Presets) -> Option<Self> {
        if words.rest.len() > LONGEST {
            return None;
        }
        let mut rest = Leftover(words.rest.iter().cloned().map(Some).collect(), words);
        let is_misere = rest.take([(word::ASK_LAST_LOSES, true), (word::ASK_LAST_WINS, false)]);
        let explained = rest.take_question_about_a_command().map(Wish::HelpWith);
        let explained = explained.or_else(|| rest.take([(word::ASK_WHAT_IS_NIM, Wish::Welcome)]));
        let wish = explained.or_else(|| rest.take(CUES)).or_else(|| rest.take(WEAK_CUES));
        let level = rest.take(Level::VARIANTS.iter().map(|level| (level.word(), *level)));
        let side =
            rest.take([(word::ASK_I_START, Side::First), (word::ASK_YOU_START, Side::Second)]);
        let game = rest.take_game(presets, is_misere == Some(true), wish.is_some());
        // A second cue for the same thing is no stray word, as in `oops, undo that`.
        while rest.take(CUES.into_iter().filter(|(_, same)| Some(*same) == wish)).is_some() {}
        let strays = without(&FILLERS, &rest.tokens(), words);
        let is_denied = Cursor { rest: &strays, ..words }.has(word::ASK_NOT);
        let is_named = matches!(&game, Some(GameChoice::Fixed(game)) if presets.of(game).is_some());
        let is_request = match wish {
            _ if strays.is_empty() => wish.is_some() || game.is_some(),
            None => is_named && strays.len() <= MOST_STRAYS_WITH_NO_CUE,
            // As in `good game`.
            Some(Wish::Play) => game.is_some() && !is_denied,
            Some(Wish::Hint | Wish::Undo | Wish::Resign | Wish::Rematch) => !is_denied,
            Some(_) => true,
        };
        is_request.then_some(Self { wish, game, level, side, is_sure: strays.is_empty() })
    }

    /// `None` unless it asks for a game between the two.
    pub fn between(&self, one: MemberId, other: MemberId) -> Option<Command> {
        let terms = Challenge::to(Some(other), self.game.clone());
        (self.is_sure && matches!(self.wish, Some(Wish::Play) | None))
            .then_some(Command::Referee(one, terms))
    }

    pub fn names_a_game(&self) -> bool {
        self.game.is_some()
    }

    /// Whether it is likelier the command that starts with this verb, with a word gone wrong.
    pub fn is_a_slip_of(&self, verb: Verb) -> bool {
        let verbs: &[Verb] = match self.wish {
            None => return true,
            Some(Wish::Play) => &[Verb::Play, Verb::Challenge],
            Some(Wish::Review) => &[Verb::Review],
            Some(Wish::Solve) => &[Verb::Solve],
            Some(Wish::Learn) => &[Verb::Learn],
            Some(Wish::Rules) => &[Verb::Rules],
            Some(Wish::Puzzle | Wish::Rush) => &[Verb::Puzzle],
            Some(Wish::Games) => &[Verb::Games],
            Some(Wish::Help) => &[Verb::Help],
            Some(Wish::HelpWith(topic)) => return verb == topic,
            Some(Wish::Resign) => &[Verb::Resign],
            Some(Wish::Undo) => &[Verb::Undo],
            Some(Wish::Hint) => &[Verb::Hint],
            Some(_) => &[],
        };
        let takes_details = matches!(
            verb,
            Verb::Take | Verb::Count | Verb::Keys | Verb::List | Verb::Arena | Verb::Referee
        );
        !self.is_sure && (verbs.contains(&verb) || (takes_details && self.game.is_some()))
    }

    /// `None` if the request has no use for the member who is named.
    pub fn command(&self, member: Option<MemberId>) -> Option<Command> {
        let game = self.game.clone();
        let changing =
            |command: Command| if self.is_sure { command } else { Command::Unsure(command.into()) };
        let starting = |command: Command| {
            if self.is_sure {
                Command::Tentative(command.into())
            } else {
                Command::Unsure(command.into())
            }
        };
        let family = self.game.as_ref().and_then(GameChoice::family);
        Some(match (self.wish, member) {
            (Some(Wish::Play | Wish::Friend) | None, Some(opponent)) => {
                let side = self.side;
                changing(Command::Challenge(Challenge {
                    side,
                    ..Challenge::to(Some(opponent), game)
                }))
            }
            (Some(Wish::Board), _) => Command::Board(member),
            (Some(Wish::Stats), _) => Command::Stats(member),
            (Some(Wish::Review), _) => Command::Review(member),
            (_, Some(_)) => return None,
            (None, _) if self.level.is_none() && self.side.is_none() => Command::Choose(game?),
            (Some(Wish::Rematch), _) if game.is_none() => starting(Command::Rematch(None)),
            (Some(Wish::Play | Wish::Rematch) | None, _) => {
                let side = self.side.unwrap_or(Side::First);
                starting(Command::Play(Play { game, level: self.level, side, private: false }))
            }
            (Some(Wish::Solve | Wish::Outlook), _) if game.is_some() => Command::Solve(game),
            (Some(Wish::Solve | Wish::Outlook), _) => changing(Command::Why),
            (Some(Wish::Hint), _) => changing(Command::Hint),
            (Some(Wish::Undo), _) => changing(Command::Undo),
            (Some(Wish::Resign), _) => Command::AskToResign,
            (Some(Wish::Learn), _) => match game.as_ref().and_then(GameChoice::course) {
                course @ Some(_) => starting(Command::Learn { course, step: None }),
                None => Command::Learn { course: None, step: None },
            },
            (Some(Wish::Retry), _) => starting(Command::Retry(None)),
            (Some(Wish::Welcome), _) => Command::Welcome,
            (Some(Wish::Forget), _) => Command::AskToForget,
            (Some(Wish::Daily), _) => starting(Command::Daily),
            (Some(Wish::Rush), _) => starting(Command::Rush(family)),
            (Some(Wish::Puzzle), _) => starting(Command::Puzzle(family)),
            (Some(Wish::Level(shift)), _) => Command::ChangeLevel(shift),
            (Some(Wish::Friend), _) => Command::PickFriend(game),
            (Some(Wish::Rules), _) => Command::Rules(game),
            (Some(Wish::Leaders), _) => Command::Leaderboard(None),
            (Some(Wish::MyGames), _) => Command::MyGames,
            (Some(Wish::Games), _) => Command::Games { page: 1 },
            (Some(Wish::HelpWith(verb)), _) => Command::Help(Some(verb)),
            (Some(Wish::Help), _) => Command::Help(None),
        })
    }
}

/// A sentence's tokens, with a gap for each that has been read, and the language that they are in.
struct Leftover<'a>(Vec<Option<Token>>, Cursor<'a>);

impl Leftover<'_> {
    fn tokens(&self) -> Vec<Token> {
        self.0.iter().flatten().cloned().collect()
    }

    /// Takes out the longest of some phrases, wherever it is.
    fn take<T: Copy>(&mut self, meanings: impl IntoIterator<Item = (Word, T)>) -> Option<T> {
        let Self(kept, all) = self;
        let mut found = Vec::new();
        for (word, meaning) in meanings {
            for start in 0..kept.len() {
                let mut words = Cursor { rest: &all.rest[start..], ..*all };
                let is_there = words.skip(word);
                let span = start..kept.len() - words.rest.len();
                if is_there && kept[span.clone()].iter().all(Option::is_some) {
                    found.push((span, meaning));
                }
            }
        }
        let (span, meaning) = found.into_iter().min_by_key(|(span, _)| Reverse(span.len()))?;
        kept[span].fill(None);
        Some(meaning)
    }

    /// Takes out `what is a hint` or `how do I undo`, which must not be taken for the command itself.
    fn take_question_about_a_command(&mut self) -> Option<Verb> {
        let Self(kept, all) = self;
        let mut words = *all;
        if !words.skip(word::ASK_WHAT_IS) {
            return None;
        }
        let _ = words.skip(word::ARTICLE) || words.skip(word::THE);
        let verb = words.choose(EXPLAINED)?;
        kept[..all.rest.len() - words.rest.len()].fill(None);
        Some(verb)
    }

    /// Takes out the longest run of words that is a game, as it stands or without its fillers.
    fn take_game(
        &mut self,
        presets: &Presets,
        is_misere: bool,
        has_cue: bool,
    ) -> Option<GameChoice> {
        let Self(kept, all) = self;
        let resolve = |run: &[Token]| {
            let is_named = presets.length_of_name(run) > 0;
            let is_game = match run {
                [] | [Token::Number(..=HIGHEST_CARD)] => false,
                _ => is_named || has_cue || run.iter().any(|token| token.word().is_some()),
            };
            let ending = if is_misere { tokens("misere") } else { Vec::new() };
            let described = [run, &ending].concat();
            is_game.then(|| presets.resolve(Cursor { rest: &described, ..*all }).ok())?
        };
        for length in (1..=kept.len()).rev() {
            for start in 0..=kept.len() - length {
                let run: Vec<Token> = kept[start..][..length].iter().flatten().cloned().collect();
                // The `to` of `take 1 to 4` is no filler, so the fewest are left out first.
                let mut readings = [&[][..], &[word::ASK_FILLER], &FILLERS].into_iter();
                if let Some(game) =
                    readings.find_map(|fillers| resolve(&without(fillers, &run, *all)))
                {
                    kept[start..][..length].fill(None);
                    return Some(game);
                }
            }
        }
        None
    }
}

fn without(fillers: &[Word], run: &[Token], sentence: Cursor) -> Vec<Token> {
    let mut words = Cursor { rest: run, ..sentence };
    let mut kept = Vec::new();
    while !words.is_done() {
        let is_pause = !fillers.is_empty() && ",.!?:;".chars().any(|mark| words.skip_mark(mark));
        if !is_pause && words.choose(fillers.iter().map(|word| (*word, ()))).is_none() {
            kept.extend(words.token().cloned());
        }
    }
    kept
}
