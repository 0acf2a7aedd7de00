//! Closes of the gateway that no retry can mend.

use std::fmt::Debug;

use anyhow::anyhow;
use serenity::all::GatewayError;
use tracing::{Event, Subscriber, field::Field};
use tracing_subscriber::{Layer, layer::Context};

use super::WHERE_TOKENS_ARE;

/// Why serenity's client has stopped.
pub(super) fn explain(ended: serenity::Result<()>) -> anyhow::Error {
    match ended {
        Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
            anyhow!(
                "Discord's gateway refuses the token in DISCORD_TOKEN (close 4004). {WHERE_TOKENS_ARE}"
            )
        }
        Err(serenity::Error::Gateway(GatewayError::InvalidGatewayIntents)) => {
            anyhow!(
                "Discord's gateway does not know the bot's intents (close 4013). Upgrade nimbot"
            )
        }
        Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents)) => anyhow!(
            "Discord's gateway no longer allows the Message Content intent (close 4014). Start the bot again, and it does without"
        ),
        Err(error) => anyhow!("Discord's gateway has failed: {error}"),
        Ok(()) => anyhow!("Discord's gateway has closed"),
    }
}

/// Ends the process when the gateway refuses its shards.
///
/// Serenity 0.12 only logs those two closes, and then spins on the dead socket without yielding.
/// Its log line is thus the one chance to act. Leaving at once loses nothing that was shown.
pub(crate) struct ExitOnFatalClose;

impl ExitOnFatalClose {
    pub const SOURCE: &str = "serenity::gateway::bridge::shard_runner";
}

impl<S: Subscriber> Layer<S> for ExitOnFatalClose {
    fn on_event(&self, event: &Event, _: Context<S>) {
        if event.metadata().target() != Self::SOURCE {
            return;
        }
        event.record(&mut |_: &Field, line: &dyn Debug| {
            let advice = match format!("{line:?}") {
                line if line.contains("InvalidShardData") => "refuses this shard (close 4010). Check NIMBOT_SHARDS",
                line if line.contains("OverloadedShard") => {
                    "needs more shards (close 4011). Raise the total in NIMBOT_SHARDS, or restart without it"
                }
                _ => return,
            };
            eprintln!("nimbot: Discord's gateway {advice}");
            std::process::exit(1);
        });
    }
}
