//! The bot on a terminal: a first start with no token, colours, and a window that closes.

use std::{fs, os::unix::fs::PermissionsExt, time::Duration};

use pty_process::{Command, Pty};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    process::Child,
    time::timeout,
};

use crate::{
    stage::{ANN, Stage},
    stand_in::{TOKEN, until},
};

struct Terminal {
    pty: Pty,
    bot: Child,
    screen: String,
    /// How much of the screen the test has waited for.
    seen: usize,
}

impl Terminal {
    fn start(stage: &Stage, variables: &[(&str, &str)]) -> Self {
        let (pty, programs_end) = pty_process::open().unwrap();
        let command = Command::new(env!("CARGO_BIN_EXE_nimbot"))
            .env_clear()
            .env("TERM", "xterm")
            .env("NIMBOT_API_URL", &stage.discord.state.url)
            .env("NIMBOT_DATABASE_URL", &stage.database_url)
            .envs(variables.iter().copied())
            .current_dir(&stage.folder)
            .kill_on_drop(true);
        Self { pty, bot: command.spawn(programs_end).unwrap(), screen: String::new(), seen: 0 }
    }

    async fn shows(&mut self, words: &str) {
        while !self.screen[self.seen..].contains(words) {
            let mut bytes = [0; 1_024];
            match timeout(Duration::from_mins(1), self.pty.read(&mut bytes)).await {
                Ok(Ok(count @ 1..)) => self.screen += &String::from_utf8_lossy(&bytes[..count]),
                _ => panic!("no {words:?} in {}", self.screen),
            }
        }
        self.seen += self.screen[self.seen..].find(words).unwrap() + words.len();
    }

    async fn paste_token(&mut self, token: &str) {
        self.shows("Paste the token").await;
        // No person is as quick as this would otherwise be.
        until("the echo to go off", async || {
            let modes = rustix::termios::tcgetattr(&self.pty).unwrap().local_modes;
            !modes.contains(rustix::termios::LocalModes::ECHO)
        })
        .await;
        self.enter(token).await;
    }

    async fn enter(&mut self, line: &str) {
        self.pty.write_all(format!("{line}\r").as_bytes()).await.unwrap();
    }
}

#[tokio::test]
async fn a_first_start_asks_for_the_token_unseen_checks_it_and_keeps_it() {
    let mut stage = Stage::new().await;
    let file = stage.folder.path().join(".env");
    fs::write(&file, "DISCORD_TOKEN=\nOTHER=kept\n").unwrap();
    let mut terminal = Terminal::start(&stage, &[]);
    terminal.shows("discord.com/developers").await;
    terminal.paste_token("a-wrong.token").await;
    terminal.shows("refuses that token").await;
    terminal.paste_token(&format!(" Bot {TOKEN} ")).await;
    terminal.shows("[Y/n]").await;
    terminal.enter("").await;
    terminal.shows("oauth2/authorize").await;
    terminal.shows("ready").await;
    stage.ask(ANN, "!nim play 13").await.says("13 matches");
    assert!(!terminal.screen.contains(".token"), "{}", terminal.screen);
    assert_eq!(fs::read_to_string(&file).unwrap(), format!("DISCORD_TOKEN={TOKEN}\nOTHER=kept\n"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    let mut second = Terminal::start(&stage, &[]);
    second.shows("ready").await;
    assert!(!second.screen.contains("Paste"));
}

#[tokio::test]
async fn a_token_that_is_not_to_be_kept_or_not_given_leaves_no_file() {
    let stage = Stage::new().await;
    let mut terminal = Terminal::start(&stage, &[]);
    terminal.paste_token(TOKEN).await;
    terminal.shows("[Y/n]").await;
    terminal.enter("No").await;
    terminal.shows("ready").await;

    let mut terminal = Terminal::start(&stage, &[]);
    terminal.paste_token("").await;
    terminal.shows("set DISCORD_TOKEN").await;
    assert_eq!(terminal.bot.wait().await.unwrap().code(), Some(1));
    assert!(!stage.folder.path().join(".env").exists());
}

#[tokio::test]
async fn the_log_has_colours_unless_they_are_unwanted() {
    let stage = Stage::new().await;
    for (wish, has_colours) in
        [(("NO_COLOR", ""), true), (("NO_COLOR", "1"), false), (("TERM", "dumb"), false)]
    {
        let mut terminal = Terminal::start(&stage, &[("DISCORD_TOKEN", TOKEN), wish]);
        terminal.shows("ready").await;
        assert_eq!(terminal.screen.contains('\x1b'), has_colours, "{wish:?}");
    }
}

#[tokio::test]
async fn closing_the_window_is_an_orderly_stop() {
    let stage = Stage::new().await;
    let mut terminal = Terminal::start(&stage, &[("DISCORD_TOKEN", TOKEN)]);
    terminal.shows("ready").await;
    drop(terminal.pty);
    let status = timeout(Duration::from_mins(1), terminal.bot.wait()).await;
    assert_eq!(
        status.expect("it stops, unless the tests run under nohup").unwrap().code(),
        Some(0)
    );
    assert!(!stage.database_file().with_extension("db-wal").exists());
}
