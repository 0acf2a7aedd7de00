//! A bare serenity bot, on the same kind of runtime as nimbot.

use std::env;

use serenity::all::{ClientBuilder, Context, EventHandler, GatewayIntents, HttpBuilder, Message};

/// Set in a copy of this program that is to be the baseline.
pub const VARIABLE: &str = "NIMBOT_BENCH_BASELINE";
/// The start of every message that it does nothing about.
pub const CHAT: &str = "chat";

struct Echo;

#[serenity::async_trait]
impl EventHandler for Echo {
    async fn message(&self, context: Context, message: Message) {
        if !message.content.starts_with(CHAT) {
            message.channel_id.say(&context.http, "ok").await.expect("the stand-in answers");
        }
    }
}

pub async fn run() -> anyhow::Result<()> {
    let token = env::var("DISCORD_TOKEN")?;
    let proxy = env::var("NIMBOT_API_URL")?;
    let http = HttpBuilder::new(token)
        .client(reqwest::Client::builder().no_proxy().build()?)
        .proxy(proxy)
        .ratelimiter_disabled(true)
        .build();
    let gateway = http.get_gateway().await?.url;
    let intents = GatewayIntents::GUILD_MESSAGES | GatewayIntents::MESSAGE_CONTENT;
    let mut client = ClientBuilder::new_with_http(http, intents).event_handler(Echo).await?;
    *client.ws_url.lock().await = gateway;
    Ok(client.start().await?)
}
