//! Crosses every command with every situation and every way in. `tests/policy.txt` is the result.

use std::{array, fmt::Write, mem, sync::Arc, time::Duration};

use expect_test::expect_file;
use itertools::Itertools;
use strum::EnumCount;

use super::{Audience, Permit, privacy::Privacy};
use crate::{
    chat::{
        Event, Fact, Facts, Guest, Manages, Query, Refusal, Request, Via, Which, Write as Change,
        scene::{ANN, BOB, BOTS, START, Scene, Taken, channel},
        situation::Situation,
    },
    command::{
        AssignmentTerms, Challenge, Command, Parser, ReportTerms, ReviewPage, Shift, Span,
        TaskTerms, Topic,
    },
    explore::Ladder,
    ids::{ChannelId, EventId, MemberId, Place},
    referee::{
        Assignment, AssignmentId, Ballot, Climb, Game, Poll, PollId, Serial, Stamp, Task, Vote,
    },
    rules::{GameChoice, Record},
    settings::{HouseRules, Scope, Setting, SettingsChange},
    solver::Level,
    standing::{Marks, Profile, Role},
    words::Language,
};

const CAT: MemberId = MemberId(7);
const DAILY: &str = "rows 2 5 9";
const WAYS: [&str; 6] = ["typed", "bare", "reply", "slash", "tap", "tap in private"];
const TYPED: [&str; 60] = [
    "hello",
    "help",
    "games",
    "stats",
    "leaderboard",
    "leaderboard arena",
    "rules",
    "marienbad",
    "board",
    "board @bob",
    "record",
    "record @bob",
    "play nonsense",
    "take 1",
    "hint",
    "why",
    "undo",
    "i give up",
    "resign",
    "solve 13",
    "solve nim",
    "count 13",
    "keys 13",
    "list 13",
    "keys random",
    "solve random kayles",
    "count mixed",
    "play random",
    "review 13 after 2",
    "review",
    "review @bob",
    "play",
    "play private",
    "play 13 after 1",
    "learn",
    "learn 13",
    "puzzle",
    "puzzle rush",
    "daily",
    "retry",
    "rematch",
    "rematch @cat",
    "challenge @bob",
    "challenge rated",
    "accept",
    "decline",
    "cancel",
    "arena",
    "arena start",
    "arena end",
    "arena kick @bob",
    "join",
    "leave",
    "forget me",
    "forget me confirm",
    "solve 13 after 1 1",
    "solve rows 2 5 10",
    "solve rows 2 5 7",
    "rules DAILY",
    "DAILY",
];
/// Each of these is also tried with today's puzzle.
const DOORS: [&str; 5] = ["solve", "play", "play private", "challenge", "arena"];

/// Ann's situation: the channel, who she is there, and what the store knows.
struct Case {
    scene: Scene,
    manages: Manages,
    role: Option<Role>,
    guest: Option<Guest>,
    elsewhere: Vec<(ChannelId, Arc<Game>)>,
    has_solved_daily: bool,
    poll: Option<Poll>,
}

impl Case {
    fn new(place: Place) -> Self {
        Self {
            scene: Scene::new(place),
            manages: Manages::Nothing,
            role: None,
            guest: None,
            elsewhere: Vec::new(),
            has_solved_daily: false,
            poll: None,
        }
    }

    /// Ann and Bob have each lost a game against the bot, and Bob has challenged Ann.
    fn usual() -> Self {
        let lose = ["play 13 perfect", "take 2", "resign"];
        Self::new(channel(1)).after(ANN, lose).after(BOB, lose).after(BOB, ["challenge @ann 13"])
    }

    fn playing() -> Self {
        Self::usual().after(ANN, ["play 13 perfect", "take 1"])
    }

    fn after<const N: usize>(mut self, member: MemberId, lines: [&str; N]) -> Self {
        for line in lines {
            let request = self.scene.slash(member, &spelled_out(line));
            let taken = self.take(&Request { guest: self.guest, ..request });
            assert!(!matches!(taken.events[..], [Event::Refused(_)]), "{line}: {:?}", taken.events);
            self.scene.channel = taken.step.channel;
        }
        self
    }

    fn with_house(mut self, change: fn(&mut HouseRules)) -> Self {
        change(Arc::make_mut(&mut self.scene.settings.house));
        self
    }

    fn with_poll(self, is_revealed: bool) -> Self {
        let closes = if is_revealed { self.scene.now } else { self.scene.now + Poll::LASTS };
        let record = "rows 13 take 1-3 after 1 1".parse().unwrap();
        Self {
            poll: Some(Poll {
                channel: self.scene.channel.place.channel,
                id: PollId(1),
                record,
                at: None,
                closes,
                is_revealed,
            }),
            ..self
        }
    }

    /// Ann also has the game that she has in that case, in another channel.
    fn and_elsewhere(self, other: &Self) -> Self {
        let game = Arc::clone(other.scene.channel.latest_game_of(ANN).unwrap());
        Self { elsewhere: vec![(ChannelId(2), game)], ..self }
    }

    fn take(&mut self, request: &Request) -> Taken {
        let mut facts = Facts::default();
        facts.learn(Query::GamesElsewhere(vec![ANN]), Fact::GamesElsewhere(self.elsewhere.clone()));
        let open = self.poll.iter().filter(|poll| !poll.is_revealed).cloned().collect();
        facts.learn(Query::OpenPolls { member: ANN, now: self.scene.now }, Fact::Polls(open));
        loop {
            match self.scene.step(request, &facts) {
                Ok(taken) => return taken,
                Err(query) => facts.learn(query.clone(), self.look_up(&query)),
            }
        }
    }

    fn look_up(&self, query: &Query) -> Fact {
        let mut profile = Profile::default();
        if self.has_solved_daily {
            profile.streak = profile.streak.after_solving(self.scene.now.day());
        }
        match query {
            Query::Finished(Which::LatestOf(member) | Which::LatestOfOrAny(member)) => {
                let mut ended = self.scene.channel.just_ended.iter().cloned();
                Fact::Finished(
                    ended.rfind(|it| it.game.side_of(*member).is_some()).into_iter().collect(),
                )
            }
            Query::Finished(_) | Query::Results { .. } => Fact::Finished(Vec::new()),
            Query::Profile(_) => Fact::Profile(profile.into()),
            Query::Rivalry { .. } => Fact::Rivalry(Default::default()),
            Query::GamesElsewhere(_) => Fact::GamesElsewhere(Vec::new()),
            Query::Ladder(_) | Query::LadderIfSet(_) => {
                Fact::Ladder(Some(Ladder { rungs: array::from_fn(|_| daily()) }.into()))
            }
            Query::Climb(..) => {
                Fact::Climb(Climb { answered: if self.has_solved_daily { 5 } else { 0 }, right: 0 })
            }
            Query::WeeksWon(..) => Fact::WeeksWon(0),
            Query::Leaders { .. } => unreachable!("no step waits for a leaderboard"),
            Query::LatestArena => Fact::LatestArena(None),
            Query::Class => Fact::Class(Default::default()),
            Query::Role(_) => Fact::Role(self.role),
            Query::Tasks | Query::OpenTasks { .. } => Fact::Assignments(Vec::new()),
            Query::Assignment(id) => Fact::Assignments(vec![self.assignment(*id)]),
            Query::OwnMark(..) => Fact::Mark(Default::default()),
            Query::Marks(id) => Fact::Marks(Some(
                Marks {
                    assignment: self.assignment(*id),
                    pupils: Default::default(),
                    visitors: Vec::new(),
                }
                .into(),
            )),
            Query::OpenPolls { .. } => unreachable!("each step is told of them"),
            Query::Ballot { .. } => Fact::Ballot(
                self.poll
                    .clone()
                    .map(|poll| Ballot { poll, counts: Default::default(), own: None }.into()),
            ),
        }
    }

    fn assignment(&self, id: AssignmentId) -> Assignment {
        let game = self.scene.settings.house.game.clone();
        let task = Task::Win { game, level: Level::Easy, side: None };
        let channel = self.scene.channel.place.channel;
        Assignment { channel, id, revision: 0, task, name: None, due: None, is_withdrawn: false }
    }

    /// `None` where the bot takes the words for chat.
    fn request(&mut self, words: &str, command: &Command, way: &str) -> Option<Request> {
        let parser = Parser {
            bots: &BOTS,
            presets: &self.scene.settings.presets,
            language: Language::ENGLISH,
        };
        let own = self.scene.channel.latest_game_of(ANN);
        let stamp = match command {
            Command::Take(..) | Command::Hint | Command::Undo | Command::Resign => {
                own.map(|game| game.stamp())
            }
            Command::TryAssignment
            | Command::Progress
            | Command::AskToWithdraw
            | Command::Withdraw
            | Command::Vote(_)
            | Command::Reveal
            | Command::PlayOut(_) => Some(Stamp { id: Serial(1), revision: 0 }),
            _ => None,
        };
        let replies_to = if way == "reply" { own.map(|game| game.id) } else { None };
        let (command, via) = match way {
            // A guest is told of no message.
            "typed" | "bare" | "reply" if self.guest.is_some() => return None,
            "reply" if replies_to.is_none() => return None,
            // Such a label stands for a command that has no words.
            "bare" if words.starts_with('(') => return None,
            "typed" | "reply" => (command.clone(), Via::Addressed),
            "bare" => (parser.overheard(&spelled_out(words))?, Via::Overheard),
            "slash" => (command.clone(), Via::Slash),
            _ => (command.clone(), Via::Tap { stamp, on_private: way != "tap" }),
        };
        let manages = if via.is_typed() { Manages::Nothing } else { self.manages };
        let request = Request {
            via,
            replies_to,
            manages,
            guest: self.guest,
            ..self.scene.request(ANN, command)
        };
        if request.is_for_the_bot(&self.scene.channel) { Some(request) } else { None }
    }

    fn row(&mut self, words: &str, command: &Command) -> String {
        let cells = WAYS.map(|way| match self.request(words, command, way) {
            Some(request) => self.cell(&request),
            None => "-".to_owned(),
        });
        format!("{words:<22}{}", cells.map(|cell| format!("{cell:<21}")).concat())
            .trim_end()
            .to_owned()
    }

    fn cell(&mut self, request: &Request) -> String {
        let taken = self.take(request);
        self.check_promises(request, &taken);
        let Some(last) = taken.events.last() else { return "no answer".to_owned() };
        match (last, taken.audience) {
            (Event::Refused(refusal), _) => {
                format!("{refusal:?}").split(['(', ' ']).take(1).collect()
            }
            (_, audience) => {
                let hint = if matches!(taken.events[0], Event::CountsAsHint { .. }) {
                    ", as a hint"
                } else {
                    ""
                };
                format!("{}{hint}", if audience == Audience::Asker { "private" } else { "public" })
            }
        }
    }

    /// What holds in every cell, whatever the table says.
    fn check_promises(&self, request: &Request, taken: &Taken) {
        let is_public = taken.audience == Audience::Channel;
        assert!(is_public || !request.via.is_typed(), "{request:?}");
        let here = self.scene.channel.games_of(ANN);
        let mut games = self.elsewhere.iter().map(|(_, game)| game).chain(here);
        let is_tested = games.any(|game| game.holds_its_players());
        for event in &taken.events {
            use Event::{Board, Counted, Explored, Hint, Outlook, Refused, Solved};
            let is_private = matches!(event, Board(game, _) | Hint { game, .. } | Outlook { game, .. } if game.is_private());
            let is_help = matches!(
                event,
                Hint { .. } | Outlook { .. } | Solved(..) | Counted(..) | Explored(_)
            );
            assert!(!(is_public && is_private), "{request:?} shows a private game");
            assert!(!(is_tested && is_help), "{request:?} gives help");
            assert_ne!(*event, Refused(Refusal::Broken), "{request:?} has the wrong row");
        }
        let moves_private_game = |change: &Change| {
            let Change::Changed(after) = change else { return false };
            let before = self.scene.channel.game(after.id);
            after.is_private() && before.is_some_and(|before| after.record != before.record)
        };
        assert!(!(is_public && taken.step.writes.iter().any(moves_private_game)), "{request:?}");
    }
}

fn daily() -> Record {
    DAILY.parse().unwrap()
}

fn spelled_out(words: &str) -> String {
    let names = [("@ann", ANN), ("@bob", BOB), ("@cat", CAT)];
    let words = words.replace("DAILY", DAILY);
    names
        .iter()
        .fold(words, |words, (name, member)| words.replace(name, &format!("<@{}>", member.0)))
}

fn commands() -> Vec<(String, Command)> {
    let mut scene = Scene::new(channel(1));
    let typed =
        TYPED.map(String::from).into_iter().chain(DOORS.map(|verb| format!("{verb} DAILY")));
    let typed = typed.map(|words| (words.clone(), scene.slash(ANN, &spelled_out(&words)).command));
    let assign = |game: Option<GameChoice>| {
        Command::Assign(AssignmentTerms {
            task: TaskTerms::Win { game, level: None, side: None },
            name: None,
            due: None,
            zone: None,
        })
    };
    let settings =
        |scope, settings| Command::Settings(SettingsChange { scope, reset: true, settings });
    let here = Scope::Channel(ChannelId(1));
    let daily = GameChoice::from(daily());
    let others = [
        ("(narrow)", Command::Narrow(Span { skip: 0, len: 1 })),
        ("(answer)", Command::Answer(Some(0))),
        ("(puzzle?)", Command::Tentative(Command::Puzzle(None).into())),
        ("(undo, unsure)", Command::Unsure(Command::Undo.into())),
        ("(first screen)", Command::Welcome),
        ("(my games)", Command::MyGames),
        ("(easier)", Command::ChangeLevel(Shift::Easier)),
        ("(a friend)", Command::PickFriend(None)),
        ("(a friend DAILY)", Command::PickFriend(Some(daily.clone()))),
        ("(referee @bob @cat)", Command::Referee(BOB, Challenge::to(Some(CAT), None))),
        ("(skip)", Command::Skip),
        ("(help topic)", Command::HelpOn(Topic::Playing)),
        ("(review page)", Command::TurnReview(None, ReviewPage::default())),
        ("(review page DAILY)", Command::TurnReview(Some(daily.clone()), ReviewPage::default())),
        ("(retry from move 1)", Command::Retry(Some(1))),
        ("(share)", Command::Share),
        ("(try assignment)", Command::TryAssignment),
        ("(progress)", Command::Progress),
        ("(ask)", Command::Ask { game: None, at: None }),
        ("(ask DAILY)", Command::Ask { game: Some(daily.clone()), at: None }),
        ("(vote)", Command::Vote(Vote::NoMove)),
        ("(reveal)", Command::Reveal),
        ("(play out)", Command::PlayOut(Vote::NoMove)),
        ("(forget @bob)", Command::Forget(Some(BOB))),
        ("(assign)", assign(Some("13".parse().unwrap()))),
        ("(assign DAILY)", assign(Some(daily.clone()))),
        ("(report)", Command::Report(ReportTerms { is_of_server: false, days: None, game: None })),
        (
            "(report server)",
            Command::Report(ReportTerms { is_of_server: true, days: None, game: None }),
        ),
        ("(tasks)", Command::Tasks { from: 0 }),
        ("(withdraw?)", Command::AskToWithdraw),
        ("(withdraw)", Command::Withdraw),
        ("(class)", Command::Class(Default::default())),
        ("(settings channel)", settings(here, Vec::new())),
        ("(settings server)", settings(Scope::Server, Vec::new())),
        ("(settings DAILY)", settings(here, vec![Setting::Game(daily)])),
        ("(end @ann)", Command::End(ANN)),
        ("(reset ratings?)", Command::AskToResetRatings(None)),
        ("(reset ratings)", Command::ResetRatings(None)),
    ];
    typed.chain(others.map(|(words, command)| (words.to_owned(), command))).collect()
}

/// Each situation's title, the title of the one that it is compared with, and the situation.
fn situations() -> Vec<(&'static str, Option<&'static str>, Case)> {
    const IDLE: &str = "No game";
    const PLAYING: &str = "In a public game of 13 against the bot";
    let no_server = || Case::new(Place { server: None, ..channel(1) });
    let duel = |terms: &str| {
        Case::usual()
            .after(BOB, [&format!("challenge @ann 13 second {terms}")])
            .after(ANN, ["accept"])
    };
    let arena = || Case::usual().after(CAT, ["arena 13", "arena start"]).after(ANN, ["join"]);
    let rush = || Case::usual().after(ANN, ["puzzle rush"]);
    let private = || Case::usual().after(ANN, ["play 13 perfect private", "take 1"]);
    let asked_to_undo = || duel("").after(ANN, ["take 1", "undo"]).after(BOB, ["decline"]);
    let granted = Role::Manager { granted_at: Some(START) };
    let idle = |title, case| (title, Some(IDLE), case);
    let playing = |title, case| (title, Some(PLAYING), case);
    vec![
        (IDLE, None, Case::usual()),
        idle(
            "The bot is switched off here",
            Case::usual().with_house(|house| house.enabled = false),
        ),
        idle("Solving is off", Case::usual().with_house(|house| house.solving = false)),
        idle("Ann manages the channel", Case { manages: Manages::Channel, ..Case::usual() }),
        idle("Ann manages the server", Case { manages: Manages::Server, ..Case::usual() }),
        idle(
            "She has been given the admins' command, and has just used it",
            Case { role: Some(granted), ..Case::usual().with_poll(false) },
        ),
        idle("Ann has solved today's puzzle", Case { has_solved_daily: true, ..Case::usual() }),
        idle("Her last game was private", private().after(ANN, ["take 2", "resign"])),
        idle("Bob has a private game", Case::usual().after(BOB, ["play private"])),
        idle(
            "Bob has just declined her challenge",
            Case::usual()
                .after(BOB, ["cancel"])
                .after(ANN, ["challenge @bob"])
                .after(BOB, ["decline"]),
        ),
        idle(
            "Bob and Cat have a rated match of 13",
            Case::usual()
                .after(BOB, ["challenge 13 rated first"])
                .after(CAT, ["accept"])
                .after(BOB, ["take 1"]),
        ),
        idle(
            "She has a game of 13 in another channel",
            Case::usual().and_elsewhere(&Case::playing()),
        ),
        idle("She has a rush in another channel", Case::usual().and_elsewhere(&rush())),
        idle(
            "She has a rated match in another channel",
            Case::usual().and_elsewhere(&duel("rated")),
        ),
        idle(
            "She has a slow rated match of 13 in another channel",
            Case::usual().and_elsewhere(&duel("rated clock 1d")),
        ),
        idle("She waits for an opponent in an arena", arena()),
        idle("A question on 13 is open", Case::usual().with_poll(false)),
        idle(
            "She manages the channel, where that question is open",
            Case { manages: Manages::Channel, ..Case::usual().with_poll(false) },
        ),
        idle("That question has been revealed", Case::usual().with_poll(true)),
        idle("In a direct message", no_server()),
        idle("The bot is a guest", Case { guest: Some(Guest::Brought), ..no_server() }),
        idle(
            "The server has added only the commands",
            Case { guest: Some(Guest::CommandsOnly), ..Case::usual() },
        ),
        idle(
            "Discord makes every answer private",
            Case { guest: Some(Guest::BroughtInPrivate), ..Case::usual() },
        ),
        idle(PLAYING, Case::playing()),
        playing("Hints are off", Case::playing().with_house(|house| house.hints = false)),
        playing("A question on 13 is open during her game", Case::playing().with_poll(false)),
        playing("Her game is private", private()),
        playing("Her game is today's puzzle", Case::usual().after(ANN, ["daily"])),
        playing(
            "Her game has come to today's position",
            Case::usual()
                .after(BOB, ["challenge @ann rows 3 6 10 first"])
                .after(ANN, ["accept"])
                .after(BOB, ["take 1:1"])
                .after(ANN, ["take 2:1"])
                .after(BOB, ["take 3:1"]),
        ),
        playing("Her game is a rush", rush()),
        playing(
            "She has the same game in another channel",
            Case::playing().and_elsewhere(&Case::playing()),
        ),
        playing("She also has a rush in another channel", Case::playing().and_elsewhere(&rush())),
        playing(
            "She also has a rated match in another channel",
            Case::playing().and_elsewhere(&duel("rated")),
        ),
        playing("Her game is against Bob", duel("")),
        playing("Her game against Bob has no hints", duel("nohints")),
        playing("Bob has just declined her undo", asked_to_undo()),
        playing("Her game is in a rated match", duel("rated")),
        playing("Her game is in a slow rated match", duel("rated clock 1d")),
        playing("She has since opened today's puzzle", Case::playing().after(ANN, ["daily"])),
        playing(
            "She has games against Bob and Cat",
            duel("").after(CAT, ["challenge @ann 21 second"]).after(ANN, ["accept @cat"]),
        ),
        playing("Her game is in an arena", arena().after(BOB, ["join"])),
        playing(
            "Her game is in an arena of nine",
            (10..18).fold(arena(), |case, id| case.after(MemberId(id), ["join"])),
        ),
    ]
}

#[test]
fn every_command_in_every_situation_by_every_way_in() {
    let commands = commands();
    let kinds = commands.iter().map(|(_, command)| mem::discriminant(command)).unique();
    assert_eq!(kinds.count(), Command::COUNT, "a command has no row");

    let mut book = "What Ann gets: an answer in public or in private, a refusal, or nothing (-).\n\
        A command in brackets has no words. A reply is to her latest game's board. DAILY is the record of today's puzzle.\n"
        .to_owned();
    let mut tables: Vec<(&str, Vec<String>)> = Vec::new();
    for (title, base, mut case) in situations() {
        // A tap that came sooner would be taken for the second of a double tap.
        case.scene.now = case.scene.now + Duration::from_secs(5);
        let rows = commands.iter().map(|(words, command)| case.row(words, command)).collect_vec();
        let known = tables.iter().find(|(title, _)| Some(*title) == base).map(|(_, rows)| rows);
        let compared =
            base.map(|base| format!(" (where it differs from \"{base}\")")).unwrap_or_default();
        let heading = format!("{:22}{}", "", WAYS.map(|way| format!("{way:<21}")).concat());
        writeln!(book, "\n## {title}{compared}\n{}", heading.trim_end()).unwrap();
        for row in rows.iter().filter(|row| known.is_none_or(|known| !known.contains(row))) {
            writeln!(book, "{row}").unwrap();
        }
        tables.push((title, rows));
    }
    expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/tests/policy.txt")].assert_eq(&book);
}

#[test]
fn the_solver_stays_shut_without_leave() {
    let scene = Scene::new(channel(1));
    let facts = Facts::default();
    let opens = |permit| {
        scene.in_context(&facts, |context| context.solver.for_game(&permit, &daily()).is_ok())
    };
    let request = Request::new(EventId(1), ANN, Command::Welcome, Via::Slash);
    let plain = || {
        scene.in_context(&facts, |context| {
            let asked = Situation::new(&scene.channel, &request, context);
            Permit::new(Privacy::Public, asked).ok().unwrap()
        })
    };
    assert_eq!([plain(), plain().with_solver()].map(opens), [false, true]);
}
