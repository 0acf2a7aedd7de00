//! How soon moves are answered, and how much memory the bot takes, under a flood of analysis.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    time::{Duration, Instant},
};

use crate::{
    line, moves, percentile,
    rig::{Bot, Line, Rig},
    spread, start_duels,
};

const CHANNELS: u64 = 100;
const BETWEEN_MOVES: Duration = Duration::from_millis(5);
/// Moves go on until the flood has been answered, and at least until there are enough for a p99.
const FEWEST_MOVES: usize = 200;
const MOST_TURNS: u64 = 40;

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
        let (mut p99s, mut peaks, mut lengths) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..3 {
            let mut rig = Rig::start(Bot::Nimbot).await;
            start_duels(&mut rig, CHANNELS).await;
            let (mut waits, length) = play_through(&mut rig, &commands).await;
            p99s.push(percentile(&mut waits, 99));
            peaks.push(rig.peak_kib() / 1_024.0);
            lengths.push(length);
        }
        let (p99, peak, length) = (spread(&p99s), spread(&peaks), spread(&lengths));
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
    let (began, mut length) = (Instant::now(), Duration::ZERO);
    let (mut unsent, mut beat) =
        (moves(CHANNELS, MOST_TURNS), tokio::time::interval(BETWEEN_MOVES));
    let (mut sent, mut waits) = (HashMap::<u64, VecDeque<Instant>>::new(), Vec::new());
    loop {
        let wants_moves = !unanswered.is_empty() || waits.len() < FEWEST_MOVES;
        if !wants_moves && sent.values().all(VecDeque::is_empty) {
            return (waits, length);
        }
        tokio::select! {
            _ = beat.tick(), if wants_moves => if let Some(next) = unsent.next() {
                sent.entry(next.channel).or_default().push_back(Instant::now());
                rig.say(&next);
            },
            (channel, text) = rig.answer() => if unanswered.remove(&channel) {
                length = began.elapsed();
            } else if text.contains("takes 1") {
                // A board stands for the earlier ones that it has replaced in the queue.
                waits.extend(sent.remove(&channel).into_iter().flatten().map(|at| at.elapsed()));
            }
        }
    }
}
