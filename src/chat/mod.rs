//! One pure step: a channel and an input give the channel's next state, and what to say.

mod admin;
mod arena_rounds;
mod arena_seat;
mod arenas;
mod channel;
mod coaching;
mod draft;
mod event;
mod facts;
mod fair_play;
mod handler;
mod looking;
mod matches;
mod offers;
mod playing;
mod puzzles;
mod refusal;
mod rematches;
mod request;
#[cfg(test)]
pub(crate) mod scene;
mod seen;
mod solo;
mod solvers;
mod step;
mod teaching;
mod timers;

use rand::Rng;

pub(crate) use arena_seat::{ArenaSeat, SeatVersion};
pub(crate) use channel::{Channel, JUST_ENDED, Revision};
pub(crate) use coaching::Analysis;
pub(crate) use event::{Closed, Event, News, Reviewed, Unrated};
pub(crate) use facts::{Fact, Facts, Need, Query, Which};
pub(crate) use refusal::Refusal;
pub(crate) use request::{Manages, MissingPermission, Request, Via};
pub(crate) use seen::Seen;
pub(crate) use solvers::Solvers;
pub(crate) use step::{Context, Medium, Step, Write};
pub(crate) use timers::{Tick, tick};

use crate::{command::Command, explore::Question, referee::Rush};
use draft::Draft;
use handler::Handler;
use refusal::Halt;

/// Carries out one member's request. A refused one changes nothing but the events seen.
pub(crate) fn answer(
    channel: &Channel,
    request: &Request,
    context: &Context,
    dice: &mut impl Rng,
) -> Result<Step, Need> {
    let (draft, &Request { member, via, is_guest, manages, .. }) =
        (Draft::new(channel, context), request);
    let mut handler = Handler {
        draft,
        member,
        via,
        is_guest,
        manages,
        dice,
        events: Vec::new(),
        analysis: None,
        is_secret: false,
    };
    let mut step = match handler
        .carry_out(request)
        .and_then(|()| handler.see_to_arena(request.only_looks()))
    {
        Ok(()) => Step {
            events: handler.events,
            analysis: handler.analysis,
            is_secret: handler.is_secret,
            ..handler.draft.close()
        },
        Err(Halt::Needs(need)) => return Err(need),
        Err(Halt::Refused(refusal)) => {
            Step { events: vec![Event::Refused(refusal)], ..Draft::new(channel, context).close() }
        }
    };
    step.channel.seen.insert(request.event);
    Ok(step)
}

impl Handler<'_> {
    fn carry_out(&mut self, request: &Request) -> Result<(), Halt> {
        if !self.draft.context.house.enabled && !request.works_where_disabled() {
            return Err(Refusal::NotHere.into());
        }
        if request.manages < request.needs_to_manage() {
            return Err(match (&request.command, request.manages) {
                (Command::AskToResetRatings(_) | Command::ResetRatings(_), _) => {
                    Refusal::MayNotResetRatings
                }
                (_, Manages::Nothing) => Refusal::NotAdmin,
                _ => Refusal::NotServerAdmin,
            }
            .into());
        }
        match &request.command {
            Command::Play(play) => self.play(play),
            Command::Challenge(challenge) => self.challenge(challenge),
            Command::Accept(from) => self.accept(*from),
            Command::Decline(from) => self.decline(*from),
            Command::Cancel => self.cancel(),
            Command::Rematch => self.rematch(),
            Command::Take(take, or_game) => self.take(take, or_game.as_ref()),
            Command::Narrow(span) => self.narrow(*span),
            Command::Hint => self.hint(),
            Command::Why => self.why(),
            Command::Undo => self.undo(),
            Command::AskToResign => self.ask_to_resign(),
            Command::Resign => self.resign(),
            Command::Board(whose) => self.board(*whose),
            Command::Record(whose) => self.record(*whose),
            Command::Rules(game) => self.rules(game.as_ref()),
            Command::Games { page } => self.games(*page),
            Command::Stats(whose) => self.stats(*whose),
            Command::Leaderboard(ranking) => self.leaderboard(*ranking),
            Command::OpenArena(terms) => self.open_arena(terms),
            Command::StartArena => self.start_arena(),
            Command::EndArena => self.end_arena(),
            Command::Join => self.join(),
            Command::Leave => self.leave(),
            Command::Solve(game) => self.solve(game.as_ref(), Analysis::Solve),
            Command::Count(game) => self.solve(game.as_ref(), Analysis::Count),
            Command::Review(whose) => self.review(*whose),
            Command::ReviewRecord(game) => {
                self.analyse(Some(game), |record| Analysis::Review(Reviewed::Record(record.into())))
            }
            Command::Retry => self.retry(),
            Command::Learn { course, step } => self.learn(*course, *step),
            Command::Puzzle => self.puzzle(),
            Command::Rush => self.rush(Rush::default(), true),
            Command::Daily => self.daily(),
            Command::Share => self.share_daily(),
            Command::TryAssignment => self.try_assignment(),
            Command::Forget(whose) => self.forget(*whose),
            Command::Assign(terms) => self.assign(terms),
            Command::Report(terms) => self.report(terms),
            Command::AskToResetRatings(whose) => self.ask_to_reset_ratings(*whose),
            Command::ResetRatings(whose) => self.reset_ratings(*whose),
            Command::Settings(change) => self.settings(change),
            Command::End(whose) => self.end(*whose),
            Command::Welcome => self.reply(Event::Welcome),
            Command::Help(topic) => self.reply(Event::Help(*topic)),
            Command::Choose(game) => self.reply(Event::Choose(game.clone())),
            Command::Keys { game, at } => self.solve(game.as_ref(), |record| {
                Analysis::Explore(Question::Keys { record, at: *at })
            }),
            Command::List { game, best } => self.solve(game.as_ref(), |record| {
                Analysis::Explore(Question::List { record, best: *best })
            }),
            Command::AskToForget => self.reply(Event::ConfirmForget(self.member)),
            Command::Unclear(error) => Err(Refusal::Unclear(error.clone()).into()),
        }
    }
}
