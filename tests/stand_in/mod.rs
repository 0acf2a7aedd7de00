//! A stand-in for Discord's gateway and REST API, on loopback. The tests and the benchmarks share it.

mod gateway;
pub mod payloads;
mod rest;

use std::{
    collections::HashSet,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use axum::{Router, extract::ws::Message, routing::get, serve::ListenerExt};
use parking_lot::Mutex;
use serde_json::Value;
use tokio::{net::TcpListener, sync::mpsc};

pub const BOT: u64 = 900_000_000_000_000_001;
pub const TOKEN: &str = "a-stand-in.token";

/// How Discord behaves, which a test may change at any time.
pub struct Behaviour {
    pub has_content_intent: bool,
    pub identifies_left: u64,
    /// Answers every identify with this close.
    pub closes_with: Option<u16>,
    pub heartbeat_millis: u64,
    /// The next so many get no answer.
    pub unanswered_heartbeats: u32,
    /// The next so many open, and then say nothing.
    pub silent_connections: u32,
    /// Whether the gateway answers a request for members.
    pub lists_members: bool,
    /// How many shards may identify at once.
    pub max_concurrency: u32,
    /// Those that READY lists.
    pub servers: Vec<u64>,
    /// Fields to lay over the application's.
    pub application: Value,
    /// Set to take only five posts in five seconds, in all channels together. It holds the latest.
    pub recent_posts: Option<Vec<Instant>>,
    /// The address that is given for the gateway, in place of its own.
    pub gateway_url: Option<String>,
    /// Each fails one request whose path holds the text.
    pub faults: Vec<(&'static str, Fault)>,
}

#[derive(Clone, Copy)]
pub enum Fault {
    /// An HTTP status and Discord's own code.
    Error(u16, u32),
    /// The request takes effect, and is answered with a 500.
    ErrorAfterLanding,
    /// A 429 that asks for a wait of so many seconds.
    RetryAfter(u32),
    /// The request takes effect, and is never answered.
    SilenceAfterLanding,
    /// The request is never answered.
    Silence,
}

/// A request that took effect.
#[derive(Clone, Debug)]
pub struct Call {
    /// Such as `POST /channels/7/messages`.
    pub line: String,
    pub body: Value,
    pub file: Option<String>,
}

pub struct Session {
    pub shard: [u64; 2],
    pub intents: u64,
    /// Every event so far, for a resume.
    events: Vec<String>,
    socket: mpsc::UnboundedSender<Message>,
}

pub struct State {
    pub url: String,
    pub behaviour: Mutex<Behaviour>,
    pub sessions: Mutex<Vec<Session>>,
    pub commands: Mutex<Value>,
    /// Every request's line, whatever became of it.
    pub requests: Mutex<Vec<String>>,
    /// Changes to what the bot has posted in a channel. They come in their own time, so not as calls.
    pub edits: Mutex<Vec<Call>>,
    /// A benchmark turns this off, and with it the history of requests and events.
    keeps_history: bool,
    /// The nonces of posts, and the routes of callbacks, that have been used.
    nonces: Mutex<HashSet<String>>,
    calls: mpsc::UnboundedSender<Call>,
    ids: AtomicU64,
}

pub struct Discord {
    pub state: Arc<State>,
    pub calls: mpsc::UnboundedReceiver<Call>,
}

impl Discord {
    pub async fn start(keeps_history: bool) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a port on loopback");
        let behaviour = Behaviour {
            has_content_intent: true,
            identifies_left: 999,
            closes_with: None,
            heartbeat_millis: 41_250,
            unanswered_heartbeats: 0,
            silent_connections: 0,
            lists_members: true,
            max_concurrency: 16,
            servers: Vec::new(),
            application: Value::Null,
            recent_posts: None,
            gateway_url: None,
            faults: Vec::new(),
        };
        let (sender, calls) = mpsc::unbounded_channel();
        let state = Arc::new(State {
            url: format!("http://{}", listener.local_addr().expect("it is bound")),
            behaviour: Mutex::new(behaviour),
            sessions: Mutex::default(),
            commands: Mutex::default(),
            requests: Mutex::default(),
            edits: Mutex::default(),
            keeps_history,
            nonces: Mutex::default(),
            calls: sender,
            ids: AtomicU64::new(1_400_000_000_000_000_000),
        });
        let routes = Router::new()
            .route("/", get(gateway::connect))
            .fallback(rest::answer)
            .with_state(Arc::clone(&state));
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, routes).into_future());
        Self { state, calls }
    }
}

impl State {
    pub fn new_id(&self) -> u64 {
        self.ids.fetch_add(1, Relaxed)
    }

    /// Sends an event to every live session whose shard it belongs to.
    pub fn dispatch(&self, kind: &str, data: &Value) {
        let server: u64 = data["guild_id"].as_str().and_then(|id| id.parse().ok()).unwrap_or(0);
        let mut sessions = self.sessions.lock();
        for session in sessions
            .iter_mut()
            .filter(|session| (server >> 22) % session.shard[1] == session.shard[0])
        {
            session.send(kind, data, self.keeps_history);
        }
    }

    pub fn close_gateway(&self, code: u16) {
        self.send_frame(&gateway::close(code));
    }

    pub fn send_frame(&self, frame: &Message) {
        for session in self.sessions.lock().iter() {
            let _ = session.socket.send(frame.clone());
        }
    }
}

impl Behaviour {
    fn gateway_url(&self, state: &State) -> String {
        self.gateway_url.clone().unwrap_or_else(|| state.url.replace("http", "ws"))
    }
}

impl Session {
    fn send(&mut self, kind: &str, data: &Value, keeps_history: bool) {
        let sequence = self.events.len() + 1;
        let frame = format!(r#"{{"op":0,"t":"{kind}","s":{sequence},"d":{data}}}"#);
        self.events.push(if keeps_history { frame.clone() } else { String::new() });
        let _ = self.socket.send(frame.into());
    }
}

/// Waits for something that should come soon. The limit only turns a hang into a failure.
pub async fn until(what: &str, mut has_come: impl AsyncFnMut() -> bool) {
    for _ in 0..12_000 {
        if has_come().await {
            return;
        }
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    panic!("waited a minute for {what}");
}
