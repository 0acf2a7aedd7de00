//! The Grundy values of a set of amounts, and their period where it can be proved.

use crate::{games::Table, rules::Position, words::Word};

/// The Grundy values of normal play, which a misère game also goes by.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Values {
    /// From an empty row up to the largest on the table.
    pub by_size: Vec<u16>,
    pub period: Option<Period>,
    /// The name of an endless set that the amounts are the start of. No period holds for all of that.
    pub cut_from: Option<Word>,
}

/// From the size `start` on, the values are `cycle` over and over, for rows of any size.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Period {
    pub start: usize,
    pub cycle: Vec<u16>,
}

impl Values {
    pub(super) fn of(position: &Position) -> Option<Self> {
        let Table::Rows(rows) = position.table() else { return None };
        let (amounts, mut by_size) = rows.values_by_size()?;
        let cut_from = rows.name_of_amounts();
        let period = Period::proved_by(&by_size, amounts.iter().last()?.into())
            .filter(|_| cut_from.is_none());
        let largest = rows.largest();
        by_size.truncate(usize::from(largest) + 1);
        Some(Self { by_size, period, cut_from })
    }
}

impl Period {
    /// A value depends only on the `largest_amount` before it. So once that many in a row have
    /// come round again, all later ones do too. Finds the shortest period, and its earliest start.
    fn proved_by(values: &[u16], largest_amount: usize) -> Option<Self> {
        (1..values.len()).find_map(|length| {
            let apart = values.iter().zip(&values[length..]);
            let repeated = apart.rev().take_while(|(earlier, later)| earlier == later).count();
            let start = values.len() - length - repeated;
            if repeated >= largest_amount {
                Some(Self { start, cycle: values[start..][..length].to_vec() })
            } else {
                None
            }
        })
    }
}
