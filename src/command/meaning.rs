//! The command that a verb and its arguments come to.

use super::{
    ArenaCommand, ArenaTerms, Challenge, Command, CommandError, Leaderboard, Play, Verb,
    arguments::Arguments,
};
use crate::referee::Side;

impl Arguments {
    pub fn command(self, verb: Verb) -> Result<Command, CommandError> {
        let (member, number) = (self.member, self.number);
        Ok(match verb {
            Verb::Play if member.is_none() => Command::Play(self.against_the_bot()?),
            Verb::Challenge if self.names_me => Command::Play(self.against_the_bot()?),
            Verb::Play | Verb::Challenge => Command::Challenge(self.against_a_member()?),
            Verb::Accept => Command::Accept(member),
            Verb::Decline => Command::Decline(member),
            Verb::Cancel => Command::Cancel,
            Verb::Take => Command::Take(self.play.ok_or(CommandError::BadMove)?, None),
            Verb::Board => Command::Board(member),
            Verb::Hint => Command::Hint,
            Verb::Why => Command::Why,
            Verb::Undo => Command::Undo,
            Verb::Resign => Command::Resign,
            Verb::Rematch => Command::Rematch,
            Verb::Record => Command::Record(member),
            Verb::Games if let Some(game) = self.game => Command::Choose(game),
            Verb::Games => Command::Games { page: number.unwrap_or(1) },
            Verb::Rules => Command::Rules(self.game),
            Verb::Help => Command::Help(self.topic),
            Verb::Solve => Command::Solve(self.game),
            Verb::Count => Command::Count(self.game),
            Verb::Keys => Command::Keys { game: self.game, at: number },
            Verb::List => Command::List { game: self.game, best: self.best },
            Verb::Review if member.is_some() && self.game.is_some() => {
                return Err(CommandError::Contradiction);
            }
            Verb::Review => self.game.map_or(Command::Review(member), Command::ReviewRecord),
            Verb::Retry => Command::Retry,
            Verb::Learn => match (self.course, number.map(usize::from)) {
                (None, Some(_)) => return Err(CommandError::UnknownCourse),
                (Some(course), Some(lesson)) if !(1..=course.lessons.len()).contains(&lesson) => {
                    return Err(CommandError::NoSuchLesson(course));
                }
                (course, lesson) => {
                    Command::Learn { course, step: lesson.map(|lesson| lesson - 1) }
                }
            },
            Verb::Puzzle if self.rush => Command::Rush,
            Verb::Puzzle => Command::Puzzle,
            Verb::Daily => Command::Daily,
            Verb::Stats => Command::Stats(member),
            Verb::Leaderboard => Command::Leaderboard(self.ranking.unwrap_or(Leaderboard::Ratings)),
            Verb::Arena => {
                let terms = ArenaTerms { game: self.game, length: self.length, clock: self.clock };
                Command::Arena(self.arena.unwrap_or(ArenaCommand::Open(terms)))
            }
            Verb::Join => Command::Arena(ArenaCommand::Join),
            Verb::Leave => Command::Arena(ArenaCommand::Leave),
            Verb::Forget if self.confirmed => Command::Forget(member),
            Verb::Forget => Command::AskToForget,
        })
    }

    fn against_the_bot(self) -> Result<Play, CommandError> {
        if self.rated || self.no_hints || self.clock.is_some() {
            return Err(CommandError::OnlyBetweenMembers);
        }
        let side = self.side.unwrap_or(Side::First);
        Ok(Play { game: self.game, level: self.level, side, private: self.private })
    }

    fn against_a_member(self) -> Result<Challenge, CommandError> {
        if self.level.is_some() || self.private {
            return Err(CommandError::OnlyAgainstTheBot);
        }
        let Self { member, game, side, rated, no_hints, clock, .. } = self;
        Ok(Challenge { opponent: member, game, side, rated, hints: !no_hints, clock })
    }
}
