//! A whole hall votes at once: how soon each vote is stored and answered.

use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::{
    percentile,
    rig::{Bot, Rig, answered, buttons},
    spread,
};

const VOTERS: u64 = 200;

pub async fn run() {
    let mut runs = Vec::new();
    for _ in 0..5 {
        runs.push(vote().await);
    }
    let [median, worst] = [50, 100].map(|percent| {
        spread(&runs.iter_mut().map(|waits| percentile(waits, percent)).collect_vec())
    });
    println!("{VOTERS} votes at once: answered after p50 {median}, most {worst}");
}

async fn vote() -> Vec<Duration> {
    let mut rig = Rig::start(Bot::Nimbot).await;
    rig.administer("ask", "game", "13");
    let question = rig.discord.calls.recv().await.expect("the stand-in runs");
    let answers = buttons(&question).filter(|id| id.contains("|vote ")).collect_vec();
    let began = Instant::now();
    for (voter, answer) in (1..=VOTERS).zip(answers.iter().cycle()) {
        rig.tap(voter, answer, false);
    }
    let mut waits = Vec::new();
    while waits.len() < VOTERS as usize {
        let call = rig.discord.calls.recv().await.expect("the stand-in runs");
        // The rest are edits of the post.
        if call.line.ends_with("/callback") && answered(&call).is_some() {
            assert!(call.body.to_string().contains("Your answer"), "{call:?}");
            waits.push(began.elapsed());
        }
    }
    waits
}
