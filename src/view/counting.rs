//! The answer to `count`.

use itertools::Itertools;

use super::{Control, Reader, Reply, Tone, names::position_title};
use crate::{
    coach::{Count, Ways},
    command::Action,
    explore,
    referee::Side,
    rules::{GameName, Record},
    words::{Align, Grid, PHONE_WIDTH, Text, say},
};

const MOST_BARS: usize = 16;
/// Larger counts would leave no room for their bars, and are shown as shares.
const LARGEST_FIGURE: u128 = 99_999_999_999;
const MOST_LISTED: u128 = explore::MOST_GAMES as u128;

pub(super) fn show(record: &Record, count: &Count, reader: &Reader) -> Reply {
    let Count { all, favourite, with_strategy } = count;
    let fresh = record.moves().is_empty();
    let ways = Text::Quantity(all.games);
    let [first, second] = all.wins.0.map(Text::Quantity);
    let player = |side| say!(count_player, fresh, first = side == Side::First);
    let lines = [
        say!(
            count_total,
            title = position_title(record, reader.presets),
            ways = &ways,
            single = all.games == 1
        ),
        say!(count_wins, mover = player(Side::First), first, other = player(Side::Second), second),
        chart(all),
        say!(
            count_with_strategy,
            favourite = player(*favourite),
            left = Text::Quantity(with_strategy.games),
            ways
        ),
        say!(
            count_chance,
            mover = player(Side::First),
            chance = Text::percent(all.first_chance, 2)
        ),
    ];
    let game = GameName::of(record.clone(), reader.presets);
    let list = |best| Action::List { game: game.clone(), best };
    let buttons = [
        (all.games <= MOST_LISTED)
            .then(|| Control::new(Tone::Quiet, say!(button_list_all), list(false))),
        (with_strategy.games <= MOST_LISTED)
            .then(|| Control::new(Tone::Quiet, say!(button_list_best), list(true))),
        Some(Control::new(
            Tone::Quiet,
            say!(button_keys),
            Action::Keys { game: game.clone(), at: None },
        )),
    ];
    Reply::of(lines).with_buttons(buttons.into_iter().flatten())
}

/// A chart with the longest bars that leave room for its labels and figures.
fn chart(ways: &Ways) -> Text {
    let lengths = ways.by_length.iter().collect_vec();
    let bars = lengths.chunks(lengths.len().div_ceil(MOST_BARS).max(1)).map(|chunk| {
        let label = [chunk[0].0, chunk[chunk.len() - 1].0].iter().dedup().join("-");
        (label, chunk.iter().map(|(_, games)| *games).sum::<u128>())
    });
    let bars = bars.collect_vec();
    let tallest = bars.iter().map(|(_, games)| *games).max().unwrap_or(1);
    let figure = |games: u128| match tallest {
        ..=LARGEST_FIGURE => Text::Quantity(games),
        _ => Text::percent(games as f64 / ways.games as f64, 1),
    };
    let grid = |room: usize| {
        let bar = |games: u128| {
            "█".repeat((games as f64 / tallest as f64 * room as f64).round() as usize)
        };
        let rows = bars
            .iter()
            .map(|(label, games)| [label.clone().into(), figure(*games), bar(*games).into()]);
        let headings = [say!(count_heading_moves), say!(count_heading_ways), Text::Nothing];
        Grid::new(
            &[Align::Right(0), Align::Right(2), Align::Left(1)],
            [headings].into_iter().chain(rows),
        )
        .into()
    };
    Text::FirstThatFits((0..=PHONE_WIDTH - 12).rev().step_by(2).map(grid).collect())
}
