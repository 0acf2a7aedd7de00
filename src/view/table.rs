//! Draws what is on the table, narrow enough for a phone and with every count in digits.

use itertools::Itertools;

use super::words::{code_block, face, some};
use crate::rules::{Cards, Position, Record, Rows, Table};

pub(super) const WIDTH: usize = 32;

pub(super) fn draw(record: &Record) -> String {
    match (record.position().table(), record.start().table()) {
        (Table::Cards(cards), _) => format!("{}\n{}", code_block(deck(cards)), total(cards)),
        (Table::Rows(rows), Table::Rows(start)) => code_block(matches(rows, start)),
        (Table::Rows(rows), Table::Cards(_)) => code_block(matches(rows, rows)),
    }
}

/// The table as part of a sentence.
pub(super) fn in_one_line(position: &Position) -> String {
    match position.table() {
        Table::Rows(rows) => match rows.sizes() {
            [size] => format!("**{}** left.", some(size, "match")),
            sizes => format!("Rows **{}**.", sizes.iter().format(" ")),
        },
        Table::Cards(cards) => {
            let stock = cards.values().iter().filter_map(|card| Some((card, cards.left(card)?)));
            let stock = stock.map(|(card, left)| format!(" {}×{left}", face(card))).join("");
            total(cards) + &stock
        }
    }
}

fn total(cards: &Cards) -> String {
    format!("Total **{}** of {}.", cards.total(), cards.target())
}

fn deck(cards: &Cards) -> Vec<String> {
    let left = |card| cards.left(card).unwrap_or(0);
    match cards.copies() {
        None => {
            vec![cards.values().iter().map(face).join("  "), "(these never run out)".to_owned()]
        }
        Some(copies @ ..=4) => {
            let pile = |card| {
                let places = (0..copies)
                    .map(|place| if place < left(card) { face(card) } else { "·".to_owned() });
                format!("{} ({})", places.format(" "), left(card))
            };
            let piles = cards.values().iter().map(pile).collect_vec();
            piles.chunks(2).map(|pair| pair.join("   ")).collect()
        }
        Some(copies) => {
            let width = copies.to_string().len().max(2) + 1;
            let line = |label: &str, cell: &dyn Fn(u16) -> String| {
                cards
                    .values()
                    .iter()
                    .fold(label.to_owned(), |line, card| format!("{line}{:>width$}", cell(card)))
            };
            vec![line("Card", &face), line("Left", &|card| left(card).to_string())]
        }
    }
}

fn matches(rows: &Rows, start: &Rows) -> Vec<String> {
    let largest = |rows: &Rows| usize::from(rows.sizes().iter().copied().max().unwrap_or(0));
    let count = rows.sizes().len();
    let label = |row: usize| match count {
        1 => String::new(),
        ..10 => format!("Row {row}  "),
        _ => format!("Row {row:<2}  "),
    };
    let digits = largest(start).to_string().len();
    let room = WIDTH - label(1).len() - digits - 2;
    // Laid out for the first board where that fits, so that the picture keeps still.
    let layouts = [(1, largest(start)), (5, largest(start)), (5, largest(rows))];
    let layout = layouts
        .into_iter()
        .map(|(group, most)| (group, (most + most.div_ceil(group)).saturating_sub(1)));
    let layout = layout.into_iter().find(|(_, width)| *width <= room);
    let line = |(row, size): (usize, &u16)| match layout {
        _ if count == 1 && *size == 0 => some(size, "match"),
        Some((group, width)) => {
            // A lone row has no others to line up with.
            let (width, digits) = if count == 1 { (0, 0) } else { (width, digits) };
            let groups =
                vec!['|'; usize::from(*size)].chunks(group).map(String::from_iter).join(" ");
            format!("{}{groups:width$}  {size:>digits$}", label(row))
        }
        None if count == 1 => some(size, "match"),
        None => format!("{}{size:>digits$}", label(row)),
    };
    (1..).zip(rows.sizes()).map(line).collect()
}
