//! The answers to `keys` and `list`.

mod conjecture;
mod keys;
mod listing;
mod pairs;

pub(super) use conjecture::findings;

use super::{Reader, Reply, names};
use crate::{
    explore::{Exploration, Finding},
    rules::Record,
    words::Text,
};

pub(super) fn show(Exploration { record, finding }: &Exploration, reader: &Reader) -> Reply {
    match finding {
        Finding::Keys(overview) => keys::show(record, overview, reader),
        Finding::Conjecture(conjecture) => conjecture::show(record, conjecture, reader),
        Finding::List(excerpt) => listing::show(record, excerpt, reader),
    }
}

fn title(record: &Record, reader: &Reader) -> Text {
    names::position_title(record, reader.presets)
}

/// How many of a long list to show. A terminal has room for all.
fn room(on_discord: usize, reader: &Reader) -> usize {
    if reader.has_buttons() { on_discord } else { usize::MAX }
}
