//! The families of games, a folder each, and what they have in common.

mod common;
#[cfg(test)]
mod conformance;

pub(crate) use cards::Condition;
pub use common::*;

macro_rules! families {
    ($($folder:ident::$family:ident),* $(,)?) => {
        /// What is on the table.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Table {
            $($family($folder::$family),)*
        }

        /// Tells the families apart where there is no table, as in a move.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) enum FamilyTag {
            $($family,)*
        }

        impl FamilyTag {
            pub fn kind(self) -> &'static Kind {
                match self {
                    $(Self::$family => &$folder::KIND,)*
                }
            }
        }

        impl Table {
            pub fn family(&self) -> FamilyTag {
                match self {
                    $(Self::$family(_) => FamilyTag::$family,)*
                }
            }
        }

        $(impl OwnTable for $folder::$family {
            fn within(table: &Table) -> Option<&Self> {
                if let Table::$family(own) = table { Some(own) } else { None }
            }
        })*

        /// The classic ones come first, here and in every list that a member sees.
        pub(crate) static KINDS: &[&Kind] = &[$(&$folder::KIND),*];

        $(impl From<$folder::$family> for Table {
            fn from(table: $folder::$family) -> Self {
                Self::$family(table)
            }
        })*

        impl std::ops::Deref for Table {
            type Target = dyn Family;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$family(table) => table,)*
                }
            }
        }

        impl std::ops::DerefMut for Table {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$family(table) => table,)*
                }
            }
        }
    };
}

mod cards;
mod chomp;
mod fibonacci;
mod kayles;
mod rows;
pub(crate) mod sums;
mod wythoff;

families! {
    rows::Rows,
    cards::Cards,
    wythoff::Wythoff,
    fibonacci::Fibonacci,
    kayles::Kayles,
    chomp::Chomp,
    sums::Sum,
}
