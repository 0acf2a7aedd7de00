//! Votes, tries and daily posts, and all the ways in which they go.

use tempfile::TempDir;

use super::{HERE, StoredScene, file, open};
use crate::{
    chat::{
        Fact, Manages, Query, Request, Via,
        scene::{ANN, BOB, START},
    },
    coach::Course,
    command::{AssignmentTerms, ClassChange, Command, Deadline, TaskTerms},
    ids::{ChannelId, EventId, MemberId, Place, ServerId},
    referee::{Serial, Stamp, Vote},
    settings::{Scope, Setting, SettingsChange, Shards},
    standing::{Classwork, ReportScope},
    store::{Gone, Location, Store},
    time::{DAY, Day},
};

const SERVER: ServerId = ServerId(1);
const POST: EventId = EventId(77);
const TABLES: [&str; 7] =
    ["assignments", "tries", "polls", "votes", "class_members", "kicked", "daily_posts"];

on_both! {
    a_class_is_read_back_in_its_channel_and_its_threads_and_in_a_copy,
    a_member_who_is_forgotten_leaves_no_vote_and_no_try,
    a_server_that_is_left_takes_its_class_along,
    marks_outlast_their_thread_and_go_with_its_channel,
    a_closed_poll_is_to_be_shown_once,
    a_course_is_done_when_its_last_lesson_was_passed_and_not_when_that_is_seen,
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
    let manages = if member == BOB { Manages::Channel } else { Manages::Nothing };
    let request =
        Request { via, manages, tapped: on.map(|_| POST), ..stored.scene.request(member, command) };
    stored.carry_out(&request).await.unwrap().unwrap();
    Serial(stored.scene.channel.revision.0)
}

/// Ann has done a game and begun a course, and is kicked from an arena. She and Bob have voted.
/// Returns the poll.
pub(super) async fn class(store: &Store) -> Serial {
    let mut stored = StoredScene::new(store, HERE);
    let game = TaskTerms::Win { game: Some("matches 6".parse().unwrap()), level: None, side: None };
    let course = TaskTerms::Course(Course::named("13").unwrap());
    for (task, name) in [(game, Some("It's 'due'".into())), (course, None)] {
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
    let back = ClassChange { add: Some(ANN), remove: None };
    order(&mut stored, BOB, Command::Class(back), None).await;
    let daily = SettingsChange {
        scope: Scope::Channel(HERE.channel),
        reset: false,
        settings: vec![Setting::Daily(true.into())],
    };
    order(&mut stored, BOB, Command::Settings(daily), None).await;
    store.note_daily_posted(SERVER, HERE.channel, START.day()).await.unwrap();
    assert_eq!(rows(store).await, [2, 2, 1, 2, 2, 1, 1]);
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
            let Ok(Fact::Assignments(tasks)) =
                store.look_up(place, Query::OpenTasks { member, now: START }).await
            else {
                panic!()
            };
            assert_eq!(tasks.len(), count);
        }
        let scope = ReportScope { class: Some(HERE.channel), days: 1, until: START, game: None };
        let Ok(Fact::Classwork(Some(work))) = store.look_up(HERE, Query::Results(scope)).await
        else {
            panic!()
        };
        let Classwork { pupils, tasks, .. } = &work[0];
        assert_eq!(pupils, &[ANN]);
        let marks = tasks
            .iter()
            .map(|marks| marks.pupils[&ANN])
            .map(|mark| (mark.tries, mark.passes.all.count(), mark.done.is_some()));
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
    assert_eq!(rows(store).await, [2, 0, 1, 1, 1, 0, 1]);
}

async fn a_server_that_is_left_takes_its_class_along(location: &Location) {
    let store = &open(location).await;
    class(store).await;
    store.clear(Gone::Server(SERVER)).await.unwrap();
    assert_eq!(rows(store).await, [0; 7]);
}

async fn marks_outlast_their_thread_and_go_with_its_channel(location: &Location) {
    let store = &open(location).await;
    let thread = Place { channel: ChannelId(2), parent: Some(HERE.channel), ..HERE };
    let mut stored = StoredScene::new(store, thread);
    let task = TaskTerms::Win { game: Some("matches 6".parse().unwrap()), level: None, side: None };
    let terms = AssignmentTerms { task, name: None, due: None, zone: None };
    let id = order(&mut stored, BOB, Command::Assign(terms), None).await;
    order(&mut stored, ANN, Command::TryAssignment, Some(id)).await;
    stored.play_out(ANN).await;

    store.clear(Gone::Channel(thread)).await.unwrap();
    store.finish_erasures().await.unwrap();
    store.prune(START + DAY, START + DAY * 200).await.unwrap();
    let Ok(Fact::Marks(Some(marks))) = store.look_up(HERE, Query::Marks(id.into())).await else {
        panic!("the marks are gone")
    };
    assert!(marks.state_of(ANN).is_done());

    store.clear(Gone::Channel(HERE)).await.unwrap();
    store.finish_erasures().await.unwrap();
    assert_eq!(rows(store).await, [0; 7]);
    assert_eq!(store.number("SELECT COUNT(*) FROM channels").await, 0);
}

async fn a_closed_poll_is_to_be_shown_once(location: &Location) {
    let store = &open(location).await;
    let poll = class(store).await;
    let closed = async |now| store.closed_polls(Shards::all(1), now).await.unwrap();
    assert!(closed(START + DAY).await.is_empty());
    let [only] = &closed(START + DAY * 2).await[..] else { panic!("not one poll") };
    assert_eq!((only.place, only.voters, only.post), (HERE, 2, POST));
    store.note_shown_as_closed(HERE.channel, poll.into()).await.unwrap();
    assert!(closed(START + DAY * 2).await.is_empty());
}

async fn polls_last_a_month_and_assignments_a_year(location: &Location) {
    let store = &open(location).await;
    class(store).await;
    for (days, expected) in [(29, [2, 2, 1, 2, 2]), (364, [2, 2, 0, 0, 2]), (366, [0; 5])] {
        store.prune(START + DAY, START + DAY * days).await.unwrap();
        assert_eq!(rows(store).await[..5], expected);
    }
}

async fn a_days_post_is_claimed_once(location: &Location) {
    let store = &open(location).await;
    class(store).await;
    let mut stored = StoredScene::new(store, Place { channel: ChannelId(2), ..HERE });
    stored.climb(BOB).await;
    let awaiting = async |day: Day| store.awaiting_daily(Shards::all(1), day).await.unwrap();
    let today = START.day();
    let tomorrow = START.day().next();
    assert_eq!(
        (awaiting(today).await, awaiting(tomorrow).await),
        (Vec::new(), vec![(SERVER, HERE.channel)])
    );
    let news = store.daily_news(SERVER, tomorrow).await.unwrap();
    assert_eq!((news.climbers, news.right, news.winners), (1, [1; 5], Vec::new()));
    let monday = (START + DAY * 7).day();
    let news = store.daily_news(SERVER, monday).await.unwrap();
    assert_eq!((news.climbers, news.winners, news.points), (0, vec![BOB], 5));
    for (day, weeks) in [(tomorrow, 0), (monday, 1)] {
        let won = store.look_up(HERE, Query::WeeksWon(BOB, day)).await.unwrap();
        assert!(matches!(won, Fact::WeeksWon(won) if won == weeks), "{won:?}");
    }
    for day in [tomorrow, today] {
        store.note_daily_posted(SERVER, HERE.channel, day).await.unwrap();
        assert_eq!(awaiting(tomorrow).await, []);
    }
}

async fn a_course_is_done_when_its_last_lesson_was_passed_and_not_when_that_is_seen(
    location: &Location,
) {
    let store = open(location).await;
    class(&store).await;
    let passed_at = START + DAY / 2;
    let pass = format!("UPDATE lessons SET passed_bits = 255, passed_at = {}", passed_at.0);
    store.number(&format!("{pass} RETURNING passed_bits")).await;

    let mut stored = StoredScene::new(
        &store,
        Place { channel: ChannelId(2), parent: Some(HERE.channel), ..HERE },
    );
    stored.scene.now = START + DAY * 3;
    let back = ClassChange { add: Some(ANN), remove: None };
    order(&mut stored, BOB, Command::Class(back), None).await;
    assert_eq!(store.number("SELECT MAX(done_at) FROM tries").await, passed_at.0);
}
