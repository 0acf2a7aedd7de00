//! How soon moves are answered, and how much memory the bot takes, under a flood of analysis.

use std::{collections::HashSet, time::Duration};

use crate::{
    line, percentile,
    rig::{Bot, Line, Rig},
    spread, start_duels,
    steady::play_until,
};

const CHANNELS: u64 = 100;

pub async fn run() {
    let count = |index| match index % 3 {
        0 => format!("!nim count rows {} 79 78 77 76 75 74 73 72", 80 + index),
        1 => format!("!nim count rows 20 19 {}", 10 + index),
        _ => format!("!nim count cards 1-10 x4 to {}", 40 + index),
    };
    let solve = |index| format!("!nim solve cards 1-10 x4 to {}", 101 + index);
    let floods: [(_, Vec<_>); 2] = [
        ("30 large counts", (0..30).map(count).collect()),
        ("100 solves of large decks", (0..100).map(solve).collect()),
    ];
    for (name, commands) in floods {
        let mut p99s = Vec::new();
        let mut peaks = Vec::new();
        let mut lengths = Vec::new();
        for _ in 0..3 {
            let mut rig = Rig::start(Bot::Nimbot).await;
            start_duels(&mut rig, CHANNELS).await;
            let (mut waits, length) = play_through(&mut rig, &commands).await;
            p99s.push(percentile(&mut waits, 99));
            peaks.push(rig.peak_kib() / 1_024.0);
            lengths.push(length);
        }
        let p99 = spread(&p99s);
        let peak = spread(&peaks);
        let length = spread(&lengths);
        println!("Under {name}: a move's p99 {p99}, peak MiB {peak}, all answered in {length}");
    }
}

/// Returns each move's wait, and the time until the last command had its answer.
async fn play_through(rig: &mut Rig, commands: &[String]) -> (Vec<Duration>, Duration) {
    // Each comes from a member and a channel of its own, so that no limit on one holds it back.
    let mut unanswered = HashSet::new();
    for (channel, command) in (CHANNELS..).zip(commands) {
        rig.say(&line(channel, 0, command));
        unanswered.insert(channel);
    }
    // One game also has a share of it in its own channel.
    for (member, command) in (10_000..).zip(commands).take(10) {
        rig.say(&Line { channel: 0, member, text: command.clone() });
    }
    play_until(rig, CHANNELS, |channel, _| {
        unanswered.remove(&channel);
        unanswered.is_empty()
    })
    .await
}
