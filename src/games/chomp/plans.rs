//! The few shapes that a simple plan wins for whoever leaves them.

use strum::VariantArray;

use super::Chomp;
use crate::{
    games::Position,
    words::{Text, say},
};

#[derive(Clone, Copy, VariantArray)]
pub(super) enum Plan {
    /// Only the first row and the first column are left, and they are equal.
    EqualArms,
    /// Rows of n + 1 and n.
    TwoRows,
    TwoColumns,
    /// Rows of n + 2, n and 2.
    ThreeRows,
    ThreeColumns,
}

impl Plan {
    /// The plan that a position keeps to.
    pub fn of(position: &Position) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|plan| plan.fits(position))
    }

    pub fn fits(self, position: &Position) -> bool {
        let bar: &Chomp = position.of();
        let rows = [0, 1, 2, 3].map(|row| bar.lengths[row]);
        let columns = [1, 2, 3, 4].map(|column| bar.height(column));
        let has_equal_arms = !bar.has(2, 2) && rows[0] == columns[0];
        match (self, if matches!(self, Self::TwoRows | Self::ThreeRows) { rows } else { columns }) {
            // Two arms of one square each are the ending, where misère differs.
            (Self::EqualArms, _) => has_equal_arms && (rows[0] > 2 || !position.is_misere()),
            _ if position.is_misere() => false,
            (Self::TwoRows | Self::TwoColumns, [first, second, 0, _]) => first == second + 1,
            (Self::ThreeRows | Self::ThreeColumns, [first, second, 2, 0]) => first == second + 2,
            _ => false,
        }
    }

    /// The shape, as the object of "leave".
    pub fn shape(self) -> Text {
        match self {
            Self::EqualArms => say!(chomp_equal_arms),
            Self::TwoRows => say!(chomp_two_rows),
            Self::TwoColumns => say!(chomp_two_columns),
            Self::ThreeRows => say!(chomp_three_rows),
            Self::ThreeColumns => say!(chomp_three_columns),
        }
    }

    pub fn how_it_goes_on(self, position: &Position) -> Text {
        match self {
            Self::EqualArms if position.is_misere() => say!(chomp_copy_misere),
            Self::EqualArms => say!(chomp_copy),
            Self::TwoRows | Self::TwoColumns => say!(chomp_restore),
            Self::ThreeRows | Self::ThreeColumns => say!(chomp_restore_or_simplify),
        }
    }
}
