//! The wrong moves that a class makes most often.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    ids::MemberId,
    referee::{Game, Side},
    rules::{Move, Position, Record},
    solver::Strategy,
};

/// One move that threw a win away.
pub(super) struct Slip<'a> {
    pub game: &'a Game,
    pub member: MemberId,
    position: Position,
    played: Move,
    moves_before: usize,
}

/// A move with which pupils have thrown a won position away.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stumble {
    /// The shortest way in which one of them came to the position.
    pub record: Record,
    pub wrong_move: Move,
    pub times: usize,
}

impl<'a> Slip<'a> {
    pub fn all_in(game: &'a Game, strategy: &Strategy) -> Vec<Self> {
        let mut slips = Vec::new();
        for (moves_before, (position, played)) in game.record.history().enumerate().skip(game.given)
        {
            if let Some(member) = game.player(Side::after(moves_before - game.given)).member()
                && strategy.wins(&position)
                && !strategy.is_win(&position, played)
            {
                slips.push(Self { game, member, position, played, moves_before });
            }
        }
        slips
    }
}

impl Stumble {
    pub(super) fn worst<'a>(
        count: usize,
        slips: impl IntoIterator<Item = &'a Slip<'a>>,
    ) -> Vec<Self> {
        let alike = slips.into_iter().into_group_map_by(|slip| (&slip.position, slip.played));
        let worst = alike.into_values().k_smallest_by_key(count, |slips| {
            (Reverse(slips.len()), slips[0].game.id, slips[0].moves_before)
        });
        worst.filter_map(|slips| Self::of(&slips)).collect()
    }

    fn of(slips: &[&Slip]) -> Option<Self> {
        let soonest = slips.iter().min_by_key(|slip| slip.moves_before)?;
        Some(Self {
            record: soonest.game.record.rewound(soonest.moves_before),
            wrong_move: soonest.played,
            times: slips.len(),
        })
    }
}
