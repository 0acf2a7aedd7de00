//! The real binary under load, beside a bare serenity bot: `cargo bench --bench load [SCENARIO]`.
//!
//! It uses SQLite, or the PostgreSQL server that `NIMBOT_BENCH_POSTGRES` names, whose own CPU time
//! and memory are not counted. A figure with a range is the median, least and most of its runs.

mod arena;
mod baseline;
mod copy;
mod daily;
mod database;
mod flood;
mod history;
mod rig;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/stand_in/mod.rs"]
mod stand_in;
mod steady;
mod upkeep;
mod votes;

use std::{
    collections::{HashMap, VecDeque},
    env,
    fmt::Debug,
    time::{Duration, Instant},
};

use itertools::{Itertools, iproduct};

use rig::{Bot, IN_FLIGHT, Line, Rig};

const SCENARIOS: [&str; 11] = [
    "moves", "chat", "latency", "flood", "arena", "votes", "daily", "live", "finished", "upkeep",
    "copy",
];

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    if env::var_os(baseline::VARIABLE).is_some() {
        return baseline::run().await;
    }
    let named = env::args().skip(1).filter(|word| !word.starts_with('-')).collect_vec();
    let all = SCENARIOS.map(str::to_owned).to_vec();
    for scenario in if named.is_empty() { all } else { named } {
        match scenario.as_str() {
            "moves" => compare("CPU a move", cpu_per_move).await,
            "chat" => {
                compare("CPU a line of chat", async || {
                    [cpu_per_chat(Bot::Nimbot).await, cpu_per_chat(Bot::Baseline).await]
                })
                .await;
            }
            "latency" => latency().await,
            "flood" => flood::run().await,
            "upkeep" => upkeep::run().await?,
            "arena" => arena::run().await,
            "votes" => votes::run().await,
            "daily" => daily::run().await?,
            "copy" => copy::run().await?,
            "live" => live_games().await,
            "finished" => finished_games().await,
            _ => anyhow::bail!("the scenarios are {}", SCENARIOS.join(", ")),
        }
    }
    Ok(())
}

/// Five runs, each of which measures nimbot and the baseline.
async fn compare(what: &str, measure: impl AsyncFn() -> [Duration; 2]) {
    let mut nimbot = Vec::new();
    let mut baseline = Vec::new();
    for _ in 0..5 {
        let [ours, bare] = measure().await;
        nimbot.push(ours);
        baseline.push(bare);
    }
    let ratios = nimbot.iter().zip(&baseline).map(|(ours, bare)| ours.div_duration_f64(*bare));
    let ratio = spread(&ratios.collect_vec());
    println!("{what}: {}, baseline {}, ratio {ratio}", spread(&nimbot), spread(&baseline));
}

fn spread<T: Copy + Debug + PartialOrd>(runs: &[T]) -> String {
    let runs = runs.iter().sorted_by(|a, b| a.partial_cmp(b).expect("numbers")).collect_vec();
    format!("{:.2?} ({:.2?} to {:.2?})", runs[runs.len() / 2], runs[0], runs[runs.len() - 1])
}

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort_unstable();
    times[(times.len() - 1) * percent / 100]
}

/// Each channel has two members of its own, in seats 0 and 1.
fn line(channel: u64, seat: u64, text: &str) -> Line {
    Line { channel, member: 2 * channel + seat, text: text.to_owned() }
}

/// A slower clock would bring reminders among the answers.
async fn start_duels(rig: &mut Rig, channels: u64) {
    for (seat, text, expected) in [
        (0, "!nim challenge matches 200 first clock 299s", "challenges"),
        (1, "accept", "Your move"),
    ] {
        rig.converse((0..channels).map(|channel| line(channel, seat, text)), expected).await;
    }
}

/// Every channel's first move, then every channel's second, and so on.
fn moves(channels: u64, turns: u64) -> impl Iterator<Item = Line> {
    iproduct!(0..turns, 0..channels).map(|(turn, channel)| line(channel, turn % 2, "take 1"))
}

/// The two bots take short turns, as a shared machine's speed changes from second to second.
async fn cpu_per_move() -> [Duration; 2] {
    const STRETCHES: u64 = 10;
    const TURNS: u64 = 10;
    let mut rigs = [Rig::start(Bot::Nimbot).await, Rig::start(Bot::Baseline).await];
    for rig in &mut rigs {
        start_duels(rig, IN_FLIGHT).await;
    }
    let before = rigs.each_ref().map(Rig::cpu_time);
    for (_, bot) in iproduct!(0..STRETCHES, 0..rigs.len()) {
        rigs[bot].converse(moves(IN_FLIGHT, TURNS), "takes 1").await;
    }
    [0, 1].map(|bot| (rigs[bot].cpu_time() - before[bot]) / (STRETCHES * TURNS * IN_FLIGHT) as u32)
}

/// Half of it comes from players in mid-game, whose words have to be read.
async fn cpu_per_chat(bot: Bot) -> Duration {
    const BATCHES: u32 = 100;
    const LINES: u32 = 1_000;
    let mut rig = Rig::start(bot).await;
    start_duels(&mut rig, IN_FLIGHT).await;
    let text = format!("{} about anything else, at the usual length of a message", baseline::CHAT);
    let before = rig.cpu_time();
    for _ in 0..BATCHES {
        for channel in (0..2 * IN_FLIGHT).cycle().take(LINES as usize) {
            rig.say(&line(channel, 0, &text));
        }
        // Events keep their order, so this answer shows that the chat has been dealt with.
        rig.say(&line(0, 0, "record"));
        rig.answer().await;
    }
    (rig.cpu_time() - before) / (BATCHES * LINES)
}

/// Three runs of each bot, taken in turn.
async fn latency() {
    let mut runs = [Vec::new(), Vec::new()];
    for (_, bot) in iproduct!(0..3, [Bot::Nimbot, Bot::Baseline]) {
        runs[bot as usize].push(latency_of(bot).await);
    }
    for (name, runs) in ["nimbot", "baseline"].into_iter().zip(runs) {
        let [median, p99, worst, cost] =
            [0, 1, 2, 3].map(|figure| spread(&runs.iter().map(|run| run[figure]).collect_vec()));
        println!(
            "At 1,000 moves a second, {name}: p50 {median}, p99 {p99}, most {worst}, CPU {cost}"
        );
    }
}

/// Moves are sent on schedule, whether or not the earlier ones have been answered.
/// Returns the median wait, the p99, the longest, and the CPU time for a move.
async fn latency_of(bot: Bot) -> [Duration; 4] {
    const CHANNELS: u64 = 1_000;
    const SECONDS: u64 = 10;
    let mut rig = Rig::start(bot).await;
    start_duels(&mut rig, CHANNELS).await;
    let mut unsent = moves(CHANNELS, SECONDS);
    let mut beat = tokio::time::interval(Duration::from_millis(1));
    let mut sent = HashMap::<u64, VecDeque<Instant>>::new();
    let mut waits = Vec::new();
    let before = rig.cpu_time();
    while waits.len() < (CHANNELS * SECONDS) as usize {
        tokio::select! {
            _ = beat.tick() => if let Some(next) = unsent.next() {
                sent.entry(next.channel).or_default().push_back(Instant::now());
                rig.say(&next);
            },
            (channel, _) = rig.answer() => {
                waits.extend(sent.entry(channel).or_default().pop_front().map(|at| at.elapsed()));
            }
        }
    }
    let cost = (rig.cpu_time() - before) / waits.len() as u32;
    let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(&mut waits, percent));
    [median, p99, worst, cost]
}

/// The two bots take turns, so that the machine's moods touch both alike.
async fn live_games() {
    println!("Idle baseline: {:.1} MiB", Rig::start(Bot::Baseline).await.resident_kib() / 1_024.0);
    let mut bots = Vec::new();
    for games in [10_000, 100_000] {
        let mut rig = Rig::start(Bot::Nimbot).await;
        println!("Idle: {:.1} MiB", rig.resident_kib() / 1_024.0);
        start_duels(&mut rig, games).await;
        bots.push((games, rig, moves(games, 100), Vec::new()));
    }
    for (_, index) in iproduct!(0..7, 0..bots.len()) {
        let (_, rig, moves, costs) = &mut bots[index];
        costs.push(rig.converse(moves.take(20_000), "takes 1").await);
    }
    for (games, mut rig, _, costs) in bots {
        let memory = rig.resident_kib() / 1_024.0;
        let cost = spread(&costs);
        let ready = rig.restart().await;
        println!("{games} live games: {memory:.1} MiB, {cost} a move, {ready:.1?} to restart");
    }
}

/// Each game is one message, as the bot has only the last move to make.
async fn finished_games() {
    const STRETCH: u64 = 200_000;
    let mut rig = Rig::start(Bot::Nimbot).await;
    let in_each_channel = |seat, text| (0..IN_FLIGHT).map(move |channel| line(channel, seat, text));
    for (seat, text) in [(0, "!nim challenge 13 rated"), (1, "accept")] {
        rig.converse(in_each_channel(seat, text), "").await;
    }
    // Whoever does not have the turn is refused, so this makes a move for each, and ends both games.
    for (seat, text) in [(0, "take 1"), (1, "take 1"), (0, "take 1"), (0, "resign"), (0, "resign")]
    {
        rig.converse(in_each_channel(seat, text), "").await;
    }
    for stretch in 1..=5 {
        let game = |_| in_each_channel(0, "!nim play 13 after 3 3 3 3 second");
        let cost = rig.converse((0..STRETCH / IN_FLIGHT).flat_map(game), "I win").await;
        let games = stretch * STRETCH;
        let memory = rig.resident_kib() / 1_024.0;
        println!("{games} finished games: {memory:.1} MiB, {cost:.1?} a game");
    }
    for command in
        ["!nim stats", "!nim leaderboard", "!nim games", "!nim record", "!nim forget me confirm"]
    {
        let mut waits = Vec::new();
        for line in in_each_channel(0, command).take(21) {
            let asked = Instant::now();
            rig.say(&line);
            rig.answer().await;
            waits.push(asked.elapsed());
        }
        println!("{command}: {}", spread(&waits));
    }
}
