//! A bot in a process of its own, the stand-in Discord that feeds it, and Linux's accounts of it.

use std::{
    env, fs,
    path::PathBuf,
    process::Stdio,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tokio::process::{Child, Command};

use crate::{
    baseline,
    database::Database,
    stand_in::{BOT, Call, Discord, TOKEN, payloads, until},
};

/// The unit of the times in `/proc/PID/stat`.
const TICK: Duration = Duration::from_millis(10);
/// How many messages wait for their answers at any time, each in a channel of its own.
pub const IN_FLIGHT: u64 = 200;
pub const FIRST_ID: u64 = 1_200_000_000_000_000_000;
/// How many ids each server has for itself, its channels and its members.
const IDS_IN_A_SERVER: u64 = 1 << 33;
const MANAGE_SERVER: u64 = 1 << 5;
const EPHEMERAL: u64 = 1 << 6;

#[derive(Clone, Copy)]
pub enum Bot {
    Nimbot,
    Baseline,
}

/// A message. Channels and members are numbered from 0.
pub struct Line {
    pub channel: u64,
    pub member: u64,
    pub text: String,
}

pub struct Rig {
    pub discord: Discord,
    /// Where members speak, numbered from 0.
    pub server: u64,
    command: Command,
    process: Child,
    pub database: Database,
}

impl Rig {
    pub async fn start(bot: Bot) -> Self {
        let database = match bot {
            Bot::Nimbot => Database::new().await,
            Bot::Baseline => Database::sqlite(),
        };
        Self::start_on(bot, database).await
    }

    pub async fn start_on(bot: Bot, database: Database) -> Self {
        let discord = Discord::start(false).await;
        discord.state.behaviour.lock().servers = vec![FIRST_ID, FIRST_ID + IDS_IN_A_SERVER];
        let mut command = Command::new(match bot {
            Bot::Nimbot => PathBuf::from(env!("CARGO_BIN_EXE_nimbot")),
            Bot::Baseline => env::current_exe().expect("this program's path"),
        });
        command.env_clear().kill_on_drop(true).stderr(Stdio::null()).envs([
            (baseline::VARIABLE, "1"),
            ("DISCORD_TOKEN", TOKEN),
            ("NIMBOT_API_URL", &discord.state.url),
            ("NIMBOT_DATABASE_URL", &database.url()),
            ("NIMBOT_COMMANDS_PER_MINUTE", "1000000"),
        ]);
        let process = command.spawn().expect("the bot starts");
        let mut rig = Self { discord, server: 0, command, process, database };
        rig.wait_for_an_answer().await;
        rig
    }

    pub async fn stop(mut self) -> Database {
        self.process.kill().await.expect("the bot was running");
        self.database
    }

    /// Kills the bot, and returns the time from its new start to its first answer.
    pub async fn restart(&mut self) -> Duration {
        self.process.kill().await.expect("the bot was running");
        self.discord.state.sessions.lock().clear();
        let began = Instant::now();
        self.process = self.command.spawn().expect("the bot starts");
        self.wait_for_an_answer().await;
        let ready = began.elapsed();
        // It posts its latest boards again, which the real Discord would drop by their nonces.
        while tokio::time::timeout(Duration::from_secs(1), self.answer()).await.is_ok() {}
        ready
    }

    async fn wait_for_an_answer(&mut self) {
        let channel = u32::MAX.into();
        until("the gateway", async || !self.discord.state.sessions.lock().is_empty()).await;
        self.say(&Line { channel, member: 0, text: "!nim help".to_owned() });
        while self.answer().await.0 != channel {}
    }

    pub fn say(&self, line: &Line) {
        let state = &self.discord.state;
        let server = FIRST_ID + self.server * IDS_IN_A_SERVER;
        let channel = server + line.channel;
        let member = server + line.member;
        let message = payloads::message(state.new_id(), channel, Some(server), member, &line.text);
        state.dispatch("MESSAGE_CREATE", &message);
    }

    /// Runs `/nim-admin COMMAND` with one option, in the first server's first channel.
    pub fn administer(&self, command: &str, option: &str, value: &str) {
        let options = json!([{ "name": option, "type": 3, "value": value }]);
        let options = json!([{ "name": command, "type": 1, "options": options }]);
        let event = json!({ "type": 2, "data": { "name": "nim-admin", "options": options } });
        self.interact(0, MANAGE_SERVER, event);
    }

    /// Taps a button in the first server's first channel.
    pub fn tap(&self, member: u64, button: &str, on_private: bool) {
        let mut message = payloads::message(FIRST_ID, FIRST_ID, None, BOT, "");
        message["flags"] = (u64::from(on_private) * EPHEMERAL).into();
        let data = json!({ "custom_id": button, "component_type": 2 });
        self.interact(member, 0, json!({ "type": 3, "message": message, "data": data }));
    }

    fn interact(&self, member: u64, permissions: u64, mut event: Value) {
        let id = self.discord.state.new_id();
        event["member"] = payloads::member();
        event["member"]["user"] = payloads::user(FIRST_ID + member);
        event["member"]["permissions"] = permissions.to_string().into();
        event["token"] = format!("member-{member}-{id}").into();
        for (field, id) in
            [("id", id), ("application_id", BOT), ("channel_id", FIRST_ID), ("guild_id", FIRST_ID)]
        {
            event[field] = id.to_string().into();
        }
        self.discord.state.dispatch("INTERACTION_CREATE", &event);
    }

    /// The channel and the text of the next message that the bot shows. An interaction's is in no channel.
    pub async fn answer(&mut self) -> (u64, String) {
        let call = self.discord.calls.recv().await.expect("the stand-in runs");
        let id = call.line.strip_prefix("POST /channels/").and_then(|rest| rest.split('/').next());
        let channel = id.map(|id| (id.parse::<u64>().expect("an id") - FIRST_ID) % IDS_IN_A_SERVER);
        (channel.unwrap_or(u64::MAX), call.body["content"].as_str().unwrap_or_default().to_owned())
    }

    /// Says the lines, [`IN_FLIGHT`] at a time, and returns the bot's CPU time for each.
    /// An answer that is neither the baseline's nor holds the `expected` words ends the run.
    pub async fn converse(
        &mut self,
        lines: impl Iterator<Item = Line>,
        expected: &str,
    ) -> Duration {
        let before = self.cpu_time();
        let mut count = 0;
        for batch in &itertools::Itertools::chunks(lines, IN_FLIGHT as usize) {
            for _ in 0..batch.map(|line| self.say(&line)).count() {
                let (_, text) = self.answer().await;
                assert!(text == "ok" || text.contains(expected), "{text}");
                count += 1;
            }
        }
        (self.cpu_time() - before) / count
    }

    /// In user and kernel mode, on all its threads.
    pub fn cpu_time(&self) -> Duration {
        let stat =
            fs::read_to_string(format!("/proc/{}/stat", self.id())).expect("this runs on Linux");
        let fields = stat.rsplit(") ").next().expect("fields").split(' ');
        TICK * fields
            .skip(11)
            .take(2)
            .map(|ticks| ticks.parse::<u32>().expect("ticks"))
            .sum::<u32>()
    }

    pub fn resident_kib(&self) -> f64 {
        memory_kib(self.id(), "VmRSS:").expect("its memory")
    }

    pub fn peak_kib(&self) -> f64 {
        memory_kib(self.id(), "VmHWM:").expect("its memory")
    }

    fn id(&self) -> u32 {
        self.process.id().expect("the bot is running")
    }
}

/// The member whose interaction a call answers.
pub fn answered(call: &Call) -> Option<u64> {
    call.line.split_once("/member-")?.1.split('-').next()?.parse().ok()
}

/// The ids of the buttons that can be pressed.
pub fn buttons(call: &Call) -> impl Iterator<Item = &str> {
    fn parts(whole: &Value) -> &[Value] {
        whole["components"].as_array().map_or(&[], Vec::as_slice)
    }
    let all = parts(call.body.get("data").unwrap_or(&call.body)).iter().flat_map(parts);
    all.filter(|button| button["disabled"] != true).filter_map(|it| it["custom_id"].as_str())
}

/// `None` once the process has ended.
pub fn memory_kib(process: u32, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(field))?;
    line.trim_end_matches("kB").trim().parse().ok()
}
