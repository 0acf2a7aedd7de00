//! `nimbot solve` and `nimbot count`. The JSON fields are a promise to other programs.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    process::ExitCode,
};

use itertools::Either;
use serde::Serialize;

use super::Question;
use crate::{
    chat::{Event, Medium},
    coach::{Count, Survey},
    ids::{ChannelId, Place},
    lobby::system_time,
    referee::Side,
    rules::{Move, Record},
    settings::Settings,
    solver::Solver,
    terminal,
    view::{self, Reader, Speech},
    words::{Language, Renderer},
};

pub(super) enum Answer {
    Json(String),
    Words(Box<Event>),
}

#[derive(Serialize)]
struct Solved {
    record: String,
    to_move_wins: bool,
    winning_moves: Vec<String>,
    /// Null where it is not known exactly.
    length: Option<u32>,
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

/// Answers each game in turn. A bad one fails the exit status, and the rest still run.
pub(super) fn each(
    question: &Question,
    settings: &Settings,
    analyse: fn(&Solver, Record, bool) -> anyhow::Result<Answer>,
) -> anyhow::Result<ExitCode> {
    let solver = Solver::with_cache_bytes(settings.solver_cache_bytes);
    let games = match &question.game[..] {
        [dash] if dash == "-" => Either::Left(terminal::lines(io::stdin().lock())),
        words => Either::Right([Ok(Ok(words.join(" ")))].into_iter()),
    };
    let (mut output, mut status) = (io::stdout().lock(), ExitCode::SUCCESS);
    for game in games {
        let game = game?
            .map_err(anyhow::Error::from)
            .and_then(|game| Ok(settings.presets.parse(&game, language(settings))?));
        match game.and_then(|game| analyse(&solver, game.draw(&mut rand::rng()), question.json)) {
            Ok(Answer::Json(object)) => writeln!(output, "{object}")?,
            Ok(Answer::Words(event)) => writeln!(output, "{}\n", in_words(&event, settings))?,
            Err(error) => {
                status = ExitCode::FAILURE;
                match question.json {
                    true => {
                        writeln!(output, "{}", serde_json::json!({ "error": error.to_string() }))?
                    }
                    false => eprintln!("nimbot: {error}"),
                }
            }
        }
    }
    Ok(status)
}

pub(super) fn solve(solver: &Solver, record: Record, as_json: bool) -> anyhow::Result<Answer> {
    let position = record.position();
    if !as_json {
        let survey = Survey::new(&solver.strategy(position), position);
        return Ok(Answer::Words(Event::Solved(record, Box::new(survey)).into()));
    }
    let solution = solver.solve(position);
    Ok(Answer::Json(serde_json::to_string(&Solved {
        record: record.to_string(),
        to_move_wins: solution.to_move_wins(),
        winning_moves: solution.winning_moves().iter().map(Move::to_string).collect(),
        length: solution.length(),
    })?))
}

pub(super) fn count(solver: &Solver, record: Record, as_json: bool) -> anyhow::Result<Answer> {
    let count = Count::new(solver, record.position())?;
    if !as_json {
        return Ok(Answer::Words(Event::Counted(record, Box::new(count)).into()));
    }
    Ok(Answer::Json(serde_json::to_string(&Counted {
        record: record.to_string(),
        games: count.all.games,
        first_wins: count.all.wins[Side::First],
        second_wins: count.all.wins[Side::Second],
        by_length: &count.all.by_length,
        games_with_strategy: count.with_strategy.games,
        first_chance_at_random: count.all.first_chance,
    })?))
}

fn in_words(event: &Event, settings: &Settings) -> String {
    let reader = Reader {
        medium: Medium::Terminal,
        speech: Speech::Bare,
        place: Place { channel: ChannelId(0), server: None, parent: None },
        house: &settings.house,
        presets: &settings.presets,
        awards: &[],
        asker: None,
        missing_permission: None,
        names_permission: false,
        now: system_time(),
    };
    Renderer::plain(language(settings)).render(&view::announce(event, &reader).text)
}

fn language(settings: &Settings) -> Language {
    settings.house.language.unwrap_or_default()
}
