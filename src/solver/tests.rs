use itertools::Itertools;
use proptest::{prop_assert, prop_assert_eq, proptest};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use strum::VariantArray;

use super::{level::wins_at_once, *};
use crate::rules::samples::{PlainSearch, reachable, record, seeded, small_games};

fn solve(game: &str) -> Solution {
    Solver::new().solve(record(game).position())
}

#[test]
fn the_named_games_have_their_known_openings() {
    for (game, openings) in [
        ("31", "1 2 5"),
        ("cards 1-6 to 31", "3"),
        ("13", "1"),
        ("3 4 5", "1:2"),
        ("3 4 5 misere", "1:2"),
        ("1 3 5 7 misere", ""),
        ("31 after 3", "3 4"),
        ("wythoff 9 14", "both:1"),
        ("fibonacci 20", "2"),
        ("fibonacci 43", "1 9"),
        ("kayles 12", "6-7"),
        ("chomp 4x7", "d3"),
        ("cards 1-5 to 37 norepeat", "4"),
        ("cards 1-4 to 23 norepeat", "3"),
        ("cards 1-10 to 100", "1"),
    ] {
        assert_eq!(solve(game).winning_moves().iter().join(" "), openings, "{game}");
    }
}

#[test]
fn thirty_one_is_won_in_9_with_an_ace_or_a_5_and_in_11_with_a_2() {
    let lengths = [1, 5, 2].map(|card| solve(&format!("31 after {card}")).length().unwrap() + 1);
    assert_eq!(lengths, [9, 9, 11]);
}

#[test]
fn thirty_one_has_3551_positions_and_the_key_totals_misjudge_590() {
    let start = record("31").position().clone();
    let strategy = Solver::new().strategy(&start);
    let mut search = PlainSearch::default();
    let positions = reachable(&start);
    let mut misjudged = 0;
    let mut end_short = 0;
    for position in &positions {
        assert_eq!(strategy.winning_moves(position), search.winning_moves(position));
        let room = 31 - position.table().number().unwrap();
        misjudged += u32::from(strategy.wins(position) == room.is_multiple_of(7));
        end_short += u32::from(position.is_over() && room > 0);
    }
    assert_eq!((positions.len(), misjudged, end_short), (3_551, 590, 66));
}

#[test]
fn long_rows_match_search_for_sparse_and_dense_amounts() {
    for take in ["1-3", "2,5,64,65,129", "7-300", "63,64,128,500,1000"] {
        for ending in ["", "misere"] {
            let start = record(&format!("rows 1000 take {take} {ending}"));
            let strategy = Solver::new().strategy(start.position());
            let mut search = PlainSearch::default();
            for size in 1..=1_000 {
                let Ok(row) =
                    format!("rows {size} take {take} {ending}").parse::<crate::rules::Record>()
                else {
                    continue;
                };
                assert_eq!(
                    strategy.winning_moves(row.position()),
                    search.winning_moves(row.position()),
                    "{row}"
                );
            }
        }
    }
}

#[test]
fn a_short_game_is_told_from_a_long_one_on_the_largest_tables() {
    let odd = (1..1_000).step_by(2).join(",");
    for (game, is_short) in [
        ("rows 1000 1 misere", true),
        ("rows 1000 1000 1000 1000 take 501-1000", true),
        ("rows 1000 1000 misere", false),
        ("wythoff 1000 1000", true),
        ("wythoff 999 1000", true),
        ("wythoff 700 1000", false),
        ("fibonacci 1000 misere", true),
        ("fibonacci 987", false),
        ("kayles 40", false),
        (&format!("rows 1000 1000 1000 take {odd} misere"), false),
    ] {
        let start = record(game).position().clone();
        assert_eq!(Solver::new().strategy(&start).is_short(&start), is_short, "{game:.40}");
    }
}

#[test]
fn the_cache_keeps_to_its_bytes_and_reuses_a_deck() {
    let solver = Solver::with_cache_bytes(100_000);
    for target in 60..80 {
        solver.solve(record(&format!("cards 1-6 x4 to {target}")).position());
        assert!(solver.tables.weighted_size() <= 100_000);
    }
    let [one, other] = ["31", "31 after 2"].map(|game| solver.strategy(record(game).position()));
    assert!(one.is_shared_with(&other));
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn a_trap_leaves_the_smallest_share_then_the_longest_game_or_the_smallest_take(game in small_games()) {
        let mut search = PlainSearch::default();
        let won = search.winning_moves(game.position()).first().copied();
        let lost = won.map_or(game.position().clone(), |won| game.position().after(won).unwrap());
        let strategy = Solver::new().strategy(&lost);
        let sharpest = lost.successors().map(|(bait, next)| {
            let share = search.winning_moves(&next).len() as f64 / next.legal_moves().count() as f64;
            (if next.is_over() { 1.0 } else { share }, bait, next)
        }).min_set_by(|a, b| a.0.total_cmp(&b.0));
        let exact = sharpest.iter().all(|(_, _, next)| strategy.length(next).is_some());
        let ranked = sharpest.iter().map(|(_, bait, next)| {
            (if exact { -i64::from(search.verdict(next).1) } else { lost.table().size_of(*bait).into() }, *bait)
        });
        let expected = ranked.min_set_by_key(|(rank, _)| *rank).into_iter().map(|(_, bait)| bait);
        prop_assert_eq!(strategy.best_tries(&lost).into_iter().sorted().collect_vec(), expected.collect_vec());
    }

    #[test]
    fn no_level_misses_a_move_that_wins_at_once(game in small_games(), seed: u64) {
        let position = game.position();
        let strategy = Solver::new().strategy(position);
        for level in Level::VARIANTS {
            let chosen = Opponent::new(*level).choose(&strategy, position, &mut StdRng::seed_from_u64(seed));
            prop_assert_eq!(chosen.is_none(), position.is_over());
            if position.legal_moves().any(|legal| wins_at_once(position, legal)) {
                prop_assert!(wins_at_once(position, chosen.unwrap()));
            }
        }
    }
}

/// How the faultless side plays while it stands to lose.
#[derive(Clone, Copy, Debug)]
enum Defence {
    Random,
    Stubborn,
    Hasty,
}

/// Plays from a won start, and returns the turn on which the bot threw the win away.
fn slip(
    game: &str,
    level: Level,
    defence: Defence,
    solver: &Solver,
    dice: &mut StdRng,
) -> Option<usize> {
    let mut position = record(game).position().clone();
    let strategy = solver.strategy(&position);
    let mut bot = Opponent::new(level);
    for turn in 0.. {
        if !strategy.wins(&position) {
            let reply = match defence {
                Defence::Random => position.legal_moves().collect_vec().choose(dice).copied(),
                Defence::Stubborn => strategy.best_move(&position),
                Defence::Hasty => {
                    position.legal_moves().max_by_key(|reply| position.table().size_of(*reply))
                }
            };
            position.play(reply?).unwrap();
        }
        position.play(bot.choose(&strategy, &position, dice)?).unwrap();
        if strategy.wins(&position) {
            return Some(turn);
        }
    }
    None
}

#[test]
fn each_level_converts_its_share_of_won_games() {
    const GAMES: usize = 300;
    let solver = Solver::new();
    let mut dice = StdRng::seed_from_u64(1);
    let games = [
        "31",
        "13",
        "3 4 5",
        "1 3 5 7 misere",
        "3 4 5 misere",
        "matches 60",
        "rows 9 14 take 1,3,4",
        "rows 5 9 12 20",
        "cards 1-6 to 50 misere",
        "cards 1-8 x3 to 60",
        "wythoff 9 14",
        "fibonacci 20",
        "kayles 12",
        "chomp 4x7",
        "cards 1-5 to 37 norepeat",
        "cards 1-10 to 100",
    ];
    for game in games {
        for defence in [Defence::Random, Defence::Stubborn, Defence::Hasty] {
            for (&level, band) in Level::VARIANTS.iter().zip([0..=15, 20..=45, 55..=85, 100..=100])
            {
                let won =
                    (0..GAMES).filter(|_| slip(game, level, defence, &solver, &mut dice).is_none());
                let percent = won.count() * 100 / GAMES;
                assert!(band.contains(&percent), "{level} wins {percent}% of {game}, {defence:?}");
            }
        }
    }
}

#[test]
fn slips_are_spread_over_a_long_game_and_rarer_near_its_end() {
    let solver = Solver::new();
    let mut dice = StdRng::seed_from_u64(2);
    let slips = (0..600)
        .filter_map(|_| slip("matches 65", Level::Hard, Defence::Random, &solver, &mut dice));
    let by_third = slips.counts_by(|turn| turn / 5);
    assert!(by_third[&0] > by_third[&1] && by_third[&1] > by_third[&2], "{by_third:?}");
}

#[test]
fn even_perfect_play_varies() {
    let start = record("31");
    let mut dice = StdRng::seed_from_u64(3);
    let strategy = Solver::new().strategy(start.position());
    let opening = |_| Opponent::new(Level::Perfect).choose(&strategy, start.position(), &mut dice);
    assert_eq!((0..30).filter_map(opening).unique().sorted().join(" "), "1 2 5");
}
