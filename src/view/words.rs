//! Small phrases that many messages share.

use std::{fmt::Display, time::Duration};

use itertools::Itertools;

use crate::{
    ids::MemberId,
    referee::Player,
    rules::{Ending, GameChoice, Move, NumberSet, Position, Presets, Record, Table},
    time::Timestamp,
};

pub(super) fn mention(member: MemberId) -> String {
    format!("<@{}>", member.0)
}

pub(super) fn name(player: Player) -> String {
    match player {
        Player::Member(member) => mention(member),
        Player::Bot => "me".to_owned(),
        Player::Forgotten => "a former player".to_owned(),
    }
}

pub(super) fn countdown(to: Timestamp) -> String {
    format!("<t:{}:R>", to.seconds())
}

pub(super) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `1 hint`, `2 hints`, `3 matches`.
pub(super) fn some(count: impl Display, thing: &str) -> String {
    let count = count.to_string();
    let ending = match thing {
        _ if count == "1" => "",
        _ if thing.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{count} {thing}{ending}")
}

/// `a, b or c`.
pub(super) fn series(items: impl IntoIterator<Item: Display>, last_joint: &str) -> String {
    let items = items.into_iter().collect_vec();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {last_joint} {last}", most.iter().format(", "))
        }
        _ => items.iter().join(""),
    }
}

/// The first few, with an ellipsis if there are more.
pub(super) fn first_few(items: impl IntoIterator<Item: Display>, most: usize) -> String {
    let mut items = items.into_iter();
    let shown = items.by_ref().take(most).join(", ");
    if items.next().is_some() { shown + ", …" } else { shown }
}

/// `53,288,020`.
pub(super) fn grouped(number: u128) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1_000), number % 1_000),
    }
}

pub(super) fn span(duration: Duration) -> String {
    let seconds = duration.as_secs();
    let parts = [
        (seconds / 86_400, "day"),
        (seconds / 3_600 % 24, "hour"),
        (seconds / 60 % 60, "minute"),
        (seconds % 60, "second"),
    ];
    let mut named = parts.into_iter().filter(|(count, _)| *count > 0).peekable();
    if named.peek().is_none() {
        some(0, "second")
    } else {
        named.map(|(count, unit)| some(count, unit)).join(" ")
    }
}

pub(super) fn face(card: u16) -> String {
    if card == 1 { "A".to_owned() } else { card.to_string() }
}

/// `an ace`, `a 5`.
pub(super) fn a_card(card: u16) -> String {
    match card {
        1 => "an ace".to_owned(),
        8 => "an 8".to_owned(),
        _ => format!("a {card}"),
    }
}

/// `aces`, `5s`.
pub(super) fn cards_of(card: u16) -> String {
    if card == 1 { "aces".to_owned() } else { format!("{card}s") }
}

/// `1, 3 or 4`, `1 to 12`. A very long list is cut short.
pub(super) fn amounts(set: &NumberSet) -> String {
    const MOST: usize = 8;
    let pieces = set.runs().flat_map(|(first, last)| match last - first {
        ..3 => (first..=last).map(|amount| amount.to_string()).collect(),
        _ => vec![format!("{first} to {last}")],
    });
    let pieces = pieces.take(MOST + 1).collect_vec();
    if pieces.len() > MOST { first_few(pieces, MOST) } else { series(pieces, "or") }
}

/// What a move takes: `a 5`, `2`, `2 from row 1`.
pub(super) fn taking(position: &Position, play: Move) -> String {
    match (position.table(), play.row()) {
        (Table::Cards(_), _) => a_card(play.amount()),
        (Table::Rows(_), Some(row)) => format!("{} from row {row}", play.amount()),
        (Table::Rows(_), None) => play.amount().to_string(),
    }
}

/// A move as an entry in a list.
pub(crate) fn move_label(position: &Position, play: Move) -> String {
    match play.row() {
        Some(row) => format!("Row {row}: take {}", play.amount()),
        None => format!("Take {}", taking(position, play)),
    }
}

/// Everything that the player to move can take.
pub(super) fn choices(position: &Position) -> String {
    match position.table() {
        Table::Cards(_) => series(position.legal_moves().map(|card| a_card(card.amount())), "or"),
        Table::Rows(rows) => match (rows.playable().exactly_one().ok(), rows.take()) {
            (Some(only), _) => {
                let from = if position.has_several_rows() {
                    format!(" from row {}", only + 1)
                } else {
                    String::new()
                };
                amounts(&rows.amounts_within(rows.sizes()[only])) + &from
            }
            (None, Some(_)) => {
                let largest = rows.sizes().iter().copied().max().unwrap_or(0);
                format!("{} from one row", amounts(&rows.amounts_within(largest)))
            }
            (None, None) => "any number from one row".to_owned(),
        },
    }
}

/// A game's name, short enough for a heading.
pub(super) fn title(record: &Record, presets: &Presets) -> String {
    if let Some(preset) = presets.of(record) {
        return preset.title.clone();
    }
    let table = match record.start().table() {
        Table::Cards(cards) => {
            let copies = cards.copies().map(|copies| format!(" ×{copies}")).unwrap_or_default();
            format!("Cards {}{copies} to {}", cards.values(), cards.target())
        }
        Table::Rows(rows) => {
            let take = match rows.take().map(NumberSet::to_string) {
                Some(take) if take.len() > 24 => ", listed amounts".to_owned(),
                Some(take) => format!(", take {take}"),
                None => String::new(),
            };
            match rows.sizes() {
                [size] if rows.take() == Some(&NumberSet::up_to(3)) => some(size, "match"),
                [size] => format!("One row of {size}{take}"),
                sizes => format!("Rows {}{take}", sizes.iter().format(" ")),
            }
        }
    };
    if record.start().is_misere() { table + ", misère" } else { table }
}

pub(crate) fn choice_title(game: &GameChoice, presets: &Presets) -> String {
    match game {
        GameChoice::Fixed(record) if record.moves().is_empty() => title(record, presets),
        GameChoice::Fixed(record) => {
            format!("{} after {}", title(record, presets), some(record.moves().len(), "move"))
        }
        GameChoice::Random(Ending::Normal) => "Random rows".to_owned(),
        GameChoice::Random(Ending::Misere) => "Random rows, misère".to_owned(),
    }
}

/// How to play and how to win, in one line.
pub(super) fn rule(start: &Position) -> String {
    let fate = if start.is_misere() { "**loses**" } else { "wins" };
    match start.table() {
        Table::Cards(cards) => {
            let target = cards.target();
            let goal = match start.is_misere() {
                false => format!("Reach {target}, or pick the last card that fits, to win."),
                true => format!(
                    "It may not pass {target}, and whoever picks the last card that fits {fate}."
                ),
            };
            format!("Take turns adding a card to one total. {goal}")
        }
        Table::Rows(rows) => {
            let how_many = rows.take().map_or("any number of".to_owned(), amounts);
            let from = if start.has_several_rows() { " from one row" } else { "" };
            let empties = rows.take().is_none_or(|take| take.contains(1));
            let last = if empties { "takes the last match" } else { "makes the last move" };
            format!("Take turns removing {how_many} matches{from}. Whoever {last} {fate}.")
        }
    }
}

pub(super) fn code_block(lines: impl IntoIterator<Item = String>) -> String {
    format!("```\n{}\n```", lines.into_iter().map(|line| line.trim_end().to_owned()).format("\n"))
}
