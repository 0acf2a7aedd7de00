//! Looks back over a game. A move from a lost position is no mistake, and every winning move is right.

use super::Win;
use crate::{
    games::Study,
    referee::{BySide, Side},
    rules::{Move, Position, Record},
    solver::Strategy,
    words::Text,
};

/// Bounds the work for a game of thousands of moves. The latest mistakes are the ones kept.
const MOST_EXPLAINED: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// Who stood to win before the first move.
    pub favourite: Side,
    /// Each move, and who stood to win after it.
    pub strip: Vec<(Move, Side)>,
    /// The mistakes in the order played, so the last is the turning point.
    pub mistakes: Vec<Mistake>,
    pub accuracy: BySide<Accuracy>,
}

/// A win thrown away.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    /// Counted from 1, without the moves that came with the game.
    pub number: usize,
    pub side: Side,
    pub played: Move,
    pub instead: Win,
    /// What beats the move, if a rule of thumb suggests it. That is then what there is to learn.
    pub trap: Option<Win>,
    /// More on what the better move leaves.
    pub further: Text,
}

/// The winning positions that one side had to move in, and how many it kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Accuracy {
    pub chances: u32,
    pub kept: u32,
}

/// One move, judged.
struct Judged {
    before: Position,
    played: Move,
    side: Side,
    was_winning: bool,
    still_winning: bool,
}

fn judge<'a>(
    strategy: &'a Strategy,
    record: &'a Record,
    given: usize,
) -> impl Iterator<Item = Judged> {
    record.history().skip(given).enumerate().map(|(index, (before, played))| Judged {
        side: Side::after(index),
        was_winning: strategy.wins(&before),
        still_winning: before.after(played).is_ok_and(|next| !strategy.wins(&next)),
        before,
        played,
    })
}

impl Accuracy {
    /// `strategy` must be for the start of the record.
    pub fn of(strategy: &Strategy, record: &Record, given: usize) -> BySide<Self> {
        let mut accuracy = BySide::<Self>::default();
        for turn in judge(strategy, record, given) {
            accuracy[turn.side].chances += u32::from(turn.was_winning);
            accuracy[turn.side].kept += u32::from(turn.still_winning);
        }
        accuracy
    }
}

/// Whether a side has had no winning move at any turn, even one that it left unplayed.
pub(crate) fn never_stood_to_win(
    strategy: &Strategy,
    record: &Record,
    given: usize,
    side: Side,
) -> bool {
    let is_to_move = Side::after(record.moves().len() - given) == side;
    Accuracy::of(strategy, record, given)[side].chances == 0
        && !(is_to_move && strategy.wins(record.position()))
}

impl Review {
    /// `strategy` must be for the start of the record.
    pub fn new(strategy: &Strategy, record: &Record, given: usize) -> Self {
        let turns: Vec<Judged> = judge(strategy, record, given).collect();
        let ahead = |side: Side, is_winning| if is_winning { side } else { side.other() };
        let thrown =
            turns.iter().enumerate().filter(|(_, turn)| turn.was_winning && !turn.still_winning);
        let explain = |(index, turn): (usize, &Judged)| {
            let instead = Win::find(strategy, &turn.before)?;
            let study = Study { strategy, position: &turn.before };
            let was_tempting = turn.before.table().by_rule_of_thumb(study).contains(&turn.played);
            let after = turn.before.after(turn.played).ok().filter(|_| was_tempting);
            let trap = after.and_then(|after| Win::find(strategy, &after));
            let further =
                Study { strategy, position: &turn.before.after(instead.play).ok()? }.further();
            Some(Mistake {
                number: index + 1,
                side: turn.side,
                played: turn.played,
                instead,
                trap,
                further,
            })
        };
        let mut mistakes: Vec<Mistake> =
            thrown.rev().take(MOST_EXPLAINED).filter_map(explain).collect();
        mistakes.reverse();
        Self {
            favourite: ahead(Side::First, strategy.wins(record.rewound(given).position())),
            strip: turns
                .iter()
                .map(|turn| (turn.played, ahead(turn.side, turn.still_winning)))
                .collect(),
            mistakes,
            accuracy: Accuracy::of(strategy, record, given),
        }
    }

    /// Who stood to win at the start, and after each move.
    pub fn ahead(&self) -> impl Iterator<Item = Side> {
        [self.favourite].into_iter().chain(self.strip.iter().map(|(_, ahead)| *ahead))
    }

    /// Whether there were more mistakes than are explained.
    pub fn is_cut_short(&self) -> bool {
        let thrown: u32 = self.accuracy.0.iter().map(|side| side.chances - side.kept).sum();
        thrown as usize > self.mistakes.len()
    }

    pub fn turning_point(&self) -> Option<&Mistake> {
        self.mistakes.last()
    }
}
