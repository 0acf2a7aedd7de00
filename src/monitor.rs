//! What an operator can watch: the log, `/metrics` and `/healthz`.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, ensure};
use axum::{Router, http::StatusCode, routing::get};
use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge};
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::net::TcpListener;
use tracing::info;
use tracing_subscriber::{
    Layer, filter::Targets, fmt, layer::SubscriberExt, util::SubscriberInitExt,
};

use crate::{
    settings::{LogFormat, Settings},
    store::Store,
};

const REPLY_BUCKETS: [f64; 11] = [0.001, 0.0025, 0.005, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0];

/// Only nimbot's own lines are logged, as libraries' hold interaction tokens and chat text.
pub(crate) fn start_logging(settings: &Settings) {
    let lines = fmt::layer().with_target(false);
    let has_colours = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
    let lines = match settings.log_format {
        // This writer also colours a Windows console that knows no escape codes.
        LogFormat::Text if has_colours => {
            lines.with_ansi(true).with_writer(anstream::stderr).boxed()
        }
        LogFormat::Text => lines.with_ansi(false).with_writer(io::stderr).boxed(),
        LogFormat::Json => lines.json().with_writer(io::stderr).boxed(),
    };
    let own = Targets::new().with_target(env!("CARGO_CRATE_NAME"), settings.log_level);
    tracing_subscriber::registry().with(lines).with(own).init();
}

/// Serves both routes for the rest of the process's life.
pub(crate) async fn serve(
    address: SocketAddr,
    store: Store,
    is_connected: Arc<AtomicBool>,
) -> anyhow::Result<()> {
    let listener = TcpListener::bind(address).await;
    let listener =
        listener.with_context(|| format!("cannot listen on {address} (NIMBOT_METRICS_ADDR)"))?;
    let recorder = PrometheusBuilder::new().set_buckets(&REPLY_BUCKETS)?.install_recorder()?;
    describe();
    let upkeep = recorder.clone();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(Duration::from_secs(5)).await;
            upkeep.run_upkeep();
        }
    });
    let health = async move || {
        let gateway = is_connected.load(Relaxed);
        let database = store.check().await.is_ok();
        let word = |is_well| if is_well { "ok" } else { "down" };
        let status =
            if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
        (status, format!("gateway {}, database {}\n", word(gateway), word(database)))
    };
    let routes = Router::new()
        .route("/metrics", get(async move || recorder.render()))
        .route("/healthz", get(health));
    info!(address = %listener.local_addr()?, "serving /metrics and /healthz");
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(())
}

/// Describes the metrics, and starts at zero the ones that an alert would watch.
fn describe() {
    describe_counter!("nimbot_commands_total", "Commands answered, by command.");
    describe_counter!("nimbot_games_started_total", "Games started, by purpose.");
    describe_counter!("nimbot_games_ended_total", "Games ended, by result.");
    describe_counter!("nimbot_send_failures_total", "Failed tries to send a message, by kind.");
    describe_counter!("nimbot_store_failures_total", "Steps that the database failed.");
    describe_gauge!("nimbot_live_games", "Games in progress.");
    describe_gauge!("nimbot_queue_depth", "Commands and replies that are waiting, by queue.");
    describe_histogram!(
        "nimbot_reply_seconds",
        "From a command's arrival to its reply's delivery."
    );
    for kind in ["passing", "refused", "dropped"] {
        counter!("nimbot_send_failures_total", "kind" => kind).absolute(0);
    }
    for queue in ["inbox", "outbox"] {
        gauge!("nimbot_queue_depth", "queue" => queue).set(0);
    }
    counter!("nimbot_store_failures_total").absolute(0);
    gauge!("nimbot_live_games").set(0);
}

/// What a healthy bot says of itself.
pub(crate) async fn ask_health(settings: &Settings) -> anyhow::Result<String> {
    let mut address = settings
        .metrics_addr
        .context("set NIMBOT_METRICS_ADDR as it is set for the running bot")?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(8)).build()?;
    let answer = client.get(format!("http://{address}/healthz")).send().await;
    let answer = answer.with_context(|| format!("no bot answers at {address}"))?;
    let status = answer.status();
    let text = answer.text().await?.trim().escape_debug().to_string();
    ensure!(status.is_success(), "unhealthy: {text}");
    Ok(text)
}
