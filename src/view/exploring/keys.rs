//! The answer to `keys GAME`.

use itertools::Itertools;

use super::{pairs, room, title};
use crate::{
    command::{Action, Verb},
    explore::{Aim, Map, Numbers, Overview, Values},
    games::{MAX_COUNT, NumberSet},
    rules::{GameName, Record},
    view::{Control, Reader, Reply, Tone},
    words::{Align, Grid, Text, say, word},
};

const MOST_NUMBERS: usize = 40;
const MOST_VALUES: usize = 100;
/// With the button that lists games, these fill one row.
const MOST_TO_TEST: usize = 4;

pub(super) fn show(record: &Record, overview: &Overview, reader: &Reader) -> Reply {
    let Overview { keys, picture, can_list_best } = overview;
    let game = GameName::of_position(record, reader.presets);
    let heading = say!(explore_heading, title = title(record, reader));
    if record.position().is_over() {
        let over = say!(solve_over, misere = record.position().is_misere());
        return Reply::of([heading, over]);
    }
    let (map, to_test, file) = match &keys.map {
        Map::Numbers(found) => (numbers(found, reader), worth_testing(found), None),
        Map::Pairs(found) => {
            let file = picture.as_ref().map(|png| pairs::attachment(found, png));
            (
                pairs::in_words(found, reader),
                &[][..],
                if reader.has_buttons() { file } else { None },
            )
        }
        Map::Aims(found) => (aims(record, found), &[][..], None),
    };
    let example = if reader.has_buttons() {
        None
    } else {
        to_test.last().map(|number| {
            let words = Text::spaced([Text::of(&game), word::AT.into(), (*number).into()]);
            say!(explore_test_one, command = reader.example(Verb::Keys, words))
        })
    };
    let tests = to_test.iter().map(|&number| {
        Control::new(
            Tone::Main,
            say!(button_test, number),
            Action::Keys { game: game.clone(), at: Some(number.into()) },
        )
    });
    let list = can_list_best.then(|| {
        Control::new(
            Tone::Quiet,
            say!(button_list_best),
            Action::List { game: game.clone(), best: true },
        )
    });
    let values = keys.values.as_ref().map(|found| values(found, reader));
    let lines = [heading, say!(explore_meaning), map, values.into(), example.into()];
    Reply::of(lines).with_file(file).with_buttons(tests.chain(list))
}

fn numbers(numbers: &Numbers, reader: &Reader) -> Text {
    let listed = |numbers: &[u16]| {
        let runs = NumberSet::from_iter(numbers.iter().copied()).runs();
        let pieces = runs.flat_map(|(first, last)| match last - first {
            ..3 => (first..=last).map(Text::from).collect(),
            _ => vec![say!(range, first, last)],
        });
        if !numbers.is_empty() {
            Some(Text::first_few(pieces, room(MOST_NUMBERS, reader)))
        } else {
            None
        }
    };
    Text::lines([
        listed(&numbers.always).map(|numbers| say!(explore_always, numbers)),
        listed(&numbers.sometimes).map(|numbers| say!(explore_sometimes, numbers)),
        listed(&numbers.never).map(|numbers| say!(explore_never, numbers)),
    ])
}

fn worth_testing(Numbers { tempting, sometimes, .. }: &Numbers) -> &[u16] {
    let numbers = if tempting.is_empty() { sometimes } else { tempting };
    &numbers[numbers.len().saturating_sub(MOST_TO_TEST)..]
}

const SUMS_SHOWN: usize = 4;

fn aims(record: &Record, aims: &[Aim]) -> Text {
    if aims.is_empty() {
        return say!(explore_no_aims);
    }
    if !record.position().table().summands().is_empty() {
        let positions = aims
            .iter()
            .take(SUMS_SHOWN)
            .map(|aim| aim.record.position().table().in_one_line().bullet());
        return Text::lines([say!(sums_aims)].into_iter().chain(positions));
    }
    let positions = aims.iter().map(|aim| Text::from(aim.parts.iter().join(" ")).code());
    Text::lines([
        say!(explore_aims, positions = Text::joined(", ", positions)),
        record.position().table().about_parts(),
    ])
}

fn values(Values { by_size, period, cut_from }: &Values, reader: &Reader) -> Text {
    let most = room(MOST_VALUES, reader);
    let grid = |across: usize| {
        let lines =
            by_size[..by_size.len().min(most)].chunks(across).enumerate().map(|(line, values)| {
                let label = Text::from(format!("{}:", line * across));
                [label].into_iter().chain(values.iter().copied().map(Text::from)).collect_vec()
            });
        let more = (by_size.len() > most).then(|| vec!["…".into()]);
        Text::from(Grid::new(&[Align::Right(0), Align::Right(1)], lines.chain(more)))
    };
    let period = match period {
        Some(period) => say!(
            explore_period,
            start = period.start,
            length = period.cycle.len(),
            cycle = Text::first_few(period.cycle.iter().copied(), room(MOST_NUMBERS, reader))
        ),
        None if let Some(amounts) = *cut_from => say!(explore_amounts_are_cut, amounts),
        None => say!(explore_no_period, limit = Text::Quantity(MAX_COUNT.into())),
    };
    Text::lines([say!(explore_values), Text::FirstThatFits(vec![grid(10), grid(5)]), period])
}
