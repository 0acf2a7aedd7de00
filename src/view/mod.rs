//! Events to replies. All the bot's wording lives here.

mod board;
mod controls;
mod counting;
mod help;
mod hints;
mod ideas;
mod lists;
mod merge;
mod offers;
mod plain;
mod refusals;
mod reply;
mod result;
mod review;
mod solving;
mod standing;
mod table;
#[cfg(test)]
mod tests;
mod voice;
mod words;

pub(crate) use help::summary;
pub(crate) use merge::merge;
pub(crate) use plain::plain;
pub(crate) use reply::{Audience, Control, Reply, Row, Tone};
pub(crate) use voice::{Speech, Voice};
pub(crate) use words::{choice_title, move_label};

use crate::{
    chat::{Event, Medium, Request},
    command::Command,
};

/// The one answer to a request. Its last event decides who sees it and what can be pressed.
pub(crate) fn answer(events: &[Event], request: &Request, voice: &Voice) -> Reply {
    let voice = &Voice { asker: Some(request), ..*voice };
    let parts = events.iter().map(|event| render(event, voice));
    let mut reply = parts.reduce(Reply::followed_by).unwrap_or_default();
    reply.replaces &= belongs_to_its_message(request);
    reply.addressee = Some(request.member);
    fitted(reply, voice)
}

/// A message that nobody asked for, such as a clock's warning.
pub(crate) fn announce(event: &Event, voice: &Voice) -> Reply {
    fitted(render(event, voice), voice)
}

fn fitted(reply: Reply, voice: &Voice) -> Reply {
    if voice.medium == Medium::Discord { reply.within_limits() } else { reply }
}

/// Whether a tap has dealt with the message that it was on, as a move does and a rematch does not.
fn belongs_to_its_message(request: &Request) -> bool {
    use Command::{Accept, Board, Cancel, Decline, Forget, Narrow, Resign, Take, Undo};
    match request.command {
        Take(_) | Narrow(_) | Board(_) | Undo | Resign | Accept(_) | Decline(_) | Cancel => {
            request.via.stamp().is_some()
        }
        Forget(_) => request.via.is_tap(),
        _ => false,
    }
}

fn render(event: &Event, voice: &Voice) -> Reply {
    match event {
        Event::Board(game, news) => board::show(game, *news, voice),
        Event::Warning(game) => board::warning(game, voice),
        Event::Record { record, private } => board::record(record, *private, voice),
        Event::Ended { finished, new_moves } => result::show(finished, *new_moves, voice),
        Event::ConfirmResign(game) => result::confirm_resign(game),
        Event::Hint(game, hint) => hints::hint(game, hint, voice),
        Event::Refuted(game, refutation) => hints::refutation(game, refutation, voice),
        Event::TakebackAsked(game, side) => offers::takeback(game, *side, voice),
        Event::Offered { offer, replaces_earlier } => {
            offers::offered(offer, *replaces_earlier, voice)
        }
        Event::OfferClosed(offer, how) => offers::closed(offer, *how),
        Event::Welcome => help::welcome(voice),
        Event::Choose(preset) => help::choose(preset, voice),
        Event::Help(topic) => help::help(*topic, voice),
        Event::Rules(game) => help::rules(game, voice),
        Event::Playing(games) => lists::playing(games, voice),
        Event::Games { live, offers, recent } => lists::games(live, offers, recent, voice),
        Event::Courses(profile) => lists::courses(profile, voice),
        Event::Settings { server, changed } => lists::settings(server, *changed, voice),
        Event::Solved(record, survey) => solving::show(record, survey, voice),
        Event::Counted(record, count) => counting::show(record, count, voice),
        Event::Reviewed(subject, review) => review::show(subject, review, voice),
        Event::DailyDone(streak) => standing::daily_done(*streak, voice),
        Event::Stats(member, profile) => standing::stats(*member, profile, voice),
        Event::Leaderboard(leaders) => standing::leaderboard(leaders, voice),
        Event::ConfirmForget(member) => standing::confirm_forget(*member, voice),
        Event::Forgotten => standing::forgotten(),
        Event::Refused(refusal) => refusals::show(refusal, voice),
    }
}
