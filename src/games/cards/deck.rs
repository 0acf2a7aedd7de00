//! Limited decks, solved by working backwards through every combination of cards taken.

use super::Cards;
use crate::games::{Ending, Position, Solved};

/// What a position is worth to the player who has just moved into it: `WON - n` if they win
/// after `n` more moves, and the negative if they lose. So the best move has the highest worth.
type Worth = i16;
const WON: Worth = 30_000;
const UNREACHABLE: Worth = Worth::MIN;

/// One card value, as a digit of the index into the table.
#[derive(Clone, Copy, Debug)]
struct Digit {
    value: u16,
    /// How many of these cards one game can take.
    most: u16,
    stride: usize,
}

#[derive(Debug)]
pub(super) struct DeckTable {
    digits: Vec<Digit>,
    worths: Box<[Worth]>,
}

pub(super) fn bytes(cards: &Cards) -> usize {
    positions(cards) * size_of::<Worth>()
}

fn positions(cards: &Cards) -> usize {
    digits(cards).map(|digit| usize::from(digit.most) + 1).product()
}

fn digits(cards: &Cards) -> impl Iterator<Item = Digit> {
    cards.values().iter().scan(1, |next_stride, value| {
        let most = (cards.target() / value).min(cards.copies().unwrap_or(u16::MAX));
        let stride = *next_stride;
        *next_stride *= usize::from(most) + 1;
        Some(Digit { value, most, stride })
    })
}

impl DeckTable {
    pub(super) fn solve(cards: &Cards, ending: Ending) -> Self {
        let digits: Vec<Digit> = digits(cards).collect();
        let mut worths = vec![UNREACHABLE; positions(cards)].into_boxed_slice();
        let last_move = if ending == Ending::Normal { WON } else { -WON };
        fill(&mut worths, &digits, cards.target(), last_move);
        Self { digits, worths }
    }

    /// Whether the player to move wins, and how many moves the game then lasts.
    fn verdict(&self, cards: &Cards) -> (bool, u32) {
        let place = |digit: &Digit| usize::from(cards.taken(digit.value)) * digit.stride;
        let worth = self.worths[self.digits.iter().map(place).sum::<usize>()];
        (worth < 0, u32::from(WON.abs_diff(worth.abs())))
    }
}

impl Solved for DeckTable {
    fn wins(&self, position: &Position) -> bool {
        self.verdict(position.of()).0
    }

    fn length(&self, position: &Position) -> Option<u32> {
        Some(self.verdict(position.of()).1)
    }
}

/// Solves a block of positions that differ only in `digits`.
///
/// On entry each cell holds the best worth that taking any other card leads to. Taking one of the
/// highest digit moves a whole part of the block onto the next, so those moves are compared slice
/// against slice, which the compiler turns into vector instructions.
fn fill(block: &mut [Worth], digits: &[Digit], room: u16, last_move: Worth) {
    let Some((digit, lower)) = digits.split_last() else { return };
    let most = digit.most.min(room / digit.value);
    if lower.is_empty() {
        let mut one_more = UNREACHABLE;
        for cell in block[..=usize::from(most)].iter_mut().rev() {
            let best = one_more.max(*cell);
            *cell = if best == UNREACHABLE { last_move } else { best.signum() - best };
            one_more = *cell;
        }
        return;
    }
    let mut one_more: &[Worth] = &[];
    for (taken, part) in (0..most + 1).zip(block.chunks_exact_mut(digit.stride)).rev() {
        for (best, next) in part.iter_mut().zip(one_more) {
            *best = (*best).max(*next);
        }
        fill(part, lower, room - taken * digit.value, last_move);
        one_more = part;
    }
}
