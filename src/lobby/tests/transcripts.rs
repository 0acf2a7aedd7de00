//! Replays the chats in `tests/transcripts`, whose README gives their form.

use std::{
    collections::BTreeMap,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use expect_test::expect_file;
use itertools::Itertools;

use super::world::{Fault, World, channel};
use crate::{
    chat::{Manages, MissingPermission, Request, Via},
    command::{Button, Command},
    ids::{ChannelId, MemberId, Place},
    settings::{Scope, Setting, SettingsChange},
    store::Location,
    view::{self, Reply, Row},
};

const NAMES: [&str; 6] = ["nimbot", "ann", "bob", "cat", "otherbot", "admin"];
const ANSWER: &str = "    ";

struct Replay {
    world: World,
    members: BTreeMap<String, MemberId>,
    place: Place,
    /// Every control that has been shown: its label, its id, and whether it was private.
    controls: Vec<(String, Button, bool)>,
    output: String,
}

impl Replay {
    async fn line(&mut self, line: &str) {
        writeln!(self.output, "{line}").unwrap();
        if let Some(happening) = line.strip_prefix("~ ") {
            self.happen(happening).await;
        } else if let Some((speaker, text)) =
            line.split_once("> ").filter(|_| !line.starts_with('#'))
        {
            let mention = |text: String, (name, member): (&String, &MemberId)| {
                text.replace(&format!("@{name}"), &format!("<@{}>", member.0))
            };
            let text = self.members.iter().fold(text.to_owned(), mention);
            self.act(self.members[speaker], &text).await;
        }
        for shown in self.world.take_shown() {
            self.print(&shown.reply, None, shown.at.elapsed());
        }
    }

    async fn happen(&mut self, happening: &str) {
        let world = &mut self.world;
        let span = |text| humantime::parse_duration(text).unwrap();
        match happening {
            _ if let Some(time) = happening.strip_suffix(" pass") => world.wait(span(time)).await,
            _ if let Some(time) = happening.strip_prefix("the bot is down for ") => {
                world.restart(span(time)).await
            }
            _ if let Some((name, id)) = happening.split_once(" is member ") => {
                self.members.insert(name.to_owned(), MemberId(id.parse().unwrap()));
            }
            _ if let Some(id) = happening.strip_prefix("the next event is number ") => {
                world.events = id.parse::<u64>().unwrap() - 1
            }
            "the bot restarts without the Message Content intent" => {
                world.hears_chat = false;
                world.restart(Duration::from_secs(1)).await;
            }
            "the gateway drops" => world.lobby.note_connection(0, false, world.lobby.now()),
            "the gateway is back" => world.lobby.note_connection(0, true, world.lobby.now()),
            "the database fails" => world.set_database_writable(false).await,
            "the database recovers" => world.set_database_writable(true).await,
            "the next message is refused" => world.add_faults(self.place, [Fault::Refuses]),
            "the bot may not post" => {
                world.channels.lock().missing_permission = Some(MissingPermission::SendMessages)
            }
            "the bot may post again" => world.channels.lock().missing_permission = None,
            "in the channel" => self.place = channel(1),
            "in another channel" => self.place = channel(2),
            "in a thread" => self.place = Place { parent: Some(ChannelId(1)), ..channel(3) },
            "in direct messages" => self.place = Place { server: None, ..channel(4) },
            _ => panic!("unknown line: ~ {happening}"),
        }
    }

    async fn act(&mut self, speaker: MemberId, text: &str) {
        let request = if let Some(words) = text.strip_prefix("/nim-admin ") {
            let command = self.admin_command(words);
            Request {
                manages: if speaker == self.members["admin"] {
                    Manages::Server
                } else {
                    Manages::Nothing
                },
                ..self.world.request(speaker, command, Via::Slash)
            }
        } else if let Some(words) = text.strip_prefix("/nim ") {
            self.world.slash(speaker, words)
        } else if let Some(id) = text.strip_prefix("button ") {
            self.world.tap(speaker, &Button::read(id, None).unwrap(), false)
        } else if let Some((label, which)) =
            text.strip_prefix('[').and_then(|rest| rest.split_once(']'))
        {
            let mut labelled = self.controls.iter().rev().filter(|(known, ..)| known == label);
            let (_, button, is_private) =
                labelled.nth(usize::from(which == " on the message before")).unwrap();
            self.world.tap(speaker, button, *is_private)
        } else {
            return self.world.say(self.place, speaker, text).await;
        };
        let via = request.via;
        let reply = self.world.ask(self.place, request).await.unwrap();
        self.print(&reply, Some(via), Duration::ZERO);
    }

    fn admin_command(&self, words: &str) -> Command {
        if let Some(whose) = words.strip_prefix("end <@") {
            return Command::End(MemberId(whose.trim_end_matches('>').parse().unwrap()));
        }
        let mut change =
            SettingsChange { scope: Scope::Server, reset: false, settings: Vec::new() };
        for (option, value) in words.split(' ').filter_map(|word| word.split_once(':')) {
            match option {
                "scope" => change.scope = Scope::Channel(self.place.home()),
                "reset" => change.reset = true,
                _ => change.settings.push(
                    Setting::parse(
                        option.parse().unwrap(),
                        value,
                        &self.world.lobby.settings().presets,
                    )
                    .unwrap(),
                ),
            }
        }
        Command::Settings(change)
    }

    fn print(&mut self, reply: &Reply, via: Option<Via>, age: Duration) {
        let name = |member: MemberId| {
            format!("@{}", self.members.iter().find(|(_, id)| **id == member).unwrap().0)
        };
        let is_private = via.is_some_and(|via| reply.is_private(via));
        let notes = [
            is_private.then(|| "private".to_owned()),
            via.is_some_and(|via| reply.updates_in_place(via)).then(|| "in place".to_owned()),
            (!reply.pings.is_empty())
                .then(|| format!("pings {}", reply.pings.iter().copied().map(name).format(" "))),
            reply.file.as_ref().map(|file| format!("with {}", file.name)),
        ];
        let notes = notes.into_iter().flatten().join(", ");
        let mut lines = Vec::from_iter((!notes.is_empty()).then(|| format!("({notes})")));
        lines.extend(
            view::plain(&reply.text, name, Some(self.world.lobby.now() - age))
                .lines()
                .map(str::to_owned),
        );
        for row in &reply.rows {
            let controls = row.choices();
            lines.push(match row {
                Row::Buttons(_) => controls.iter().map(|(label, _)| format!("[{label}]")).join(" "),
                Row::Menu { prompt, options, .. } => format!("[{prompt} ▾ {}]", options.len()),
            });
            self.controls
                .extend(controls.into_iter().map(|(label, button)| (label, button, is_private)));
        }
        for line in lines {
            writeln!(self.output, "{ANSWER}{}", if line.is_empty() { "·" } else { &line }).unwrap();
        }
    }
}

fn in_tests(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(file)
}

async fn replay(world: World, path: PathBuf) {
    let members = NAMES.map(str::to_owned).into_iter().zip((1..).map(MemberId)).collect();
    let mut replay =
        Replay { world, members, place: channel(1), controls: Vec::new(), output: String::new() };
    for line in fs::read_to_string(&path).unwrap().lines().filter(|line| !line.starts_with(ANSWER))
    {
        replay.line(line).await;
    }
    expect_file![path].assert_eq(&replay.output);
}

macro_rules! transcripts {
    ($($name:ident $(with $settings:literal)?),* $(,)?) => {$(
        #[tokio::test(start_paused = true)]
        async fn $name() {
            let path = in_tests(concat!("transcripts/", stringify!($name), ".txt"));
            replay(World::new(concat!($($settings)?)).await, path).await;
        }
    )*};
}

/// Each is a database that a release wrote, and a chat of the same name that goes on from it.
macro_rules! fixtures {
    ($($name:ident: $file:literal),* $(,)?) => {$(
        #[tokio::test(start_paused = true)]
        async fn $name() {
            let folder = tempfile::tempdir().unwrap();
            let copy = folder.path().join("nimbot.db");
            fs::copy(in_tests(concat!("fixtures/", $file, ".db")), &copy).unwrap();
            let world = World::on(&Location::File(copy), "").await;
            replay(world, in_tests(concat!("fixtures/", $file, ".txt"))).await;
        }
    )*};
}

fixtures! {
    format_1: "format-1",
}

transcripts! {
    against_the_bot,
    refusals,
    refereeing,
    hints,
    tapping,
    clocks,
    failures,
    limits with "commands_per_minute = 5\ngames_per_channel = 2",
    large_decks with "solver_cache_mib = 1",
    server_settings,
    without_permission,
    without_the_intent,
    solving,
    reviewing,
    lessons,
    puzzles,
    standing,
}
