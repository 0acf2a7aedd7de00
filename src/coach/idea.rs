//! The idea that decides a position, applied to that position.

use std::iter;

use itertools::Itertools;

use crate::{
    rules::{Cards, Ending, Move, NumberSet, Position, Rows, Table},
    solver::{Grundy, Strategy},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Idea {
    KeyNumbers(KeyNumbers),
    KeyTotals(KeyTotals),
    Columns(Columns),
    Singles(Singles),
}

/// One row, or cards that never run out: whoever leaves a key number wins.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeyNumbers {
    /// The matches in the row, or the room left under the target.
    pub left: u16,
    /// Up to `left`, in rising order.
    pub keys: Vec<u16>,
    /// What any take and the reply to it can be made to add up to, where that is so simple.
    pub round: Option<u16>,
    /// Set for cards, whose players think in totals.
    pub target: Option<u16>,
}

/// A limited deck, where the key totals hold only while the cards last.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeyTotals {
    /// What would hold if the cards never ran out.
    pub endless: KeyNumbers,
    /// The cards that would reach a key total now.
    pub routes: Vec<Route>,
    /// Each value, and how many are on the table.
    pub stock: Vec<(u16, u16)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Route {
    pub card: u16,
    pub total: u16,
    pub copies: u16,
    pub wins: bool,
}

/// Several rows, split into ones, twos, fours...: whoever leaves every column even wins.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Columns {
    pub values: Values,
    /// Each column's weight and how many rows have it, heaviest first.
    pub counts: Vec<(u16, usize)>,
}

/// The end of a misère game: whoever leaves an odd number of ones and nothing larger wins.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Singles {
    pub values: Values,
    pub ones: usize,
    /// The one row that counts as more than 1, if there is one.
    pub large_row: Option<u16>,
}

/// What each row counts as.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Values {
    pub of_rows: Vec<u16>,
    /// A row counts as its size where any amount may be taken.
    pub are_sizes: bool,
    /// Where set, a row counts as what is left after rounds of this many.
    pub round: Option<u16>,
}

impl Idea {
    pub fn of(strategy: &Strategy, position: &Position) -> Self {
        let ending = position.ending();
        match position.table() {
            Table::Cards(cards) => in_deck(strategy, position, cards),
            Table::Rows(rows) => match rows.playable().at_most_one() {
                Ok(only) => {
                    let left = only.map_or(0, |index| rows.sizes()[index]);
                    Self::KeyNumbers(KeyNumbers::new(rows, left, ending, None))
                }
                Err(_) => in_rows(rows, ending),
            },
        }
    }
}

impl KeyNumbers {
    fn new(rows: &Rows, left: u16, ending: Ending, target: Option<u16>) -> Self {
        let grundy = Grundy::new(rows);
        let keys = (0..=left).filter(|size| !grundy.wins(&[*size], ending)).collect();
        Self { left, keys, round: round(rows), target }
    }

    pub fn is_on_key(&self) -> bool {
        self.keys.last() == Some(&self.left)
    }
}

fn round(rows: &Rows) -> Option<u16> {
    let take = rows.take()?;
    let largest = take.len() as u16;
    (*take == NumberSet::up_to(largest)).then_some(largest + 1)
}

fn in_deck(strategy: &Strategy, position: &Position, cards: &Cards) -> Idea {
    let endless =
        KeyNumbers::new(&cards.as_row(), cards.room(), position.ending(), Some(cards.target()));
    let stock = cards.values().iter().map(|card| Some((card, cards.left(card)?)));
    let Some(stock) = stock.collect::<Option<Vec<_>>>() else { return Idea::KeyNumbers(endless) };
    let route = |&(card, copies): &(u16, u16)| {
        endless.keys.contains(&cards.room().checked_sub(card)?).then(|| {
            let wins =
                position.after(Move::new(None, card)).is_ok_and(|next| !strategy.wins(&next));
            Route { card, total: cards.total() + card, copies, wins }
        })
    };
    let routes = stock.iter().filter_map(route).collect();
    Idea::KeyTotals(KeyTotals { endless, routes, stock })
}

fn in_rows(rows: &Rows, ending: Ending) -> Idea {
    let grundy = Grundy::new(rows);
    let of_rows = rows.sizes().iter().map(|size| grundy.value(*size)).collect_vec();
    let large_row = of_rows.iter().positions(|value| *value > 1).at_most_one().ok();
    let ones = of_rows.iter().filter(|value| **value == 1).count();
    let heaviest = of_rows.iter().max().and_then(|value| value.checked_ilog2()).unwrap_or(0);
    let count = |weight: u16| (weight, of_rows.iter().filter(|value| *value & weight != 0).count());
    let counts = (0..=heaviest).rev().map(|power| count(1 << power)).collect();
    let values = Values { are_sizes: of_rows == rows.sizes(), of_rows, round: round(rows) };
    match large_row {
        Some(large) if ending == Ending::Misere => {
            Idea::Singles(Singles { values, ones, large_row: large.map(|index| index as u16 + 1) })
        }
        _ => Idea::Columns(Columns { values, counts }),
    }
}

/// A winning move, and why it wins.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Win {
    pub play: Move,
    pub leaves: Position,
    /// The idea, applied to what the move leaves.
    pub idea: Idea,
    /// How a limited deck plays out from there, since no rule of thumb can show it.
    pub line: Vec<Move>,
}

impl Win {
    /// Long enough for any game of Thirty-one.
    const LONGEST_LINE: usize = 16;

    /// `None` in a lost or finished position.
    pub fn find(strategy: &Strategy, position: &Position) -> Option<Self> {
        let quickest = strategy.best_win(position)?;
        let ends_the_game = position.after(quickest).is_ok_and(|next| next.is_over());
        // A key total that holds is the move that the hints have led up to.
        let holds = |card: &Move| position.after(*card).is_ok_and(|next| !strategy.wins(&next));
        let on_key = to_key_totals(strategy, position).find(holds).filter(|_| !ends_the_game);
        let play = on_key.unwrap_or(quickest);
        let leaves = position.after(play).ok()?;
        let idea = Idea::of(strategy, &leaves);
        let line = match idea {
            Idea::KeyTotals(_) => whole_line(strategy, leaves.clone()),
            _ => Vec::new(),
        };
        Some(Self { play, leaves, idea, line })
    }
}

/// Best play to the end, with the loser keeping to key totals while it can. Empty if that is long.
fn whole_line(strategy: &Strategy, mut position: Position) -> Vec<Move> {
    let mut loser_moves = false;
    let next = || {
        loser_moves = !loser_moves;
        let planned = if loser_moves { by_key_totals(strategy, &position) } else { None };
        let chosen = planned.or_else(|| strategy.best_move(&position))?;
        position.play(chosen).ok()
    };
    let line = iter::from_fn(next).take(Win::LONGEST_LINE + 1).collect_vec();
    if line.len() > Win::LONGEST_LINE { Vec::new() } else { line }
}

/// The card that somebody who trusts the key totals would take, if it is there to take.
pub(super) fn by_key_totals(strategy: &Strategy, position: &Position) -> Option<Move> {
    to_key_totals(strategy, position).next()
}

fn to_key_totals(strategy: &Strategy, position: &Position) -> impl Iterator<Item = Move> {
    let routes = match Idea::of(strategy, position) {
        Idea::KeyTotals(idea) => idea.routes,
        _ => Vec::new(),
    };
    routes.into_iter().filter(|route| route.copies > 0).map(|route| Move::new(None, route.card))
}

/// What is wrong with a move that throws a win away.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Refutation {
    pub tried: Move,
    /// `None` where the move was the last one of a misère game.
    pub reply: Option<Win>,
}

impl Refutation {
    /// `None` for a winning move, an illegal one, or any move in a lost position.
    pub fn of(strategy: &Strategy, position: &Position, tried: Move) -> Option<Self> {
        let next = position.after(tried).ok()?;
        (strategy.wins(position) && strategy.wins(&next))
            .then(|| Self { tried, reply: Win::find(strategy, &next) })
    }
}
