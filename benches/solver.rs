//! The solver from nothing: `cargo bench --bench solver`.

use divan::Bencher;
use itertools::Itertools;
use nimbot::{rules::Record, solver::Solver};

const AMOUNTS: [&str; 7] = ["any", "1-3", "1,3,4", "1-999", "odd", "squares", "not thirds"];

fn main() {
    divan::main();
}

/// Each run has a solver of its own, so none finds a game already solved.
fn best_move(bencher: Bencher, game: &str) {
    let record: Record = game.parse().expect("a game");
    bencher.with_inputs(Solver::new).bench_refs(|solver| solver.best_move(record.position()));
}

#[divan::bench]
fn thirty_one(bencher: Bencher) {
    best_move(bencher, "31");
}

#[divan::bench(sample_count = 20)]
fn largest_deck(bencher: Bencher) {
    best_move(bencher, "cards 1-10 x4 to 200");
}

/// The second of each is lost, which is the slow case: every move is weighed as a trap.
#[divan::bench(args = ["wythoff 999 1000", "wythoff 618 1000", "fibonacci 1000", "fibonacci 987", "kayles 40", "kayles 40 after 20-21"])]
fn largest_with_a_theory(bencher: Bencher, game: &str) {
    best_move(bencher, game);
}

#[divan::bench(sample_count = 20, args = ["chomp 10x10", "chomp 10x10 misere", "kayles 40 misere"])]
fn largest_searched(bencher: Bencher, game: &str) {
    best_move(bencher, game);
}

#[divan::bench]
fn largest_without_repeats(bencher: Bencher) {
    best_move(bencher, "cards 1-10 to 1000 norepeat");
}

/// Equal rows are lost, which is the slow case: every move is weighed as a trap.
#[divan::bench(args = AMOUNTS)]
fn ten_rows_lost(bencher: Bencher, amounts: &str) {
    best_move(bencher, &format!("rows {}{}", "1000 ".repeat(10), take(amounts)));
}

/// Rows of one size are weighed once, so pairs of five sizes take longer.
#[divan::bench(args = AMOUNTS)]
fn five_pairs_lost(bencher: Bencher, amounts: &str) {
    best_move(bencher, &format!("rows {}{}", "996 997 998 999 1000 ".repeat(2), take(amounts)));
}

#[divan::bench(args = AMOUNTS)]
fn ten_rows_won(bencher: Bencher, amounts: &str) {
    best_move(bencher, &format!("rows {}999{}", "1000 ".repeat(9), take(amounts)));
}

fn take(amounts: &str) -> String {
    let those = |belongs: fn(&u16) -> bool| (1..=1_000).filter(belongs).join(",");
    let list = match amounts {
        "any" => return String::new(),
        "odd" => those(|amount| amount % 2 == 1),
        "squares" => those(|amount| amount.isqrt().pow(2) == *amount),
        "not thirds" => those(|amount| amount % 3 != 0),
        list => list.to_owned(),
    };
    format!(" take {list}")
}

#[divan::bench(args = ["", " after B:2-3"])]
fn medley(bencher: Bencher, moves: &str) {
    best_move(bencher, &format!("rows 9 take 1,3,4 + kayles 5 + wythoff 2 4{moves}"));
}

/// Four equal parts are lost, which is the slow case. Each searched part is as large as is allowed.
#[divan::bench(sample_count = 20, args = ["wythoff 45 45", "fibonacci 95", "chomp 6x8", "cards 1-6 x4 to 60", "cards 1-10 to 1000 norepeat", "kayles 40", "rows 1000 1000 1000 1000 1000 1000 1000 1000 1000 999"])]
fn largest_sum(bencher: Bencher, part: &str) {
    best_move(bencher, &[part; 4].join(" + "));
}
