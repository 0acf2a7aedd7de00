//! Holds every finding, in every family, against plain search.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    ops::ControlFlow,
};

use itertools::Itertools;
use proptest::prelude::*;

use super::{listing::MOST_FILE_BYTES, *};
use crate::{
    games::KINDS,
    rules::{Position, samples::*},
};

/// Each position that one or more moves can reach, with the fewest moves that it takes.
fn stops(start: &Position) -> HashMap<Position, usize> {
    let mut found = HashMap::new();
    let mut layer = vec![start.clone()];
    for depth in 1.. {
        let next = layer.iter().flat_map(Position::successors).map(|(_, next)| next);
        layer = next.filter(|next| !found.contains_key(next)).unique().collect();
        found.extend(layer.iter().map(|position| (position.clone(), depth)));
        if layer.is_empty() {
            break;
        }
    }
    found
}

fn numbers_agree(game: &Record, numbers: &Numbers) {
    let solver = Solver::new();
    let mut search = PlainSearch::default();
    let mut by_number = BTreeMap::<u16, Vec<_>>::new();
    for (position, depth) in stops(game.position()) {
        let number = position.table().number().unwrap();
        let wins = !search.wins(&position);
        by_number.entry(number).or_default().push((position.normalised(), wins, depth));
    }
    let mut expected = Numbers::default();
    for (&number, stops) in &by_number {
        let distinct: HashSet<_> =
            stops.iter().map(|(position, wins, _)| (position, *wins)).collect();
        let wins = distinct.iter().filter(|(_, wins)| *wins).count();
        let shortest = stops.iter().filter(|(_, wins, _)| !wins).map(|(.., depth)| *depth).min();
        match (wins, shortest) {
            (_, None) => expected.always.push(number),
            (0, _) => expected.never.push(number),
            _ => expected.sometimes.push(number),
        }
        if shortest.is_some() && 2 * wins > distinct.len() {
            expected.tempting.push(number);
        }

        let tested = Conjecture::new(&solver, game, number.into()).unwrap();
        assert_eq!((tested.wins, tested.positions), (wins, distinct.len()));
        let added = |example: &Counterexample| example.record.moves().len() - game.moves().len();
        assert_eq!(tested.counterexample.as_deref().map(added), shortest);
        if let Some(Counterexample { record, reply }) = tested.counterexample.as_deref() {
            let stop = record.position();
            assert_eq!(&record.rewound(game.moves().len()), game);
            assert!(stop.table().number() == Some(number) && search.wins(stop));
            assert_eq!(reply.is_none(), stop.is_over());
            assert!(reply.iter().all(|win| search.winning_moves(stop).contains(&win.play)));
        }
    }
    assert_eq!(*numbers, expected);
    for number in (0..45).step_by(4).filter(|number| !by_number.contains_key(number)) {
        assert_eq!(
            Conjecture::new(&solver, game, number.into()),
            Err(Unanswerable::Unreachable(number))
        );
    }
}

fn pairs_agree(game: &Record, pairs: &Pairs) {
    let mut search = PlainSearch::default();
    let verdict = |stop: Position| (stop.table().pair().unwrap(), !search.wins(&stop));
    let expected = stops(game.position()).into_keys().map(verdict).sorted().collect_vec();
    let found = pairs.all().filter_map(|pair| Some((pair, pairs.wins(pair)?))).collect_vec();
    assert_eq!(found, expected);
    assert!(pairs.winning().eq(expected.iter().filter(|(_, wins)| *wins).map(|(pair, _)| *pair)));
}

fn aims_win(game: &Record, aims: &[Aim]) {
    let mut search = PlainSearch::default();
    for Aim { parts, record } in aims {
        assert!(record.rewound(game.moves().len()) == *game && record != game);
        assert!(!parts.is_empty() && *parts == record.position().table().parts());
        assert!(!search.wins(record.position()), "{record}");
    }
    assert!(aims.iter().map(|aim| &aim.parts).all_unique());
    assert!(aims.iter().map(|aim| aim.parts.iter().sum::<u16>()).is_sorted());
}

/// From the definition, and far past the sizes that a period is proved on.
fn plain_values(amounts: &[usize]) -> Vec<u16> {
    (0..3_000_usize).fold(Vec::new(), |mut values, size| {
        let options = amounts.iter().filter_map(|amount| size.checked_sub(*amount));
        let options: HashSet<u16> = options.map(|rest| values[rest]).collect();
        values.push((0..).find(|value| !options.contains(value)).unwrap());
        values
    })
}

fn plain_games(game: &Record, best: bool, search: &mut PlainSearch, found: &mut Vec<String>) {
    let winning = if best { search.winning_moves(game.position()) } else { Vec::new() };
    let moves = if winning.is_empty() { game.position().legal_moves().collect() } else { winning };
    if moves.is_empty() {
        found.push(game.to_string());
    }
    for legal in moves {
        if found.len() < 500 {
            let mut longer = game.clone();
            longer.play(legal).unwrap();
            plain_games(&longer, best, search, found);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60 * KINDS.len() as u32))]

    #[test]
    fn keys_agree_with_plain_search(game in small_games()) {
        let solver = Solver::new();
        match Keys::new(&solver, &game).unwrap().map {
            Map::Numbers(numbers) => numbers_agree(&game, &numbers),
            Map::Pairs(pairs) => pairs_agree(&game, &pairs),
            Map::Aims(aims) => {
                aims_win(&game, &aims);
                let mut search = PlainSearch::default();
                let won = stops(game.position()).into_keys().filter(|stop| !stop.is_over() && !search.wins(stop));
                let size = |parts: &[u16]| parts.iter().sum::<u16>();
                let smallest = won.map(|stop| size(&stop.table().parts())).min();
                prop_assert_eq!(aims.first().map(|aim| size(&aim.parts)), smallest);
                prop_assert_eq!(Conjecture::new(&solver, &game, 1.into()), Err(Unanswerable::NoNumber));
            }
        }
    }

    #[test]
    fn a_listing_agrees_with_plain_search(game in small_games(), best: bool) {
let solver = Solver::new();
let mut expected = Vec::new();
let mut listed = Vec::new();
        plain_games(&game, best, &mut PlainSearch::default(), &mut expected);
        let Ok(listing) = Listing::new(&solver, &game, best) else {
            prop_assert!(expected.len() >= 500);
            return Ok(());
        };
        let _ = listing.try_each(|line| {
            listed.push(line.to_owned());
            if listed.len() < 500 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        prop_assert_eq!(&listed, &expected);
        prop_assert!(listed.len() == 500 || listing.excerpt().games == listed.len());
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn values_and_periods_agree_with_their_definition(
        amounts in prop::collection::btree_set(prop_oneof![4 => 1..20_usize, 1 => 1..400_usize], 1..5),
    ) {
        let game = record(&format!("rows 3 400 take {}", amounts.iter().join(",")));
        let expected = plain_values(&amounts.into_iter().collect_vec());
        let Values { by_size, period, .. } = Values::of(game.position()).unwrap();
        prop_assert_eq!(&by_size[..], &expected[..=400]);
        if let Some(values::Period { start, cycle }) = period {
            let repeats = |from: usize, length: usize| expected[from..].iter().zip(&expected[from + length..]).all(|(a, b)| a == b);
            prop_assert!(expected[start..].starts_with(&cycle) && repeats(start, cycle.len()));
            prop_assert!(start == 0 || !repeats(start - 1, cycle.len()));
            prop_assert!((1..cycle.len()).all(|shorter| !repeats(start, shorter)));
        }
    }
}

fn map(game: &str) -> Map {
    Keys::new(&Solver::new(), &record(game)).unwrap().map
}

#[test]
fn a_period_is_claimed_only_where_it_is_proved() {
    let period = |take: &str| {
        let values = Values::of(record(&format!("rows 1000 take {take}")).position()).unwrap();
        values.period.map(|period| (period.start, period.cycle))
    };
    assert_eq!(period("1,3,4"), Some((0, vec![0, 1, 0, 1, 2, 3, 2])));
    assert_eq!(period("2,4,7"), Some((8, vec![1, 0, 2])));
    // The values alternate up to 999, and then the second amount breaks the pattern.
    assert_eq!(period("1,1000"), None);
}

#[test]
fn twenty_four_holds_in_124_of_207_positions() {
    let tested = Conjecture::new(&Solver::new(), &record("31"), 24.into()).unwrap();
    assert_eq!((tested.wins, tested.positions), (124, 207));
    assert_eq!(tested.counterexample.unwrap().record, record("31 after 6 6 6 6"));
}

#[test]
fn the_largest_tables_still_give_positions_to_aim_for() {
    let ten_rows = format!("rows{}", " 1000".repeat(10));
    let with_amounts = format!("{ten_rows} take 1,3,4 misere");
    for game in [&ten_rows, &with_amounts, "kayles 40", "kayles 40 misere", "chomp 10x10"] {
        let Map::Aims(aims) = map(game) else { panic!("{game}") };
        assert_eq!(aims.len(), 12, "{game}");
        aims_win(&record(game), &aims);
    }
    let Map::Aims(aims) = map("rows 500 600 700") else { panic!() };
    let first = aims.into_iter().map(|aim| aim.parts).take(6).collect_vec();
    assert_eq!(first, [&[1, 1][..], &[2, 2], &[1, 2, 3], &[3, 3], &[4, 4], &[1, 4, 5]]);
}

#[test]
fn a_game_too_large_to_map_can_still_have_an_early_number_tested() {
    let solver = Solver::new();
    let game = record("cards 1-6 x9 to 150");
    assert_eq!(Keys::new(&solver, &game), Err(Unanswerable::TooLarge));
    assert_eq!(Conjecture::new(&solver, &game, 140.into()), Err(Unanswerable::TooLarge));
    assert_eq!(Conjecture::new(&solver, &game, 6.into()).unwrap().positions, 11);
}

#[test]
fn a_listing_has_a_limit_and_its_file_holds_whole_lines() {
    let listing = |game, best| Listing::new(&Solver::new(), &record(game), best);
    let games = |game, best| listing(game, best).map(|listing| listing.excerpt().games);
    assert_eq!((games("13", false), games("13", true)), (Ok(1_705), Ok(27)));
    assert_eq!(games("rows 2 446 take 1", false), Err(Unanswerable::TooManyGames));
    assert_eq!(games("rows 1000 1000", true), Err(Unanswerable::TooLarge));

    let Excerpt { games, text, .. } = listing("rows 2 445 take 1", false).unwrap().excerpt();
    assert_eq!(games, 447 * 446 / 2);
    assert!((MOST_FILE_BYTES - 2_000..=MOST_FILE_BYTES).contains(&text.len()));
    assert!(record(text.lines().last().unwrap()).position().is_over());
}

#[test]
fn a_condition_narrows_a_guess_just_as_counting_the_cards_does() {
    use crate::{
        games::Condition,
        words::{Cursor, Language, tokens},
    };
    type Left = [usize; 6];
    let test = |words: &str| {
        let condition = Condition::read(&mut Cursor::new(&tokens(words), Language::ENGLISH));
        let hypothesis = Hypothesis { number: 24, condition: Some(condition.unwrap()) };
        Conjecture::new(&Solver::new(), &record("31"), hypothesis)
    };
    let hands = (0..6).map(|_| 0..=4_usize).multi_cartesian_product();
    let hands = hands.filter(|taken| {
        taken.iter().zip(1..).map(|(count, card)| count * card).sum::<usize>() == 24
    });
    let mut search = PlainSearch::default();
    let stops = hands.map(|taken| {
        let cards =
            taken.iter().zip(1..).flat_map(|(count, card)| std::iter::repeat_n(card, *count));
        let stop = record(&format!("31 after {}", cards.format(" ")));
        (std::array::from_fn(|card| 4 - taken[card]), !search.wins(stop.position()))
    });
    let stops: Vec<(Left, bool)> = stops.collect();
    type IsMet = fn(Left) -> bool;
    let conditions: [(&str, IsMet); 3] = [
        ("one of each is left", |left| !left.contains(&0)),
        ("there is a 5", |left| left[4] > 0),
        ("two 3s and no 2", |left| left[2] > 1 && left[1] == 0),
    ];
    for (words, is_met) in conditions {
        let count =
            |meets, wins| stops.iter().filter(|it| (is_met(it.0), it.1) == (meets, wins)).count();
        let Conjecture { positions, wins, left_out, counterexample, .. } = test(words).unwrap();
        assert_eq!(
            [wins, positions - wins, left_out],
            [count(true, true), count(true, false), count(false, true)]
        );
        assert_eq!(counterexample.is_none(), wins == positions);
    }
    let mended = test("one of each").unwrap();
    assert_eq!((mended.positions, mended.wins, mended.left_out), (119, 119, 5));
    assert_eq!(test("four of each"), Err(Unanswerable::ConditionUnmet(24)));
    assert!(matches!(test("no 9"), Err(Unanswerable::BadCondition(_))));
}
