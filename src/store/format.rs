//! How games and offers are stored. Every name here is part of the format, and stays as it is.
//!
//! These types mirror the referee's, so that those are free to change.

use serde::{Deserialize, Serialize};
use sqlx::{Row, any::AnyRow};

use super::columns::{count, from_json, parse, to_json, unreadable};
use crate::{
    chat::Seen,
    ids::MemberId,
    referee::{
        Aid, BySide, Duel, Finished, Game, GameId, Mode, Offer, Outcome, Purpose, Series, Side,
        Solo, Stakes, Terms, Victory, Voided,
    },
    rules::{Ending, Record},
    solver::Opponent,
    time::{Day, Timestamp},
};

/// A query for the columns that [`game`] and [`finished`] read.
macro_rules! select_games {
    ($($rest:expr),*) => {
        concat!(
            "SELECT channel_id, id, record, given, private, first_member, second_member, state, ended_at, outcome FROM games ",
            $($rest),*
        )
    };
}
pub(super) use select_games;

const OUTCOMES: [(&str, Outcome); 10] = [
    ("first won by play", Outcome::Won { winner: Side::First, by: Victory::Play }),
    ("first won by resignation", Outcome::Won { winner: Side::First, by: Victory::Resignation }),
    ("first won on time", Outcome::Won { winner: Side::First, by: Victory::Time }),
    ("second won by play", Outcome::Won { winner: Side::Second, by: Victory::Play }),
    ("second won by resignation", Outcome::Won { winner: Side::Second, by: Victory::Resignation }),
    ("second won on time", Outcome::Won { winner: Side::Second, by: Victory::Time }),
    ("void unstarted", Outcome::Void(Voided::Unstarted)),
    ("void lapsed", Outcome::Void(Voided::Lapsed)),
    ("void set aside", Outcome::Void(Voided::SetAside)),
    ("void by moderator", Outcome::Void(Voided::Moderator)),
];

/// Pairs go by side, and a side is 0 for the first and 1 for the second.
#[derive(Serialize, Deserialize)]
struct GameState {
    revision: u32,
    hints: [u32; 2],
    undos: [u32; 2],
    hints_here: u8,
    moved_at: i64,
    posted: bool,
    mode: ModeState,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ModeState {
    Casual {
        level: String,
        risk_left: f64,
    },
    Lesson {
        course: String,
        step: usize,
    },
    Puzzle {
        grade: u8,
    },
    Daily {
        day: i64,
    },
    Duel {
        terms: TermsState,
        score: [u32; 2],
        takeback: Option<usize>,
        clock_started: i64,
        warned: bool,
    },
}

#[derive(Serialize, Deserialize)]
struct TermsState {
    stakes: StakesState,
    clock: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StakesState {
    Friendly,
    NoHints,
    Rated,
    RatedRandom,
    RatedRandomMisere,
}

#[derive(Serialize, Deserialize)]
struct OfferDetails {
    side: Option<usize>,
    terms: TermsState,
    /// The challenger's score and the opponent's.
    rematch: Option<[u32; 2]>,
}

impl TermsState {
    fn new(terms: Terms) -> Self {
        let stakes = match terms.stakes {
            Stakes::Friendly { hints: true } => StakesState::Friendly,
            Stakes::Friendly { hints: false } => StakesState::NoHints,
            Stakes::Rated { redraw: None } => StakesState::Rated,
            Stakes::Rated { redraw: Some(Ending::Normal) } => StakesState::RatedRandom,
            Stakes::Rated { redraw: Some(Ending::Misere) } => StakesState::RatedRandomMisere,
        };
        Self { stakes, clock: terms.clock.to_string() }
    }

    fn read(self) -> sqlx::Result<Terms> {
        let stakes = match self.stakes {
            StakesState::Friendly => Stakes::Friendly { hints: true },
            StakesState::NoHints => Stakes::Friendly { hints: false },
            StakesState::Rated => Stakes::Rated { redraw: None },
            StakesState::RatedRandom => Stakes::Rated { redraw: Some(Ending::Normal) },
            StakesState::RatedRandomMisere => Stakes::Rated { redraw: Some(Ending::Misere) },
        };
        Ok(Terms { stakes, clock: parse(&self.clock)? })
    }
}

pub(super) fn seen(seen: &Seen) -> String {
    to_json(&seen.events().iter().map(|event| event.0).collect::<Vec<u64>>())
}

pub(super) fn outcome(outcome: Outcome) -> &'static str {
    let named = OUTCOMES.into_iter().find(|(_, known)| *known == outcome);
    named.expect("every outcome has a name").0
}

pub(super) fn state(game: &Game) -> String {
    let mode = match &game.mode {
        Mode::Solo(solo) => match solo.purpose.clone() {
            Purpose::Casual(bot) => {
                ModeState::Casual { level: bot.level.to_string(), risk_left: bot.risk_left }
            }
            Purpose::Lesson { course, step } => ModeState::Lesson { course, step },
            Purpose::Puzzle { grade } => ModeState::Puzzle { grade },
            Purpose::Daily(Day(day)) => ModeState::Daily { day },
        },
        Mode::Duel(duel) => ModeState::Duel {
            terms: TermsState::new(duel.terms),
            score: duel.score.0,
            takeback: duel.takeback.map(|side| side as usize),
            clock_started: duel.clock_started.0,
            warned: duel.warned,
        },
    };
    to_json(&GameState {
        revision: game.revision,
        hints: game.aid.0.map(|aid| aid.hints),
        undos: game.aid.0.map(|aid| aid.undos),
        hints_here: game.hints_here,
        moved_at: game.moved_at.0,
        posted: game.posted,
        mode,
    })
}

pub(super) fn game(row: &AnyRow) -> sqlx::Result<Game> {
    let state: GameState = from_json(row.try_get("state")?)?;
    let players: BySide<Option<MemberId>> =
        BySide([row.try_get("first_member")?, row.try_get("second_member")?]);
    let private = row.try_get::<i64, _>("private")? != 0;
    let solo = |purpose| {
        let seat = Side::BOTH.into_iter().find_map(|side| Some((side, players[side]?)));
        let (side, member) = seat.ok_or_else(|| unreadable("game"))?;
        Ok::<_, sqlx::Error>(Mode::Solo(Solo { member, side, purpose, private }))
    };
    let mode = match state.mode {
        ModeState::Casual { level, risk_left } => {
            solo(Purpose::Casual(Opponent { level: parse(&level)?, risk_left }))?
        }
        ModeState::Lesson { course, step } => solo(Purpose::Lesson { course, step })?,
        ModeState::Puzzle { grade } => solo(Purpose::Puzzle { grade })?,
        ModeState::Daily { day } => solo(Purpose::Daily(Day(day)))?,
        ModeState::Duel { terms, score, takeback, clock_started, warned } => Mode::Duel(Duel {
            players,
            terms: terms.read()?,
            score: BySide(score),
            takeback: takeback.map(Side::after),
            clock_started: Timestamp(clock_started),
            warned,
        }),
    };
    let record: Record = parse(row.try_get("record")?)?;
    Ok(Game {
        id: GameId(row.try_get("id")?),
        revision: state.revision,
        given: count::<usize>(row.try_get("given")?)?.min(record.moves().len()),
        record,
        mode,
        aid: BySide([0, 1].map(|side| Aid { hints: state.hints[side], undos: state.undos[side] })),
        hints_here: state.hints_here,
        moved_at: Timestamp(state.moved_at),
        posted: state.posted,
    })
}

pub(super) fn finished(row: &AnyRow) -> sqlx::Result<Finished> {
    let name: &str = row.try_get("outcome")?;
    let named = OUTCOMES.into_iter().find(|(known, _)| *known == name);
    let (_, outcome) = named.ok_or_else(|| unreadable("outcome"))?;
    Ok(Finished { game: game(row)?, outcome, at: Timestamp(row.try_get("ended_at")?) })
}

pub(super) fn details(offer: &Offer) -> String {
    to_json(&OfferDetails {
        side: offer.side.map(|side| side as usize),
        terms: TermsState::new(offer.terms),
        rematch: offer.rematch.map(|series| [series.challenger, series.opponent]),
    })
}

pub(super) fn offer(row: &AnyRow) -> sqlx::Result<Offer> {
    let details: OfferDetails = from_json(row.try_get("details")?)?;
    Ok(Offer {
        id: GameId(row.try_get("id")?),
        from: row.try_get("from_member")?,
        to: row.try_get("to_member")?,
        game: parse(row.try_get("game")?)?,
        side: details.side.map(Side::after),
        terms: details.terms.read()?,
        rematch: details.rematch.map(|[challenger, opponent]| Series { challenger, opponent }),
        expires: Timestamp(row.try_get("expires_at")?),
    })
}
