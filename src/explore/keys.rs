//! Where stopping wins, which is where the player who has just moved wins with best play.

use std::collections::BTreeMap;

use super::{
    Aim, Pairs, Unanswerable, Values,
    reach::{Budget, Reach},
};
use crate::{rules::Record, solver::Solver};

/// The key positions among all that one or more moves can reach.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Keys {
    pub map: Map,
    /// The rows' Grundy values, if they allow only a set of amounts.
    pub values: Option<Values>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Map {
    Numbers(Numbers),
    Pairs(Pairs),
    Aims(Vec<Aim>),
}

/// A game's numbers by whether stopping there wins, each list in rising order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Numbers {
    pub always: Vec<u16>,
    pub sometimes: Vec<u16>,
    pub never: Vec<u16>,
    /// The numbers in `sometimes` at which most stops win, which are the easiest to take for keys.
    pub tempting: Vec<u16>,
}

impl Keys {
    pub fn new(solver: &Solver, record: &Record) -> Result<Self, Unanswerable> {
        let position = record.position();
        let table = record.position().table();
        let map = match (table.number(), table.pair()) {
            (Some(_), _) => Map::Numbers(Numbers::new(solver, record)?),
            (_, Some(sizes)) => Map::Pairs(Pairs::new(&solver.strategy(position), position, sizes)),
            (None, None) => Map::Aims(Aim::small_ones(solver, record)?),
        };
        Ok(Self { map, values: Values::of(position) })
    }
}

impl Numbers {
    fn new(solver: &Solver, record: &Record) -> Result<Self, Unanswerable> {
        let reach = Reach::whole(record, Budget::full())?;
        let strategy = solver.strategy(record.position());
        let mut tallies = BTreeMap::<u16, (u32, u32)>::new();
        for stop in reach.stops() {
            let Some(number) = stop.position.table().number() else { continue };
            let (wins, stops) = tallies.entry(number).or_default();
            *wins += u32::from(!strategy.wins(&stop.position));
            *stops += 1;
        }
        let mut numbers = Self::default();
        for (number, (wins, stops)) in tallies {
            match wins {
                0 => numbers.never.push(number),
                _ if wins == stops => numbers.always.push(number),
                _ => {
                    numbers.sometimes.push(number);
                    if 2 * wins > stops {
                        numbers.tempting.push(number);
                    }
                }
            }
        }
        Ok(numbers)
    }
}
