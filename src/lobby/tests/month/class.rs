//! Twelve pupils with weekly homework and a weekly question, and a tally of their own.

use std::{collections::BTreeMap, time::Duration};

use rand::RngExt;

use super::{MANAGER, Month, button, buttons};
use crate::{
    chat::{Fact, Query},
    command::{Action, Button},
    ids::{MemberId, Place},
    lobby::tests::world::{World, channel},
};

pub const HERE: Place = channel(2);
/// Each would give away the theory of Wythoff's game.
const PRYING: [&str; 4] =
    ["keys wythoff", "keys random wythoff", "solve random wythoff", "learn wythoff"];

fn pupils() -> impl Iterator<Item = MemberId> {
    (100..112).map(MemberId)
}

#[derive(Default)]
pub struct Class {
    homework: Vec<Homework>,
}

struct Homework {
    try_it: Button,
    tally: BTreeMap<MemberId, Tally>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Tally {
    tries: u32,
    is_done: bool,
}

impl Class {
    pub async fn hold_a_school_day(&mut self, month: &mut Month, day: u32) {
        match day % 7 {
            0 => {
                let words = format!("assign game:matches {} due:5d", 9 + day / 7 * 4);
                let task = month.administer(HERE, &words).await;
                let try_it = button(&task, &Action::TryAssignment);
                self.homework.push(Homework { try_it, tally: BTreeMap::new() });
            }
            3 => ask_a_question(month).await,
            _ => {}
        }
        for pupil in pupils() {
            if month.dice.random_ratio(1, 4) {
                let which = month.dice.random_range(0..self.homework.len());
                self.homework[which].have_a_go(month, pupil).await;
            }
        }
    }

    pub async fn assert_marks(&self, world: &World) {
        for Homework { try_it, tally } in &self.homework {
            let marks = Query::Marks(try_it.stamp.unwrap().id.into());
            let Ok(Fact::Marks(marks)) = world.lobby.store().look_up(HERE, marks).await else {
                panic!("no marks")
            };
            let mut stored = BTreeMap::new();
            for (pupil, mark) in &marks[0].members {
                stored.insert(*pupil, Tally { tries: mark.tries, is_done: mark.done.is_some() });
            }
            assert_eq!(stored, *tally);
        }
        let done = self.homework.iter().flat_map(|it| it.tally.values()).filter(|it| it.is_done);
        assert!(done.count() > 10);
    }
}

impl Homework {
    /// A try may be left lying, and a puzzle may be opened in the middle of it.
    async fn have_a_go(&mut self, month: &mut Month, pupil: MemberId) {
        let tally = self.tally.entry(pupil).or_default();
        if tally.is_done {
            return;
        }
        let board = month.tap(HERE, pupil, &self.try_it).await;
        tally.tries += 1;
        if month.dice.random_ratio(1, 3) {
            month.slash(HERE, pupil, "puzzle").await;
        }
        if month.dice.random_ratio(5, 6) {
            let plays_well = month.dice.random_ratio(1, 2);
            tally.is_done = month.play_out(HERE, &board, plays_well).await;
        }
    }
}

async fn ask_a_question(month: &mut Month) {
    let course = month.administer(HERE, "assign course:wythoff").await;
    let question = month.administer(HERE, "ask game:wythoff 3 4").await;
    let votes: Vec<_> =
        buttons(&question).filter(|button| matches!(button.action, Action::Vote(_))).collect();
    for (pupil, words) in pupils().zip(PRYING.iter().cycle()) {
        month.witness.expect_only("open question");
        month.say(HERE, pupil, &format!("!nim {words}")).await;
        month.tap(HERE, pupil, &button(&course, &Action::TryAssignment)).await;
        month.witness.expect_anything();
        month.wait(Duration::from_secs(5)).await;
    }
    for pupil in pupils() {
        let vote = &votes[month.dice.random_range(0..votes.len())];
        month.tap(HERE, pupil, vote).await;
    }
    let answer = month.tap(HERE, MANAGER, &button(&question, &Action::Reveal)).await;
    assert!(answer.words().contains("of 12"), "{}", answer.words());
}
