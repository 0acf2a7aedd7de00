//! What a step reads.

use std::{borrow::Cow, sync::Arc};

use super::{Channel, Facts, GuardedSolver, Request, Via};
use crate::{
    coach::Lesson,
    command::{Attempt, Command, CommandError},
    ids::MemberId,
    referee::Game,
    settings::{HouseRules, ServerSettings, Settings},
    time::Timestamp,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Discord,
    Terminal,
}

/// Everything outside the channel that a step may read.
pub(crate) struct Context<'a> {
    pub settings: &'a Settings,
    pub server: &'a ServerSettings,
    pub house: &'a HouseRules,
    pub solver: GuardedSolver<'a>,
    pub facts: &'a Facts,
    pub medium: Medium,
    pub now: Timestamp,
}

/// A request, and everything around it as it was when the request came.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub channel: &'a Channel,
    pub request: &'a Request,
    pub context: &'a Context<'a>,
    pub member: MemberId,
    pub via: Via,
}

/// In a game, its table has better advice than this refusal.
const BAD_MOVE: Command = Command::Unclear(CommandError::BadMove);

impl<'a> Situation<'a> {
    pub fn new(channel: &'a Channel, request: &'a Request, context: &'a Context<'a>) -> Self {
        Self { channel, request, context, member: request.member, via: request.via }
    }

    /// What the member means. `13` is a move in a game, an answer in a lesson, and otherwise a game's name.
    pub fn command(self) -> Cow<'a, Command> {
        let (said, game) = (&self.request.command, self.own_game());
        let meant = match (said, game) {
            (Command::Take(Attempt::Typed(typed), _), Some(game))
                if let Some(answer) = Lesson::answer_in(game, typed) =>
            {
                return Cow::Owned(Command::Answer(answer));
            }
            (Command::Take(Attempt::Typed(typed), Some(otherwise)), _)
                if game.is_none_or(|game| {
                    !typed.may_be_move_in(&game.record) && **otherwise != BAD_MOVE
                }) =>
            {
                otherwise
            }
            _ => said,
        };
        match meant {
            Command::Tentative(start) if game.is_none_or(|game| game.solo().is_none()) => {
                Cow::Borrowed(start)
            }
            // Words that mean nothing are most likely a try at the lesson's question.
            Command::Welcome
                if game.is_some_and(|game| {
                    Lesson::open_question(game).is_some() && !game.is_private()
                }) && !self.via.is_tap() =>
            {
                Cow::Owned(Command::Board(None))
            }
            meant => Cow::Borrowed(meant),
        }
    }

    pub fn own_game(self) -> Option<&'a Arc<Game>> {
        self.channel.game_of(self.member)
    }

    /// Whether others can see what the bot posts here.
    pub fn is_shared(self) -> bool {
        let has_others = self.channel.place.server.is_some() || self.request.is_guest();
        has_others && self.context.medium == Medium::Discord
    }
}
