//! What a step reads.

use std::{borrow::Cow, sync::Arc};

use super::{Channel, Facts, GuardedSolver, Request, Via};
use crate::{
    command::Command,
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

impl<'a> Situation<'a> {
    pub fn new(channel: &'a Channel, request: &'a Request, context: &'a Context<'a>) -> Self {
        Self { channel, request, context, member: request.member, via: request.via }
    }

    /// What the member means. `13` is a move in a game, and otherwise the name of one.
    pub fn command(self) -> Cow<'a, Command> {
        match &self.request.command {
            Command::Take(_, Some(game)) if self.via.is_typed() && self.own_game().is_none() => {
                Cow::Owned(Command::Choose(game.clone()))
            }
            command => Cow::Borrowed(command),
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
