//! A class in an arena, in a channel that takes five posts in five seconds: how long after a move
//! the opponent sees their board.

use std::{
    collections::{BTreeSet, HashMap},
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};
use tokio::time::timeout_at;

use crate::{
    percentile,
    rig::{Bot, FIRST_ID, Line, Rig},
    stand_in::{BOT, Call, payloads},
};

const PUPILS: u64 = 28;
const TEACHER: u64 = 100;
const LENGTH: Duration = Duration::from_secs(60);
const THINKING_MILLIS: std::ops::Range<u64> = 1_000..4_000;
const EPHEMERAL: u64 = 64;

struct Class {
    rig: Rig,
    dice: StdRng,
    /// When each pupil will tap which button.
    taps: BTreeSet<(Instant, u64, String)>,
    /// When the move was sent that gives a game a revision.
    caused: HashMap<(String, u64), Instant>,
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
    let (boards, posts) = (class.waits.len(), class.posts);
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
            self.tap(pupil, "1|||join", false);
            self.rig.discord.calls.recv().await;
        }
        self.rig.say(&teacher("!nim arena start"));
        let end = Instant::now() + LENGTH;
        // The last seconds let every board arrive that a move has called for.
        while Instant::now() < end + Duration::from_secs(6) {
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
        let (game, revision) = stamp(&button);
        self.caused.insert((game, revision + 1), Instant::now());
        self.tap(pupil, &button, true);
    }

    /// A board counts as seen when its player's own message has moves to tap.
    fn see(&mut self, call: &Call) {
        let Some((_, token)) = call.line.split_once("/pupil-") else {
            self.posts += 1;
            // Whoever is named for the first time asks for their board.
            let text = call.body["content"].as_str().unwrap_or_default();
            for pupil in
                (0..PUPILS).filter(|pupil| text.contains(&format!("<@{}>", FIRST_ID + pupil)))
            {
                if self.have_boards.insert(pupil) {
                    self.tap(pupil, "1|||board", false);
                }
            }
            return;
        };
        let pupil = token.split('-').next().and_then(|pupil| pupil.parse().ok()).expect("a pupil");
        let message = call.body.get("data").unwrap_or(&call.body);
        let buttons = list(&message["components"]).iter().flat_map(|row| list(&row["components"]));
        let live = buttons.filter(|button| button["disabled"] != true);
        let ids = live.filter_map(|button| button["custom_id"].as_str());
        let moves: Vec<&str> = ids.filter(|id| id.contains("|take ")).collect();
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
        let caused = self.caused.remove(&(game.clone(), revision));
        self.waits.push(caused.map_or_else(since_pairing, |at| at.elapsed()));
        let thinking = Duration::from_millis(self.dice.random_range(THINKING_MILLIS));
        self.taps.insert((Instant::now() + thinking, pupil, (*button).to_owned()));
    }

    fn tap(&self, pupil: u64, button: &str, on_private: bool) {
        let (state, here) = (&self.rig.discord.state, FIRST_ID.to_string());
        let (id, mut member) = (state.new_id(), payloads::member());
        (member["user"], member["permissions"]) = (payloads::user(FIRST_ID + pupil), "0".into());
        let mut message = payloads::message(id, FIRST_ID, None, BOT, "");
        message["flags"] = (u64::from(on_private) * EPHEMERAL).into();
        let event = json!({
            "id": id.to_string(), "token": format!("pupil-{pupil}-{id}"), "application_id": BOT.to_string(), "type": 3,
            "channel_id": here, "guild_id": here, "member": member, "message": message,
            "data": { "custom_id": button, "component_type": 2 },
        });
        state.dispatch("INTERACTION_CREATE", &event);
    }
}

/// The game and the revision that a button names.
fn stamp(button: &str) -> (String, u64) {
    let parts: Vec<&str> = button.split('|').collect();
    (parts[1].to_owned(), parts[2].parse().expect("a revision"))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
