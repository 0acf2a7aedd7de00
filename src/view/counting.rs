//! The answer to `count`.

use itertools::Itertools;

use super::{
    Audience, Reader, Reply,
    table::WIDTH,
    words::{choice_title, code_block, grouped, some},
};
use crate::{
    coach::{Count, Ways},
    referee::Side,
    rules::Record,
};

const MOST_BARS: usize = 16;
/// Longer counts would leave no room for their bars, and are shown as shares.
const LONGEST_FIGURE: usize = 14;

pub(super) fn show(record: &Record, count: &Count, reader: &Reader) -> Reply {
    let Count { all, favourite, with_strategy } = count;
    let (first, second) = match record.moves() {
        [] => ("the first player", "the second player"),
        _ => ("the player to move", "the other player"),
    };
    let favourite = if *favourite == Side::First { first } else { second };
    let lines = [
        format!(
            "**{}** can be played in **{}**.",
            choice_title(&record.clone().into(), reader.presets),
            some(grouped(all.games), "way")
        ),
        format!(
            "Of those, {first} wins {} and {second} {}.",
            grouped(all.wins[Side::First]),
            grouped(all.wins[Side::Second])
        ),
        chart(all),
        format!(
            "When {favourite} follows a winning strategy, that leaves **{}** of the {}, and wins them all.",
            grouped(with_strategy.games),
            grouped(all.games)
        ),
        format!(
            "A count is not a chance: if both move at random, {first} wins **{:.2}%** of the time.",
            all.first_chance * 100.0
        ),
    ];
    Reply::of(Audience::Either, lines)
}

fn chart(ways: &Ways) -> String {
    let lengths = ways.by_length.iter().collect_vec();
    let bars = lengths.chunks(lengths.len().div_ceil(MOST_BARS).max(1)).map(|chunk| {
        let label = [chunk[0].0, chunk[chunk.len() - 1].0].iter().dedup().join("-");
        (label, chunk.iter().map(|(_, games)| *games).sum::<u128>())
    });
    let bars = bars.collect_vec();
    let tallest = bars.iter().map(|(_, games)| *games).max().unwrap_or(1);
    let figure = |games: u128| match grouped(tallest).len() {
        ..=LONGEST_FIGURE => grouped(games),
        _ => format!("{:.1}%", games as f64 * 100.0 / ways.games as f64),
    };
    let label_width = bars.iter().map(|(label, _)| label.len()).fold("Moves".len(), usize::max);
    let figure_width = figure(tallest).len().max("Ways".len());
    let room = WIDTH - label_width - figure_width - 3;
    let line = |label: &str, figure: &str, bar| {
        format!("{label:>label_width$}  {figure:>figure_width$} {}", "█".repeat(bar))
    };
    let rows = bars.iter().map(|(label, games)| {
        line(
            label,
            &figure(*games),
            (*games as f64 / tallest as f64 * room as f64).round() as usize,
        )
    });
    code_block([line("Moves", "Ways", 0)].into_iter().chain(rows))
}
