use std::sync::Arc;

use axum::{
    extract::{
        self, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    response::Response,
};
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::{BOT, Session, State, payloads::user};

const MESSAGE_CONTENT: u64 = 1 << 15;

pub(super) async fn connect(
    extract::State(state): extract::State<Arc<State>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.on_upgrade(|socket| serve(state, socket))
}

pub(super) fn close(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: "".into() }))
}

async fn serve(state: Arc<State>, mut socket: WebSocket) {
    let (sender, mut outgoing) = mpsc::unbounded_channel();
    let hello =
        json!({ "op": 10, "d": { "heartbeat_interval": state.behaviour.lock().heartbeat_millis } });
    if !use_one(&mut state.behaviour.lock().silent_connections) {
        let _ = sender.send(hello.to_string().into());
    }
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => drop(socket.send(frame).await),
            incoming = socket.recv() => match incoming {
                Some(Ok(Message::Text(text))) => react(&state, &sender, &serde_json::from_str(&text).expect("JSON")),
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}

fn use_one(left: &mut u32) -> bool {
    std::mem::replace(left, left.saturating_sub(1)) > 0
}

fn react(state: &State, socket: &UnboundedSender<Message>, payload: &Value) {
    let data = &payload["d"];
    let mut sessions = state.sessions.lock();
    match payload["op"].as_u64() {
        Some(1) if use_one(&mut state.behaviour.lock().unanswered_heartbeats) => {}
        Some(1) => drop(socket.send(json!({ "op": 11 }).to_string().into())),
        Some(2) => {
            let mut behaviour = state.behaviour.lock();
            let intents = data["intents"].as_u64().expect("intents");
            behaviour.identifies_left = behaviour.identifies_left.saturating_sub(1);
            let is_disallowed = intents & MESSAGE_CONTENT != 0 && !behaviour.has_content_intent;
            if let Some(code) = behaviour.closes_with.or(is_disallowed.then_some(4014)) {
                return drop(socket.send(close(code)));
            }
            let shard = serde_json::from_value(data["shard"].clone()).expect("a shard");
            let mut session =
                Session { shard, intents, events: Vec::new(), socket: socket.clone() };
            let server = |id: &u64| json!({ "id": id.to_string(), "unavailable": true });
            let servers: Vec<Value> = behaviour.servers.iter().map(server).collect();
            let ready = json!({
                "v": 10, "user": user(BOT), "guilds": servers, "shard": shard, "session_id": sessions.len().to_string(),
                "resume_gateway_url": behaviour.gateway_url(state), "application": { "id": BOT.to_string(), "flags": 0 },
            });
            session.send("READY", &ready, true);
            sessions.push(session);
        }
        Some(6) => {
            let index: usize =
                data["session_id"].as_str().and_then(|id| id.parse().ok()).expect("a session");
            let session = &mut sessions[index];
            session.socket = socket.clone();
            for missed in
                &session.events[data["seq"].as_u64().expect("a sequence number") as usize..]
            {
                let _ = socket.send(missed.clone().into());
            }
            session.send("RESUMED", &json!({}), true);
        }
        Some(8) if state.behaviour.lock().lists_members => {
            let ids = data["user_ids"].as_array().filter(|ids| ids.len() <= 100).expect("100 ids");
            let member = |id: &Value| json!({ "nick": "Listed", "user": { "id": id } });
            let members: Vec<Value> = ids.iter().map(member).collect();
            let chunk = json!({ "guild_id": data["guild_id"], "members": members });
            for session in sessions.iter_mut().filter(|it| it.socket.same_channel(socket)) {
                session.send("GUILD_MEMBERS_CHUNK", &chunk, state.keeps_history);
            }
        }
        _ => {}
    }
}
