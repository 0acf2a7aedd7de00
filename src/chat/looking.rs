//! Commands that only look: at a board, a record, the rules or the standings.

use std::sync::Arc;

use itertools::Itertools;

use super::{Event, Halt, Handler, News, Refusal, Which};
use crate::{
    command::Leaderboard, ids::MemberId, referee::Game, rules::GameChoice, standing::Rivalry,
};

impl Handler<'_> {
    pub(super) fn board(&mut self, whose: Option<MemberId>) -> Result<(), Halt> {
        let channel = &self.draft.channel;
        let game = match (self.via.stamp(), channel.game_of(whose.unwrap_or(self.member))) {
            (Some(_), _) => self.seat()?.0,
            (None, Some(game)) => Arc::clone(game),
            (None, None) if whose.is_none() && channel.arena.is_some() && !self.via.is_typed() => {
                return self.reply(Event::ArenaSeat(channel.arena_seat(self.member)));
            }
            (None, None) if whose.is_some() => return Err(Refusal::NoGame(whose).into()),
            (None, None) => match &channel.public_games().cloned().collect_vec()[..] {
                [] => return Err(Refusal::NoGame(None).into()),
                [only] => Arc::clone(only),
                several => return self.reply(Event::Playing(several.to_vec())),
            },
        };
        self.may_see(&game)?;
        self.reply(Event::Board(game, News::Asked))
    }

    pub(super) fn record(&mut self, whose: Option<MemberId>) -> Result<(), Halt> {
        let (channel, member) = (&self.draft.channel, whose.unwrap_or(self.member));
        let finished = match channel.game_of(member) {
            Some(_) => None,
            None => self.finished_game(whose)?,
        };
        let finished = finished.as_ref().map(|finished| &finished.game);
        let anyones = channel.public_games().next_back().filter(|_| whose.is_none());
        let game: &Game = (channel.game_of(member).map(Arc::as_ref))
            .or(finished.filter(|game| game.side_of(member).is_some()))
            .or(anyones.map(Arc::as_ref))
            .or(finished)
            .ok_or(Refusal::NoGame(whose))?;
        self.may_see(game)?;
        self.reply(Event::Record { record: game.record.clone(), private: game.is_private() })
    }

    pub(super) fn rules(&mut self, named: Option<&GameChoice>) -> Result<(), Halt> {
        let own = self.own_game().filter(|game| self.may_see(game).is_ok());
        let game = named.cloned().or(own.map(|game| game.record.rewound(0).into()));
        self.reply(Event::Rules(game.unwrap_or_else(|| self.draft.context.house.game.clone())))
    }

    pub(super) fn games(&mut self, page: u16) -> Result<(), Halt> {
        self.reply(Event::Games {
            page,
            live: self.draft.channel.public_games().cloned().collect(),
            offers: self.draft.channel.offers.clone(),
            recent: self.draft.context.facts.finished(Which::RecentResults)?.to_vec(),
        })
    }

    pub(super) fn stats(&mut self, whose: Option<MemberId>) -> Result<(), Halt> {
        let (facts, member) = (self.draft.context.facts, whose.unwrap_or(self.member));
        let rivalry = if member == self.member {
            Rivalry::default()
        } else {
            facts.rivalry(self.member, member)?
        };
        self.reply(Event::Stats(member, facts.profile(member)?.clone(), rivalry))
    }

    pub(super) fn leaderboard(&mut self, ranking: Leaderboard) -> Result<(), Halt> {
        self.needs_server()?;
        let context = self.draft.context;
        let leaders = context.facts.leaders(ranking, self.member, context.now.day())?;
        self.reply(Event::Leaderboard(Box::new(leaders.clone())))
    }
}
