//! The families of games, a folder each, and what they have in common.

mod common;
#[cfg(test)]
mod conformance;

pub use common::*;

macro_rules! families {
    ($($folder:ident::$family:ident),* $(,)?) => {
        /// What is on the table.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Table {
            $($family($folder::$family),)*
        }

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
mod wythoff;

families! {
    rows::Rows,
    cards::Cards,
    wythoff::Wythoff,
    fibonacci::Fibonacci,
    kayles::Kayles,
    chomp::Chomp,
}
