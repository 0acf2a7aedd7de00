//! The key positions of two rows: a picture on Discord, and a grid of signs in a terminal.

use std::sync::Arc;

use itertools::Itertools;

use crate::{
    explore::Pairs,
    view::{Attachment, Reader},
    words::{Grid, Text, say},
};

const PAIRS_NAMED: usize = 12;
/// The grid stops at this size, to fit a terminal of 80 columns.
const LARGEST_DRAWN: u16 = 35;
const LABEL_EVERY: u16 = 5;
const WINS: &str = "#";

pub(super) fn in_words(pairs: &Pairs, reader: &Reader) -> Text {
    let legend = if reader.has_buttons() {
        say!(explore_picture_legend)
    } else {
        Text::lines([say!(explore_grid_legend, sign = WINS), grid(pairs)])
    };
    Text::lines([named(pairs), legend])
}

pub(super) fn attachment(pairs: &Pairs, png: &Arc<[u8]>) -> Attachment {
    let [first, second] = pairs.sizes;
    let description = Text::spaced([say!(explore_picture, first, second), named(pairs)]);
    Attachment {
        name: "keys.png".to_owned(),
        bytes: Arc::clone(png),
        description: Some(description),
    }
}

fn named(pairs: &Pairs) -> Text {
    let mut winning =
        pairs.winning().map(|[first, second]| format!("({first}, {second})")).peekable();
    match winning.peek() {
        Some(_) => say!(explore_pairs, pairs = Text::first_few(winning, PAIRS_NAMED)),
        None => say!(explore_no_pairs),
    }
}

fn grid(pairs: &Pairs) -> Text {
    let [across, up] = pairs.sizes.map(|size| size.min(LARGEST_DRAWN));
    let sign = |pair| match pairs.wins(pair) {
        Some(true) => WINS,
        Some(false) => "·",
        None => " ",
    };
    let line = |y| format!("{y:>2} | {}", (0..=across).map(|x| sign([x, y])).join(" "));
    let axis = format!("   +{}", "--".repeat(usize::from(across) + 1));
    let width = 2 * usize::from(LABEL_EVERY);
    let labels = (0..=across).step_by(LABEL_EVERY.into()).map(|x| format!("{x:<width$}")).join("");
    Grid::of_lines((0..=up).rev().map(line).chain([axis, format!("     {labels}")])).into()
}
