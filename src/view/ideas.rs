//! The theory in a beginner's words. Each sentence says only what the coach's facts say.

use itertools::Itertools;

use super::words::{a_card, capital, cards_of, code_block, face, first_few, series, some};
use crate::coach::{Columns, Idea, KeyNumbers, KeyTotals, Singles, Values, Win};

/// More columns than this do not fit a phone.
const MOST_DRAWN: usize = 5;
const KEYS_SHOWN: usize = 6;

pub(super) fn nudge(idea: &Idea) -> &'static str {
    match idea {
        Idea::KeyNumbers(_) => {
            "Work backwards: what would you like to leave at the very end, and the turn before that?"
        }
        Idea::KeyTotals(_) => {
            "Work backwards from the target, and watch which cards are running low."
        }
        Idea::Columns(_) => "Look for a balanced table, on which you have an answer to every move.",
        Idea::Singles(_) => "The end is near: work out who will be left with the last move.",
    }
}

/// The idea, applied to a position in which somebody has to move.
pub(super) fn explain(idea: &Idea, to_move_wins: bool) -> String {
    match idea {
        Idea::KeyNumbers(idea) => key_numbers(idea),
        Idea::KeyTotals(idea) => key_totals(idea, to_move_wins),
        Idea::Columns(idea) => columns(idea),
        Idea::Singles(idea) => singles(idea),
    }
}

/// Why a move wins, as a sentence about "it".
pub(super) fn why(win: &Win) -> String {
    if win.leaves.is_over() {
        return "That is the last move, and wins.".to_owned();
    }
    match &win.idea {
        Idea::KeyNumbers(KeyNumbers { left, target: Some(target), .. }) => {
            format!("It stops on {}, a key total.", target - left)
        }
        Idea::KeyNumbers(KeyNumbers { left, round: Some(round), .. }) if left >= round => {
            format!(
                "It leaves {left}, a key number: from there, make each round add up to {round}."
            )
        }
        Idea::KeyNumbers(KeyNumbers { left, .. }) => format!("It leaves {left}, a key number."),
        Idea::KeyTotals(KeyTotals { endless, .. }) => {
            let total = endless.target.unwrap_or(0) - endless.left;
            let reason = match endless.is_on_key() {
                true => format!(
                    "It stops on {total}, a key total that holds with the cards that are left"
                ),
                false => format!(
                    "It stops on {total}, which is no key total but wins because cards run out"
                ),
            };
            match &win.line[..] {
                [] => format!("{reason}."),
                line => format!(
                    "{reason}. From there, play could go {}.",
                    line.iter().map(|card| face(card.amount())).format(" ")
                ),
            }
        }
        Idea::Columns(idea) => {
            format!("{}It leaves every column even: {}.", counted_as(&idea.values), tally(idea))
        }
        Idea::Singles(idea) => {
            format!(
                "It leaves an odd number of {} ({}), so the other side has to move last.",
                single_rows(idea),
                idea.ones
            )
        }
    }
}

fn keys(idea: &KeyNumbers) -> String {
    let as_seen = |left: &u16| idea.target.map_or(*left, |target| target - left);
    format!("**{}**", first_few(idea.keys.iter().rev().map(as_seen), KEYS_SHOWN))
}

fn key_numbers(idea: &KeyNumbers) -> String {
    let rounds = idea.round.filter(|_| idea.keys.len() > 1).map(|round| {
        format!(" They are {round} apart, because any take and the reply to it can be made to add up to {round}.")
    });
    let (rounds, keys) = (rounds.unwrap_or_default(), keys(idea));
    let verdict = if idea.is_on_key() { "which is one already" } else { "so one is within reach" };
    match idea.target {
        Some(target) => format!(
            "Whoever stops on a key total wins: {keys}.{rounds} The total is {}, {verdict}.",
            target - idea.left
        ),
        None => format!(
            "Whoever leaves a key number wins: {keys}.{rounds} The row has {}, {verdict}.",
            idea.left
        ),
    }
}

fn key_totals(idea: &KeyTotals, to_move_wins: bool) -> String {
    let plan = format!(
        "If cards never ran out, you would stop on the key totals: {}.",
        keys(&idea.endless)
    );
    let route = (idea.routes.iter()).max_by_key(|route| (route.wins, route.copies > 0));
    let finding = match route {
        Some(route) if route.wins => {
            format!(
                "Here {} holds, and the card that reaches it is on the table ({} left).",
                route.total, route.copies
            )
        }
        Some(route) if route.copies > 0 => format!(
            "Here they mislead: {} reaches {}, but loses because cards run out.",
            a_card(route.card),
            route.total
        ),
        Some(route) => {
            format!("But the {} that would reach {} are gone.", cards_of(route.card), route.total)
        }
        None if to_move_wins => {
            "The total is on one, but it does not hold, because cards run out.".to_owned()
        }
        None => "The total is on one, and it holds.".to_owned(),
    };
    let advice = match to_move_wins && !idea.routes.iter().any(|route| route.wins) {
        true => " Look for a card that the other side will run short of.",
        false => "",
    };
    let stock = idea.stock.iter().map(|(card, left)| format!("{}×{left}", face(*card)));
    format!("{plan} {finding}{advice}\nCards left: {}.", stock.format(" "))
}

fn counted_as(values: &Values) -> String {
    let counts = values.of_rows.iter().format(", ");
    match values.round {
        _ if values.are_sizes => String::new(),
        Some(round) => format!("Rounds of {round} cancel out, so the rows count as {counts}. "),
        None => format!("With these amounts, the rows play like ordinary Nim rows of {counts}. "),
    }
}

fn column_name(weight: u16, count: usize) -> String {
    let word = match weight {
        1 => "one",
        2 => "two",
        4 => "four",
        8 => "eight",
        _ => return format!("{count} of {weight}"),
    };
    some(count, word)
}

fn tally(idea: &Columns) -> String {
    series(idea.counts.iter().map(|(weight, count)| column_name(*weight, *count)), "and")
}

fn columns(idea: &Columns) -> String {
    let odd = idea
        .counts
        .iter()
        .filter(|(_, count)| count % 2 == 1)
        .map(|(weight, _)| format!("{weight}s"))
        .collect_vec();
    let verdict = match odd[..] {
        [] => "All are even already, so any move makes one odd.".to_owned(),
        _ => format!("The {} are odd.", series(odd, "and")),
    };
    format!(
        "{}Split each row into ones, twos, fours and so on. Whoever leaves **every column even** wins.\n{}\n{verdict}",
        counted_as(&idea.values),
        grid(idea).unwrap_or_else(|| format!("There are {}.", tally(idea))),
    )
}

pub(super) fn grid(idea: &Columns) -> Option<String> {
    let line = |label: String, cell: &dyn Fn(u16, usize) -> String| {
        idea.counts.iter().fold(format!("{label:<11}"), |line, (weight, count)| {
            format!("{line}{:>3}", cell(*weight, *count))
        })
    };
    let rows = (1..).zip(&idea.values.of_rows).map(|(row, value): (u16, _)| {
        let piece =
            |weight, _| if value & weight == 0 { "·".to_owned() } else { format!("{weight}") };
        line(format!("Row {row:<2} {value:>2} ="), &piece)
    });
    let sums = line("How many".to_owned(), &|_, count| count.to_string());
    (idea.counts.len() <= MOST_DRAWN).then(|| code_block(rows.chain([sums])))
}

fn single_rows(idea: &Singles) -> &'static str {
    if idea.values.are_sizes { "single matches" } else { "rows that count as 1" }
}

fn singles(idea: &Singles) -> String {
    let large =
        idea.large_row.map(|row| format!(", and only row {row} is larger")).unwrap_or_default();
    format!(
        "{}This is the misère ending: whoever leaves an **odd number of {}** and nothing larger wins. {} now number {}{large}.",
        counted_as(&idea.values),
        single_rows(idea),
        capital(single_rows(idea)),
        idea.ones,
    )
}
