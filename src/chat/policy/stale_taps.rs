//! A tap that comes second, or late, must not leave a player with a dead board.

use std::{sync::Arc, time::Duration};

use super::Audience;
use crate::{
    chat::{Answer, Event, News, Refusal, Via, situation::Situation},
    time::Timestamp,
};

/// A tap this soon after a change was meant for the message as it was before.
pub(super) const DOUBLE_TAP: Duration = Duration::from_secs(3);

/// The answer to a request that has been refused.
pub(in crate::chat) fn turn_down(refusal: Refusal, asked: Situation) -> Answer {
    let Via::Tap { stamp, on_private } = asked.via else {
        return Answer::refusal(refusal, asked.via);
    };
    let is_recent = |at: Timestamp| asked.context.now.since(at) < DOUBLE_TAP;
    let is_tapped = |id| stamp.is_some_and(|stamp| stamp.id == id);
    let has_just_ended = asked.channel.just_ended.iter().any(|ended| {
        is_tapped(ended.game.id)
            && is_recent(ended.at)
            && ended.game.side_of(asked.member).is_some()
    });
    let has_just_begun = asked.own_game().is_some_and(|game| {
        let has_moved = |member| game.side_of(member).is_some_and(|side| game.has_moved(side));
        is_recent(game.moved_at) && !game.members().any(has_moved)
    });
    let refusal = match refusal {
        Refusal::OldBoard(game) if is_tapped(game.id) && (on_private || !game.is_private()) => {
            let event = match on_private && game.has_private_seats() {
                true => Event::PrivateSeat(asked.channel.private_seat(asked.member)),
                false => Event::Board(
                    Arc::clone(&game),
                    News::Refreshed { is_late: !is_recent(game.moved_at) },
                ),
            };
            return Answer {
                events: vec![event],
                analysis: None,
                audience: Audience::private_if(on_private),
            };
        }
        Refusal::GameOver(_) | Refusal::BetweenArenaGames if has_just_ended => Refusal::TappedTwice,
        Refusal::OldBoard(_) | Refusal::StillPlaying(_) | Refusal::OfferGone if has_just_begun => {
            Refusal::TappedTwice
        }
        other => other,
    };
    Answer::refusal(refusal, asked.via)
}
