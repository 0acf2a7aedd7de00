//! What a player does in a game of any mode: move, ask for a hint, undo, resign and play again.

use std::{iter, sync::Arc, time::Duration};

use super::{
    Event, Meaning, News, Refusal, Via, arena, class, duel, refusal::Halt, response::Response,
    solo, subject::Rematch,
};
use crate::{
    coach::{HINT_STEPS, Hint, Lesson},
    command::{Attempt, Command, Span},
    games::{Move, MoveError, Overheard, Study},
    referee::{Game, Outcome, Player, Purpose},
};

const OUT_OF_SIGHT_AFTER: Duration = Duration::from_mins(2);

/// `otherwise` is what the same words may also mean.
pub(super) fn take(
    response: &mut Response,
    attempt: &Attempt,
    otherwise: Option<&Command>,
) -> Result<(), Halt> {
    let (before, _) = response.asked.seat_on_turn()?;
    if let Some(question) = which_game(response, before, attempt) {
        return response.reply(question);
    }
    let legal = match attempt.fit(before.position()) {
        Ok(legal) => legal,
        Err(MoveError::DidYouMean(play)) => {
            return offer(response, before, attempt, play, otherwise);
        }
        Err(why) => return Err(Refusal::MoveError(Arc::clone(before), why).into()),
    };
    match before.purpose() {
        Some(&Purpose::Rush(so_far)) => return solo::answer_rush(response, before, so_far, legal),
        Some(&Purpose::Rung { day, so_far }) => {
            return solo::answer_rung(response, before, day, so_far, legal);
        }
        _ => {}
    }
    if let Some(refutation) = solo::coach_objects(response, before, legal)? {
        let mut game = Game::clone(before);
        game.aid[before.to_move()].undos += 1;
        let game = response.draft.keep(game);
        return response.reply(Event::Refuted(game, Box::new(refutation)));
    }
    let mut game = response.to_change(before);
    game.play(legal, response.asked.context.now).map_err(|_| Refusal::Broken)?;
    solo::move_as_bot(response, &mut game)?;
    let new_moves = game.played().len() - before.played().len();
    let news = response.settle(game, News::Moved(new_moves), new_moves)?;
    tell(response, before, news)
}

/// Where the game is in doubt, offers the move for each game in which it can be made.
fn which_game(response: &mut Response, likeliest: &Arc<Game>, attempt: &Attempt) -> Option<Event> {
    let asked = response.asked;
    if !asked.is_in_doubt() {
        return None;
    }
    let waiting = asked.request.games_waiting(asked.channel);
    let mut readings = Vec::new();
    for game in iter::once(likeliest).chain(waiting.into_iter().skip(1)) {
        if let Some(reading) = read(attempt, game) {
            note_guess(response, game, attempt);
            readings.push((Arc::clone(game), reading));
        }
    }
    if readings.is_empty() { None } else { Some(Event::WhichGame(readings)) }
}

fn read(attempt: &Attempt, game: &Game) -> Option<Meaning> {
    if let Attempt::Typed(typed) = attempt
        && let Some(Some(place)) = Lesson::answer_in(game, typed)
    {
        return Some(Meaning::Answer(place));
    }
    match attempt.fit(game.position()) {
        Ok(play) | Err(MoveError::DidYouMean(play)) => Some(Meaning::Move(play)),
        Err(MoveError::Illegal(_) | MoveError::WhichRow) => None,
    }
}

/// Offers a move on a button.
fn offer(
    response: &mut Response,
    game: &Arc<Game>,
    attempt: &Attempt,
    play: Move,
    otherwise: Option<&Command>,
) -> Result<(), Halt> {
    note_guess(response, game, attempt);
    let or_new = match otherwise {
        Some(Command::Play(new)) => Some(new.clone()),
        _ => None,
    };
    response.reply(Event::Guessed { game: Arc::clone(game), play, or_new })
}

/// A player who may only be chatting gets no second offer in a turn, unless it is likelier.
fn note_guess(response: &mut Response, game: &Game, attempt: &Attempt) {
    if response.asked.via == Via::Overheard
        && let Attempt::Typed(typed) = attempt
        && let Overheard::Guess(best_guess) = typed.overheard(&game.record, true)
    {
        response.draft.keep(Game { best_guess, ..game.clone() });
    }
}

pub(super) fn narrow(response: &mut Response, span: Span) -> Result<(), Halt> {
    let (game, _) = response.asked.seat_on_turn()?;
    response.reply(Event::Board(Arc::clone(game), News::Narrowed(span)))
}

pub(super) fn why(response: &mut Response) -> Result<(), Halt> {
    let (game, _) = response.asked.seat()?;
    let position = game.position();
    let mover = game.to_move();
    let strategy = response.strategy(&game.record)?;
    let favourite = if strategy.wins(position) { mover } else { mover.other() };
    let why = Study { strategy: &strategy, position }.explain();
    let game = response.draft.keep(game.with_hint_for(response.asked.member));
    response.reply(Event::Outlook { game, favourite, why })
}

pub(super) fn hint(response: &mut Response) -> Result<(), Halt> {
    let (game, side) = response.asked.seat_on_turn()?;
    // A scripted lesson would refuse the solver's advice.
    if let Some(planned) = Lesson::of(game).and_then(|it| it.scripted(game.played().len())) {
        return Err(Refusal::OffScript(planned).into());
    }
    let mut game = Game::clone(game);
    if game.hints_here < HINT_STEPS {
        game.hints_here += 1;
        game.aid[side].hints += 1;
    }
    let strategy = response.strategy(&game.record)?;
    let hint = Hint::new(&strategy, game.position(), game.hints_here).ok_or(Refusal::Broken)?;
    // Talk and other games push a board out of sight.
    let asked = response.asked;
    let brings_board = asked.context.now.since(game.moved_at) >= OUT_OF_SIGHT_AFTER
        || asked.channel.public_games().any(|other| other.moved_at > game.moved_at);
    let game = response.draft.keep(game);
    response.reply(Event::Hint { game, hint: hint.into(), brings_board })
}

pub(super) fn undo(response: &mut Response) -> Result<(), Halt> {
    let (game, side) = response.asked.seat()?;
    match game.duel() {
        Some(duel) => duel::ask_to_undo(response, game, duel, side),
        None => solo::undo(response, game, side),
    }
}

pub(super) fn ask_to_resign(response: &mut Response) -> Result<(), Halt> {
    response.reply(Event::ConfirmResign(Arc::clone(response.asked.seat()?.0)))
}

pub(super) fn resign(response: &mut Response) -> Result<(), Halt> {
    let (game, side) = response.asked.seat()?;
    let result = response.finish(response.to_change(game), Outcome::resigned(side), 0)?;
    tell(response, game, result)
}

pub(super) fn rematch(response: &mut Response, against: Option<Player>) -> Result<(), Halt> {
    match response.asked.rematch(against)? {
        Rematch::Accept(offer) => duel::start(response, offer),
        Rematch::Offer { finished, opponent } => duel::offer_rematch(response, &finished, opponent),
        Rematch::AgainstTheBot(finished) => match response.asked.assignment_of(&finished.game)? {
            Some(assignment) => class::try_again(response, assignment),
            None => solo::play_again(response, &finished.game),
        },
    }
}

/// Gives a game's new board or its result, and starts whatever follows a result.
fn tell(response: &mut Response, game: &Game, news: Event) -> Result<(), Halt> {
    if arena::has_seat_for(response, game) {
        return arena::tell_opponent(response, news);
    }
    let Event::Ended { finished, .. } = &news else { return response.reply(news) };
    let finished = Arc::clone(finished);
    response.reply(news)?;
    duel::tell_the_absent(response, &finished);
    duel::continue_match(response, &finished)?;
    solo::continue_course(response, &finished)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chat::{
            Fact, Facts, Query,
            scene::{ANN, Scene, channel},
        },
        standing::{Passed, Profile},
    };

    #[test]
    fn in_a_scripted_lesson_a_hint_names_the_move_that_is_then_accepted() {
        let mut scene = Scene::new(channel(1));
        let mut facts = Facts::default();
        let profile =
            Profile { lessons: [("31".to_owned(), Passed(0b1111))].into(), ..Profile::default() };
        facts.learn(Query::Profile(ANN), Fact::Profile(profile.into()));
        facts.learn(Query::LadderIfSet(scene.now.day()), Fact::Ladder(None));
        let mut say = |text: &str| {
            let request = scene.slash(ANN, text);
            let mut taken = scene.step(&request, &facts).unwrap();
            scene.channel = taken.step.channel;
            taken.events.remove(0)
        };
        say("learn 31");
        for _ in 0..3 {
            let Event::Refused(Refusal::OffScript(planned)) = say("hint") else {
                panic!("no plan")
            };
            assert!(matches!(say(&format!("take {planned}")), Event::Board(_, News::Moved(2))));
        }
    }
}
