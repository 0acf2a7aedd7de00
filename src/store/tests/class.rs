//! Votes, tries and daily posts, and all the ways in which they go.

use tempfile::TempDir;

use super::{HERE, StoredScene, file, open};
use crate::{
    chat::{
        Fact, Query, Request, Via,
        scene::{ANN, BOB, START},
    },
    coach::Course,
    command::{AssignmentTerms, Command, Deadline, TaskTerms},
    ids::{ChannelId, MemberId, Place, ServerId},
    referee::{Serial, Stamp, Vote},
    settings::{Scope, Setting, SettingsChange, Shards},
    standing::{Classwork, ReportScope},
    store::{Gone, Location, Store},
    time::{DAY, Day},
};

const SERVER: ServerId = ServerId(1);
const TABLES: [&str; 6] = ["assignments", "tries", "polls", "votes", "kicked", "daily_posts"];

on_both! {
    a_class_is_read_back_in_its_channel_and_its_threads_and_in_a_copy,
    a_member_who_is_forgotten_leaves_no_vote_and_no_try,
    a_server_that_is_left_takes_its_class_along,
    polls_last_a_month_and_assignments_a_year,
    a_days_post_is_claimed_once,
}

async fn order(
    stored: &mut StoredScene<'_>,
    member: MemberId,
    command: Command,
    on: Option<Serial>,
) -> Serial {
    let via = on.map_or(Via::Slash, |id| Via::Tap {
        stamp: Some(Stamp { id, revision: 0 }),
        on_private: false,
    });
    let request = Request { via, ..stored.scene.request(member, command) };
    stored.carry_out(&request).await.unwrap().unwrap();
    Serial(stored.scene.channel.revision.0)
}

/// Ann has done a game and begun a course, and is kicked from an arena. She and Bob have voted.
/// Returns the poll.
pub(super) async fn class(store: &Store) -> Serial {
    let mut stored = StoredScene::new(store, HERE);
    let game = TaskTerms::Win { game: Some("matches 6".parse().unwrap()), level: None, side: None };
    for task in [game, TaskTerms::Course(Course::named("13").unwrap())] {
        let name = Some("It's 'due'".into());
        let due = Some(Deadline::After(DAY));
        let id = order(
            &mut stored,
            BOB,
            Command::Assign(AssignmentTerms { task, name, due, zone: None }),
            None,
        )
        .await;
        order(&mut stored, ANN, Command::TryAssignment, Some(id)).await;
        stored.play_out(ANN).await;
    }
    let poll = order(&mut stored, BOB, Command::Ask { game: None, at: Some(24) }, None).await;
    for (member, vote) in [(ANN, Vote::No), (ANN, Vote::Yes), (BOB, Vote::Yes)] {
        order(&mut stored, member, Command::Vote(vote), Some(poll)).await;
    }
    for (member, text) in [(BOB, "arena 13"), (ANN, "join")] {
        stored.say(member, text).await;
    }
    order(&mut stored, BOB, Command::Kick(ANN), None).await;
    let daily = SettingsChange {
        scope: Scope::Channel(HERE.channel),
        reset: false,
        settings: vec![Setting::Daily(true.into())],
    };
    order(&mut stored, BOB, Command::Settings(daily), None).await;
    store.note_daily_posted(SERVER, HERE.channel, START.day()).await.unwrap();
    assert_eq!(rows(store).await, [2, 2, 1, 2, 1, 1]);
    poll
}

async fn rows(store: &Store) -> Vec<i64> {
    let mut counts = Vec::new();
    for table in TABLES {
        counts.push(store.number(&format!("SELECT COUNT(*) FROM {table}")).await);
    }
    counts
}

async fn a_class_is_read_back_in_its_channel_and_its_threads_and_in_a_copy(location: &Location) {
    let store = open(location).await;
    let folder = TempDir::new().unwrap();
    let poll = class(&store).await;
    store.close().await;
    let from = location.clone();
    let to = file(&folder, "copy.db");
    tokio::task::spawn_blocking(move || crate::store::copy(&from, &to, drop))
        .await
        .unwrap()
        .unwrap();

    let thread = Place { channel: ChannelId(2), parent: Some(HERE.channel), ..HERE };
    let elsewhere = Place { parent: None, ..thread };
    let cat = MemberId(7);
    for store in [open(location).await, open(&file(&folder, "copy.db")).await] {
        let Ok(Fact::Ballot(Some(ballot))) =
            store.look_up(HERE, Query::Ballot { poll: poll.into(), member: ANN }).await
        else {
            panic!()
        };
        assert_eq!((ballot.own, ballot.counts), (Some(Vote::Yes), [(Vote::Yes, 2)].into()));
        for (place, member, now, count) in [
            (thread, cat, START, 1),
            (elsewhere, cat, START, 0),
            (elsewhere, ANN, START, 1),
            (HERE, ANN, START + DAY * 2, 0),
        ] {
            let Ok(Fact::Polls(polls)) =
                store.look_up(place, Query::OpenPolls { member, now }).await
            else {
                panic!()
            };
            assert_eq!(polls.len(), count);
        }
        for (place, member, count) in [(thread, ANN, 1), (HERE, BOB, 2), (elsewhere, BOB, 0)] {
            let Ok(Fact::Marks(tasks)) =
                store.look_up(place, Query::OpenTasks { member, now: START }).await
            else {
                panic!()
            };
            assert_eq!(tasks.len(), count);
        }
        let scope = ReportScope { channel: Some(HERE.channel), days: 1, game: None };
        let Ok(Fact::Classwork(work)) =
            store.look_up(HERE, Query::Results { scope, since: START - DAY }).await
        else {
            panic!()
        };
        let Classwork { tasks, .. } = *work;
        let marks = tasks
            .iter()
            .map(|marks| marks.members[&ANN])
            .map(|mark| (mark.tries, mark.passed.count(), mark.done.is_some()));
        assert_eq!(marks.collect::<Vec<_>>(), [(1, 1, true), (2, 1, false)]);
        assert_eq!(tasks[0].assignment.name.as_deref(), Some("It's 'due'"));
        assert_eq!(store.damaged().await.unwrap(), []);
    }
}

async fn a_member_who_is_forgotten_leaves_no_vote_and_no_try(location: &Location) {
    let store = &open(location).await;
    class(store).await;
    StoredScene::new(store, Place { channel: ChannelId(2), ..HERE })
        .say(ANN, "forget me confirm")
        .await;
    assert_eq!(rows(store).await, [2, 0, 1, 1, 0, 1]);
}

async fn a_server_that_is_left_takes_its_class_along(location: &Location) {
    let store = &open(location).await;
    class(store).await;
    store.clear(Gone::Server(SERVER)).await.unwrap();
    assert_eq!(rows(store).await, [0; 6]);
}

async fn polls_last_a_month_and_assignments_a_year(location: &Location) {
    let store = &open(location).await;
    class(store).await;
    for (days, expected) in [(29, [2, 2, 1, 2]), (364, [2, 2, 0, 0]), (366, [0; 4])] {
        store.prune(START + DAY, START + DAY * days).await.unwrap();
        assert_eq!(rows(store).await[..4], expected);
    }
}

async fn a_days_post_is_claimed_once(location: &Location) {
    let store = &open(location).await;
    class(store).await;
    let mut stored = StoredScene::new(store, Place { channel: ChannelId(2), ..HERE });
    stored.say(BOB, "daily").await;
    stored.play_out(BOB).await;
    let awaiting = async |day: Day| store.awaiting_daily(Shards::all(1), day).await.unwrap();
    let today = START.day();
    let tomorrow = START.day().next();
    assert_eq!(
        (awaiting(today).await, awaiting(tomorrow).await),
        (Vec::new(), vec![(SERVER, HERE.channel)])
    );
    assert_eq!(store.solvers_before(SERVER, tomorrow).await.unwrap(), [BOB]);
    for day in [tomorrow, today] {
        store.note_daily_posted(SERVER, HERE.channel, day).await.unwrap();
        assert_eq!(awaiting(tomorrow).await, []);
    }
}
