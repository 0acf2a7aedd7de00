//! Commands that ask the solver about a whole game.

use super::question::{Analysis, look_back};
use crate::{
    chat::{
        Refusal, ReviewRequest, Reviewed, Which, class, refusal::Halt, response::Response, solo,
    },
    command::ReviewPage,
    explore::{Hypothesis, Question},
    ids::MemberId,
    referee::{Game, Purpose, Side},
    rules::{GameChoice, Record},
    solver::{Level, Opponent, Solver},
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
    at: Option<Hypothesis>,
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
    page: ReviewPage,
) -> Result<(), Halt> {
    let record = game.draw(&mut response.dice);
    has_moves(&record, 0)?;
    response.analyse(Analysis::Review(ReviewRequest {
        subject: Reviewed::Record(record.into()),
        page,
        earlier: None,
    }))
}

pub(in crate::chat) fn review(
    response: &mut Response,
    whose: Option<MemberId>,
    page: ReviewPage,
) -> Result<(), Halt> {
    let asked = response.asked;
    let finished = response.asked.reviewed(whose)?;
    has_moves(&finished.game.record, finished.game.given)?;
    let member = whose.or(finished.game.members().find(|it| *it == asked.member));
    let earlier = match member {
        Some(member) => {
            let games = asked.context.facts.finished(Which::EarlierOf(member))?.iter();
            let is_listed = |game: &Game| !game.played().is_empty() && response.may_list(game);
            Some((member, games.filter(|it| is_listed(&it.game)).cloned().collect()))
        }
        None => None,
    };
    response.analyse(Analysis::Review(ReviewRequest {
        subject: Reviewed::Game(finished),
        page,
        earlier,
    }))
}

/// Plays on from just before a move, or else the turning point, as the side that made it.
pub(in crate::chat) fn retry(response: &mut Response, number: Option<usize>) -> Result<(), Halt> {
    let game = &response.asked.retried()?.game;
    response.check_room_for(&game.record)?;
    response.asked.context.solver.take_time()?;
    has_moves(&game.record, game.given)?;
    let assignment = response.asked.assignment_of(game)?;
    let solver = response.solver(&game.record)?;
    let number = match (assignment, number) {
        (Some(assignment), _) => match last_chance(game, number, &solver) {
            Some(number) => number,
            None => return class::try_again(response, assignment),
        },
        (None, Some(number)) => number,
        (None, None) => {
            let review = look_back(&solver, &game.record, game.given);
            review.turning_point().ok_or(Refusal::NoTurningPoint)?.number
        }
    };
    let lineage = solo::Lineage { assignment: assignment.map(|it| it.id), is_retry: true };
    let purpose = Purpose::Casual(Opponent::new(Level::Perfect));
    solo::start_from(lineage, response, game.before_move(number), Side::First, purpose)
}

/// The member's latest move, up to a number, before which they stood to win. A try at an assignment
/// must not go on from the bot's side.
fn last_chance(game: &Game, latest: Option<usize>, solver: &Solver) -> Option<usize> {
    let strategy = solver.strategy(game.record.start());
    let side = game.solo()?.side;
    let before = game.record.history().skip(game.given).map(|(position, _)| position);
    let own = (1..=latest.unwrap_or(usize::MAX))
        .zip(before)
        .filter(|(number, _)| Side::after(number - 1) == side);
    own.filter(|(_, position)| strategy.wins(position)).map(|(number, _)| number).last()
}

fn has_moves(record: &Record, given: usize) -> Result<(), Refusal> {
    if record.moves().len() > given { Ok(()) } else { Err(Refusal::NoMoves) }
}

/// Asks about the game named, or else the default one. To assume the asker's own would cost them a hint.
fn ask(
    response: &mut Response,
    named: Option<&GameChoice>,
    question: impl FnOnce(Record) -> Analysis,
) -> Result<(), Halt> {
    let record = response.asked.game_named(named).draw(&mut response.dice);
    response.analyse(question(record))
}
