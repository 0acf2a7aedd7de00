//! Every reply, for any game within the limits, fits Discord and a phone.

use itertools::Itertools;
use proptest::proptest;

use super::{
    Attachment, ControlRow, MergePart, Reader, Reply, Speech, merge,
    post::{MAX_TEXT, length},
};
use crate::{
    chat::{
        Audience, Event, Fact, Facts, Medium, Query, Request,
        scene::{ANN, BOB, Scene, channel},
    },
    command::{Action, Button, Command},
    ids::MemberId,
    referee::{ArenaId, ArenaResult, Score},
    rules::{
        Move, Record,
        samples::{any_games, record, seeded},
    },
    settings::Settings,
    standing::Names,
    time::Timestamp,
    words::{Language, Renderer},
};

/// Carries a command out, and returns the answer once it has been found to fit.
fn reply_to(scene: &mut Scene, member: MemberId, command: Command) -> Reply {
    let request = scene.request(member, command);
    let mut facts = Facts::default();
    let taken = loop {
        match scene.step(&request, &facts) {
            Ok(taken) => break taken,
            Err(query) => {
                let fact = match query {
                    Query::Finished(_) => Fact::Finished(scene.channel.just_ended.clone()),
                    Query::LadderIfSet(_) => Fact::Ladder(None),
                    Query::OpenPolls { .. } => Fact::Polls(Vec::new()),
                    Query::Profile(_) => Fact::Profile(Box::default()),
                    Query::GamesElsewhere(_) => Fact::GamesElsewhere(Vec::new()),
                    _ => panic!("no answer to {query:?}"),
                };
                facts.learn(query, fact);
            }
        }
    };
    let reply = shown(scene, &request, &taken.events, taken.audience);
    scene.channel = taken.step.channel;
    reply
}

/// The reply that gives these events, once it has been found to fit.
fn shown(scene: &Scene, request: &Request, events: &[Event], audience: Audience) -> Reply {
    let listed = (0..200).map(|index| MemberId(ANN.0 - 1 + index));
    // Slash commands are the longest way to say anything.
    let reader = Reader {
        medium: Medium::Discord,
        speech: Speech::Slash,
        language: Language::ENGLISH,
        place: scene.channel.place,
        house: &scene.settings.house,
        presets: &scene.settings.presets,
        awards: &[],
        names: &Names {
            members: listed.map(|member| (member, "*".repeat(32))).collect(),
            ..Names::default()
        },
        asker: Some(request),
        audience,
        missing_permission: None,
        names_permission: false,
        now: scene.now,
    };
    let reply = super::reply(events, &reader);
    // Only these can run to any length. They are then cut, and attached in full.
    let may_be_cut = matches!(events, [Event::Reviewed(..) | Event::Rules { .. }]);
    for language in Language::all() {
        let reply = Reply { language, ..reply.clone() };
        assert!(may_be_cut || !is_cut(&reply), "{}", text(&reply));
        reply.assert_fits();
    }
    reply
}

fn say(scene: &mut Scene, member: MemberId, text: &str) -> Reply {
    let command = scene.slash(member, text).command;
    reply_to(scene, member, command)
}

fn text(reply: &Reply) -> String {
    reply.post(Timestamp(0)).text
}

fn is_cut(reply: &Reply) -> bool {
    text(reply) != reply.for_discord(Timestamp(0)).render(&reply.text)
}

/// The moves that Ann can make from a board by tapping alone.
fn tappable(scene: &mut Scene, board: &Reply) -> Vec<Move> {
    let mut moves = Vec::new();
    for (_, button) in board.rows.iter().flat_map(ControlRow::choices) {
        let read = Button::read(&button.to_string(), None, &scene.settings.presets).unwrap();
        match read.action.into() {
            Command::Take(take, _) => {
                moves.push(take.fit(scene.channel.games[0].position()).unwrap());
            }
            narrow @ Command::Narrow(_) => {
                let narrowed = reply_to(scene, ANN, narrow);
                moves.extend(tappable(scene, &narrowed));
            }
            other => assert!(!matches!(other, Command::Unclear(_)), "{button}"),
        }
    }
    moves
}

fn talk_about(game: &Record) {
    for board in ["emoji", "plain"] {
        let mut scene = Scene::new(channel(1));
        scene.settings = Settings::with(&format!("server.board = '{board}'"));
        talk_in(scene, game);
    }
}

fn talk_in(mut scene: Scene, game: &Record) {
    for verb in ["rules", "solve", "review"] {
        say(&mut scene, ANN, &format!("{verb} {game}"));
    }
    let board = say(&mut scene, ANN, &format!("play {game} perfect"));
    assert_eq!(tappable(&mut scene, &board), game.position().legal_moves().collect_vec());
    let has_menu = board.rows.iter().any(|row| matches!(row, ControlRow::Menu { .. }));
    let table = game.position().table();
    let rows = table.legal_moves().map(|play| table.row_of(play)).dedup().count();
    assert_eq!(has_menu, table.legal_moves().count() > 12 && rows == 1);
    let first = game.position().legal_moves().next().map(|play| format!("take {play}"));
    let first = first.unwrap_or_default();
    for text in
        ["hint", "hint", "hint", "why", "take 1001", &first, "record", "undo", &first, "resign"]
    {
        say(&mut scene, ANN, text);
    }
    for text in ["review", &format!("challenge {game} first"), "games", "games 2", "games 3"] {
        say(&mut scene, ANN, text);
    }
    for (member, text) in [(BOB, "accept"), (ANN, &first), (BOB, "resign"), (BOB, "rematch")] {
        say(&mut scene, member, text);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_reply_fits_and_every_move_can_be_tapped(game in any_games()) {
        talk_about(&game);
    }
}

#[test]
fn so_it_is_at_the_limits() {
    let rows = " 1000".repeat(10);
    let odd = (1..1_000).step_by(2).join(",");
    for game in [
        format!("rows{rows}"),
        format!("rows{rows} take {odd} misere"),
        format!("rows 1000 after{}", " 1".repeat(990)),
        "cards 1-10 x4 to 20".to_owned(),
        "cards 9,10 x1000 to 1000".to_owned(),
        "cards 1-7 x9 to 12".to_owned(),
        "cards 1-10 to 1000".to_owned(),
    ] {
        talk_about(&record(&game));
    }
}

#[test]
fn a_count_fits_however_large() {
    let mut scene = Scene::new(channel(1));
    for game in ["rows 1", "rows 128", "rows 1000 take 1", "matches 140", "marienbad"] {
        let count = say(&mut scene, ANN, &format!("count {game}"));
        assert!(
            text(&count).contains('█') && count.post(Timestamp(0)).files.is_empty(),
            "{}",
            text(&count)
        );
    }
}

fn parts<'a>(members: &[MemberId], replies: &'a [Reply]) -> impl Iterator<Item = MergePart<'a>> {
    let part = |(member, reply): (&MemberId, _)| MergePart {
        reply,
        addressee: Some(*member),
        is_board: true,
    };
    members.iter().zip(replies).map(part)
}

#[test]
fn a_reply_that_is_followed_by_another_keeps_its_pings_and_its_file() {
    let file =
        |name: &str| Attachment { name: name.to_owned(), bytes: [].into(), description: None };
    let first = Reply { pings: vec![ANN, BOB], ..Reply::new("first") }.with_file(file("first.txt"));
    let next = Reply { pings: vec![BOB], ..Reply::new("next") }.with_file(file("next.txt"));
    let both = first.followed_by(next);
    assert_eq!(
        (both.pings, both.files),
        (vec![ANN, BOB], vec![file("first.txt"), file("next.txt")])
    );
}

#[test]
fn merged_replies_fit_and_name_every_member() {
    let mut scene = Scene::new(channel(1));
    let members = (0..100).map(|index| MemberId(ANN.0 + index)).collect_vec();
    let replies = (members.iter().zip(["play", "help", "solve nim", "take 1"].iter().cycle()))
        .map(|(member, text)| say(&mut scene, *member, text))
        .collect_vec();
    let mut sent = 0;
    let mut messages = 0;
    while sent < replies.len() {
        let (message, count) = merge(parts(&members[sent..], &replies[sent..]));
        assert!(!is_cut(&message), "{}", text(&message));
        message.assert_fits();
        let is_named = |member: &MemberId| text(&message).contains(&format!("<@{}>", member.0));
        assert!(count == 1 || members[sent..sent + count].iter().all(is_named));
        sent += count;
        messages += 1;
    }
    let whole: usize = replies
        .iter()
        .map(|reply| length(&reply.for_discord(Timestamp(0)).render(reply.in_brief())))
        .sum();
    assert!(messages <= 2 * whole.div_ceil(MAX_TEXT), "{messages} messages");
}

#[test]
fn a_merged_offer_keeps_its_accept_button() {
    let mut scene = Scene::new(channel(1));
    let replies = [(ANN, "challenge 13"), (MemberId(7), "play"), (BOB, "challenge nim")]
        .map(|(member, text)| say(&mut scene, member, text));
    let (message, 3) = merge(parts(&[ANN, MemberId(7), BOB], &replies)) else {
        panic!("not all merged")
    };
    let accepts = message
        .rows
        .iter()
        .flat_map(ControlRow::choices)
        .filter(|(_, button)| button.action == Action::Accept);
    let accepts = accepts
        .map(|(label, button)| (Renderer::plain(Language::ENGLISH).render(&label), button.stamp))
        .collect_vec();
    let stamps = scene.channel.offers.iter().map(|offer| Some(offer.stamp()));
    assert_eq!(
        accepts,
        ["Accept #1", "Accept #2"].map(String::from).into_iter().zip(stamps).collect_vec()
    );
    assert!(
        text(&message)
            .lines()
            .last()
            .is_some_and(|line| line.contains("Classic Nim") && line.ends_with("**#2**"))
    );
}

#[test]
fn a_deadline_that_has_passed_is_left_out() {
    let mut scene = Scene::new(channel(1));
    say(&mut scene, ANN, "challenge 13 clock 30s");
    let board = say(&mut scene, BOB, "accept");
    let shows_it = |seconds| {
        board.post(scene.now + std::time::Duration::from_secs(seconds)).text.contains("<t:")
    };
    assert_eq!([29, 30].map(shows_it), [true, false]);
}

#[test]
fn every_page_of_the_largest_arenas_result_fits() {
    let mut scene = Scene::new(channel(1));
    let score = Score { points: 999, played: 999, won: 333 };
    let scores = (0..200).map(|number| (MemberId(9_000_000_000_000_000_000 + number), score));
    let game = "rows 1000 999 998 997 996 995 994 993 992 991 take 1-3 misere".parse().unwrap();
    let result = std::sync::Arc::new(ArenaResult::new(ArenaId(1), game, scene.now, scores));
    let request = scene.request(ANN, Command::ArenaResult { from: 0 });
    for from in std::iter::successors(Some(0), |from| result.next_page(*from)) {
        shown(
            &scene,
            &request,
            &[Event::ArenaEnded { result: result.clone(), from }],
            Audience::Channel,
        );
    }
}
