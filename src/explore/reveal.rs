//! The answer to a poll, and what comes of each one against perfect play.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Conjecture, Unanswerable};
use crate::{
    coach::Win,
    games::Study,
    referee::{Poll, Vote},
    rules::{Move, Record},
    solver::{Solver, Strategy},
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

/// A finished game, in which the class stands by one of its answers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayedOut {
    pub vote: Vote,
    pub record: Record,
    /// How many of the record's moves only set the position up.
    pub given: usize,
    pub class_starts: bool,
    pub class_wins: bool,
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

    /// The most popular right answer, and then the most popular wrong one if anybody chose any.
    pub fn worth_playing_out(&self, counts: &BTreeMap<Vote, u32>) -> Vec<Vote> {
        let by_popularity = |vote: &&Vote| Reverse(counts.get(vote));
        let right = self.right.iter().min_by_key(by_popularity);
        let wrong =
            counts.keys().filter(|vote| !self.right.contains(vote)).min_by_key(by_popularity);
        right.into_iter().chain(wrong).copied().collect()
    }

    /// `None` for an answer that is none.
    pub fn play_out(&self, poll: &Poll, vote: Vote, solver: &Solver) -> Option<PlayedOut> {
        let class_wins = self.right.contains(&vote);
        let mut record = match &self.reason {
            _ if !poll.votes().contains(&vote) => return None,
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
        while let Some(play) = next_move(&record, &strategy, class_wins) {
            record.play(play).ok()?;
        }
        let class_starts = matches!(vote, Vote::Move(_) | Vote::No);
        Some(PlayedOut { vote, record, given, class_starts, class_wins })
    }
}

/// Against a right answer the loser varies its moves, so that the class sees what meets each.
/// After a wrong one it follows the rule of thumb, which is what tempted the class.
fn next_move(record: &Record, strategy: &Strategy, loser_varies: bool) -> Option<Move> {
    let position = record.position();
    if loser_varies && !strategy.wins(position) {
        let smallest: Vec<_> = position.legal_moves().take(3).collect();
        return smallest.into_iter().cycle().nth(record.moves().len() / 2);
    }
    let study = Study { strategy, position };
    let planned = || {
        position
            .table()
            .by_rule_of_thumb(study)
            .into_iter()
            .find(|play| position.after(*play).is_ok())
    };
    study.recommended().or_else(planned).or_else(|| strategy.best_move(position))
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
        fn right_answers_are_played_out_to_a_win_and_wrong_ones_to_a_loss(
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
                        assert_eq!(is_right, !search.wins(&position.after(play).unwrap()));
                    }
                    Vote::NoMove => assert_eq!(is_right, !search.wins(position)),
                    Vote::Yes | Vote::No => assert_eq!(truth.right.len(), 1),
                }
                let played = truth.play_out(&poll, vote, &solver).unwrap();
                assert_eq!(played.class_wins, is_right);
                let starter_moved_last = (played.record.moves().len() - played.given) % 2 == 1;
                assert!(played.record.position().is_over());
                assert_eq!(
                    starter_moved_last != position.is_misere(),
                    played.class_starts == is_right
                );
            }
        }
    }
}
