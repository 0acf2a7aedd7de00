//! Commands that ask the solver about a whole game.

use super::question::{Analysis, look_back};
use crate::{
    chat::{Refusal, Reviewed, refusal::Halt, response::Response, solo},
    explore::Question,
    ids::MemberId,
    referee::{Aid, Purpose, Side},
    rules::{GameChoice, Record},
    solver::{Level, Opponent},
};

pub(in crate::chat) fn solve(
    response: &mut Response,
    game: Option<&GameChoice>,
) -> Result<(), Halt> {
    ask(response, game, Analysis::Solve)
}

pub(in crate::chat) fn count(
    response: &mut Response,
    game: Option<&GameChoice>,
) -> Result<(), Halt> {
    ask(response, game, Analysis::Count)
}

pub(in crate::chat) fn keys(
    response: &mut Response,
    game: Option<&GameChoice>,
    at: Option<u16>,
) -> Result<(), Halt> {
    ask(response, game, |record| Analysis::Explore(Question::Keys { record, at }))
}

pub(in crate::chat) fn list(
    response: &mut Response,
    game: Option<&GameChoice>,
    best: bool,
) -> Result<(), Halt> {
    ask(response, game, |record| Analysis::Explore(Question::List { record, best }))
}

pub(in crate::chat) fn review_record(
    response: &mut Response,
    game: &GameChoice,
) -> Result<(), Halt> {
    let record = response.draw(game)?;
    has_moves(&record, 0)?;
    response.analyse(Analysis::Review(Reviewed::Record(record.into())))
}

pub(in crate::chat) fn review(
    response: &mut Response,
    whose: Option<MemberId>,
) -> Result<(), Halt> {
    let finished = response.asked.reviewed(whose)?;
    has_moves(&finished.game.record, finished.game.given)?;
    response.analyse(Analysis::Review(Reviewed::Game(finished)))
}

/// Plays on from just before the turning point, as the side that threw the win away.
pub(in crate::chat) fn retry(response: &mut Response) -> Result<(), Halt> {
    let game = &response.asked.replayed()?.game;
    response.check_room_for(&game.record)?;
    response.asked.context.solver.take_time()?;
    has_moves(&game.record, game.given)?;
    let review = look_back(&*response.solver(&game.record)?, &game.record, game.given);
    let mistake = review.turning_point().ok_or(Refusal::NoTurningPoint)?;
    let before = game.record.rewound(game.given + mistake.number - 1);
    let (purpose, aid) =
        (Purpose::Casual(Opponent::new(Level::Perfect)), Aid { is_retry: true, ..Aid::default() });
    solo::start_with_aid(response, before, Side::First, purpose, aid)
}

fn has_moves(record: &Record, given: usize) -> Result<(), Refusal> {
    (record.moves().len() > given).then_some(()).ok_or(Refusal::NoMoves)
}

/// Asks about the game named, or else the default one. To assume the asker's own would cost them a hint.
fn ask(
    response: &mut Response,
    named: Option<&GameChoice>,
    question: impl FnOnce(Record) -> Analysis,
) -> Result<(), Halt> {
    let record = response.draw(response.asked.game_named(named))?;
    response.analyse(question(record))
}
