//! The same chat in a terminal: the real lobby, on a database in memory.

mod names;

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    sync::Arc,
};

use anyhow::Context;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use rand::{SeedableRng, rngs::StdRng};
use rustyline::{DefaultEditor, error::ReadlineError};
use tokio::time::Instant;

use crate::{
    chat::{Medium, Request, Via},
    command::{self, Cast},
    ids::{ChannelId, EventId, Place, ServerId},
    lobby::{Courier, Lobby, Nonce, SendError, Setup, system_time},
    rules::MAX_TEXT_BYTES,
    settings::{Settings, Shards},
    store::{Location, Store},
    view::{self, Reply},
};
use names::{BOT, Names};

/// A server, so that members can challenge each other.
const PLACE: Place = Place { channel: ChannelId(1), server: Some(ServerId(1)), parent: None };

#[derive(Default)]
struct Screen {
    names: Mutex<Names>,
}

struct Session {
    lobby: Arc<Lobby>,
    screen: Arc<Screen>,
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
    let screen = Arc::new(Screen::default());
    let lobby = Lobby::open(Setup {
        settings: Arc::new(settings),
        store: Store::open(&Location::Memory).await?,
        shards: Shards::all(1),
        medium: Medium::Terminal,
        hears_chat: true,
        courier: Arc::clone(&screen) as _,
        clock: Box::new(system_time),
        dice: Mutex::new(StdRng::seed_from_u64(seed.unwrap_or_else(rand::random))),
    })
    .await?;
    lobby.note_connection(0, true, lobby.now());
    tokio::spawn(Arc::clone(&lobby).keep_house());
    let mut session = Session { lobby, screen, lines: 0 };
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
        lines(io::stdin().lock()).try_for_each(|line| self.answer(&line?))
    }

    fn answer(&mut self, line: &str) -> anyhow::Result<()> {
        self.lines += 1;
        let (member, text) = self.screen.names.lock().read(line);
        let settings = self.lobby.settings();
        let text = command::addressed_part(&text, &settings.house.prefix, BOT).unwrap_or(&text);
        let command = command::parse(text, &Cast { me: BOT, bots: &[] }, &settings.presets);
        let request = Request::new(EventId(self.lines), member, command, Via::Addressed);
        let reply = self.lobby.ask(PLACE, request).blocking_recv()?;
        self.screen.show(&reply)?;
        self.lobby.note_delivery(PLACE, reply.turn, Instant::now());
        Ok(())
    }
}

impl Screen {
    fn show(&self, reply: &Reply) -> io::Result<()> {
        let names = self.names.lock();
        let text = view::plain(&reply.text, |member| names.of(member), Some(system_time()));
        let mut screen = io::stdout().lock();
        screen.write_all(format!("{text}\n\n").as_bytes())?;
        screen.flush()
    }
}

impl Courier for Screen {
    fn post<'a>(
        &'a self,
        _: ChannelId,
        reply: &'a Reply,
        _: Nonce,
    ) -> BoxFuture<'a, Result<(), SendError>> {
        Box::pin(async { self.show(reply).map_err(|error| SendError::Refused(error.to_string())) })
    }
}

/// The lines that are not blank. One past the limit is cut to just past it, and so gets refused.
pub(crate) fn lines(mut input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    let mut read = move || {
        let mut line = Vec::new();
        let length = input.by_ref().take(MAX_TEXT_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
        if length > 0 && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
    };
    let is_blank = |line: &str| line.len() <= MAX_TEXT_BYTES && line.trim().is_empty();
    std::iter::from_fn(move || read().transpose())
        .filter(move |line| !line.as_deref().is_ok_and(is_blank))
}
