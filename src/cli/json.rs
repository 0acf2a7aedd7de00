//! What `--json` prints. The fields are a promise to other programs.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Result, to_string};

use crate::{
    coach::Count,
    explore::{Conjecture, Keys, Map},
    referee::Side,
    rules::{Move, Record},
    solver::Solution,
};

#[derive(Serialize)]
struct Solved {
    record: String,
    to_move_wins: bool,
    winning_moves: Vec<String>,
    /// Null where it is not known exactly.
    length: Option<u32>,
    /// Null in misère, and past the limit on search.
    nim_value: Option<u16>,
}

#[derive(Serialize)]
struct Counted<'a> {
    record: String,
    games: u128,
    first_wins: u128,
    second_wins: u128,
    by_length: &'a BTreeMap<usize, u128>,
    games_with_strategy: u128,
    first_chance_at_random: f64,
}

#[derive(Serialize)]
struct Mapped<'a> {
    record: String,
    #[serde(flatten)]
    stops: Stops<'a>,
    #[serde(flatten)]
    values: Option<Values<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Stops<'a> {
    Numbers { always: &'a [u16], sometimes: &'a [u16], never: &'a [u16] },
    Pairs { pairs: Vec<[u16; 2]> },
    Aims { aims: Vec<Aim<'a>> },
}

#[derive(Serialize)]
struct Aim<'a> {
    sizes: &'a [u16],
    record: String,
}

#[derive(Serialize)]
struct Values<'a> {
    grundy_values: &'a [u16],
    /// Both are null where no period is proved.
    period: Option<usize>,
    period_start: Option<usize>,
}

#[derive(Serialize)]
struct Tested {
    record: String,
    at: u16,
    condition: Option<String>,
    holds: bool,
    positions: usize,
    winning_positions: usize,
    left_out: usize,
    counterexample: Option<String>,
}

pub(super) fn error(error: &anyhow::Error) -> String {
    serde_json::json!({ "error": error.to_string() }).to_string()
}

pub(super) fn solved(
    record: &Record,
    solution: &Solution,
    nim_value: Option<u16>,
) -> Result<String> {
    to_string(&Solved {
        record: record.to_string(),
        to_move_wins: solution.to_move_wins(),
        winning_moves: solution.winning_moves().iter().map(Move::to_string).collect(),
        length: solution.length(),
        nim_value,
    })
}

pub(super) fn counted(record: &Record, count: &Count) -> Result<String> {
    to_string(&Counted {
        record: record.to_string(),
        games: count.all.games,
        first_wins: count.all.wins[Side::First],
        second_wins: count.all.wins[Side::Second],
        by_length: &count.all.by_length,
        games_with_strategy: count.with_strategy.games,
        first_chance_at_random: count.all.first_chance,
    })
}

pub(super) fn keys(record: &Record, keys: &Keys) -> Result<String> {
    let stops = match &keys.map {
        Map::Numbers(numbers) => Stops::Numbers {
            always: &numbers.always,
            sometimes: &numbers.sometimes,
            never: &numbers.never,
        },
        Map::Pairs(pairs) => Stops::Pairs { pairs: pairs.winning().collect() },
        Map::Aims(aims) => {
            let aims =
                aims.iter().map(|aim| Aim { sizes: &aim.parts, record: aim.record.to_string() });
            Stops::Aims { aims: aims.collect() }
        }
    };
    let values = keys.values.as_ref().map(|values| Values {
        grundy_values: &values.by_size,
        period: values.period.as_ref().map(|period| period.cycle.len()),
        period_start: values.period.as_ref().map(|period| period.start),
    });
    to_string(&Mapped { record: record.to_string(), stops, values })
}

pub(super) fn tested(record: &Record, conjecture: &Conjecture) -> Result<String> {
    let counterexample = conjecture.counterexample.as_ref().map(|found| found.record.to_string());
    to_string(&Tested {
        record: record.to_string(),
        at: conjecture.hypothesis.number,
        condition: conjecture.hypothesis.condition.as_ref().map(ToString::to_string),
        holds: counterexample.is_none(),
        positions: conjecture.positions,
        winning_positions: conjecture.wins,
        left_out: conjecture.left_out,
        counterexample,
    })
}
