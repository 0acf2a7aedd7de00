//! How games and offers are stored. Every name here is part of the format, and stays as it is.
//!
//! These types mirror the referee's, so that those are free to change.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Result, engine::Row, error::unreadable};
use crate::{
    chat::Seen,
    games::Kind,
    ids::{MemberId, ServerId},
    referee::{
        Aid, AssignmentId, BySide, Climb, Duel, Finished, Game, GameId, Mode, Offer, OfferId,
        Outcome, Purpose, Round, Rush, Serial, Series, Side, Solo, Stakes, Terms, Timer, Victory,
        Voided,
    },
    rules::{Ending, Fresh, GameChoice, Record},
    solver::Opponent,
    time::{Day, Timestamp},
};

/// Stands for direct messages.
pub(super) const NO_SERVER: ServerId = ServerId(0);

const OUTCOMES: [(&str, Outcome); 13] = [
    ("first won by play", Outcome::Won { winner: Side::First, by: Victory::Play }),
    ("first won by resignation", Outcome::Won { winner: Side::First, by: Victory::Resignation }),
    ("first won on time", Outcome::Won { winner: Side::First, by: Victory::Time }),
    ("second won by play", Outcome::Won { winner: Side::Second, by: Victory::Play }),
    ("second won by resignation", Outcome::Won { winner: Side::Second, by: Victory::Resignation }),
    ("second won on time", Outcome::Won { winner: Side::Second, by: Victory::Time }),
    ("void unstarted", Outcome::Void(Voided::Unstarted)),
    ("void lapsed", Outcome::Void(Voided::Lapsed)),
    ("void abandoned", Outcome::Void(Voided::Abandoned)),
    ("void set aside", Outcome::Void(Voided::SetAside)),
    ("void by moderator", Outcome::Void(Voided::Moderator)),
    ("void arena over", Outcome::Void(Voided::ArenaOver)),
    ("void kicked", Outcome::Void(Voided::Kicked)),
];

/// Pairs go by side, and a side is 0 for the first and 1 for the second.
#[derive(Serialize, Deserialize)]
struct GameState {
    revision: u64,
    hints: [u32; 2],
    undos: [u32; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    retry: [bool; 2],
    hints_here: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    best_guess: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    answered: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    assignment: Option<i64>,
    moved_at: i64,
    /// Before format 5 there was none, and the game's id stands in for it.
    last_played: Option<[i64; 2]>,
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
        #[serde(default, skip_serializing_if = "Option::is_none")]
        family: Option<String>,
    },
    Daily {
        day: i64,
    },
    Rung {
        day: i64,
        answered: u8,
        right: u8,
    },
    Rush {
        solved: u32,
        misses: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        family: Option<String>,
    },
    Duel {
        terms: TermsState,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        round: Option<RoundState>,
        score: [u32; 2],
        takeback: Option<usize>,
        #[serde(default, skip_serializing_if = "is_default")]
        may_ask_again: [Option<i64>; 2],
        clock_started: i64,
        /// In milliseconds.
        #[serde(default, skip_serializing_if = "is_default")]
        extra_time: u64,
        /// It is left out while it is the clock's start.
        #[serde(default, skip_serializing_if = "is_default")]
        counted_until: Option<i64>,
        warned: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        unnoticed: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        as_guest: bool,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum RoundState {
    Opening { next: String },
    Return { ahead: usize },
    Arena { favourite: usize },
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
    /// Only format 1 has `RatedRandom` and `RatedRandomMisere`.
    RatedRandom,
    RatedRandomMisere,
    RatedFresh(String),
}

#[derive(Serialize, Deserialize)]
struct OfferDetails {
    side: Option<usize>,
    terms: TermsState,
    /// The challenger's score and the opponent's.
    rematch: Option<[u32; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    as_guest: bool,
}

impl RoundState {
    fn new(round: &Round) -> Option<Self> {
        Some(match *round {
            Round::Only => return None,
            Round::Opening { ref next } => Self::Opening { next: next.to_string() },
            Round::Return { ahead } => Self::Return { ahead: ahead as usize },
            Round::Arena { favourite } => Self::Arena { favourite: favourite as usize },
        })
    }

    fn read(self) -> Result<Round> {
        Ok(match self {
            Self::Opening { next } => {
                Round::Opening { next: Box::new(next.parse().map_err(unreadable)?) }
            }
            Self::Return { ahead } => Round::Return { ahead: Side::after(ahead) },
            Self::Arena { favourite } => Round::Arena { favourite: Side::after(favourite) },
        })
    }
}

impl TermsState {
    fn new(terms: Terms) -> Self {
        let stakes = match terms.stakes {
            Stakes::Friendly { hints: true } => StakesState::Friendly,
            Stakes::Friendly { hints: false } => StakesState::NoHints,
            Stakes::Rated { redraw: None } => StakesState::Rated,
            Stakes::Rated { redraw: Some(fresh) } => StakesState::RatedFresh(fresh.to_string()),
        };
        Self { stakes, clock: terms.clock.to_string() }
    }

    fn read(self) -> Result<Terms> {
        let stakes = match self.stakes {
            StakesState::Friendly => Stakes::Friendly { hints: true },
            StakesState::NoHints => Stakes::Friendly { hints: false },
            StakesState::Rated => Stakes::Rated { redraw: None },
            StakesState::RatedRandom => Stakes::Rated { redraw: Some(Fresh::rows(Ending::Normal)) },
            StakesState::RatedRandomMisere => {
                Stakes::Rated { redraw: Some(Fresh::rows(Ending::Misere)) }
            }
            StakesState::RatedFresh(fresh) => match fresh.parse() {
                Ok(GameChoice::Random(fresh)) => Stakes::Rated { redraw: Some(fresh) },
                _ => return Err(unreadable("stakes: there is no fresh start of that name")),
            },
        };
        Ok(Terms { stakes, clock: self.clock.parse().map_err(unreadable)? })
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored values are plain numbers, lists and text")
}

pub(super) fn seen(seen: &Seen) -> String {
    to_json(&seen.events().iter().map(|event| event.0).collect::<Vec<u64>>())
}

pub(super) fn outcome(outcome: Outcome) -> &'static str {
    let named = OUTCOMES.into_iter().find(|(_, known)| *known == outcome);
    named.expect("every outcome has a name").0
}

pub(super) fn state(game: &Game) -> String {
    let name = |family: Option<&Kind>| family.map(|kind| kind.name.to_owned());
    let mode = match &game.mode {
        Mode::Solo(solo) => match solo.purpose.clone() {
            Purpose::Casual(bot) => {
                ModeState::Casual { level: bot.level.to_string(), risk_left: bot.risk_left }
            }
            Purpose::Lesson { course, step } => ModeState::Lesson { course, step },
            Purpose::Puzzle { grade, family } => ModeState::Puzzle { grade, family: name(family) },
            Purpose::Daily(Day(day)) => ModeState::Daily { day },
            Purpose::Rung { day: Day(day), so_far: Climb { answered, right } } => {
                ModeState::Rung { day, answered, right }
            }
            Purpose::Rush(Rush { solved, misses, family }) => {
                ModeState::Rush { solved, misses, family: name(family) }
            }
        },
        Mode::Duel(duel) => ModeState::Duel {
            terms: TermsState::new(duel.terms),
            round: RoundState::new(&duel.round),
            score: duel.score.0,
            takeback: duel.takeback.map(|side| side as usize),
            may_ask_again: duel.may_ask_again.0.map(|at| at.map(|at| at.0)),
            clock_started: duel.timer.started.0,
            extra_time: duel.timer.extra.as_millis() as u64,
            counted_until: Some(duel.timer.counted_until.0)
                .filter(|at| *at != duel.timer.started.0),
            warned: duel.timer.warned,
            unnoticed: duel.is_unnoticed,
            as_guest: duel.as_guest,
        },
    };
    to_json(&GameState {
        revision: game.revision,
        hints: game.aid.0.map(|aid| aid.hints),
        undos: game.aid.0.map(|aid| aid.undos),
        retry: game.aid.0.map(|aid| aid.is_retry),
        hints_here: game.hints_here,
        best_guess: game.best_guess,
        answered: game.has_answered,
        assignment: game.assignment().map(|id| id.0),
        moved_at: game.moved_at.0,
        last_played: Some(game.last_played.0.map(|serial| serial.0)),
        posted: game.posted,
        mode,
    })
}

pub(super) fn game(row: &Row) -> Result<Game> {
    let state: GameState = row.json("state")?;
    let players: BySide<Option<MemberId>> =
        BySide([row.get("first_member")?, row.get("second_member")?]);
    let private = row.get("private")?;
    let assignment = state.assignment.map(AssignmentId);
    let solo = |purpose| {
        let seat = Side::BOTH.into_iter().find_map(|side| Some((side, players[side]?)));
        let (side, member) = seat.ok_or_else(|| unreadable("no member plays it"))?;
        Result::Ok(Mode::Solo(Solo { member, side, purpose, private, assignment }))
    };
    let kind = |family: Option<String>| Kind::named(&family?);
    let mode = match state.mode {
        ModeState::Casual { level, risk_left } => solo(Purpose::Casual(Opponent {
            level: level.parse().map_err(unreadable)?,
            risk_left,
        }))?,
        ModeState::Lesson { course, step } => solo(Purpose::Lesson { course, step })?,
        ModeState::Puzzle { grade, family } => {
            solo(Purpose::Puzzle { grade, family: kind(family) })?
        }
        ModeState::Daily { day } => solo(Purpose::Daily(Day(day)))?,
        ModeState::Rung { day, answered, right } => {
            solo(Purpose::Rung { day: Day(day), so_far: Climb { answered, right } })?
        }
        ModeState::Rush { solved, misses, family } => {
            solo(Purpose::Rush(Rush { solved, misses, family: kind(family) }))?
        }
        ModeState::Duel {
            terms,
            round,
            score,
            takeback,
            may_ask_again,
            clock_started,
            extra_time,
            counted_until,
            warned,
            unnoticed,
            as_guest,
        } => Mode::Duel(Duel {
            players,
            terms: terms.read()?,
            round: round.map_or(Ok(Round::Only), RoundState::read)?,
            score: BySide(score),
            takeback: takeback.map(Side::after),
            may_ask_again: BySide(may_ask_again.map(|at| at.map(Timestamp))),
            timer: Timer {
                started: Timestamp(clock_started),
                extra: Duration::from_millis(extra_time),
                counted_until: Timestamp(counted_until.unwrap_or(clock_started)),
                warned,
            },
            is_unnoticed: unnoticed,
            as_guest,
        }),
    };
    let record: Record = row.parse("record")?;
    let id = row.get("id")?;
    Ok(Game {
        id: GameId(id),
        revision: state.revision,
        given: row.get::<usize>("given")?.min(record.moves().len()),
        record,
        mode,
        aid: BySide([0, 1].map(|side| Aid {
            hints: state.hints[side],
            undos: state.undos[side],
            is_retry: state.retry[side],
        })),
        hints_here: state.hints_here,
        best_guess: state.best_guess,
        has_answered: state.answered,
        moved_at: Timestamp(state.moved_at),
        last_played: BySide(state.last_played.unwrap_or([id; 2]).map(Serial)),
        posted: state.posted,
    })
}

pub(super) fn finished(row: &Row) -> Result<Finished> {
    let name: String = row.get("outcome")?;
    let named = OUTCOMES.into_iter().find(|(known, _)| *known == name);
    let (_, outcome) = named.ok_or_else(|| unreadable("outcome: there is none of that name"))?;
    Ok(Finished { game: game(row)?, outcome, at: row.get("ended_at")? })
}

pub(super) fn details(offer: &Offer) -> String {
    to_json(&OfferDetails {
        side: offer.side.map(|side| side as usize),
        terms: TermsState::new(offer.terms),
        rematch: offer.rematch.map(|series| [series.challenger, series.opponent]),
        as_guest: offer.as_guest,
    })
}

pub(super) fn offer(row: &Row) -> Result<Offer> {
    let details: OfferDetails = row.json("details")?;
    Ok(Offer {
        id: OfferId(row.get("id")?),
        from: row.get("from_member")?,
        to: row.get("to_member")?,
        host: row.get("host_member")?,
        game: row.parse("game")?,
        side: details.side.map(Side::after),
        terms: details.terms.read()?,
        rematch: details.rematch.map(|[challenger, opponent]| Series { challenger, opponent }),
        expires: row.get("expires_at")?,
        as_guest: details.as_guest,
    })
}
