//! Nim values. In normal play every table plays like one Nim row, whose size is the least value that no move leads to.

use std::collections::HashMap;

use super::{Ending, Position};
use crate::games::Table;

/// The most moves that a search for values may try. Four such searches fit the time for one move.
const MOST_STEPS: u64 = 150_000;

/// The values of one table, and of all that can follow it.
pub(crate) struct NimValues(Box<dyn Fn(&Table) -> u16 + Send + Sync>);

impl NimValues {
    pub fn by_theory(value: impl Fn(&Table) -> u16 + Send + Sync + 'static) -> Self {
        Self(Box::new(value))
    }

    /// Whether [`Self::of`] gives any. This takes no search.
    pub fn exist_for(table: &Table) -> bool {
        table.steps_to_value() <= MOST_STEPS
    }

    pub fn of(table: &Table) -> Option<Self> {
        Self::exist_for(table)
            .then(|| table.values_by_theory().unwrap_or_else(|| Self::by_search(table)))
    }

    pub fn value(&self, table: &Table) -> u16 {
        (self.0)(table)
    }

    fn by_search(table: &Table) -> Self {
        let normal = |table: &Table| Position::new(table.clone(), Ending::Normal).normalised();
        let mut known = HashMap::new();
        search(normal(table), &mut known);
        Self::by_theory(move |table| known[&normal(table)])
    }
}

fn search(position: Position, known: &mut HashMap<Position, u16>) -> u16 {
    if let Some(value) = known.get(&position) {
        return *value;
    }
    let mut reached: Vec<u16> =
        position.successors().map(|(_, next)| search(next.normalised(), known)).collect();
    reached.sort_unstable();
    reached.dedup();
    let least_missing =
        reached.iter().zip(0..).take_while(|(value, wanted)| *value == wanted).count() as u16;
    known.insert(position, least_missing);
    least_missing
}
