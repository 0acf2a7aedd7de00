//! What a finished game adds to its players' standing.

use std::ops::Add;

use super::Passes;
use crate::{
    coach::{Accuracy, Lesson, puzzle::TOP_GRADE},
    ids::MemberId,
    referee::{Aid, Climb, Finished, Mode, Purpose, Side, Solo},
    rules::Presets,
    solver::{Level, Solver},
    time::{Day, Timestamp},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Credit {
    Result {
        member: MemberId,
        totals: Totals,
    },
    Beat {
        winner: MemberId,
        loser: MemberId,
    },
    /// An erased player is `None`, and counts as a newcomer.
    Match {
        players: [Option<MemberId>; 2],
        score: [u32; 2],
        day: Day,
    },
    Rush {
        member: MemberId,
        solved: u32,
    },
    Lesson {
        member: MemberId,
        at: Timestamp,
        course: String,
        passes: Passes,
    },
    Puzzle {
        member: MemberId,
        solved: bool,
        next_grade: u8,
    },
    /// A day's single puzzle has been solved.
    Daily {
        member: MemberId,
        day: Day,
    },
    Rung {
        member: MemberId,
        day: Day,
        now: Climb,
    },
}

/// A member's results in one game against one kind of opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Totals {
    /// A preset's record. All other games share `None`, which bounds a member's rows.
    pub game: Option<String>,
    pub against: Against,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Against {
    Bot(Level),
    Members,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub played: u32,
    pub won: u32,
    /// Won with no hint, undo or retry.
    pub unaided: u32,
    pub accuracy: Accuracy,
}

impl Tally {
    /// One side's part in one game.
    pub(super) fn of(finished: &Finished, side: Side, accuracy: Accuracy) -> Self {
        let won = finished.outcome.winner() == Some(side);
        let unaided = won && finished.game.aid[side] == Aid::default();
        Self { played: 1, won: won.into(), unaided: unaided.into(), accuracy }
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            played: self.played + other.played,
            won: self.won + other.won,
            unaided: self.unaided + other.unaided,
            accuracy: Accuracy {
                chances: self.accuracy.chances + other.accuracy.chances,
                kept: self.accuracy.kept + other.accuracy.kept,
            },
        }
    }
}

impl Credit {
    /// Nothing, for a void game.
    pub fn for_ending(finished: &Finished, solver: &Solver, presets: &Presets) -> Vec<Self> {
        let Some(winner) = finished.outcome.winner() else { return Vec::new() };
        let game = &finished.game;
        let Solo { member, side, purpose, .. } = match &game.mode {
            Mode::Solo(solo) => solo.clone(),
            Mode::Duel(duel) => {
                let mut credits = results(finished, Against::Members, solver, presets);
                if let (Some(winner), Some(loser)) =
                    (duel.players[winner], duel.players[winner.other()])
                {
                    credits.push(Self::Beat { winner, loser });
                }
                let players = duel.players.0;
                let day = finished.at.day();
                credits.extend(finished.match_score().map(|score| Self::Match {
                    players,
                    score: score.0,
                    day,
                }));
                return credits;
            }
        };
        let won = winner == side;
        let credit = match purpose {
            Purpose::Casual(bot) => {
                return results(finished, Against::Bot(bot.level), solver, presets);
            }
            Purpose::Daily(day) => won.then_some(Self::Daily { member, day }),
            // To give a rung up unseen is no try at it.
            Purpose::Rung { day, so_far } => {
                game.has_moved(side).then(|| Self::Rung { member, day, now: so_far.after(won) })
            }
            Purpose::Rush(rush) => Some(Self::Rush { member, solved: rush.after(won).solved }),
            Purpose::Puzzle { grade, .. } => {
                let next_grade = next_grade(grade, won, game.aid[side]);
                Some(Self::Puzzle { member, solved: won, next_grade })
            }
            Purpose::Lesson { course, step } => {
                if Lesson::was_passed(finished) {
                    Some(Self::Lesson {
                        at: finished.at,
                        member,
                        course,
                        passes: Passes::of_one(step, finished.game.aid[side]),
                    })
                } else {
                    None
                }
            }
        };
        credit.into_iter().collect()
    }
}

fn next_grade(grade: u8, solved: bool, aid: Aid) -> u8 {
    let next = match (solved, aid.hints + aid.undos) {
        (true, 0) => grade + 1,
        (true, _) => grade,
        (false, _) => grade.saturating_sub(1),
    };
    next.clamp(1, TOP_GRADE)
}

fn results(
    finished: &Finished,
    against: Against,
    solver: &Solver,
    presets: &Presets,
) -> Vec<Credit> {
    let game = &finished.game;
    let accuracy = Accuracy::of(&solver.strategy(game.record.start()), &game.record, game.given);
    // A game joined half-way is no win of the preset.
    let preset = presets.of(&game.record).filter(|preset| preset.game.moves().len() == game.given);
    let result = |side: Side| {
        let tally = Tally::of(finished, side, accuracy[side]);
        let totals = Totals { game: preset.map(|preset| preset.game.to_string()), against, tally };
        Some(Credit::Result { member: game.player(side).member()?, totals })
    };
    Side::BOTH.into_iter().filter_map(result).collect()
}
