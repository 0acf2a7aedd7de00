//! The production path: serenity's own rate limiter, over TLS, to a server that answers as discord.com.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpListener,
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, crypto::ring, pki_types::PrivateKeyDer},
};

use super::Api;
use crate::{
    ids::ChannelId,
    lobby::{Courier, Nonce, SendError},
    view::Reply,
};

/// Gives these answers in turn, and keeps the bodies that it was sent.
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
                head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
            let mut body = vec![0; length.parse().unwrap()];
            stream.read_exact(&mut body).await.unwrap();
            received.lock().push(String::from_utf8(body).unwrap());
            let response =
                format!("HTTP/1.1 {answer}\r\nconnection: close\r\ncontent-length: 2\r\n\r\n{{}}");
            stream.write_all(response.as_bytes()).await.unwrap();
            stream.shutdown().await.unwrap();
        }
    });
    (Api::with_client(client, &"token".into(), None).unwrap(), bodies)
}

#[tokio::test]
async fn the_limiter_waits_out_a_429_and_sends_the_same_message() {
    let (api, bodies) = api_answering(&[
        "429 Too Many Requests\r\nretry-after: 0.05",
        "429 Too Many Requests\r\nretry-after: 0.05\r\nx-ratelimit-global: true",
        "200 OK",
    ])
    .await;
    api.post(ChannelId(7), &Reply::default(), Nonce::of(1)).await.unwrap();
    let bodies = bodies.lock();
    assert!(bodies.len() == 3 && bodies.iter().all(|body| *body == bodies[0]));
    assert!(bodies[0].contains(r#""enforce_nonce":true"#));
}

#[tokio::test]
async fn what_the_limiter_lets_through_is_sorted_and_idle_buckets_go() {
    let (api, _) = api_answering(&[
        "429 Too Many Requests",
        "403 Forbidden",
        "200 OK\r\nx-ratelimit-limit: 5\r\nx-ratelimit-remaining: 0\r\nx-ratelimit-reset-after: 3600",
    ])
    .await;
    let post =
        async |channel| api.post(ChannelId(channel), &Reply::default(), Nonce::of(channel)).await;
    assert!(matches!(post(1).await, Err(SendError::Passing(_))));
    assert!(matches!(post(2).await, Err(SendError::Refused(_))));
    assert!(post(3).await.is_ok());
    assert_eq!(api.forget_idle_routes().await, 1);
}
