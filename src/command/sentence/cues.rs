//! What a sentence can ask for, and the words that show it.

use crate::{
    command::{Shift, Verb},
    solver::Level,
    words::{Cursor, Word, word},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wish {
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

impl Wish {
    /// Is added to the weight of its cue. Words for the board are in many other requests, and those for a puzzle in few.
    pub fn head_start(self) -> i32 {
        match self {
            Self::Board => -2,
            Self::Puzzle => 1,
            Self::Daily | Self::Rush => 5,
            _ => 0,
        }
    }

    /// The level of `an easier game of nim`.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Level(Shift::Easier) => Some(Level::Easy),
            Self::Level(Shift::Harder) => Some(Level::Hard),
            _ => None,
        }
    }

    /// Whether these words show it by more than a sign.
    pub fn is_outright_in(self, words: Cursor) -> bool {
        SIGNS.iter().all(|(_, wish)| *wish != self)
            || CUES.iter().any(|(cue, wish)| *wish == self && words.has(*cue))
    }
}

/// The weightiest cue counts, and of two alike the earlier.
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

/// These count as cues do, but are also said with no such wish, as `oops` and `good move` are.
const SIGNS: [(Word, Wish); 3] = [
    (word::ASK_HINT_SIGN, Wish::Hint),
    (word::ASK_UNDO_SIGN, Wish::Undo),
    (word::ASK_PUZZLE_SIGN, Wish::Puzzle),
];

pub(super) fn strong_cues() -> impl Iterator<Item = (Word, Wish)> {
    CUES.into_iter().chain(SIGNS)
}

/// These are in all sorts of requests, and so count only where there is no other cue.
pub(super) const WEAK_CUES: [(Word, Wish); 8] = [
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
pub(super) const EXPLAINED: [(Word, Verb); 7] = [
    (word::VERB_HINT, Verb::Hint),
    (word::VERB_UNDO, Verb::Undo),
    (word::VERB_RESIGN, Verb::Resign),
    (word::VERB_REMATCH, Verb::Rematch),
    (word::VERB_RETRY, Verb::Retry),
    (word::VERB_PUZZLE, Verb::Puzzle),
    (word::RUSH, Verb::Puzzle),
];

pub(super) const FILLERS: [Word; 6] =
    [word::ASK_FILLER, word::ASK_PLAY, word::AROUND_GAME, word::AFTER_VERB, word::THE, word::ME];
