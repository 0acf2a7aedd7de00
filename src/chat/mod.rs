//! One pure step: a channel and an input give the channel's next state, and what to say.

mod admin;
mod channel;
mod coaching;
mod draft;
mod event;
mod facts;
mod handler;
mod looking;
mod offers;
mod playing;
mod refusal;
mod request;
#[cfg(test)]
pub(crate) mod scene;
mod seen;
mod solo;
mod solvers;
mod step;
mod timers;

use rand::Rng;

pub(crate) use channel::{Channel, JUST_ENDED, Revision};
pub(crate) use coaching::Analysis;
pub(crate) use event::{Closed, Event, News, Reviewed};
pub(crate) use facts::{Fact, Facts, Need, Query, Which};
pub(crate) use refusal::Refusal;
pub(crate) use request::{Manages, MissingPermission, Request, Via};
pub(crate) use seen::Seen;
pub(crate) use solvers::Solvers;
pub(crate) use step::{Context, Medium, Step, Write};
pub(crate) use timers::{Tick, tick};

use crate::command::Command;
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
    let mut handler =
        Handler { draft, member, via, is_guest, manages, dice, events: Vec::new(), analysis: None };
    let mut step = match handler.carry_out(request) {
        Ok(()) => {
            Step { events: handler.events, analysis: handler.analysis, ..handler.draft.close() }
        }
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
            Command::Leaderboard(_) => self.leaderboard(),
            Command::Solve(game) => self.solve(game.as_ref(), Analysis::Solve),
            Command::Count(game) => self.solve(game.as_ref(), Analysis::Count),
            Command::Review(whose) => self.review(*whose),
            Command::ReviewRecord(game) => {
                self.analyse(Some(game), |record| Analysis::Review(Reviewed::Record(record.into())))
            }
            Command::Retry => self.retry(),
            Command::Learn { course, step } => self.learn(*course, *step),
            Command::Puzzle => self.puzzle(),
            Command::Daily => self.daily(),
            Command::Forget(whose) => self.forget(*whose),
            Command::Settings(_) | Command::End(_) if request.manages == Manages::Nothing => {
                Err(Refusal::NotAdmin.into())
            }
            Command::Settings(change)
                if change.changes_the_server() && request.manages < Manages::Server =>
            {
                Err(Refusal::NotServerAdmin.into())
            }
            Command::Settings(change) => self.settings(change),
            Command::End(whose) => self.end(*whose),
            Command::Welcome => self.reply(Event::Welcome),
            Command::Help(topic) => self.reply(Event::Help(*topic)),
            Command::Choose(game) => self.reply(Event::Choose(game.clone())),
            Command::Keys { .. }
            | Command::List { .. }
            | Command::Rush
            | Command::Share
            | Command::Arena(_)
            | Command::Assign(_)
            | Command::TryAssignment
            | Command::Report(_)
            | Command::AskToResetRatings(_)
            | Command::ResetRatings(_) => Err(Refusal::Broken.into()),
            Command::AskToForget => self.reply(Event::ConfirmForget(self.member)),
            Command::Unclear(error) => Err(Refusal::Unclear(error.clone()).into()),
        }
    }
}
