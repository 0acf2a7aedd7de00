//! A lobby and its store in virtual time, and the members who talk to it.

use std::{
    fmt::Write,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    time::Duration,
};

use parking_lot::Mutex;
use rand::{SeedableRng, rngs::StdRng};
use tokio::time::{Instant, advance};

use super::channels::{Channels, Fault, Line, PrivateBoard, PublicMessage, Shown};
pub use crate::chat::scene::channel;
use crate::{
    chat::{Channel, Medium, Request, Via, scene::START},
    command::{
        Bots, Button, Command, Parser,
        slash::{Input, Invocation, OptionValue},
        slash_groups,
    },
    ids::{EventId, MemberId, Place},
    lobby::{Heard, Lobby, Outgoing, Screen, Setup},
    settings::{Settings, Shards},
    store::{Location, Store},
    time::Timestamp,
    view::Reply,
    words::Language,
};

pub const BOT: MemberId = MemberId(1);
pub const ANN: MemberId = MemberId(2);
pub const BOB: MemberId = MemberId(3);
pub const BOTS: Bots = Bots { me: BOT, mentioned: &[MemberId(5)] };

pub fn heard(event: EventId, member: MemberId, text: &str) -> Heard<'_> {
    Heard { event, member, text, bots: BOTS, is_my_role: &|_| false, replied_to: &Vec::new }
}

impl Reply {
    /// As Discord gets it.
    pub fn words(&self) -> String {
        self.post(Timestamp(0)).text
    }
}

impl Outgoing {
    pub fn words(&self) -> String {
        self.reply.words()
    }
}

pub struct World {
    pub lobby: Arc<Lobby>,
    pub channels: Arc<Mutex<Channels>>,
    pub hears_chat: bool,
    pub notes_next_arrival: bool,
    /// Makes the next reading of the clock panic, as a bug in a step would.
    pub has_a_bug: Arc<AtomicBool>,
    line: Arc<Line>,
    began: Instant,
    pub events: u64,
    _time_stands_still: mpsc::Sender<()>,
}

impl World {
    pub async fn new(settings: &str) -> Self {
        Self::on(&Location::Memory, settings).await
    }

    /// Needs tokio's paused clock.
    pub async fn on(database: &Location, settings: &str) -> Self {
        // Tokio jumps a paused clock when it idles, as it does waiting for SQLite, unless a blocking task runs.
        let (_time_stands_still, released) = mpsc::channel();
        tokio::task::spawn_blocking(move || released.recv());
        let store = Store::open(database).await.unwrap();
        let channels = Arc::default();
        let has_a_bug = Arc::default();
        let began = Instant::now();
        let line = Arc::new(Line { channels: Arc::clone(&channels), is_cut: false.into() });
        let setup = setup(Arc::new(Settings::with(settings)), store, &line, began, &has_a_bug);
        let lobby = Lobby::open(setup).await.unwrap();
        lobby.note_connected(0);
        Self {
            lobby,
            channels,
            hears_chat: true,
            notes_next_arrival: true,
            has_a_bug,
            line,
            began,
            events: 0,
            _time_stands_still,
        }
    }

    /// Loses whatever is only in memory, unsent replies too.
    pub async fn restart(&mut self, down_for: Duration) {
        self.line.is_cut.store(true, Relaxed);
        // The last uptime that it stored is taken to be from this very moment.
        self.lobby.store_uptime().await;
        advance(down_for).await;
        self.line = Arc::new(Line { channels: Arc::clone(&self.channels), is_cut: false.into() });
        self.lobby = self.another_process().await;
        self.lobby.repost_after_restart().await;
        self.settle().await;
    }

    pub async fn another_process(&self) -> Arc<Lobby> {
        let old = &self.lobby.decider;
        let setup = setup(
            Arc::clone(&old.settings),
            self.lobby.store().clone(),
            &self.line,
            self.began,
            &self.has_a_bug,
        );
        let dice = Mutex::new(StdRng::from_rng(&mut *old.dice.lock()));
        let lobby =
            Lobby::open(Setup { hears_chat: self.hears_chat, dice, ..setup }).await.unwrap();
        lobby.note_connected(0);
        lobby
    }

    pub fn next_event(&mut self) -> EventId {
        self.events += 1;
        EventId(self.events)
    }

    pub async fn say(&mut self, place: Place, member: MemberId, text: &str) {
        let event = self.next_event();
        self.lobby.hear(place, &heard(event, member, text));
        self.settle().await;
    }

    /// An interaction, whose reply reaches its asker.
    pub async fn ask(&mut self, place: Place, request: Request) -> Option<Outgoing> {
        let member = request.member;
        let public = || {
            Arc::new(PublicMessage { line: Arc::clone(&self.line), channel: place.channel }) as _
        };
        let reply = self.lobby.ask(place, request).await.ok();
        if let Some(reply) = &reply
            && std::mem::replace(&mut self.notes_next_arrival, true)
        {
            let board =
                PrivateBoard { line: Arc::clone(&self.line), channel: place.channel, member };
            let screen: Arc<dyn Screen> =
                if reply.delivery.is_private() { Arc::new(board) } else { public() };
            self.lobby.keep_answer(place, reply, screen);
            self.lobby.note_delivery(place, &reply.delivery, Instant::now());
        }

        self.settle().await;
        reply
    }

    pub fn request(&mut self, member: MemberId, command: Command, via: Via) -> Request {
        let missing_permission = self.channels.lock().missing_permission;
        Request { missing_permission, ..Request::new(self.next_event(), member, command, via) }
    }

    pub fn parser(&self, language: Language) -> Parser<'_> {
        Parser { bots: &BOTS, presets: &self.lobby.settings().presets, language }
    }

    pub fn slash(&mut self, member: MemberId, text: &str) -> Request {
        let command = self.parser(Language::ENGLISH).addressed(text);
        self.request(member, command, Via::Slash)
    }

    /// Reads `settings hints:off game:rows 3 4`, by the types that the command declares.
    pub fn slash_command(
        &self,
        place: Place,
        group: &str,
        words: &str,
        language: Language,
    ) -> Command {
        let (subcommand, words) = words.split_once(' ').unwrap_or((words, ""));
        let mut written: Vec<(&str, String)> = Vec::new();
        for word in words.split_whitespace() {
            match option_in(word) {
                Some((name, value)) => written.push((name, value.to_owned())),
                None => write!(written.last_mut().unwrap().1, " {word}").unwrap(),
            }
        }
        let subcommands =
            slash_groups().into_iter().find(|known| known.name == group).unwrap().subcommands;
        let declared =
            &subcommands.iter().find(|it| it.name.in_english() == subcommand).unwrap().options;
        let options = written.iter().map(|(name, text)| {
            let value = match declared.iter().find(|it| it.english_name == *name).unwrap().input {
                Input::Switch => {
                    OptionValue::Switch(["on", "true"].contains(&&*text.to_lowercase()))
                }
                Input::Member => OptionValue::Member(MemberId(
                    text.trim_matches(['<', '@', '>']).parse().unwrap(),
                )),
                Input::Number { .. } => OptionValue::Number(text.parse().unwrap()),
                _ => OptionValue::Words(text),
            };
            (*name, value)
        });
        self.parser(language).slash(&Invocation {
            group,
            subcommand,
            options: options.collect(),
            home: place.home(),
        })
    }

    pub fn button(&self, id: &str) -> Button {
        Button::read(id, None, &self.lobby.settings().presets).unwrap()
    }

    pub fn tap(&mut self, member: MemberId, button: &Button, on_private: bool) -> Request {
        let Button { stamp, action } = self.button(&button.to_string());
        let request = self.request(member, action.into(), Via::Tap { stamp, on_private });
        Request { tapped: (!on_private).then_some(request.event), ..request }
    }

    /// Starts a refereed game in which Ann moves next.
    pub async fn duel(&mut self, place: Place, terms: &str) {
        self.say(place, ANN, &format!("!nim challenge <@{}> {terms} first", BOB.0)).await;
        self.say(place, BOB, "accept").await;
        assert!(self.lobby.latest_game_of(place.channel, ANN).is_some());
        self.take_shown();
    }

    /// Lets everything happen that takes no time.
    pub async fn settle(&self) {
        loop {
            self.lobby.workers.close();
            self.lobby.workers.wait().await;
            for _ in 0..4 {
                tokio::task::yield_now().await;
            }
            if self.lobby.workers.is_empty() {
                return;
            }
        }
    }

    pub async fn wait(&self, span: Duration) {
        let end = self.lobby.now() + span;
        while self.lobby.now() < end {
            let now = self.lobby.now();
            let alarm = self.lobby.alarms.first().map_or(end, |(at, _)| at);
            let stride = if self.lobby.outbox.busy_channels() > 0 {
                Duration::ZERO
            } else {
                alarm.since(now)
            };
            advance(stride.max(Duration::from_millis(50)).min(end.since(now))).await;
            self.lobby.presence.stay_awake(now, self.lobby.now());
            self.lobby.beat();
            self.settle().await;
        }
    }

    /// Time passes, and the bot's machine does nothing.
    pub async fn sleep(&self, span: Duration) {
        advance(span).await;
    }

    /// Runs one round to its end. How much time that takes depends on the machine.
    pub async fn post_dailies(&self) {
        let lobby = Arc::clone(&self.lobby);
        let round = tokio::spawn(async move { lobby.post_dailies().await });
        while !round.is_finished() {
            let before = self.lobby.now();
            advance(Duration::from_millis(1)).await;
            self.lobby.presence.stay_awake(before, self.lobby.now());
        }
        self.settle().await;
    }

    pub fn add_faults(&self, place: Place, faults: impl IntoIterator<Item = Fault>) {
        self.channels.lock().faults.entry(place.channel).or_default().extend(faults);
    }

    pub async fn set_database_writable(&self, is_writable: bool) {
        self.lobby
            .store()
            .run(if is_writable { "PRAGMA query_only = OFF" } else { "PRAGMA query_only = ON" })
            .await;
    }

    pub fn take_shown(&self) -> Vec<Shown> {
        std::mem::take(&mut self.channels.lock().shown)
    }

    pub fn take_changed(&self) -> Vec<(MemberId, Shown)> {
        std::mem::take(&mut self.channels.lock().changed)
    }

    pub fn take_edited(&self) -> Vec<Shown> {
        std::mem::take(&mut self.channels.lock().edited)
    }

    pub fn take_texts(&self) -> Vec<String> {
        self.take_shown().into_iter().map(|shown| shown.reply.words()).collect()
    }

    pub async fn stored(&self, place: Place) -> Channel {
        self.lobby.store().load(place, self.lobby.now()).await.unwrap()
    }

    pub async fn stored_record(&self, place: Place) -> String {
        self.stored(place).await.games[0].record.to_string()
    }
}

pub fn option_in(word: &str) -> Option<(&str, &str)> {
    word.split_once(':')
        .filter(|(name, _)| *name != "both" && name.chars().all(char::is_alphabetic))
}

fn setup(
    settings: Arc<Settings>,
    store: Store,
    line: &Arc<Line>,
    began: Instant,
    has_a_bug: &Arc<AtomicBool>,
) -> Setup {
    let has_a_bug = Arc::clone(has_a_bug);
    let clock = move || {
        assert!(!has_a_bug.swap(false, Relaxed), "a bug in a step");
        START + began.elapsed()
    };
    Setup {
        settings,
        store,
        shards: Shards::all(1),
        medium: Medium::Discord,
        hears_chat: true,
        courier: Arc::clone(line) as _,
        clock: Box::new(clock),
        dice: Mutex::new(StdRng::seed_from_u64(31)),
    }
}
