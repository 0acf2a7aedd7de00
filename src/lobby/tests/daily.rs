//! The daily puzzle's post, in many channels and when Discord fails.

use std::time::Duration;

use itertools::Itertools;

use super::{
    channels::Fault,
    world::{ANN, BOB, World, channel},
};
use crate::{
    chat::{Manages, Request, Via},
    command::slash::ADMIN,
    ids::Place,
    settings::Shard,
    time::DAY,
    words::Language,
};

async fn set(world: &mut World, place: Place, words: &str) -> String {
    let command =
        world.slash_command(place, ADMIN, &format!("settings {words}"), Language::ENGLISH);
    let request = Request { manages: Manages::Channel, ..world.request(ANN, command, Via::Slash) };
    world.ask(place, request).await.unwrap().words()
}

async fn posts_of_a_round(world: &World) -> Vec<String> {
    world.wait(Duration::from_secs(10)).await;
    world.post_dailies().await;
    world.wait(Duration::from_secs(10)).await;
    world.take_texts()
}

#[tokio::test(start_paused = true)]
async fn it_comes_once_a_day_with_yesterdays_climbers_whatever_restarts_and_outages_there_are() {
    let mut world = World::new("").await;
    let here = channel(1);
    for expected in [1, 0] {
        set(&mut world, here, "daily:true").await;
        assert_eq!(world.take_texts().len(), expected);
    }
    let open = world.slash(BOB, "daily");
    world.ask(here, open).await;
    while let Some(game) = world.lobby.latest_game_of(here.channel, BOB) {
        let best = world.lobby.decider.solvers.shared.best_move(game.position()).unwrap();
        let take = world.slash(BOB, &format!("take {best}"));
        world.ask(here, take).await;
    }
    world.restart(Duration::from_mins(10)).await;
    assert!(posts_of_a_round(&world).await.is_empty());

    world.restart(DAY).await;
    world.add_faults(here, [Fault::Fails, Fault::FailsAfterLanding]);
    let [post] = &posts_of_a_round(&world).await[..] else { panic!() };
    assert!(
        post.contains("Yesterday 1 climbed. Right on each rung: **1 · 1 · 1 · 1 · 1**"),
        "{post}"
    );
    for _ in 0..2 {
        assert!(posts_of_a_round(&world).await.is_empty());
    }
}

#[tokio::test(start_paused = true)]
async fn finishing_keeps_the_streak_however_it_went_and_a_week_and_a_month_get_a_word() {
    let mut world = World::new("").await;
    let here = channel(1);
    let mut remarked = Vec::new();
    for day in 1..=31 {
        let open = world.slash(BOB, "daily");
        let mut last = world.ask(here, open).await;
        while let Some(game) = world.lobby.latest_game_of(here.channel, BOB) {
            let any = game.position().legal_moves().next().unwrap();
            let take = world.slash(BOB, &format!("take {any}"));
            last = world.ask(here, take).await;
        }
        let words = last.unwrap().reply.words();
        assert!(words.contains(&format!("Daily streak: **{day} day")), "{words}");
        if words.contains("A whole") {
            remarked.push(day);
        }
        world.restart(DAY).await;
    }
    assert_eq!(remarked, [7, 30]);
}

#[tokio::test(start_paused = true)]
async fn a_crash_on_either_side_of_its_arrival_neither_loses_nor_repeats_it() {
    let mut world = World::new("").await;
    let here = channel(1);
    set(&mut world, here, "daily:true").await;
    for fault in [Fault::Hangs, Fault::FailsAfterLanding] {
        world.take_shown();
        world.wait(DAY).await;
        world.add_faults(here, [fault]);
        world.post_dailies().await;
        world.restart(Duration::from_secs(10)).await;
        assert_eq!(posts_of_a_round(&world).await.len(), 1, "{fault:?}");
        world.wait(Duration::from_mins(10)).await;
        assert!(posts_of_a_round(&world).await.is_empty(), "{fault:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn it_comes_once_while_the_database_takes_no_write() {
    let mut world = World::new("").await;
    set(&mut world, channel(1), "daily:true").await;
    world.take_shown();
    world.wait(DAY).await;
    // The post names the day's game, so that has to be settled.
    world.set_database_writable(false).await;
    assert!(posts_of_a_round(&world).await.is_empty());
    world.wait(Duration::from_mins(10)).await;
    world.set_database_writable(true).await;
    let open = world.slash(BOB, "daily");
    world.ask(channel(1), open).await;
    for (is_writable, posts) in [(false, 1), (false, 0), (true, 0), (true, 0)] {
        world.set_database_writable(is_writable).await;
        assert_eq!(posts_of_a_round(&world).await.len(), posts);
        world.wait(Duration::from_mins(10)).await;
    }
}

#[tokio::test(start_paused = true)]
async fn no_post_is_begun_during_a_stop() {
    let mut world = World::new("").await;
    set(&mut world, channel(1), "daily:true").await;
    world.take_shown();
    world.wait(DAY).await;
    world.lobby.drain().await;
    assert!(posts_of_a_round(&world).await.is_empty());
}

#[tokio::test(start_paused = true)]
async fn it_stops_where_the_channel_takes_no_posts_and_says_when_and_why() {
    let mut world = World::new("").await;
    let here = channel(1);
    world.add_faults(here, [Fault::Refuses]);
    set(&mut world, here, "daily:true").await;
    let stopped = format!("**daily**: `off` since <t:{}:f>", world.lobby.now().seconds());
    world.restart(DAY).await;
    let settings = set(&mut world, here, "scope:channel").await;
    assert!(settings.contains(&stopped) && settings.contains("Send Messages"), "{settings}");
    assert!(posts_of_a_round(&world).await.is_empty());
    assert!(!set(&mut world, here, "daily:true").await.contains("since"));
    assert_eq!(world.take_texts().len(), 1);
    assert!(set(&mut world, here, "daily:true scope:server").await.contains("one channel"));
}

#[tokio::test(start_paused = true)]
async fn a_filter_puts_off_the_post_and_a_result_and_ends_neither() {
    let mut world = World::new("").await;
    let here = channel(1);
    world.duel(here, "13").await;
    world.add_faults(here, [Fault::IsFiltered; 2]);
    set(&mut world, here, "daily:true").await;
    world.say(here, ANN, "resign").await;
    assert!(world.take_texts().is_empty());
    assert!(posts_of_a_round(&world).await.is_empty(), "each refusal counts towards a ban");
    world.wait(Duration::from_mins(3)).await;
    assert_eq!(posts_of_a_round(&world).await.len(), 1);
    world.lobby.post_overdue_results().await;
    world.settle().await;
    assert!(world.take_texts().concat().contains("resigned"));
}

#[tokio::test(start_paused = true)]
async fn it_waits_for_a_bot_that_has_been_removed_and_goes_with_the_server() {
    let mut world = World::new("").await;
    let here = channel(1);
    let store = world.lobby.store().clone();
    let server = here.server.unwrap();
    set(&mut world, here, "daily:true").await;
    let shard = Shard { number: 0, total: 1 };
    store.note_servers(7, shard, vec![server], world.lobby.now()).await.unwrap();
    world.take_shown();
    for (days_away, posts) in [(29, 1), (30, 0)] {
        store.note_server_left(7, server, world.lobby.now()).await.unwrap();
        world.wait(days_away * DAY).await;
        assert!(posts_of_a_round(&world).await.is_empty());
        world.lobby.clear_abandoned_servers().await;
        world.settle().await;
        store.note_server_joined(server).await.unwrap();
        assert_eq!(posts_of_a_round(&world).await.len(), posts);
    }
}

#[tokio::test(start_paused = true)]
async fn many_channels_get_at_most_forty_posts_a_second() {
    let mut world = World::new("commands_per_minute = 1000").await;
    for id in 1..=200 {
        set(&mut world, channel(id), "daily:true").await;
    }
    world.take_shown();
    world.wait(DAY).await;
    let began = world.lobby.now();
    world.post_dailies().await;
    let shown = world.take_shown();
    assert_eq!(shown.iter().map(|post| post.channel).unique().count(), 200);
    assert!(world.lobby.now().since(began) >= Duration::from_secs(5));
}
