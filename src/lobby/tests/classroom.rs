//! Both lessons of `docs/teachers.md`, as they are written there, with a class of 28.

use std::{collections::HashMap, time::Duration};

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};

use super::world::{World, channel};
use crate::{
    chat::{Manages, Request, Via},
    command::{Action, Button},
    ids::{MemberId, Place},
    lobby::Outgoing,
    referee::Vote,
    rules::{Move, Position},
    view::{ControlRow, Reply},
    words::Language,
};

const PAGE: &str = include_str!("../../../docs/teachers.md");
const HERE: Place = channel(1);
const TEACHER: MemberId = MemberId(9);

struct Class {
    world: World,
    pupils: Vec<MemberId>,
    dice: StdRng,
}

fn types(pupil: MemberId) -> bool {
    pupil.0 % 2 == 1
}

fn button(reply: &Reply, is_wanted: impl Fn(&Action) -> bool) -> Option<Button> {
    let mut buttons = reply.rows.iter().flat_map(ControlRow::choices).map(|(_, button)| button);
    buttons.find(|button| is_wanted(&button.action))
}

fn labels(reply: &Reply) -> String {
    reply.rows.iter().flat_map(ControlRow::choices).map(|(label, _)| label.in_english()).join("\n")
}

/// The page and the bot have to say the same.
#[track_caller]
fn assert_both_say(said: &str, figures: &[&str]) {
    for figure in figures {
        assert!(PAGE.contains(figure), "the page lacks {figure:?}");
        assert!(said.replace("**", "").contains(figure), "{figure:?} is not in {said}");
    }
}

impl Class {
    async fn new() -> Self {
        let world = World::new("").await;
        let pupils = (100..128).map(MemberId).collect_vec();
        world.channels.lock().takes_five_in_five_seconds = true;
        world.channels.lock().names =
            pupils.iter().map(|it| (*it, format!("Pupil{}", it.0))).collect();
        let mut class = Self { world, pupils, dice: StdRng::seed_from_u64(28) };
        class
            .teacher(
                "/nim-admin settings scope:channel hints:False solving:False zone:America/Chicago",
            )
            .await;
        class
    }

    async fn teacher(&mut self, line: &str) -> Reply {
        assert!(PAGE.contains(&format!("`{line}`")), "the page lacks {line}");
        let (group, words) = line[1..].split_once(' ').unwrap();
        let command = self.world.slash_command(HERE, group, words, Language::ENGLISH);
        let request = self.world.request(TEACHER, command, Via::Slash);
        self.send(request).await.reply
    }

    async fn send(&mut self, request: Request) -> Outgoing {
        let manages = if request.member == TEACHER { Manages::Channel } else { Manages::Nothing };
        self.world.ask(HERE, Request { manages, ..request }).await.unwrap()
    }

    async fn slash(&mut self, pupil: MemberId, text: &str) -> Outgoing {
        let request = self.world.slash(pupil, text);
        self.send(request).await
    }

    async fn tap(&mut self, member: MemberId, on: &Reply, action: Action) -> Outgoing {
        let tap = self.world.tap(member, &button(on, |it| *it == action).unwrap(), false);
        self.send(tap).await
    }

    /// Plays one try on its private board. Returns whether it was won, or `None` if it was left.
    async fn play(
        &mut self,
        pupil: MemberId,
        task: &Reply,
        plan: impl Fn(&Position) -> Option<Move>,
    ) -> Option<bool> {
        let mut board = self.tap(pupil, task, Action::TryAssignment).await;
        while let Some(game) = self.world.lobby.latest_game_of(HERE.channel, pupil) {
            assert!(board.delivery.is_private());
            let take = Action::Take(plan(game.position())?);
            let tap = self.world.tap(pupil, &button(&board.reply, |it| *it == take).unwrap(), true);
            board = self.send(tap).await;
        }
        Some(board.words().contains("You have done the assignment"))
    }

    /// Those who have joined by typing fetch their boards, and go on typing their moves.
    async fn play_the_arena(&mut self, start: Reply) -> Vec<Reply> {
        let mut posts = vec![start];
        let mut boards = HashMap::new();
        for pupil in self.pupils.clone().into_iter().filter(|pupil| types(*pupil)) {
            boards.insert(pupil, self.tap(pupil, &posts[0], Action::Board).await.reply);
        }
        for _ in 0..8 * 60 - 1 {
            let shown = self.world.take_shown().into_iter().map(|shown| shown.reply).collect_vec();
            for (post, pupil) in
                shown.iter().flat_map(|post| post.pings.iter().map(move |it| (post, *it)))
            {
                boards.insert(pupil, self.tap(pupil, post, Action::Board).await.reply);
            }
            posts.extend(shown);
            for pupil in self.pupils.clone() {
                boards.extend(
                    self.world
                        .take_changed()
                        .into_iter()
                        .map(|(member, shown)| (member, shown.reply)),
                );
                let is_move = |action: &Action| matches!(action, Action::Take(_));
                let has_turn =
                    boards.get(&pupil).is_none_or(|board| button(board, is_move).is_some());
                let game = self
                    .world
                    .lobby
                    .latest_game_of(HERE.channel, pupil)
                    .filter(|_| has_turn && self.dice.random_ratio(1, 3));
                let Some(play) =
                    game.and_then(|game| game.position().legal_moves().choose(&mut self.dice))
                else {
                    continue;
                };
                if types(pupil) {
                    self.world.say(HERE, pupil, &format!("take {play}")).await;
                } else {
                    let tap = self.world.tap(
                        pupil,
                        &button(&boards[&pupil], |it| *it == Action::Take(play)).unwrap(),
                        true,
                    );
                    boards.insert(pupil, self.send(tap).await.reply);
                }
            }
            self.world.wait(Duration::from_secs(1)).await;
        }
        posts
    }

    /// Everybody votes, and the teacher reveals the answer after a restart.
    async fn poll(&mut self, question: &Reply, vote: impl Fn(usize) -> Vote) -> Reply {
        self.world.take_edited();
        for (number, pupil) in self.pupils.clone().into_iter().enumerate() {
            assert!(
                self.tap(pupil, question, Action::Vote(vote(number))).await.delivery.is_private()
            );
        }
        assert!(
            self.tap(self.pupils[0], question, Action::Reveal)
                .await
                .words()
                .contains("Only somebody")
        );
        self.world.wait(Duration::from_secs(3)).await;
        let edits = self.world.take_edited();
        assert!(edits.len() <= 2 && edits.last().unwrap().reply.words().contains("**28** votes"));
        self.world.restart(Duration::from_secs(5)).await;
        let answer = self.tap(TEACHER, question, Action::Reveal).await;
        assert!(!answer.delivery.is_private());
        answer.reply
    }
}

/// Stops on the next number that is a multiple of `round` from the goal, or else takes the least.
fn by_keys(goal: u16, round: u16) -> impl Fn(&Position) -> Option<Move> {
    move |position| {
        let is_key =
            |next: &Position| next.table().number().unwrap().abs_diff(goal).is_multiple_of(round);
        position.move_to(is_key).or_else(|| position.legal_moves().next())
    }
}

#[tokio::test(start_paused = true)]
async fn the_first_lesson() {
    let mut class = Class::new().await;
    let pupils = class.pupils.clone();
    let invitation = class.teacher("/nim-arena open game:13 for:8m").await;
    for pupil in pupils.iter().copied() {
        if types(pupil) {
            class.world.say(HERE, pupil, "!nim join").await;
        } else {
            drop(class.tap(pupil, &invitation, Action::Join).await);
        }
    }
    class.world.wait(Duration::from_secs(10)).await;
    assert!(
        class.world.take_edited().pop().unwrap().reply.words().contains("(28): Pupil100, Pupil101")
    );
    class.world.take_shown();
    let start = class.tap(TEACHER, &invitation, Action::StartArena).await.reply;
    let posts = class.play_the_arena(start).await;
    assert!(posts.len() <= 6, "{} posts", posts.len());
    let pings = posts.iter().flat_map(|post| &post.pings).counts();
    assert!(pupils.iter().all(|pupil| pings[pupil] == 1 + usize::from(types(*pupil))), "{pings:?}");
    let arena = class.world.stored(HERE).await.arena.unwrap();
    assert!(arena.entrants.iter().all(|entrant| entrant.played >= 8), "{arena:?}");
    let edits = class.world.take_edited();
    assert!(
        edits.len() > 80
            && edits[1..]
                .iter()
                .tuple_windows()
                .all(|(one, next)| next.at >= one.at + Duration::from_secs(2))
    );
    class.world.wait(Duration::from_secs(15)).await;
    assert!(class.world.take_texts().concat().contains("The arena is over"));

    // The first pupil goes wrong at once, and starts again each time.
    let mut tasks = Vec::new();
    for line in ["/nim-admin assign game:matches 6", "/nim-admin assign game:matches 9"] {
        let task = class.teacher(line).await;
        for _ in 0..3 {
            let slip = |position: &Position| {
                if position.table().number() > Some(5) { Some(Move::new(None, 3)) } else { None }
            };
            assert_ne!(class.play(pupils[0], &task, slip).await, Some(true));
        }
        for pupil in &pupils[1..] {
            assert_eq!(class.play(*pupil, &task, by_keys(0, 4)).await, Some(true));
        }
        tasks.push(task);
    }
    let progress = class.tap(TEACHER, &tasks[0], Action::Progress).await.words();
    assert!(
        progress.contains("Pupil100 (3 tries)") && progress.contains("undo or retry · 27"),
        "{progress}"
    );
    let own = class.tap(pupils[1], &tasks[0], Action::Progress).await.words();
    assert!(own.contains("Done with no hint") && !own.contains("Pupil"), "{own}");

    for words in ["solve 13", "review 13 after 2", "keys 13"] {
        assert!(class.slash(pupils[1], words).await.words().contains("switched off"), "{words}");
    }
    let review = class.slash(pupils[1], "review").await.reply;
    assert!(
        review
            .rows
            .iter()
            .any(|row| matches!(row, ControlRow::Menu { options, .. } if options.len() > 8))
    );

    let question = class.teacher("/nim-admin ask game:13").await;
    for words in ["review", "play 13 perfect second"] {
        assert!(class.slash(pupils[1], words).await.words().contains("open question"), "{words}");
    }
    let take = |amount| Vote::Move(Move::new(None, amount));
    let answer = class.poll(&question, |number| take([1, 1, 3, 2, 3, 1, 1][number % 7])).await;
    assert!(answer.words().contains("Right answers: 16 of 28"), "{}", answer.words());
    assert_both_say(&labels(&answer), &["Play out “Take 1”"]);
    let played_out = class.tap(TEACHER, &answer, Action::PlayOut(take(1))).await.words();
    for round in ["I take 1. You take 3.", "I take 2. You take 2.", "I take 3. You take 1."] {
        assert!(played_out.contains(round), "{played_out}");
    }
    assert_both_say(&class.teacher("/nim count game:13").await.words(), &["1,705", " 27 "]);

    let homework =
        class.teacher("/nim-admin assign game:random 13 name:Homework 1 due:friday").await;
    assert!(class.slash(pupils[1], "learn").await.words().contains("Homework 1"));
    class.world.wait(Duration::from_hours(5 * 24)).await;
    assert_eq!(class.play(pupils[1], &homework, by_keys(0, 4)).await, Some(true));
    assert!(!class.slash(pupils[1], "learn").await.words().contains("Homework 1"));
    assert!(
        class.tap(TEACHER, &homework, Action::Progress).await.words().contains("Pupil101 (late)")
    );

    let report = class.teacher("/nim-admin report").await;
    let summary = report.words();
    assert!(summary.contains("**Homework 1** · 1 of 28 done\n-# 💤 Not started (27)"), "{summary}");
    assert_eq!(summary.matches("27 of 28 done · Stuck (1): Pupil100").count(), 1, "{summary}");
    let names = report.files.iter().map(|file| &file.name).collect_vec();
    assert_eq!(names, ["annee-1-2027-03-06.xlsx", "annee-1-2027-03-06.csv"]);
    let table = str::from_utf8(&report.files[1].bytes).unwrap();
    assert!(
        table.lines().count() == 29 && table.lines().nth(1).unwrap().ends_with(",6,0,\"année-1\""),
        "{table}"
    );
}

#[tokio::test(start_paused = true)]
async fn the_second_lesson() {
    let mut class = Class::new().await;
    let pupils = class.pupils.clone();
    for (line, keys_win) in
        [("/nim-admin assign game:cards 1-6 to 31", true), ("/nim-admin assign game:31", false)]
    {
        let task = class.teacher(line).await;
        for pupil in &pupils {
            assert_eq!(class.play(*pupil, &task, by_keys(31, 7)).await, Some(keys_win));
        }
    }
    let question = class.teacher("/nim-admin ask game:31 at:24").await;
    let answer =
        class.poll(&question, |number| if number < 20 { Vote::Yes } else { Vote::No }).await;
    assert_both_say(&answer.words(), &["124 of 207 positions", "6 6 6 6"]);
    assert!(
        class.tap(TEACHER, &answer, Action::PlayOut(Vote::Yes)).await.words().contains("I win")
    );

    class.teacher("/nim-admin settings scope:channel hints:True solving:True").await;
    let guesses =
        ["!nim keys 31 at 24 if a 5 is left", "!nim keys 31 at 24 if one of each is left"];
    let mut answers = Vec::new();
    for (number, pupil) in pupils.iter().enumerate() {
        let guess = guesses[number / 2 % 2];
        assert!(PAGE.contains(guess));
        if types(*pupil) {
            class.world.say(HERE, *pupil, guess).await;
        } else {
            answers.push(class.slash(*pupil, &guess["!nim ".len()..]).await.reply);
        }
    }
    class.world.wait(Duration::from_secs(60)).await;
    assert_eq!(class.world.take_texts().concat().matches("always win?").count(), 14);
    assert!(button(&answers[0], |action| matches!(action, Action::Play { .. })).is_some());
    assert_both_say(&answers[1].words(), &["holds in all 119 positions", "misses 5 that also win"]);
    assert!(class.teacher("/nim keys game:31").await.words().contains("**Always** wins: 1, 31\n"));

    class.teacher("/nim-admin settings scope:channel hints:False solving:False").await;
    assert!(class.slash(pupils[0], "solve 31").await.words().contains("switched off"));
}

#[test]
fn each_lesson_leaves_a_minute_between_its_steps_and_time_to_join_the_arena() {
    let lessons =
        PAGE.split("\n## ").filter(|section| section.contains("| Minutes |")).collect_vec();
    assert_eq!(lessons.len(), 2);
    for lesson in lessons {
        let minutes =
            |line: &str| line.strip_prefix("| ")?.split(' ').next()?.parse::<usize>().ok();
        let steps = lesson.lines().filter_map(minutes).collect_vec();
        assert_eq!(steps.iter().sum::<usize>() + steps.len() - 1, 45, "{steps:?}");
        assert!(!lesson.contains("for:8m") || steps[0] >= 8 + 3);
    }
}
