//! All that a member reads or types, in every language that `locales/` holds.

#[cfg(test)]
mod arguments;
mod cursor;
mod grid;
mod language;
mod render;
#[cfg(test)]
pub(crate) mod tests;
mod text;
mod tokens;

pub(crate) use cursor::{Cursor, Word};
pub(crate) use grid::{Align, Grid, PHONE_WIDTH};
pub(crate) use language::Language;
pub(crate) use render::{Markup, Renderer};
pub(crate) use text::Text;
pub(crate) use tokens::{Token, is_denying, is_doubting, is_form_of, is_slip_for, nearest, tokens};

/// A struct for each English message, and a constant for each `word-` entry.
#[expect(non_camel_case_types)]
pub(crate) mod catalogue {
    use super::{Text, Word};

    include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
}
pub(crate) use catalogue as word;

/// A message with its arguments, as in `say!(your_move, name, limit = 5)`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::catalogue::$id {
            $($name: $crate::words::Text::from($crate::words::say!(@value $name $($value)?)),)*
        }
        .text()
    };
}
pub(crate) use say;
