//! A tap that comes late must not leave a player with a dead board.

use std::{sync::Arc, time::Duration};

use super::privacy::Privacy;
use crate::{
    chat::{Answer, Event, News, Refusal, situation::Situation},
    referee::Game,
};

/// Whoever taps this soon after a change has not seen it, and needs no word on it.
const UNNOTICED_FOR: Duration = Duration::from_secs(3);

/// The answer to a request that has been refused.
pub(in crate::chat) fn turn_down(refusal: Refusal, asked: Situation) -> Answer {
    if let Refusal::OldBoard(game) = &refusal
        && asked.via.is_tap()
        && let Ok(audience) =
            Privacy::of_game(game, asked).and(Privacy::as_asked(asked)).audience(asked)
    {
        return Answer::new(vec![as_it_is_now(game, asked)], None, audience);
    }
    Answer::refusal(refusal, asked.via)
}

fn as_it_is_now(game: &Arc<Game>, asked: Situation) -> Event {
    if asked.via.is_on_private() && game.has_private_seats() {
        return Event::PrivateSeat(asked.channel.private_seat(asked.member));
    }
    let is_late = asked.context.now.since(game.moved_at) >= UNNOTICED_FOR;
    Event::Board(Arc::clone(game), News::Refreshed { is_late })
}
