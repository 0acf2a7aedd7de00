//! What a step reads.

use std::{borrow::Cow, sync::Arc};

use super::{Channel, Facts, GuardedSolver, Need, Refusal, Request, Via};
use crate::{
    coach::Lesson,
    command::{Attempt, Challenge, Command, CommandError, Shift},
    games::MoveError,
    ids::{ChannelId, MemberId},
    referee::{Assignment, Game, Player, Purpose, Side, Slot},
    rules::Record,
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
        let game = self.own_game();
        if let (Command::Take(Attempt::Typed(typed), _), Some(game)) = (&self.request.command, game)
            && let Some(answer) = Lesson::answer_in(game, typed)
            && !self.is_in_doubt()
        {
            return Cow::Owned(Command::Answer(answer));
        }
        let mut public_games = self.channel.public_games_of(self.member);
        match self.said() {
            // In mid-game, `start over` can only mean this game.
            Command::Tentative(meant) | Command::Unsure(meant)
                if **meant == Command::Rematch(None)
                    && game.is_some_and(|it| matches!(it.purpose(), Some(Purpose::Casual(_)))) =>
            {
                Cow::Owned(Command::ChangeLevel(Shift::Same))
            }
            // Another member's answer may end a game with the bot, when it is too late to ask.
            Command::Tentative(start)
                if start.is_against_the_bot() || public_games.all(|game| game.solo().is_none()) =>
            {
                Cow::Borrowed(start)
            }
            Command::Resign if self.is_in_doubt() => Cow::Owned(Command::AskToResign),
            Command::NotUnderstood if game.is_some() => Cow::Owned(Command::Board(None)),
            // Whoever sets themselves up makes a challenge.
            Command::Referee(one, terms) if *one == self.member => {
                Cow::Owned(Command::Challenge(terms.clone()))
            }
            Command::Referee(one, terms) if terms.opponent == Some(self.member) => {
                let side = terms.side.map(Side::other);
                Cow::Owned(Command::Challenge(Challenge {
                    opponent: Some(*one),
                    side,
                    ..terms.clone()
                }))
            }
            said => Cow::Borrowed(said),
        }
    }

    /// The request's command, or its other meaning where it is no move.
    fn said(self) -> &'a Command {
        let command = &self.request.command;
        let Command::Take(Attempt::Typed(typed), Some(otherwise)) = command else { return command };
        let Some(game) = self.own_game() else { return otherwise };
        let names_a_game = matches!(
            **otherwise,
            Command::Choose(_) | Command::Play(_) | Command::Tentative(_) | Command::Unsure(_)
        );
        let is_move = if names_a_game && (game.duel().is_some() || game.is_private()) {
            // Such a game may lie for days, and must not stand in the way of a new one.
            let fits = matches!(typed.fit(game.position()), Ok(_) | Err(MoveError::DidYouMean(_)));
            fits && game.is_turn_of(self.member)
        } else {
            typed.may_be_move_in(&game.record) || **otherwise == BAD_MOVE
        };
        if is_move { command } else { otherwise }
    }

    /// What is asked for, if it may end no game without a word.
    pub fn tentative(self) -> Option<&'a Command> {
        if let Command::Tentative(start) = self.said() { Some(start) } else { None }
    }

    /// Offers a command on a button.
    pub fn unsure_of(self, command: &Command) -> Refusal {
        let game = self.own_game().map(|game| game.stamp());
        let replaces_game = matches!(command, Command::Play(_))
            && self.channel.game_in(Slot::Against(Player::Bot), self.member).is_some();
        Refusal::Unsure {
            command: command.clone().into(),
            game,
            ends_game: self.tentative().is_some() || replaces_game,
        }
    }

    pub fn own_game(self) -> Option<&'a Arc<Game>> {
        self.request.game_meant(self.channel)
    }

    /// Whether a button has to settle which game is meant. The terminal has none, and takes the likeliest.
    pub fn is_in_doubt(self) -> bool {
        let Some(game) = self.own_game() else { return false };
        self.context.medium == Medium::Discord
            && self.request.may_mean_other_than(game, self.channel, self.context.now)
    }

    /// The member's games in every channel.
    pub fn all_games_of(self, member: MemberId) -> Result<Vec<(ChannelId, Arc<Game>)>, Need> {
        let here = self.channel.place.channel;
        let own = self.channel.games_of(member).map(|game| (here, Arc::clone(game)));
        Ok(own.chain(self.context.facts.games_elsewhere(&[member])?.iter().cloned()).collect())
    }

    /// The tasks of this channel's class that the member has still to do.
    pub fn open_tasks(self) -> Result<Vec<Assignment>, Need> {
        match self.channel.place.server {
            Some(_) => Ok(self.context.facts.open_tasks(self.member, self.context.now)?.to_vec()),
            None => Ok(Vec::new()),
        }
    }

    /// The side that a teacher has set, or else the one that can win.
    pub fn pupils_side(self, set: Option<Side>, record: &Record) -> Result<Side, Need> {
        match set {
            Some(side) => Ok(side),
            None => self.context.solver.favourite(record),
        }
    }

    /// Whether others can see what the bot posts here.
    pub fn is_shared(self) -> bool {
        let has_others = self.channel.place.server.is_some() || self.request.is_guest();
        has_others && self.context.medium == Medium::Discord
    }
}
