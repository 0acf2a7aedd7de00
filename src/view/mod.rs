//! Events to replies: which messages say it, and what can be pressed. The words are in `locales/`.

mod aid;
mod arena;
mod arena_seat;
mod assignments;
mod board;
mod catalogue;
mod class;
mod controls;
mod counting;
mod courses;
mod daily;
mod exploring;
mod guesses;
mod guests;
mod help;
mod hints;
mod home;
#[cfg(test)]
mod limits;
mod lists;
mod merge;
mod names;
mod offers;
mod polls;
mod post;
mod progress;
mod puzzles;
mod questions;
mod reader;
mod refusals;
mod reply;
mod report;
mod result;
mod review;
mod solving;
mod standing;
mod stats;
mod table;
#[cfg(test)]
mod tests;
mod unclear;
mod unsure;

pub(crate) use merge::{MergePart, merge};
pub(crate) use names::choice_title;
pub(crate) use post::{Post, PostedFile};
pub(crate) use reader::{Reader, Speech};
pub(crate) use reply::{Attachment, Control, ControlRow, Reply, Tone};

use crate::chat::Event;

/// One message for all of these events. The last decides what can be pressed.
pub(crate) fn reply(events: &[Event], reader: &Reader) -> Reply {
    let parts = events.iter().map(|event| render(event, reader));
    let whole = parts.reduce(Reply::followed_by).unwrap_or_default();
    let whole = courses::with_way_to_values(whole, reader).with_lasting_button();
    Reply { language: reader.language, ..whole }
}

fn render(event: &Event, reader: &Reader) -> Reply {
    match event {
        Event::Board(game, news) => board::show(game, *news, reader),
        Event::Caveat(game, caveat) => hints::caveat(game, *caveat, reader),
        Event::Reminder(game) => board::remind(game, reader),
        Event::Warning(game) => board::warn(game, reader),
        Event::Record(record) => board::record(record, reader),
        Event::Ended { finished, new_moves, afterword } => {
            result::show(finished, *new_moves, afterword.as_deref(), reader)
        }
        Event::ConfirmResign(game) => result::confirm_resign(game, reader),
        Event::Guessed { game, play, or_new } => {
            guesses::show(game, *play, or_new.as_ref(), reader)
        }
        Event::WhichGame(readings) => guesses::which_game(readings, reader),
        Event::StartedInPrivate(game) => board::started_in_private(*game),
        Event::WrongAnswer { game, place, refutation } => {
            questions::wrong(game, *place, refutation.as_deref(), reader)
        }
        Event::Hint { game, hint, brings_board } => hints::hint(game, hint, *brings_board, reader),
        Event::Outlook { game, favourite, why } => hints::outlook(game, *favourite, why, reader),
        Event::Refuted(game, refutation) => hints::refutation(game, refutation, reader),
        Event::TakebackAsked(game, side) => offers::takeback(game, *side, reader),
        Event::Offered { offer, replaces_earlier } => {
            offers::offered(offer, *replaces_earlier, reader)
        }
        Event::OfferClosed(offer, how) => offers::closed(offer, *how),
        Event::Welcome { is_returning } => home::welcome(*is_returning, reader),
        Event::PickFriend(game) => home::pick_friend(game, reader),
        Event::MyGames(agenda) => home::my_games(agenda, reader),
        Event::ToldOfResult(finished, member) => result::told(finished, *member, reader),
        Event::Choose(game) => catalogue::choose(game, reader),
        Event::Help(None) => help::overview(reader),
        Event::Help(Some(verb)) => help::command(*verb, reader),
        Event::HelpOn(topic) => help::topic(*topic, reader),
        Event::Rules { game, is_a_first_look: false } => catalogue::rules(game, reader),
        Event::Rules { game, is_a_first_look: true } => catalogue::rules(game, reader)
            .with_buttons(home::first_games(reader).into_iter().flatten()),
        Event::Playing(games) => lists::playing(games, reader),
        Event::Games { page, live, offers, recent } => {
            catalogue::games(*page, lists::activity(live, offers, recent, reader), reader)
        }
        Event::Courses(profile, tasks) => {
            assignments::before_courses(tasks, courses::show(profile, reader), reader)
        }
        Event::Settings { server, changed } => lists::settings(server, *changed, reader),
        Event::CountsAsHint { is_elsewhere } => hints::counts(*is_elsewhere),
        Event::Solved(record, survey) => solving::show(record, survey, reader),
        Event::Counted(record, count) => counting::show(record, count, reader),
        Event::Explored(answer) => exploring::show(answer, reader),
        Event::Reviewed(request, review) => review::show(request, review, reader),
        Event::Unrated(why) => offers::unrated(*why),
        Event::ClockImposed => offers::clock_imposed(),
        Event::ArenaOpened(opened) => arena::invitation(opened, reader),
        Event::ArenaCall(running, occasion) => arena::call(running, occasion, reader),
        Event::CalledToBoard(game) => board::call_to(game, reader),
        Event::ArenaStandings { arena, ranking, is_in_the_way } => {
            arena::standings(arena, ranking, *is_in_the_way, reader)
        }
        Event::ArenaTable(running) => arena::table(running, reader),
        Event::BoardsArePrivate(members) => arena::boards_are_private(members),
        Event::Kicked(member) => arena::kicked(*member),
        Event::PrivateSeat(seat) => arena_seat::show(seat, reader),
        Event::PlayingElsewhere(members) => arena::playing_elsewhere(members),
        Event::Paired(paired) => arena::paired(paired, reader),
        Event::ArenaCalledOff(game) => arena::called_off(game, reader),
        Event::ArenaEnded { result, from } => arena::ended(result, *from, reader),
        Event::ArenaRecalled { result, from } => arena::recalled(result.as_deref(), *from, reader),
        Event::DailyPosted { day, game, news } => daily::post(*day, game, news, reader),
        Event::DailyDone { result, top, secret } => daily::done(*result, top, secret, reader),
        Event::DailyShared(member, result) => daily::shared(*member, *result, reader),
        Event::Answered { finished, win } => puzzles::answered(finished, win.as_deref(), reader),
        Event::Stats { member, profile, rivalry, weeks_won } => {
            stats::show(*member, profile, *rivalry, *weeks_won, reader)
        }
        Event::Leaderboard(leaders) => standing::leaderboard(leaders, reader),
        Event::Assigned(assignment, news) => assignments::post(assignment, *news, reader),
        Event::Preview => assignments::preview(),
        Event::OwnProgress(assignment, mark) => {
            assignments::own_progress(assignment, *mark, reader)
        }
        Event::Progress(marks) => class::progress(marks, reader),
        Event::Tasks { page, from, newer, older } => {
            class::tasks(page, *from, [*newer, *older], reader)
        }
        Event::ConfirmWithdraw(marks) => class::confirm_withdraw(marks, reader),
        Event::Withdrawn(assignment) => assignments::withdrawn(assignment, reader),
        Event::Class { class, change } => class::pupils(class, *change, reader),
        Event::Report(report) => report::show(report, reader),
        Event::Polled { poll, voters } => polls::question(poll, *voters, reader),
        Event::Voted { poll, vote, is_changed } => polls::voted(poll, *vote, *is_changed, reader),
        Event::Revealed(ballot, truth) => polls::revealed(ballot, truth, reader),
        Event::PlayedOut(played) => polls::played_out(played, reader),
        Event::ConfirmResetRatings(whose) => standing::confirm_reset(*whose),
        Event::RatingsReset => standing::ratings_reset(),
        Event::ConfirmForget(member) => standing::confirm_forget(*member, reader),
        Event::Forgotten => standing::forgotten(),
        Event::Refused(refusal) => refusals::show(refusal, reader),
    }
}
