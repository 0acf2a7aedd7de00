//! A class in an arena, in a channel that takes five posts in five seconds: how long after a move
//! the opponent sees their board.

use std::{
    collections::{BTreeSet, HashMap},
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use tokio::time::timeout_at;

use crate::{
    percentile,
    rig::{Bot, FIRST_ID, Line, Rig, answered, buttons},
    stand_in::Call,
};

const PUPILS: u64 = 28;
const TEACHER: u64 = 100;
const LENGTH: Duration = Duration::from_secs(60);
const THINKING_MILLIS: std::ops::Range<u64> = 1_000..4_000;

struct Class {
    rig: Rig,
    dice: StdRng,
    /// When each pupil will tap which button.
    taps: BTreeSet<(Instant, u64, String)>,
    /// When each game's latest move was sent.
    caused: HashMap<String, Instant>,
    seen: BTreeSet<(String, u64)>,
    waits: Vec<Duration>,
    have_boards: BTreeSet<u64>,
    posts: usize,
}

pub async fn run() {
    let rig = Rig::start(Bot::Nimbot).await;
    rig.discord.state.behaviour.lock().recent_posts = Some(Vec::new());
    let mut class = Class {
        rig,
        dice: StdRng::seed_from_u64(28),
        taps: BTreeSet::new(),
        caused: HashMap::new(),
        seen: BTreeSet::new(),
        waits: Vec::new(),
        have_boards: BTreeSet::new(),
        posts: 0,
    };
    class.play().await;
    let boards = class.waits.len();
    let posts = class.posts;
    let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(&mut class.waits, percent));
    println!(
        "An arena of {PUPILS} for {LENGTH:?}: {boards} boards seen after p50 {median:.1?}, p99 {p99:.1?}, most {worst:.1?}, in {posts} posts"
    );
}

impl Class {
    async fn play(&mut self) {
        let teacher = |text: &str| Line { channel: 0, member: TEACHER, text: text.to_owned() };
        self.rig.say(&teacher("!nim arena 13"));
        self.rig.answer().await;
        for pupil in 0..PUPILS {
            self.rig.tap(pupil, "1|||join", false);
            self.rig.discord.calls.recv().await;
        }
        self.rig.say(&teacher("!nim arena start"));
        let end = Instant::now() + LENGTH;
        // The last seconds let every board arrive that a move or a rest has called for.
        while Instant::now() < end + Duration::from_secs(10) {
            let next = self.taps.first().map(|(at, ..)| *at).filter(|at| *at < end);
            let until = next.unwrap_or_else(|| Instant::now() + Duration::from_millis(100));
            match timeout_at(until.into(), self.rig.discord.calls.recv()).await {
                Ok(call) => self.see(&call.expect("the stand-in runs")),
                Err(_) if next.is_some() => self.make_a_move(),
                Err(_) => {}
            }
        }
        let stalled = (PUPILS / 2).saturating_sub(self.taps.len() as u64);
        // Two who have just met may be waiting for somebody else.
        assert!(stalled <= 1, "{stalled} games have a board that was never seen");
    }

    fn make_a_move(&mut self) {
        let Some((_, pupil, button)) = self.taps.pop_first() else { return };
        let (game, _) = stamp(&button);
        self.caused.insert(game, Instant::now());
        self.rig.tap(pupil, &button, true);
    }

    /// A board counts as seen when its player's own message has moves to tap.
    fn see(&mut self, call: &Call) {
        let Some(pupil) = answered(call) else {
            self.posts += 1;
            // Whoever is named for the first time asks for their board.
            let text = call.body["content"].as_str().unwrap_or_default();
            for pupil in
                (0..PUPILS).filter(|pupil| text.contains(&format!("<@{}>", FIRST_ID + pupil)))
            {
                if self.have_boards.insert(pupil) {
                    self.rig.tap(pupil, "1|||board", false);
                }
            }
            return;
        };
        let moves: Vec<&str> = buttons(call).filter(|id| id.contains("|take ")).collect();
        let Some(button) = moves.choose(&mut self.dice) else { return };
        let (game, revision) = stamp(button);
        if !self.seen.insert((game.clone(), revision)) {
            return;
        }
        // A game's id is the time at which it was paired.
        let since_pairing = || {
            let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
            now.saturating_sub(Duration::from_millis(game.parse().expect("an id")))
        };
        let caused = self.caused.remove(&game);
        self.waits.push(caused.map_or_else(since_pairing, |at| at.elapsed()));
        let thinking = Duration::from_millis(self.dice.random_range(THINKING_MILLIS));
        self.taps.insert((Instant::now() + thinking, pupil, (*button).to_owned()));
    }
}

/// The game and the revision that a button names.
fn stamp(button: &str) -> (String, u64) {
    let parts: Vec<&str> = button.split('|').collect();
    (parts[1].to_owned(), parts[2].parse().expect("a revision"))
}
