use std::{
    future::pending,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Json,
    body::Bytes,
    extract::{self, FromRequest, Multipart, Request},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    BOT, Call, Fault, State, TOKEN,
    payloads::{message, user},
};

pub(super) async fn answer(
    extract::State(state): extract::State<Arc<State>>,
    request: Request,
) -> Response {
    let line =
        format!("{} {}", request.method(), request.uri().path().trim_start_matches("/api/v10"));
    if state.keeps_history {
        state.requests.lock().push(line.clone());
    }
    if request.headers().get("authorization").is_none_or(|given| *given != format!("Bot {TOKEN}")) {
        return error(401, 0);
    }
    let (body, file) = read(request).await;
    if let Some(wait) = wait_for_room(&state, &line) {
        return rate_limited(wait.as_secs_f64());
    }
    let fault = {
        let faults = &mut state.behaviour.lock().faults;
        faults.iter().position(|(path, _)| line.contains(path)).map(|index| faults.remove(index).1)
    };
    match fault {
        Some(Fault::Error(status, code)) => error(status, code),
        Some(Fault::RetryAfter(seconds)) => rate_limited(seconds.into()),
        Some(Fault::ErrorAfterLanding) => {
            route(&state, Call { line, body, file });
            error(500, 0)
        }
        Some(Fault::SilenceAfterLanding) => {
            route(&state, Call { line, body, file });
            pending().await
        }
        Some(Fault::Silence) => pending().await,
        None => route(&state, Call { line, body, file }),
    }
}

fn wait_for_room(state: &State, line: &str) -> Option<Duration> {
    const WINDOW: Duration = Duration::from_secs(5);
    let mut behaviour = state.behaviour.lock();
    let posts = behaviour.recent_posts.as_mut().filter(|_| line.starts_with("POST /channels"))?;
    posts.retain(|at| at.elapsed() < WINDOW);
    if posts.len() >= 5 {
        return Some(WINDOW.saturating_sub(posts[0].elapsed()));
    }
    posts.push(Instant::now());
    None
}

async fn read(request: Request) -> (Value, Option<String>) {
    if request.headers().get("content-type").is_none_or(|kind| kind == "application/json") {
        let bytes = Bytes::from_request(request, &()).await.unwrap_or_default();
        return (serde_json::from_slice(&bytes).unwrap_or_default(), None);
    }
    let mut parts = Multipart::from_request(request, &()).await.expect("a form");
    let mut body = Value::Null;
    let mut file = None;
    while let Some(part) = parts.next_field().await.expect("a part") {
        match (part.name() == Some("payload_json"), part.text().await.expect("text")) {
            (true, json) => body = serde_json::from_str(&json).expect("JSON"),
            (false, text) => file = Some(text),
        }
    }
    (body, file)
}

fn route(state: &State, call: Call) -> Response {
    let behaviour = state.behaviour.lock();
    let answer = match call.line.as_str() {
        "GET /users/@me" => user(BOT),
        "GET /gateway" | "GET /gateway/bot" => json!({
            "url": behaviour.gateway_url(state), "shards": 1,
            "session_start_limit": { "total": 1_000, "remaining": behaviour.identifies_left, "reset_after": 0, "max_concurrency": behaviour.max_concurrency },
        }),
        "GET /oauth2/applications/@me" => {
            let mut application = json!({
            "id": BOT.to_string(), "name": "nimbot", "description": "", "verify_key": "0", "bot_public": true,
            "bot_require_code_grant": false, "flags": u64::from(behaviour.has_content_intent) << 19,
            });
            for (name, value) in behaviour.application.as_object().into_iter().flatten() {
                application[name] = value.clone();
            }
            application
        }
        line if line.starts_with("GET /guilds") && line.ends_with("/channels") => {
            json!([{ "id": "50", "type": 0, "name": "maths-7b" }])
        }
        line if let Some((_, id)) = line.split_once("/members/") => {
            json!({ "nick": "=Zoë", "user": user(id.parse().expect("an id")) })
        }
        line if line.ends_with("/callback")
            && state.keeps_history
            && !state.nonces.lock().insert(line.to_owned()) =>
        {
            return error(400, 40_060);
        }
        line if line.ends_with("/commands") && line.starts_with("GET") => {
            state.commands.lock().clone()
        }
        line if line.ends_with("/commands") => {
            *state.commands.lock() = call.body;
            json!([])
        }
        line if line.starts_with("GET /webhooks") => message(state.new_id(), 1, None, BOT, ""),
        line if line.starts_with("PATCH /channels") => {
            state.edits.lock().push(call);
            message(state.new_id(), 1, None, BOT, "")
        }
        _ => {
            let nonce = if state.keeps_history && call.body["enforce_nonce"] == true {
                call.body["nonce"].as_str()
            } else {
                None
            };
            let shown = message(
                state.new_id(),
                1,
                None,
                BOT,
                call.body["content"].as_str().unwrap_or_default(),
            );
            if nonce.is_none_or(|nonce| state.nonces.lock().insert(nonce.to_owned())) {
                let _ = state.calls.send(call);
            }
            shown
        }
    };
    Json(answer).into_response()
}

fn rate_limited(seconds: f64) -> Response {
    let body = Json(json!({ "message": "You are being rate limited.", "retry_after": seconds }));
    (StatusCode::TOO_MANY_REQUESTS, [("retry-after", seconds.to_string())], body).into_response()
}

fn error(status: u16, code: u32) -> Response {
    (
        StatusCode::from_u16(status).expect("a status"),
        Json(json!({ "message": "refused", "code": code })),
    )
        .into_response()
}
