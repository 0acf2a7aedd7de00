//! The same chat in a terminal: the real lobby, on a database in memory.

mod console;
mod lines;
mod names;

use std::{
    io::{self, IsTerminal},
    sync::Arc,
};

use anyhow::Context;
use parking_lot::Mutex;
use rand::{SeedableRng, rngs::StdRng};
use rustyline::{DefaultEditor, error::ReadlineError};
use tokio::time::Instant;

use crate::{
    chat::{Manages, Medium, Request, Via},
    command::{self, Bots, Parser},
    ids::{ChannelId, EventId, Place, ServerId},
    lobby::{Lobby, Outgoing, Setup, system_time},
    settings::{Settings, Shards},
    store::{Location, Store},
};
use console::Console;
pub(crate) use lines::lines;
use names::{BOT, Speakers};

/// A server, so that members can challenge each other.
const PLACE: Place = Place { channel: ChannelId(1), server: Some(ServerId(1)), parent: None };

struct Session {
    lobby: Arc<Lobby>,
    console: Arc<Console>,
    lines: u64,
}

/// `game` is the words of a first `play` command. Without any, the bot greets.
pub(crate) async fn play(
    mut settings: Settings,
    game: String,
    seed: Option<u64>,
) -> anyhow::Result<()> {
    settings.commands_per_minute = std::num::NonZero::<u32>::MAX;
    Arc::make_mut(&mut settings.house).enabled = true;
    let console = Arc::new(Console::default());
    let lobby = Lobby::open(Setup {
        settings: Arc::new(settings),
        store: Store::open(&Location::Memory).await?,
        shards: Shards::all(1),
        medium: Medium::Terminal,
        hears_chat: true,
        courier: Arc::clone(&console) as _,
        clock: Box::new(system_time),
        dice: Mutex::new(StdRng::seed_from_u64(seed.unwrap_or_else(rand::random))),
    })
    .await?;
    lobby.note_connected(0);
    tokio::spawn(Arc::clone(&lobby).run_upkeep());
    let mut session = Session { lobby, console, lines: 0 };
    // Reading blocks, and clocks have to run meanwhile.
    let talk = tokio::task::spawn_blocking(move || {
        session.answer(&if game.is_empty() { game } else { format!("play {game}") })?;
        if io::stdin().is_terminal() { session.converse() } else { session.follow_pipe() }
    });
    talk.await?
}

impl Session {
    fn converse(&mut self) -> anyhow::Result<()> {
        let mut editor = DefaultEditor::new()?;
        *self.console.above_prompt.lock() =
            editor.create_external_printer().ok().map(|it| Box::new(it) as _);
        loop {
            match editor.readline("> ") {
                Ok(line) if line.trim().is_empty() => {}
                Ok(line) if line.trim().eq_ignore_ascii_case("exit") => return Ok(()),
                Ok(line) => {
                    editor.add_history_entry(&line)?;
                    self.answer(&line)?;
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(()),
                Err(error) => return Err(error).context("cannot read from the terminal"),
            }
        }
    }

    fn follow_pipe(&mut self) -> anyhow::Result<()> {
        lines(io::stdin().lock()).try_for_each(|line| self.answer(&line??))
    }

    fn answer(&mut self, line: &str) -> anyhow::Result<()> {
        self.lines += 1;
        let settings = self.lobby.settings();
        let language = self.lobby.language(PLACE, None);
        let parser = Parser {
            bots: &Bots { me: BOT, mentioned: &[] },
            presets: &settings.presets,
            language,
        };
        let (member, text) = self.console.names.lock().read(line, parser);
        let text =
            command::addressed_part(&text, &settings.house.prefix, BOT, |_| false).unwrap_or(&text);
        let command = parser.addressed(text);
        let request = Request {
            manages: Manages::Channel,
            ..Request::new(EventId(self.lines), member, command, Via::Addressed)
        };
        let Outgoing { reply, delivery } = self.lobby.ask(PLACE, request).blocking_recv()?;
        self.console.show(&reply)?;
        self.lobby.note_delivery(PLACE, &delivery, Instant::now());
        Ok(())
    }
}
