//! The production path: with no proxy, over TLS, to a server that answers as discord.com.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use serenity::http::{LightMethod, Route};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpListener,
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, crypto::ring, pki_types::PrivateKeyDer},
};

use super::{Api, Body, WithFiles};
use crate::{
    chat::{Audience, Via},
    discord::ticket::{Sent, Ticket},
    ids::{ChannelId, MemberId},
    lobby::{Courier, Nonce, SendError, persist},
    lobby::{Delivery, Live, Outgoing},
    settings::Barrier,
    view::{PostedFile, Reply},
};

/// Gives these answers in turn, each with `{}` unless it has a body, and keeps the bodies that it was sent.
async fn api_answering(answers: &'static [&'static str]) -> (Api, Arc<Mutex<Vec<String>>>) {
    let identity = rcgen::generate_simple_self_signed(["discord.com".to_owned()]).unwrap();
    let key = PrivateKeyDer::Pkcs8(identity.signing_key.serialize_der().into());
    #[expect(deprecated, reason = "serenity and reqwest use ring, so it is the one that is built")]
    let provider = Arc::new(ring::default_provider());
    let config =
        ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
    let config = config
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![identity.cert.der().clone()], key);
    let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let client = reqwest::Client::builder()
        .no_proxy()
        .resolve("discord.com", listener.local_addr().unwrap())
        .add_root_certificate(reqwest::Certificate::from_der(identity.cert.der()).unwrap());
    let bodies = Arc::new(Mutex::new(Vec::new()));
    let received = Arc::clone(&bodies);
    tokio::spawn(async move {
        for answer in answers {
            let mut stream =
                BufReader::new(acceptor.accept(listener.accept().await.unwrap().0).await.unwrap());
            let mut head = String::new();
            while !head.ends_with("\r\n\r\n") {
                stream.read_line(&mut head).await.unwrap();
            }
            let length =
                head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap_or("0");
            assert!(
                head.contains("\r\nuser-agent: DiscordBot (")
                    && head.contains("\r\nauthorization: Bot token\r\n"),
                "{head}"
            );
            let mut body = vec![0; length.parse().unwrap()];
            stream.read_exact(&mut body).await.unwrap();
            received.lock().push(String::from_utf8_lossy(&body).into_owned());
            let (head, body) = answer.split_once("\r\n\r\n").unwrap_or((answer, "{}"));
            let response = format!(
                "HTTP/1.1 {head}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}",
                body.len()
            );
            stream.write_all(response.as_bytes()).await.unwrap();
            stream.shutdown().await.unwrap();
        }
    });
    (Api::with_client(client, &"token".into(), None).unwrap(), bodies)
}

async fn post(api: &Api, channel: u64) -> Result<(), SendError> {
    api.post(ChannelId(channel), &Reply::default(), Nonce::of(channel)).await
}

#[test]
fn a_route_goes_under_the_proxys_own_path() {
    for (proxy, start) in [
        (None, "https://discord.com"),
        (Some("http://127.0.0.1:3000"), "http://127.0.0.1:3000"),
        (Some("http://user:word@127.0.0.1/discord/"), "http://127.0.0.1/discord"),
    ] {
        let proxy = proxy.map(|proxy| proxy.parse().unwrap());
        let api = Api::with_client(reqwest::Client::builder(), &"token".into(), proxy.as_ref());
        let address = api.unwrap().address(Route::ChannelMessages { channel_id: 7.into() });
        assert_eq!(address.as_str(), format!("{start}/api/v10/channels/7/messages"));
    }
}

#[tokio::test]
async fn a_429_is_waited_out_and_the_same_message_sent() {
    let (api, bodies) = api_answering(&[
        "429 Too Many Requests\r\n\r\n{\"retry_after\":0.6}",
        "429 Too Many Requests\r\nretry-after: 0.05\r\nx-ratelimit-global: true\r\n\r\n{\"retry_after\":0.05}",
        "200 OK",
    ])
    .await;
    let start = Instant::now();
    persist(|| post(&api, 7)).await.unwrap();
    assert!(start.elapsed() >= Duration::from_millis(650));
    let bodies = bodies.lock();
    assert!(bodies.len() == 3 && bodies.iter().all(|body| *body == bodies[0]));
    assert!(bodies[0].contains(r#""enforce_nonce":true"#));
}

#[tokio::test]
async fn failures_are_sorted_and_a_spent_route_is_left_alone() {
    let (api, bodies) = api_answering(&[
        "502 Bad Gateway",
        "403 Forbidden",
        "200 OK\r\nx-ratelimit-remaining: 0\r\nx-ratelimit-reset-after: 3600",
        "200 OK",
    ])
    .await;
    assert!(matches!(post(&api, 1).await, Err(SendError::Passing(_))));
    assert!(matches!(post(&api, 2).await, Err(SendError::Blocked(_))));
    assert!(post(&api, 3).await.is_ok());
    assert!(matches!(post(&api, 3).await, Err(SendError::Limited(_))));
    assert!(post(&api, 4).await.is_ok());
    assert_eq!(bodies.lock().len(), 4);
}

#[tokio::test]
async fn a_global_limit_stops_every_post_and_no_interaction() {
    let (api, bodies) = api_answering(&[
        "429 Too Many Requests\r\nretry-after: 3600\r\nx-ratelimit-global: true\r\n\r\n{\"retry_after\":3600}",
        "200 OK",
    ])
    .await;
    for channel in [1, 2] {
        assert!(matches!(persist(|| post(&api, channel)).await, Err(SendError::Limited(_))));
    }
    let route = Route::InteractionResponse { interaction_id: 1.into(), token: "token" };
    api.send(LightMethod::Post, route, Body::new(&"answer", &[]).unwrap()).await.unwrap();
    assert_eq!(bodies.lock()[1], r#""answer""#);
}

#[tokio::test]
async fn each_file_goes_with_its_type_and_its_description() {
    let (api, bodies) = api_answering(&["200 OK"]).await;
    let files = [
        PostedFile {
            name: "board.png".to_owned(),
            bytes: (*b"\x89PNG").into(),
            description: Some("A bar".into()),
        },
        PostedFile { name: "record.txt".to_owned(), bytes: (*b"rows 3").into(), description: None },
    ];
    let message = WithFiles::new(serde_json::json!({ "content": "Here" }), &files);
    let route = Route::ChannelMessages { channel_id: 1.into() };
    api.send(LightMethod::Post, route, Body::new(&message, &files).unwrap()).await.unwrap();
    let form = &bodies.lock()[0];
    for part in [
        "name=\"files[0]\"; filename=\"board.png\"\r\nContent-Type: image/png\r\n\r\n\u{fffd}PNG",
        r#"{"content":"Here","attachments":[{"id":"0","filename":"board.png","description":"A bar"},{"id":"1","filename":"record.txt"}]}"#,
        "name=\"files[1]\"; filename=\"record.txt\"",
    ] {
        assert!(form.contains(part), "{form}");
    }
}

#[tokio::test]
async fn a_ban_in_any_form_stops_every_route_and_interactions_too() {
    for ban in [
        &["429 Too Many Requests\r\nretry-after: 3600\r\n\r\nerror code: 1015"],
        &["429 Too Many Requests\r\n\r\n{\"code\":0,\"message\":\"You are blocked\"}"],
    ] {
        let (api, bodies) = api_answering(ban).await;
        assert!(matches!(post(&api, 1).await, Err(SendError::Limited(_))));
        assert!(matches!(post(&api, 2).await, Err(SendError::Limited(_))));
        let route = Route::InteractionResponse { interaction_id: 1.into(), token: "token" };
        let answered = api.send(LightMethod::Post, route, Body::Empty).await;
        assert!(matches!(answered, Err(SendError::Limited(_))));
        assert_eq!(bodies.lock().len(), 1);
    }
}

#[tokio::test]
async fn only_a_code_that_is_about_the_channel_is_blamed_on_the_channel() {
    let (api, _) = api_answering(&[
        "403 Forbidden\r\n\r\n{\"code\":50013,\"message\":\"Missing Permissions\"}",
        "403 Forbidden\r\n\r\n{\"code\":50001}",
        "400 Bad Request\r\n\r\n{\"code\":50008}",
        "403 Forbidden\r\n\r\n{\"code\":200000,\"message\":\"Blocked by\\nAutoMod\"}",
        "401 Unauthorized\r\n\r\n{\"code\":0}",
        "407 Proxy Authentication Required\r\n\r\nWho are you?",
        "403 Forbidden\r\n\r\n{\"code\":40333}",
        "403 Forbidden\r\n\r\n<h1>Games are blocked at this school</h1>",
    ])
    .await;
    for barrier in [Barrier::NoPermission, Barrier::NoAccess, Barrier::TakesNoPosts] {
        assert!(matches!(post(&api, 1).await, Err(SendError::Barred(why, _)) if why == barrier));
    }
    let Err(SendError::Refused(why)) = post(&api, 1).await else { panic!() };
    assert_eq!(why, "403 Forbidden, Discord's code 200000: Blocked by AutoMod");
    for _ in 0..4 {
        assert!(matches!(post(&api, 1).await, Err(SendError::Blocked(_))));
    }
}

fn ticket() -> Ticket {
    let slash =
        r#"{"id":"1","application_id":"2","token":"t","channel_id":"3","type":2,"data":{}}"#;
    Ticket::new(&serde_json::from_str(slash).unwrap())
}

#[tokio::test]
async fn a_late_public_answer_edits_the_private_wait_before_it_follows() {
    let (api, bodies) = api_answering(&["200 OK"; 3]).await;
    let answer = Outgoing { reply: Reply::default(), delivery: Delivery::plain() };
    ticket().follow_up(&api, Via::Slash, &answer).await.unwrap();
    let [edit, follow_up, deletion] = &bodies.lock()[..] else { panic!() };
    assert!(edit.contains("on its way") && deletion.is_empty());
    assert!(follow_up.contains("content") && !follow_up.contains("flags"));
}

#[tokio::test]
async fn a_late_private_board_is_named_so_that_it_can_be_changed() {
    let (api, _) = api_answering(&["200 OK\r\n\r\n{\"id\": \"77\"}"]).await;
    let mut delivery = Delivery::plain();
    delivery.audience = Audience::Asker;
    delivery.live = Some(Live::Seat(MemberId(2)));
    let answer = Outgoing { reply: Reply::default(), delivery };
    let sent = ticket().follow_up(&api, Via::Tap { stamp: None, on_private: false }, &answer).await;
    assert!(matches!(sent, Ok(Some(Sent::FollowUp(id))) if id == 77));
}
