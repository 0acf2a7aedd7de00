use crate::{
    command::{Challenge, Command, CommandError, Play},
    ids::MemberId,
    referee::Side,
    rules::GameChoice,
    settings::Clock,
    solver::Level,
};

/// What `play` and `challenge` are given. Either becomes the other, by who is named.
pub(super) struct NewGame {
    pub game: Option<GameChoice>,
    pub level: Option<Level>,
    pub side: Option<Side>,
    pub private: bool,
    pub rated: bool,
    pub no_hints: bool,
    pub clock: Option<Clock>,
}

impl NewGame {
    pub fn against_the_bot(self) -> Result<Command, CommandError> {
        let Self { game, level, side, private, rated, no_hints, clock } = self;
        if rated || no_hints || clock.is_some() {
            return Err(CommandError::OnlyBetweenMembers);
        }
        Ok(Command::Play(Play { game, level, side: side.unwrap_or(Side::First), private }))
    }

    pub fn between(self, one: MemberId, other: MemberId) -> Result<Command, CommandError> {
        match self.against_a_member(Some(other))? {
            Command::Challenge(challenge) if one != other => Ok(Command::Referee(one, challenge)),
            _ => Err(CommandError::NeedsTwoMembers),
        }
    }

    pub fn against_a_member(self, opponent: Option<MemberId>) -> Result<Command, CommandError> {
        let Self { game, level, side, private, rated, no_hints, clock } = self;
        if level.is_some() || private {
            return Err(CommandError::OnlyAgainstTheBot);
        }
        Ok(Command::Challenge(Challenge { opponent, game, side, rated, hints: !no_hints, clock }))
    }
}
