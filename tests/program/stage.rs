//! A stand-in Discord, a bot that runs against it, and members who talk to that bot.

use std::{
    env,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::Stdio,
    time::Duration,
};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use sqlx::{AnyConnection, Connection};
use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::stand_in::{BOT, Call, Discord, TOKEN, payloads, until};

pub const ANN: u64 = 700_000_000_000_000_001;
pub const BOB: u64 = 700_000_000_000_000_002;
pub const ADMIN: u64 = 700_000_000_000_000_003;
/// On shard 0 of 2.
pub const SERVER: u64 = 100 << 22;
const USE_EXTERNAL_APPS: u64 = 1 << 50;
const MANAGE_SERVER: u64 = 1 << 5;
pub const VIEW_CHANNEL: u64 = 1 << 10;
const SEND_MESSAGES: u64 = 1 << 11;
const EPHEMERAL: u64 = 1 << 6;

pub struct Stage {
    pub discord: Discord,
    pub folder: TempDir,
    pub database_url: String,
    /// Where members speak.
    pub channel: u64,
    pub server: Option<u64>,
    /// The bot's own, as interactions report them.
    pub permissions: u64,
    /// What every member may do.
    pub members_permissions: u64,
    /// Fields that every interaction has, in place of the usual ones.
    pub in_interactions: Value,
}

pub struct Bot {
    pub process: Child,
    log: PathBuf,
}

/// A command with none of the developer's variables, but for those that Windows itself needs.
pub fn isolated(program: impl AsRef<OsStr>) -> std::process::Command {
    let mut command = std::process::Command::new(program);
    command.env_clear();
    for name in ["SystemRoot", "TEMP"] {
        command.envs(env::var_os(name).map(|value| (name, value)));
    }
    command
}

impl Stage {
    pub async fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("my games").join("nimbot.db");
        let database_url = format!("sqlite://{}", file.display());
        let discord = Discord::start(true).await;
        discord.state.behaviour.lock().servers = vec![SERVER];
        Self {
            discord,
            folder,
            database_url,
            channel: 50,
            in_interactions: json!({}),
            members_permissions: USE_EXTERNAL_APPS,
            permissions: VIEW_CHANNEL | SEND_MESSAGES,
            server: Some(SERVER),
        }
    }

    pub async fn with_bot() -> (Self, Bot) {
        let stage = Self::new().await;
        let bot = stage.start(&[]).await;
        (stage, bot)
    }

    pub fn command(&self, variables: &[(&str, &str)]) -> Command {
        self.command_for(Path::new(env!("CARGO_BIN_EXE_nimbot")), variables)
    }

    pub fn command_for(&self, program: &Path, variables: &[(&str, &str)]) -> Command {
        let mut command = Command::from(isolated(program));
        command.current_dir(&self.folder).kill_on_drop(true).stdin(Stdio::null());
        command.env("DISCORD_TOKEN", TOKEN).env("NIMBOT_API_URL", &self.discord.state.url);
        command
            .env("NIMBOT_DATABASE_URL", &self.database_url)
            .env("NIMBOT_COMMANDS_PER_MINUTE", "100000");
        command.envs(variables.iter().copied());
        command
    }

    /// Runs a command of the operator's. Returns whether it succeeded, and all that it said.
    pub async fn operate(&self, words: &[&str], variables: &[(&str, &str)]) -> (bool, String) {
        let output = self.command(variables).args(words).output().await.unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    pub fn spawn(&self, variables: &[(&str, &str)]) -> Bot {
        self.spawn_from(self.command(variables))
    }

    pub fn spawn_from(&self, mut command: Command) -> Bot {
        let log = self.folder.path().join(format!("{}.log", self.discord.state.new_id()));
        Bot { process: command.stderr(fs::File::create(&log).unwrap()).spawn().unwrap(), log }
    }

    pub async fn start(&self, variables: &[(&str, &str)]) -> Bot {
        let mut bot = self.spawn(variables);
        bot.logs("ready").await;
        bot
    }

    pub async fn database(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        let url = match self.database_url.strip_prefix("sqlite://") {
            Some(file) => format!("sqlite:{}", file.replace(' ', "%20")),
            None => self.database_url.clone(),
        };
        AnyConnection::connect(&url).await.unwrap()
    }

    pub fn database_file(&self) -> &Path {
        Path::new(self.database_url.strip_prefix("sqlite://").unwrap())
    }

    pub async fn number(&self, sql: &'static str) -> i64 {
        sqlx::query_scalar(sql).fetch_one(&mut self.database().await).await.unwrap()
    }

    /// The next thing that the bot shows.
    pub async fn shown(&mut self) -> Call {
        let call = tokio::time::timeout(Duration::from_mins(1), self.discord.calls.recv()).await;
        let call = call.expect("no answer").unwrap();
        if !call.text().is_empty() {
            let mentions = &call.message()["allowed_mentions"];
            assert_eq!(
                (&mentions["parse"], &mentions["roles"]),
                (&json!([]), &json!([])),
                "it could ping anyone"
            );
        }
        call
    }

    pub fn say(&self, author: u64, text: &str) -> Value {
        let message =
            payloads::message(self.discord.state.new_id(), self.channel, self.server, author, text);
        self.discord.state.dispatch("MESSAGE_CREATE", &message);
        message
    }

    pub async fn ask(&mut self, author: u64, text: &str) -> Call {
        self.say(author, text);
        self.shown().await
    }

    pub async fn record(&mut self) -> String {
        self.say(ANN, "!nim record");
        loop {
            if let Some(record) = self.shown().await.text().strip_prefix('`') {
                return record.trim_end_matches('`').to_owned();
            }
        }
    }

    /// Starts a refereed game in which Ann moves next, and returns its first board.
    pub async fn duel(&mut self, terms: &str) -> Call {
        self.ask(ANN, &format!("!nim challenge <@{BOB}> {terms} first")).await;
        self.ask(BOB, "accept").await
    }

    /// Runs `/nim play` and so on, with only such options as the bot has registered.
    pub async fn slash(&mut self, author: u64, name: &str, options: Value) -> Call {
        let data = self.slash_data(name, &options).await;
        self.interact(author, json!({ "type": 2, "data": data })).await
    }

    pub async fn suggestions(
        &mut self,
        author: u64,
        name: &str,
        option: &str,
        typed: &str,
    ) -> Vec<String> {
        let mut data = self.slash_data(name, &json!({ option: typed })).await;
        data["options"][0]["options"][0]["focused"] = true.into();
        let call = self.interact(author, json!({ "type": 4, "data": data })).await;
        assert_eq!(call.body["type"], 8);
        list(&call.body["data"]["choices"])
            .iter()
            .map(|choice| choice["value"].as_str().unwrap().to_owned())
            .collect()
    }

    async fn slash_data(&self, name: &str, options: &Value) -> Value {
        let commands = &self.discord.state.commands;
        until("the commands", async || list(&commands.lock()).iter().any(|it| it["name"] == "nim"))
            .await;
        let named = |all: &Value, name: &str| {
            list(all).iter().find(|one| one["name"] == name).expect(name).clone()
        };
        let (command, subcommand) = name.trim_start_matches('/').split_once(' ').unwrap();
        let declared = named(&named(&commands.lock(), command)["options"], subcommand);
        let option = |(name, value): (&String, &Value)| json!({ "name": name, "type": named(&declared["options"], name)["type"], "value": value });
        let options: Vec<Value> = options.as_object().unwrap().iter().map(option).collect();
        json!({ "id": "1", "name": command, "type": 1, "options": [{ "name": subcommand, "type": 1, "options": options }] })
    }

    /// Presses a button, or picks from a menu.
    pub async fn tap(&mut self, author: u64, on: &Call, label: &str) -> Call {
        let mut controls =
            list(&on.message()["components"]).iter().flat_map(|row| list(&row["components"]));
        let data = controls.find_map(|control| match list(&control["options"]).iter().find(|option| option["label"] == label) {
            Some(option) => Some(json!({ "custom_id": control["custom_id"], "component_type": 3, "values": [option["value"]] })),
            None => (control["label"] == label).then(|| json!({ "custom_id": control["custom_id"], "component_type": 2 })),
        });
        self.tap_with(author, data.expect(label), on.is_private()).await
    }

    pub async fn tap_with(&mut self, author: u64, data: Value, on_private: bool) -> Call {
        let mut message =
            payloads::message(self.discord.state.new_id(), self.channel, None, BOT, "");
        message["flags"] = (u64::from(on_private) * EPHEMERAL).into();
        self.interact(author, json!({ "type": 3, "data": data, "message": message })).await
    }

    async fn interact(&mut self, author: u64, mut event: Value) -> Call {
        let id = self.discord.state.new_id();
        let common = json!({
            "id": id.to_string(), "token": format!("secret-{id}"), "application_id": BOT.to_string(), "version": 1,
            "channel_id": self.channel.to_string(), "user": payloads::user(author), "locale": "en-US",
            "entitlements": [], "attachment_size_limit": 1 << 20, "authorizing_integration_owners": {},
        });
        event.as_object_mut().unwrap().extend(common.as_object().unwrap().clone());
        if let Some(server) = self.server {
            event["guild_id"] = server.to_string().into();
            event["member"] = payloads::member();
            event["app_permissions"] = self.permissions.to_string().into();
            event["member"]["user"] = event["user"].take();
            event["member"]["permissions"] = ((u64::from(author == ADMIN) * MANAGE_SERVER)
                | self.members_permissions)
                .to_string()
                .into();
            event.as_object_mut().unwrap().remove("user");
        }
        event.as_object_mut().unwrap().extend(self.in_interactions.as_object().unwrap().clone());
        self.discord.state.dispatch("INTERACTION_CREATE", &event);
        self.shown().await
    }
}

impl Bot {
    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    pub async fn logs(&mut self, words: &str) {
        until(words, async || {
            assert!(self.process.try_wait().unwrap().is_none(), "it has exited: {}", self.log());
            self.log().contains(words)
        })
        .await;
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: Signal) {
        let id = Pid::from_raw(self.process.id().unwrap().cast_signed());
        kill_process(id.unwrap(), signal).unwrap();
    }

    /// Asks it to stop and returns its log. Windows gives a test no way to ask, so there it is killed.
    pub async fn stop(mut self) -> String {
        #[cfg(unix)]
        self.signal(Signal::TERM);
        #[cfg(windows)]
        self.process.start_kill().unwrap();
        self.process.wait().await.unwrap();
        self.log()
    }

    /// Waits for it to exit, and returns its status and its log.
    pub async fn exit(mut self) -> (Option<i32>, String) {
        let status = tokio::time::timeout(Duration::from_mins(2), self.process.wait()).await;
        (status.expect("it is still running").unwrap().code(), self.log())
    }

    pub async fn kill(mut self) {
        self.process.kill().await.unwrap();
    }

    /// The status and the text at one of its own routes.
    pub async fn get(&self, route: &str) -> (u16, String) {
        let url = format!("http://{}{route}", self.address());
        let answer =
            reqwest::Client::builder().no_proxy().build().unwrap().get(url).send().await.unwrap();
        (answer.status().as_u16(), answer.text().await.unwrap())
    }

    pub fn address(&self) -> String {
        self.log().split("address=").nth(1).and_then(|rest| rest.lines().next()).unwrap().to_owned()
    }
}

impl Call {
    pub fn message(&self) -> &Value {
        if self.line.ends_with("/callback") { &self.body["data"] } else { &self.body }
    }

    pub fn text(&self) -> &str {
        self.message()["content"].as_str().unwrap_or_default()
    }

    pub fn is_private(&self) -> bool {
        self.message()["flags"] == EPHEMERAL
    }

    pub fn is_in_place(&self) -> bool {
        self.body["type"] == 7
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "no {words:?} in {self:?}");
        self
    }
}

pub fn list(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}
