//! The answer to a poll, and what comes of a wrong one against perfect play.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Conjecture, Unanswerable};
use crate::{
    coach::Win,
    games::Study,
    referee::{Poll, Vote},
    rules::Record,
    solver::Solver,
    words::Text,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Truth {
    pub right: Vec<Vote>,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reason {
    Wins(Win),
    /// Why no move wins.
    IsLost(Text),
    Tested(Box<Conjecture>),
}

/// A finished game, which the side that has voted wrongly loses.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayedOut {
    pub vote: Vote,
    pub record: Record,
    /// How many of the record's moves only set the position up.
    pub given: usize,
    pub winner_starts: bool,
}

impl Truth {
    pub fn of(poll: &Poll, solver: &Solver) -> Result<Self, Unanswerable> {
        if let Some(number) = poll.at {
            let tested = Conjecture::new(solver, &poll.record, number.into())?;
            let right = if tested.counterexample.is_none() { Vote::Yes } else { Vote::No };
            return Ok(Self { right: vec![right], reason: Reason::Tested(tested.into()) });
        }
        let position = poll.record.position();
        let strategy = &solver.strategy(position);
        Ok(match Win::find(strategy, position) {
            Some(win) => Self {
                right: strategy.winning_moves(position).into_iter().map(Vote::Move).collect(),
                reason: Reason::Wins(win),
            },
            None => Self {
                right: vec![Vote::NoMove],
                reason: Reason::IsLost(Study { strategy, position }.explain()),
            },
        })
    }

    pub fn favourite_mistake(&self, counts: &BTreeMap<Vote, u32>) -> Option<Vote> {
        let wrong = counts.iter().filter(|(vote, _)| !self.right.contains(vote));
        wrong.min_by_key(|(_, count)| Reverse(**count)).map(|(vote, _)| *vote)
    }

    /// Both sides play their best after the mistake. `None` for an answer that is none.
    pub fn play_out(&self, poll: &Poll, vote: Vote, solver: &Solver) -> Option<PlayedOut> {
        let mut record = match &self.reason {
            _ if self.right.contains(&vote) || !poll.votes().contains(&vote) => return None,
            Reason::Tested(tested) => {
                tested.counterexample.as_ref().map_or(&tested.example, |it| &it.record).clone()
            }
            Reason::Wins(_) | Reason::IsLost(_) => poll.record.clone(),
        };
        let given = record.moves().len();
        let strategy = solver.strategy(poll.record.position());
        if let Vote::Move(play) = vote {
            record.play(play).ok()?;
        }
        let best = |record: &Record| {
            let position = record.position();
            Study { strategy: &strategy, position }
                .recommended()
                .or_else(|| strategy.best_move(position))
        };
        while let Some(play) = best(&record) {
            record.play(play).ok()?;
        }
        Some(PlayedOut {
            vote,
            record,
            given,
            winner_starts: matches!(vote, Vote::NoMove | Vote::Yes),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::proptest;

    use super::*;
    use crate::{
        referee::PollId,
        rules::samples::{PlainSearch, seeded, small_games},
        time::Timestamp,
    };

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn the_right_answers_win_and_each_wrong_one_is_played_out_to_a_loss(
            record in small_games(),
            step in 1..6_u16,
        ) {
            if !record.position().is_over() {
                check_polls_on(&record, step);
            }
        }
    }

    fn check_polls_on(record: &Record, step: u16) {
        let solver = Solver::new();
        let mut search = PlainSearch::default();
        let position = record.position();
        let near = position
            .table()
            .number()
            .into_iter()
            .flat_map(|now| [now + step, now.saturating_sub(step)]);
        for at in near.map(Some).chain([None]) {
            let poll = Poll {
                channel: crate::ids::ChannelId(1),
                id: PollId(1),
                record: record.clone(),
                at,
                closes: Timestamp(0),
                is_revealed: true,
            };
            let Ok(truth) = Truth::of(&poll, &solver) else { continue };
            for vote in poll.votes() {
                let is_right = truth.right.contains(&vote);
                match vote {
                    Vote::Move(play) => {
                        assert_eq!(is_right, !search.wins(&position.after(play).unwrap()))
                    }
                    Vote::NoMove => assert_eq!(is_right, !search.wins(position)),
                    Vote::Yes | Vote::No => assert_eq!(truth.right.len(), 1),
                }
                let Some(played) = truth.play_out(&poll, vote, &solver) else {
                    assert!(is_right);
                    continue;
                };
                let starter_moved_last = (played.record.moves().len() - played.given) % 2 == 1;
                assert!(played.record.position().is_over());
                assert_eq!(starter_moved_last != position.is_misere(), played.winner_starts);
            }
        }
    }
}
