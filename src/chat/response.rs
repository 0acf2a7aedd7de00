//! What a handler works on: the changes so far, and the answer so far.

use std::sync::Arc;

use rand::Rng;

use super::{
    Analysis, Answer, Audience, Event, Need, News, Refusal, Write,
    draft::Draft,
    policy::{self, Permit},
    refusal::Halt,
    situation::Situation,
};
use crate::{
    command::WhenTapped,
    referee::{Game, GameId, Outcome, Voided},
    rules::Record,
    solver::{Solver, Strategy},
};

pub(super) struct Response<'a> {
    pub asked: Situation<'a>,
    /// Whatever else the channel should hear goes to [`Draft::announce`].
    pub draft: Draft<'a>,
    pub dice: &'a mut dyn Rng,
    permit: Permit,
    events: Vec<Event>,
    analysis: Option<Box<Analysis>>,
}

impl<'a> Response<'a> {
    pub fn new(asked: Situation<'a>, permit: Permit, dice: &'a mut dyn Rng) -> Self {
        let draft = Draft::new(asked.channel, asked.context);
        let mut response = Self { asked, draft, dice, permit, events: Vec::new(), analysis: None };
        response.count_hints();
        response
    }

    pub fn close(self) -> Result<(Draft<'a>, Answer), Halt> {
        let audience = self.permit.audience().of_events(&self.events, self.asked)?;
        Ok((self.draft, Answer::new(self.events, self.analysis, audience)))
    }

    /// Whether a game against the bot that starts now is private.
    pub fn starts_in_private(&self) -> bool {
        self.permit.starts_in_private()
    }

    /// Whether the answer is for its asker alone.
    pub fn is_private(&self) -> bool {
        self.permit.audience() == Audience::Asker
    }

    /// Whether the answer may mention a game other than the one that was asked about.
    pub fn may_list(&self, game: &Game) -> bool {
        self.permit.may_list(game, self.asked.member)
    }

    pub fn is_for_a_teacher(&self) -> bool {
        self.permit.is_for_a_teacher()
    }

    /// Adds to the answer.
    pub fn reply(&mut self, event: Event) -> Result<(), Halt> {
        self.events.push(event);
        Ok(())
    }

    /// Answers with what the solver or a long read will say, off the channel's queue.
    pub fn analyse(&mut self, question: Analysis) -> Result<(), Halt> {
        if question.uses_solver() {
            self.permit.check_solver()?;
        }
        self.analysis = Some(question.into());
        Ok(())
    }

    /// Counts a hint in each game that the permit says the answer helps with, and says so.
    fn count_hints(&mut self) {
        let member = self.asked.member;
        let here = self.asked.channel.place.channel;
        let helped = self.permit.helped_games();
        for &(channel, ref game) in helped {
            if channel == here {
                self.draft.keep(game.with_hint_for(member));
            } else {
                self.draft.writes.push(Write::HintElsewhere { channel, game: game.id, member });
            }
        }
        if let Some((channel, _)) = helped.first() {
            self.events.push(Event::CountsAsHint { is_elsewhere: *channel != here });
        }
    }

    /// The solver for one game, if the policy has allowed it.
    pub fn solver(&self, record: &Record) -> Result<Arc<Solver>, Halt> {
        self.asked.context.solver.for_game(&self.permit, record)
    }

    /// Best play from a record's position on.
    pub fn strategy(&self, record: &Record) -> Result<Strategy, Halt> {
        Ok(self.solver(record)?.strategy(record.position()))
    }

    /// The solver for a search through many small games.
    pub fn puzzle_solver(&self) -> Result<Arc<Solver>, Halt> {
        self.asked.context.solver.for_puzzles(&self.permit)
    }

    /// A copy of a game, for a change that this answer will show.
    pub fn to_change(&self, game: &Game) -> Game {
        let mut game = Game { posted: self.asked.via.is_typed(), ..game.clone() };
        if let Some(side) = game.side_of(self.asked.member) {
            game.last_played[side] = game.last_played[side].max(self.draft.serial());
        }
        game
    }

    /// Keeps a new or changed game, and answers with its board.
    pub fn show(&mut self, mut game: Game, news: News) -> Result<(), Halt> {
        // A first board pings whoever it keeps waiting, unless it is an edit.
        let mover = game.player(game.to_move()).member();
        let is_edit =
            self.asked.via.is_tap() && self.asked.command().traits().tap != WhenTapped::Stays;
        if news == News::Started && !is_edit && mover != Some(self.asked.member) {
            game.mark_noticed();
        }
        let game = self.draft.keep(game);
        self.reply(Event::Board(game, news))
    }

    /// Keeps a game, or finishes it if its last move has been made. Returns its board or its result.
    pub fn settle(&mut self, game: Game, news: News, new_moves: usize) -> Result<Event, Need> {
        match game.played_out() {
            Some(outcome) => self.finish(game, outcome, new_moves),
            None => Ok(Event::Board(self.draft.keep(game), news)),
        }
    }

    /// Ends a game, and returns its result.
    pub fn finish(
        &mut self,
        game: Game,
        outcome: Outcome,
        new_moves: usize,
    ) -> Result<Event, Need> {
        let finished = self.draft.finish(game, outcome)?;
        let id = finished.game.id;
        if let Some(message) = self.asked.request.tapped
            && self.asked.request.game_named() == Some(id)
            && self.asked.command().traits().tap != WhenTapped::Stays
            && finished.is_owed()
        {
            self.draft.writes.push(Write::ShownOn { game: id, message });
        }
        let afterword = policy::afterword(&finished, self.asked)?.map(Box::new);
        Ok(Event::Ended { finished, new_moves, afterword })
    }

    /// Refuses a game whose table the solver could not keep.
    pub fn check_room_for(&self, record: &Record) -> Result<(), Halt> {
        let has_room = self.asked.context.solver.has_room_for(record)?;
        if has_room { Ok(()) } else { Err(Refusal::TooManyLargeGames.into()) }
    }

    /// Ends a game against the bot that a new game takes the place of, and says so.
    pub fn set_aside(&mut self, id: GameId) -> Result<(), Halt> {
        if let Some(start) = self.asked.tentative() {
            return Err(self.asked.unsure_of(start).into());
        }
        let Some(game) = self.draft.channel.game(id) else { return Ok(()) };
        let result = self.finish(Game::clone(game), Outcome::Void(Voided::SetAside), 0)?;
        self.reply(result)
    }

    /// Refuses a public game in a channel that has its fill of them.
    pub fn check_room_in_channel(&self) -> Result<(), Halt> {
        let limit = self.asked.context.settings.games_per_channel;
        let now = self.asked.context.now;
        let takes_room = |game: &&Arc<Game>| !(game.has_private_seats() || game.is_idle(now));
        let in_play = self.draft.channel.public_games().filter(takes_room).count();
        if in_play >= limit {
            return Err(Refusal::ChannelFull(limit).into());
        }
        Ok(())
    }
}
