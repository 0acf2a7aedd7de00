//! Games that go on at a steady pace, while the bot has something else to do.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use crate::{moves, rig::Rig};

const BETWEEN_MOVES: Duration = Duration::from_millis(5);
/// Enough for a p99.
const FEWEST_MOVES: usize = 200;
/// The games have 200 matches.
const MOST_TURNS: u64 = 190;

/// Plays the duels in so many channels until `is_done`, which sees each message of the bot's.
/// Returns each move's wait, and how long it was until then.
pub async fn play_until(
    rig: &mut Rig,
    channels: u64,
    mut is_done: impl FnMut(u64, &str) -> bool,
) -> (Vec<Duration>, Duration) {
    let began = Instant::now();
    let mut length = None;
    let mut unsent = moves(channels, MOST_TURNS);
    let mut beat = tokio::time::interval(BETWEEN_MOVES);
    let mut sent = HashMap::<u64, VecDeque<Instant>>::new();
    let mut waits = Vec::new();
    loop {
        let finished = if waits.len() >= FEWEST_MOVES { length } else { None };
        if let Some(length) = finished.filter(|_| sent.is_empty()) {
            return (waits, length);
        }
        tokio::select! {
            _ = beat.tick(), if finished.is_none() => {
                let next = unsent.next().expect("the games outlast the work");
                sent.entry(next.channel).or_default().push_back(Instant::now());
                rig.say(&next);
            },
            (channel, text) = rig.answer() => {
                if text.contains("takes 1") {
                    // A board stands for the earlier ones that it has replaced in the queue.
                    waits.extend(sent.remove(&channel).into_iter().flatten().map(|at| at.elapsed()));
                }
                length = length.or_else(|| is_done(channel, &text).then(|| began.elapsed()));
            }
        }
    }
}
