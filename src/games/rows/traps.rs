//! The moves that leave the opponent the smallest share of winning replies.

use itertools::Itertools;

use super::{Grundy, Rows};
use crate::games::{Ending, MAX_COUNT, Move, NumberSet, Trap};

/// Counts the replies to each of up to 10,000 moves without listing them.
pub(super) fn in_rows(grundy: &Grundy, rows: &Rows, ending: Ending) -> Vec<Move> {
    let sizes = rows.sizes();
    let balance = grundy.balance(sizes, ending);
    let amounts = rows.amounts_within(MAX_COUNT);
    let moves_from: Vec<u32> = (0..=sizes.iter().copied().max().unwrap_or(0))
        .scan(0, |moves, size| {
            *moves += u32::from(amounts.contains(size));
            Some(*moves)
        })
        .collect();
    let moves_from = |size: u16| moves_from[usize::from(size)];
    let all_moves: u32 = sizes.iter().map(|size| moves_from(*size)).sum();
    let untouched = sizes.iter().map(|size| UntouchedRow::new(grundy, rows, *size)).collect_vec();

    // Rows of one size give the same counts, so only the first is worked through.
    let distinct = rows.playable().unique_by(|index| sizes[*index]);
    let traps = distinct.flat_map(|index| {
        let size = sizes[index];
        let others = balance.without(grundy.value(size));
        // Mirrored, so that one shift turns sizes into the amounts that reach them.
        let goals: NumberSet = (0..size)
            .filter(|rest| grundy.value(*rest) == others.losing_value())
            .map(|rest| MAX_COUNT - rest)
            .collect();
        let untouched = &untouched;
        rows.amounts_within(size).iter().map(move |amount| {
            let rest = size - amount;
            let after = others.with(grundy.value(rest));
            let here = goals.minus(MAX_COUNT - rest).intersection(&amounts).len();
            let elsewhere: u32 = (untouched.iter().enumerate())
                .filter(|(other, _)| *other != index)
                .map(|(_, row)| row.moves_to(after.without(row.value).losing_value()))
                .sum();
            Trap {
                bait: rows.move_in(index, amount),
                winning_replies: here + elsewhere,
                replies: all_moves - moves_from(size) + moves_from(rest),
            }
        })
    });
    let in_each_twin = |bait: Move| {
        let size = sizes[bait.row().map_or(0, |row| usize::from(row) - 1)];
        let twins = sizes.iter().positions(move |other| *other == size);
        twins.map(move |index| rows.move_in(index, bait.amount()))
    };
    Trap::sharpest(traps).into_iter().flat_map(in_each_twin).collect()
}

/// A row, and how many of its moves lead to each value.
struct UntouchedRow {
    value: u16,
    moves_to: Vec<u32>,
}

impl UntouchedRow {
    fn new(grundy: &Grundy, rows: &Rows, size: u16) -> Self {
        let mut moves_to = vec![0; usize::from(size)];
        for amount in rows.amounts_within(size).iter() {
            moves_to[usize::from(grundy.value(size - amount))] += 1;
        }
        Self { value: grundy.value(size), moves_to }
    }

    fn moves_to(&self, value: u16) -> u32 {
        self.moves_to.get(usize::from(value)).copied().unwrap_or(0)
    }
}
