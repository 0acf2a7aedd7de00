//! A class in Los Angeles, with weekly homework and a weekly question.
//!
//! One pupil joins late, and one never starts. One task gets a new date, and one is withdrawn.

use std::time::Duration;

use rand::RngExt;

use super::{
    MANAGER, Month, button, buttons,
    markbook::{HERE, Homework, Markbook},
};
use crate::{
    command::Action,
    ids::MemberId,
    time::{DAY, Timestamp},
};

/// Each would give away the theory of Wythoff's game.
const PRYING: [&str; 4] =
    ["keys wythoff", "keys random wythoff", "solve random wythoff", "learn wythoff"];
const NEVER_STARTS: MemberId = MemberId(111);
const JOINS_LATE: MemberId = MemberId(112);
const HOUR: Duration = Duration::from_hours(1);

#[derive(Default)]
pub struct School {
    book: Markbook,
    /// Midnight in UTC, before the first day. That is Monday, 1 March.
    began: Timestamp,
}

fn pupils(day: u32) -> impl Iterator<Item = MemberId> + Clone {
    (100..=JOINS_LATE.0).map(MemberId).filter(move |pupil| *pupil != JOINS_LATE || day >= 15)
}

impl School {
    pub async fn hold_a_school_day(&mut self, month: &mut Month, day: u32) {
        if day == 0 {
            self.began = month.now().day().start();
            let names = pupils(30).map(|pupil| (pupil, Markbook::name_of(pupil)));
            month.world.channels.lock().names.extend(names);
        }
        match day {
            _ if day.is_multiple_of(7) => self.set_homework(month, day).await,
            _ if day % 7 == 3 => self.ask_a_question(month, day).await,
            13 => {
                month.administer(HERE, "assign name:week 2 due:monday 9am").await;
                self.book.named("Week 2").due = Some(self.time_in_class(14, 9));
            }
            18 => self.withdraw(month, "Week 3").await,
            _ => {}
        }
        self.do_homework(month, day).await;
        if matches!(day % 7, 1 | 6) {
            self.book.assert_all_agree(month).await;
        }
    }

    /// In the evening it is already the next day in UTC.
    pub async fn do_homework(&mut self, month: &mut Month, day: u32) {
        for pupil in pupils(day).filter(|pupil| *pupil != NEVER_STARTS) {
            let games = self.book.tasks.iter_mut().filter(|task| !task.is_course);
            let mut latest: Vec<_> = games.rev().take(2).collect();
            if month.dice.random_ratio(1, 3) {
                let which = month.dice.random_range(0..latest.len());
                have_a_go(latest[which], month, pupil).await;
                self.book.pupils.insert(pupil);
            }
        }
    }

    pub async fn assert_marks(&self, month: &mut Month) {
        self.book.assert_all_agree(month).await;
        assert!(self.book.pupils.is_superset(&[NEVER_STARTS, JOINS_LATE].into()));
        self.book.assert_it_has_every_kind_of_mark();
    }

    /// Summer time begins on the second Sunday, which is day 13.
    fn time_in_class(&self, day: u32, hour: u32) -> Timestamp {
        self.began + DAY * day + HOUR * (hour + if day < 13 { 8 } else { 7 })
    }

    async fn set_homework(&mut self, month: &mut Month, day: u32) {
        let name = format!("Week {}", day / 7 + 1);
        let zone = if day == 0 { "zone:America/Los_Angeles" } else { "" };
        let words =
            format!("assign game:matches {} name:{name} due:friday {zone}", 9 + day / 7 * 4);
        let post = month.administer(HERE, &words).await;
        let due = self.time_in_class(day + 4, 24) - Duration::from_secs(1);
        assert!(post.words().contains(&format!("<t:{}:f>", due.seconds())), "{}", post.words());
        let preview = month.tap(HERE, MANAGER, &button(&post, &Action::TryAssignment)).await;
        month.play_out(HERE, &preview, true).await;
        self.book.tasks.push(Homework { due: Some(due), ..Homework::new(name, &post) });
    }

    async fn withdraw(&mut self, month: &mut Month, name: &str) {
        let task = self.book.named(name);
        let progress = month.tap(HERE, MANAGER, &task.progress).await;
        let question = month.tap(HERE, MANAGER, &button(&progress, &Action::AskToWithdraw)).await;
        month.tap(HERE, MANAGER, &button(&question, &Action::Withdraw)).await;
        let refusal = month.tap(HERE, NEVER_STARTS, &task.try_it).await;
        assert!(refusal.words().contains("withdrawn"), "{}", refusal.words());
        self.book.tasks.retain(|task| task.name != name);
    }

    async fn ask_a_question(&mut self, month: &mut Month, day: u32) {
        let name = format!("Course {}", day / 7 + 1);
        let course = month.administer(HERE, &format!("assign course:wythoff name:{name}")).await;
        self.book.tasks.push(Homework { is_course: true, ..Homework::new(name, &course) });
        let question = month.administer(HERE, "ask game:wythoff 3 4").await;
        let votes: Vec<_> =
            buttons(&question).filter(|button| matches!(button.action, Action::Vote(_))).collect();
        for (pupil, words) in pupils(day).zip(PRYING.iter().cycle()) {
            month.witness.expect_only("open question");
            month.say(HERE, pupil, &format!("!nim {words}")).await;
            month.tap(HERE, pupil, &button(&course, &Action::TryAssignment)).await;
            month.witness.expect_anything();
            month.wait(Duration::from_secs(5)).await;
        }
        for pupil in pupils(day) {
            let vote = &votes[month.dice.random_range(0..votes.len())];
            month.tap(HERE, pupil, vote).await;
            self.book.pupils.insert(pupil);
        }
        let answer = month.tap(HERE, MANAGER, &button(&question, &Action::Reveal)).await;
        let voters = format!("of {}", pupils(day).count());
        assert!(answer.words().contains(&voters), "{}", answer.words());
    }
}

/// A try may be left lying, and a puzzle may be opened in the middle of it.
async fn have_a_go(task: &mut Homework, month: &mut Month, pupil: MemberId) {
    let tally = task.tallies.entry(pupil).or_default();
    if tally.done_at.is_some() {
        return;
    }
    let board = month.tap(HERE, pupil, &task.try_it).await;
    tally.tries += 1;
    // Some always win with a hint, so that this mark is not left to chance.
    let is_helped = pupil.0.is_multiple_of(5);
    let takes_hint = is_helped || month.dice.random_ratio(1, 4);
    if takes_hint {
        month.tap(HERE, pupil, &button(&board, &Action::Hint)).await;
    }
    if month.dice.random_ratio(1, 3) {
        month.slash(HERE, pupil, "puzzle").await;
    }
    if month.dice.random_ratio(5, 6) {
        let plays_well = is_helped || month.dice.random_ratio(1, 3);
        let finished = month.play_out(HERE, &board, plays_well).await;
        tally.count(&finished, takes_hint);
    }
}
