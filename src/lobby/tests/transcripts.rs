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

use super::{
    channels::Fault,
    tapping::{asks_what_to_type, told_to_type},
    world::{World, channel, heard, option_in},
};
use crate::{
    chat::{Guest, Manages, MissingPermission, Request, Via},
    command::{Button, slash},
    ids::{ChannelId, MemberId, Place},
    lobby::{Delivery, Heard},
    store::Location,
    view::{ControlRow, Reply},
    words::{Language, Markup, Renderer, Text},
};

const NAMES: [&str; 6] = ["nimbot", "ann", "bob", "cat", "otherbot", "admin"];
const SETTING: &str = "setting ";
const ANSWER: &str = "    ";

struct Replay {
    world: World,
    members: BTreeMap<String, MemberId>,
    place: Place,
    guest: Option<Guest>,
    /// Those who have the admins' command, and no permission.
    granted: Vec<MemberId>,
    /// Those that members have chosen in Discord.
    languages: BTreeMap<MemberId, Language>,
    /// Every control that has been shown: its label, its id, and whether it was private.
    controls: Vec<(String, Button, bool)>,
    /// Every public message, and its controls.
    posts: Vec<(String, Vec<Button>)>,
    output: String,
}

impl Replay {
    async fn line(&mut self, line: &str) {
        writeln!(self.output, "{line}").unwrap();
        let names = self.members.iter().map(|(name, member)| (*member, name.clone()));
        self.world.channels.lock().names = names.collect();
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
        for (member, shown) in
            self.world.take_changed().into_iter().sorted_by_key(|(member, _)| *member)
        {
            let (name, _) = self.members.iter().find(|(_, id)| **id == member).unwrap();
            writeln!(self.output, "{ANSWER}(the private board of @{name} changes)").unwrap();
            let known = self.controls.len();
            self.print(&shown.reply, None, shown.at.elapsed());
            self.controls[known..].iter_mut().for_each(|(.., is_private)| *is_private = true);
        }
        for shown in self.world.take_edited() {
            writeln!(self.output, "{ANSWER}(an earlier post changes)").unwrap();
            self.print(&shown.reply, None, shown.at.elapsed());
        }
        // Channels run side by side, so only what one channel shows has an order.
        let shown = self.world.take_shown().into_iter();
        for shown in shown.sorted_by_key(|shown| (shown.at, shown.channel)) {
            self.print(&shown.reply, None, shown.at.elapsed());
        }
    }

    async fn happen(&mut self, happening: &str) {
        let world = &mut self.world;
        self.guest = if happening.starts_with("in ") { None } else { self.guest };
        let span = |text| humantime::parse_duration(text).unwrap();
        match happening {
            _ if let Some(time) = happening.strip_suffix(" pass") => world.wait(span(time)).await,
            _ if let Some(time) = happening.strip_prefix("the bot is down for ") => {
                world.restart(span(time)).await;
            }
            _ if let Some(time) = happening.strip_prefix("the machine sleeps for ") => {
                world.sleep(span(time)).await;
            }
            _ if let Some((name, id)) = happening.split_once(" is member ") => {
                self.members.insert(name.to_owned(), MemberId(id.parse().unwrap()));
            }
            _ if let Some(id) = happening.strip_prefix("the next event is number ") => {
                world.events = id.parse::<u64>().unwrap() - 1;
            }
            "the bot restarts without the Message Content intent" => {
                world.hears_chat = false;
                world.restart(Duration::from_secs(1)).await;
            }
            _ if let Some(code) = happening.strip_prefix("the server speaks ") => {
                world
                    .lobby
                    .languages
                    .note_server(self.place.server.unwrap(), code.parse().unwrap());
            }
            _ if let Some((name, code)) = happening.split_once(" speaks ") => {
                self.languages.insert(self.members[name], code.parse().unwrap());
            }
            _ if let Some(name) = happening.strip_suffix(" is given the admins' command") => {
                self.granted.push(self.members[name]);
            }
            "the bot looks for closed questions" => world.lobby.close_polls().await,
            _ if happening.starts_with(SETTING) => {}
            "in a group chat" => {
                (self.place, self.guest) =
                    (Place { server: None, ..channel(5) }, Some(Guest::Brought));
            }
            "the server has added only the commands" => self.guest = Some(Guest::CommandsOnly),
            "the bot is not in this thread" => self.guest = Some(Guest::OutsideThread),
            "the server makes every answer private" => self.guest = Some(Guest::BroughtInPrivate),
            "Discord is out of reach" => world.add_faults(self.place, [Fault::Fails; 1_000]),
            "Discord can be reached" => world.channels.lock().faults.clear(),
            "the gateway drops" => world.lobby.note_disconnected(0, Duration::ZERO),
            "the gateway is back" => world.lobby.note_connected(0),
            "the bot will be killed before it notes the next answer's arrival" => {
                world.notes_next_arrival = false;
            }
            "the database fails" => world.set_database_writable(false).await,
            "the database recovers" => world.set_database_writable(true).await,
            "the next message is refused" => world.add_faults(self.place, [Fault::Refuses]),
            "the bot may not post" => {
                world.channels.lock().missing_permission = Some(MissingPermission::SendMessages);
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
        let language = self.world.lobby.language(self.place, None);
        let mut tapped = None;
        let request = if let Some((group, words)) =
            text.strip_prefix('/').and_then(|it| it.split_once(' '))
        {
            let command = match group {
                slash::NIM if !words.split(' ').any(|word| option_in(word).is_some()) => {
                    self.world.parser(language).addressed(words)
                }
                _ => self.world.slash_command(self.place, group, words, language),
            };
            self.world.request(speaker, command, Via::Slash)
        } else if let Some((target, words)) =
            text.strip_prefix("(replying").and_then(|rest| rest.split_once(") "))
        {
            let wanted = target.strip_prefix(" to ").unwrap_or("[Accept]");
            let (_, buttons) =
                self.posts.iter().rfind(|(shown, _)| shown.contains(wanted)).unwrap();
            let event = self.world.next_event();
            let replied_to = || buttons.clone();
            let reply = Heard { replied_to: &replied_to, ..heard(event, speaker, words) };
            self.world.lobby.hear(self.place, &reply);
            return self.world.settle().await;
        } else if let Some(id) = text.strip_prefix("button ") {
            self.world.tap(speaker, &self.world.button(id), false)
        } else if let Some((label, which)) =
            text.strip_prefix('[').and_then(|rest| rest.split_once(']'))
        {
            let mut labelled =
                self.controls.iter().rev().filter(|(known, ..)| is_label(known, label));
            let (_, button, is_private) =
                labelled.nth(usize::from(which == " on the message before")).expect(text);
            tapped = Some(button.clone());
            self.world.tap(speaker, button, *is_private)
        } else {
            return self.world.say(self.place, speaker, text).await;
        };
        let manages = if speaker == self.members["admin"] {
            Manages::Server
        } else if self.granted.contains(&speaker) && text.starts_with("/nim-admin") {
            Manages::ByGrant
        } else {
            Manages::Nothing
        };
        let request = Request {
            manages,
            guest: self.guest,
            language: self.languages.get(&speaker).copied(),
            ..request
        };
        let answer = self.world.ask(self.place, request).await.unwrap();
        if tapped.is_some_and(|button| !asks_what_to_type(&button, &answer.reply)) {
            assert_eq!(told_to_type(&answer.reply, &self.world), [""; 0], "after {text}");
        }
        self.print(&answer.reply, Some(&answer.delivery), Duration::ZERO);
    }

    fn print(&mut self, reply: &Reply, delivery: Option<&Delivery>, age: Duration) {
        let name = |member: MemberId| {
            format!("@{}", self.members.iter().find(|(_, id)| **id == member).unwrap().0)
        };
        if delivery.is_some_and(|it| it.is_silent) {
            return writeln!(self.output, "{ANSWER}(nothing changes)").unwrap();
        }
        for language in Language::all() {
            Reply { language, ..reply.clone() }.assert_fits();
        }
        let is_private = delivery.is_some_and(Delivery::is_private);
        let now = self.world.lobby.now() - age;
        let post = reply.post(now);
        let markup = Markup::Plain(&|member| Some(name(member)));
        let spell = |text: &Text| Renderer { language: reply.language, markup, now }.render(text);
        let notes = [
            is_private.then(|| "private".to_owned()),
            delivery.is_some_and(|it| it.is_in_place).then(|| "in place".to_owned()),
            (!reply.pings.is_empty())
                .then(|| format!("pings {}", reply.pings.iter().copied().map(name).format(" "))),
            (!post.files.is_empty())
                .then(|| format!("with {}", post.files.iter().map(|file| &file.name).format(" "))),
        ];
        let notes = notes.into_iter().flatten().join(", ");
        let mut lines = Vec::from_iter((!notes.is_empty()).then(|| format!("({notes})")));
        lines.extend(spell(&reply.text).lines().map(str::to_owned));
        let table = reply.files.iter().filter(|file| file.name.ends_with(".csv"));
        lines.extend(
            table
                .flat_map(|file| {
                    str::from_utf8(&file.bytes).unwrap().trim_start_matches('\u{feff}').lines()
                })
                .map(str::to_owned),
        );
        for row in &reply.rows {
            let controls = row
                .choices()
                .into_iter()
                .map(|(label, button)| (spell(&label), button))
                .collect_vec();
            lines.push(match row {
                ControlRow::Buttons(buttons) => buttons
                    .iter()
                    .map(|button| {
                        let label =
                            spell(&Text::spaced([button.emoji.into(), button.label.clone()]));
                        if button.is_enabled { format!("[{label}]") } else { format!("({label})") }
                    })
                    .join(" "),
                ControlRow::Menu { prompt, options, .. } => {
                    format!("[{} ▾ {}]", spell(prompt), options.len())
                }
                ControlRow::Members { id, prompt } => {
                    let presets = &self.world.lobby.settings().presets;
                    for member in self.members.values() {
                        let picked =
                            Button::read(&id.to_string(), Some(&member.0.to_string()), presets);
                        self.controls.push((
                            format!("<@{}>", member.0),
                            picked.unwrap(),
                            is_private,
                        ));
                    }
                    format!("[{} ▾]", spell(prompt))
                }
            });
            self.controls
                .extend(controls.into_iter().map(|(label, button)| (label, button, is_private)));
        }
        if !is_private {
            let controls = reply.rows.iter().flat_map(ControlRow::choices);
            self.posts.push((lines.join("\n"), controls.map(|(_, button)| button).collect()));
        }
        for line in lines {
            writeln!(self.output, "{ANSWER}{}", if line.is_empty() { "·" } else { &line }).unwrap();
        }
    }
}

/// A label's emoji can be left out.
fn is_label(whole: &str, typed: &str) -> bool {
    whole == typed
        || whole.split_once(' ').is_some_and(|(emoji, rest)| !emoji.is_ascii() && rest == typed)
}

fn in_tests(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(file)
}

/// A database of the same name is where the chat starts from.
#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn replay(path: PathBuf) {
    let script = fs::read_to_string(&path).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let settings =
        script.lines().filter_map(|line| line.strip_prefix("~ ")?.strip_prefix(SETTING)).join("\n");
    let copy = folder.path().join("nimbot.db");
    let database =
        match (fs::copy(path.with_extension("db"), &copy), std::env::var_os("KEEP_DATABASE")) {
            (Ok(_), _) => Location::File(copy),
            (Err(_), Some(kept)) => Location::File(kept.into()),
            (Err(_), None) => Location::Memory,
        };
    let mut replay = Replay {
        world: World::on(&database, &settings).await,
        members: NAMES.map(str::to_owned).into_iter().zip((1..).map(MemberId)).collect(),
        place: channel(1),
        guest: None,
        granted: Vec::new(),
        languages: BTreeMap::new(),
        controls: Vec::new(),
        posts: Vec::new(),
        output: String::new(),
    };
    for line in script.lines().filter(|line| !line.starts_with(ANSWER)) {
        replay.line(line).await;
    }
    replay.world.lobby.store().close().await;
    expect_file![path].assert_eq(&replay.output);
}

fn replay_all(folder: &str) {
    let only = std::env::var("TRANSCRIPT").unwrap_or_default();
    let paths = fs::read_dir(in_tests(folder)).unwrap().map(|entry| entry.unwrap().path());
    let chats =
        paths.filter(|path| path.extension().is_some_and(|kind| kind == "txt")).collect_vec();
    assert!(!chats.is_empty());
    let wanted = chats
        .into_iter()
        .filter(|path| path.file_name().unwrap().to_string_lossy().starts_with(&only));
    let running =
        wanted.map(|path| (path.clone(), std::thread::spawn(|| replay(path)))).collect_vec();
    let failed = running.into_iter().filter_map(|(path, thread)| thread.join().err().map(|_| path));
    assert_eq!(failed.collect_vec(), Vec::<PathBuf>::new());
}

#[test]
fn every_chat_goes_as_it_is_written() {
    replay_all("transcripts");
}

#[test]
fn every_stored_format_opens_whole() {
    replay_all("fixtures");
}
