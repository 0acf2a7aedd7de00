//! The few shapes that a simple plan wins for whoever leaves them, in normal play.

use super::Chomp;
use crate::words::{Text, say};

#[derive(Clone, Copy)]
pub(super) enum Plan {
    /// Only the first row and the first column are left, and they are equal.
    EqualArms,
    /// Two rows are left, and the first is longer by one square.
    TwoRows,
    TwoColumns,
}

impl Plan {
    /// The plan that a shape keeps to.
    pub fn of(bar: &Chomp) -> Option<Self> {
        [Self::EqualArms, Self::TwoRows, Self::TwoColumns].into_iter().find(|plan| plan.fits(bar))
    }

    pub fn fits(self, bar: &Chomp) -> bool {
        match self {
            Self::EqualArms => !bar.has(2, 2) && bar.lengths[0] == bar.height(1),
            Self::TwoRows => !bar.has(3, 1) && bar.lengths[0] == bar.lengths[1] + 1,
            Self::TwoColumns => !bar.has(1, 3) && bar.height(1) == bar.height(2) + 1,
        }
    }

    /// The shape, as the object of "leave".
    pub fn shape(self) -> Text {
        match self {
            Self::EqualArms => say!(chomp_equal_arms),
            Self::TwoRows => say!(chomp_two_rows),
            Self::TwoColumns => say!(chomp_two_columns),
        }
    }

    pub fn how_it_goes_on(self) -> Text {
        match self {
            Self::EqualArms => say!(chomp_copy),
            Self::TwoRows | Self::TwoColumns => say!(chomp_restore),
        }
    }
}
