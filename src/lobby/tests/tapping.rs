//! Members who only tap, on any button that they have been shown, old or new.

use std::{collections::BTreeSet, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::world::{World, channel};
use crate::{
    chat::scene::{ANN, BOB},
    command::{Action, Button},
    rules::Record,
    view::Reply,
    words::Language,
};

/// Each is typed once, for the buttons that it brings.
const OPENINGS: [&str; 12] = [
    "",
    "games",
    "stats",
    "learn",
    "puzzle",
    "puzzle rush",
    "keys 31",
    "count 13",
    "leaderboard",
    "arena 13",
    "challenge 13",
    "challenge 31 rated",
];

/// The commands, moves and answers that a reply tells its reader to type.
pub(super) fn told_to_type(reply: &Reply, world: &World) -> Vec<String> {
    let english = Reply { language: Language::ENGLISH, ..reply.clone() };
    let text = english.post(world.lobby.now()).text;
    let is_command = |quoted: &&str| {
        quoted.starts_with("!nim")
            || quoted.starts_with("/nim")
            || (quoted.starts_with(char::is_alphabetic)
                && quoted.parse::<Record>().is_err()
                && world.parser(Language::ENGLISH).overheard(quoted).is_some())
    };
    let outside_grids = text.split("```").step_by(2);
    let quoted = outside_grids.flat_map(|part| part.split('`').skip(1).step_by(2));
    quoted.filter(is_command).map(str::to_owned).collect()
}

/// Help lists the commands, and a game of one's own has to be described.
pub(super) fn asks_what_to_type(button: &Button, reply: &Reply) -> bool {
    matches!(button.action, Action::Help | Action::HelpOn(_))
        || reply.text.has_any_of(&["games-your-own"])
}

fn buttons(reply: &Reply, is_private: bool) -> impl Iterator<Item = (Button, bool)> {
    let choices = reply.rows.iter().flat_map(|row| row.choices());
    choices.map(move |(_, button)| (button, is_private))
}

#[tokio::test(start_paused = true)]
async fn whoever_taps_is_never_told_to_type() {
    let mut dice = StdRng::seed_from_u64(1);
    let mut told = BTreeSet::new();
    let mut tapped = BTreeSet::new();
    for opening in OPENINGS {
        let mut world = World::new("").await;
        let here = channel(1);
        world.say(here, ANN, &format!("!nim {opening}")).await;
        let mut shown = Vec::new();
        for _ in 0..150 {
            shown.extend(world.take_shown().iter().flat_map(|post| buttons(&post.reply, false)));
            let latest = if dice.random_bool(0.8) { shown.len().saturating_sub(8) } else { 0 };
            let (button, is_private) = shown[latest..].choose(&mut dice).expect(opening).clone();
            let member = if dice.random_bool(0.8) { ANN } else { BOB };
            let tap = world.tap(member, &button, is_private);
            tapped.insert(tap.command.name());
            let answer = world.ask(here, tap).await.unwrap();
            if !asks_what_to_type(&button, &answer.reply) {
                let commands = told_to_type(&answer.reply, &world).into_iter();
                told.extend(commands.map(|command| format!("{}: {command}", button.action)));
            }
            shown.extend(buttons(&answer.reply, answer.delivery.is_private()));
            world.wait(Duration::from_secs(3)).await;
        }
    }
    assert!(told.is_empty(), "{told:#?}");
    assert!(tapped.len() >= 25, "{tapped:?}");
}
