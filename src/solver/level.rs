//! Opponents that err like people: at a rate set for the whole game, and mostly far from its end.
//!
//! A level is its chance of seeing a won game through. That chance is shared out over the turns on
//! which the bot could go wrong, so it holds however long the game is.

use std::collections::HashSet;

use itertools::Itertools;
use rand::{Rng, RngExt, seq::IndexedRandom};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Strategy;
use crate::rules::{Move, Position};

/// Games are played out no further than this to judge their length.
const HORIZON_TURNS: usize = 150;
const MOST_POSITIONS_SEARCHED: usize = 5_000;
/// The most of a game's risk that falls on its last chance, where people seldom go wrong.
const LAST_CHANCE_RISK: f64 = 0.2;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
    Perfect,
}

impl Level {
    pub fn harder(self) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|level| *level > self)
    }

    pub fn easier(self) -> Option<Self> {
        Self::VARIANTS.iter().copied().rfind(|level| *level < self)
    }

    /// Whether it could ever lose from a position that it stands to win. Past a bound on the search, it is taken that it could.
    pub fn may_throw_away(self, start: &Position, moves_first: bool) -> bool {
        if self == Self::Perfect {
            return false;
        }
        let mut seen = HashSet::new();
        let mut waiting = vec![(start.clone(), moves_first)];
        while let Some((position, is_own_turn)) = waiting.pop() {
            if position.is_over() && is_own_turn != position.is_misere() {
                return true;
            }
            // No level overlooks a move that wins at once.
            if is_own_turn && position.legal_moves().any(|play| wins_at_once(&position, play)) {
                continue;
            }
            for (_, next) in position.successors() {
                let next = (next.normalised(), !is_own_turn);
                if seen.insert(next.clone()) {
                    waiting.push(next);
                }
            }
            if seen.len() > MOST_POSITIONS_SEARCHED {
                return true;
            }
        }
        false
    }

    /// The share of won games that it wins. Games cut short add a little to this.
    fn conversion(self) -> f64 {
        match self {
            Self::Easy => 0.03,
            Self::Medium => 0.28,
            Self::Hard => 0.66,
            Self::Perfect => 1.0,
        }
    }
}

/// The bot, as it plays one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Opponent {
    pub level: Level,
    /// The part of its risk of slipping that it has not yet run, since it last stood to lose.
    pub risk_left: f64,
}

impl Opponent {
    pub fn new(level: Level) -> Self {
        Self { level, risk_left: 1.0 }
    }

    /// The bot's move, unless the game is over.
    pub fn choose(
        &mut self,
        strategy: &Strategy,
        position: &Position,
        dice: &mut impl Rng,
    ) -> Option<Move> {
        let winning = strategy.winning_moves(position);
        if winning.is_empty() {
            self.risk_left = 1.0;
            return match self.level {
                Level::Hard | Level::Perfect => strategy.best_tries(position).choose(dice).copied(),
                Level::Easy | Level::Medium => careless_move(position, &[], dice),
            };
        }
        if let Some(finish) = winning.iter().find(|won| wins_at_once(position, **won)) {
            return Some(*finish);
        }
        if self.level != Level::Perfect && can_go_wrong(position, &winning) {
            let risk = self.run_risk(strategy, position, dice);
            if !dice.random_bool(self.level.conversion().powf(risk)) {
                return careless_move(position, &winning, dice);
            }
        }
        winning.choose(dice).copied()
    }

    /// Takes this turn's part of the risk. With `n` chances to go, they weigh `n`, `n - 1`, ... 1.
    fn run_risk(&mut self, strategy: &Strategy, position: &Position, dice: &mut impl Rng) -> f64 {
        let paces = [Pace::Fastest, Pace::Slowest, Pace::Any, Pace::Any, Pace::Any];
        let chances = paces.map(|pace| chances_left(strategy, position, pace, dice));
        let (fewest, most) = chances.into_iter().minmax().into_option().unwrap_or((1, 1));
        let risk = match most {
            1 => self.risk_left.min(LAST_CHANCE_RISK),
            // Planning for the shortest game runs the risk in time, whatever the other side does.
            _ => self.risk_left * (2.0 / f64::from(fewest + 1)).min(1.0 - LAST_CHANCE_RISK),
        };
        self.risk_left -= risk;
        risk
    }
}

/// How the losing side plays when a game is played out.
#[derive(Clone, Copy)]
enum Pace {
    Fastest,
    Slowest,
    Any,
}

/// Plays a won game out, and counts the turns on which the winner could go wrong.
fn chances_left(strategy: &Strategy, start: &Position, pace: Pace, dice: &mut impl Rng) -> u32 {
    let mut position = start.clone();
    let mut chances = 0;
    for _ in 0..HORIZON_TURNS {
        let winning = strategy.winning_moves(&position);
        if winning.iter().any(|won| wins_at_once(&position, *won)) {
            break;
        }
        chances += u32::from(can_go_wrong(&position, &winning));
        let Some(lost) = winning.choose(dice).and_then(|won| position.after(*won).ok()) else {
            break;
        };
        let reply = match pace {
            Pace::Fastest => lost.legal_moves().max_by_key(|reply| lost.table().size_of(*reply)),
            Pace::Slowest => lost.legal_moves().min_by_key(|reply| lost.table().size_of(*reply)),
            Pace::Any => lost.legal_moves().collect_vec().choose(dice).copied(),
        };
        let Some(next) = reply.and_then(|reply| lost.after(reply).ok()) else { break };
        position = next;
    }
    chances
}

fn can_go_wrong(position: &Position, winning: &[Move]) -> bool {
    position.legal_moves().nth(winning.len()).is_some()
}

/// Whether a move makes the last move or, in misère, leaves nothing but the last move.
pub(super) fn wins_at_once(position: &Position, attempt: Move) -> bool {
    position.after(attempt).is_ok_and(|next| {
        if position.is_misere() {
            !next.is_over() && next.successors().all(|(_, last)| last.is_over())
        } else {
            next.is_over()
        }
    })
}

/// Any move but those in `spared`, though not the last move of a misère game if there is another.
fn careless_move(position: &Position, spared: &[Move], dice: &mut impl Rng) -> Option<Move> {
    let (last, others): (Vec<_>, Vec<_>) = position
        .legal_moves()
        .filter(|legal| spared.binary_search(legal).is_err())
        .partition(|legal| position.after(*legal).is_ok_and(|next| next.is_over()));
    others.choose(dice).or(last.first()).copied()
}
