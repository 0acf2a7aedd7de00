//! One pure step: a channel and an input give the channel's next state, and what to say.

mod admin;
mod channel;
mod coaching;
mod desk;
mod event;
mod facts;
mod looking;
mod offers;
mod playing;
mod refusal;
mod request;
#[cfg(test)]
pub(crate) mod scene;
mod seen;
mod solo;
mod timers;

use rand::Rng;

pub(crate) use channel::{Channel, JUST_ENDED, Revision};
pub(crate) use desk::{Context, Medium, Step, Write};
pub(crate) use event::{Closed, Event, News, Reviewed};
pub(crate) use facts::{Fact, Facts, Need, Query, Which};
pub(crate) use refusal::Refusal;
pub(crate) use request::{Manages, MissingPermission, Request, Via};
pub(crate) use seen::Seen;
pub(crate) use timers::tick;

use crate::command::Command;
use desk::{Asked, Desk};
use refusal::Halt;

/// Carries out one member's request. A refused one changes nothing but the events seen.
pub(crate) fn answer(
    channel: &Channel,
    request: &Request,
    context: &Context,
    dice: &mut impl Rng,
) -> Result<Step, Need> {
    let mut asked =
        Asked { desk: Desk::new(channel, context), member: request.member, via: request.via, dice };
    let mut step = match asked.carry_out(request) {
        Ok(()) => asked.desk.close(),
        Err(Halt::Needs(need)) => return Err(need),
        Err(Halt::Refused(refusal)) => {
            let mut untouched = Desk::new(channel, context);
            untouched.say(Event::Refused(refusal));
            untouched.close()
        }
    };
    step.channel.seen.insert(request.event);
    Ok(step)
}

impl Asked<'_> {
    fn carry_out(&mut self, request: &Request) -> Result<(), Halt> {
        if !self.desk.context.house.enabled && !request.works_where_disabled() {
            return Err(Refusal::NotHere.into());
        }
        match &request.command {
            Command::Play(play) => self.play(play),
            Command::Challenge(challenge) => self.challenge(challenge),
            Command::Accept(from) => self.accept(*from),
            Command::Decline(from) => self.decline(*from),
            Command::Cancel => self.cancel(),
            Command::Rematch => self.rematch(),
            Command::Take(take) => self.take(*take),
            Command::Narrow(span) => self.narrow(*span),
            Command::Hint => self.hint(),
            Command::Undo => self.undo(),
            Command::AskToResign => self.ask_to_resign(),
            Command::Resign => self.resign(),
            Command::Board(whose) => self.board(*whose),
            Command::Record(whose) => self.record(*whose),
            Command::Rules(game) => self.rules(game.as_ref()),
            Command::Games => self.games(),
            Command::Stats(whose) => self.stats(*whose),
            Command::Leaderboard => self.leaderboard(),
            Command::Solve(game) => self.solve(game.as_ref()),
            Command::Count(game) => self.count(game.as_ref()),
            Command::Review(whose) => self.review(*whose),
            Command::ReviewRecord(game) => self.review_record(game),
            Command::Retry => self.retry(),
            Command::Learn(course) => self.learn(*course),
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
            Command::Choose(preset) => self.reply(Event::Choose(preset.clone())),
            Command::AskToForget => self.reply(Event::ConfirmForget(self.member)),
            Command::Unclear(error) => Err(Refusal::Unclear(error.clone()).into()),
        }
    }
}
