//! Puzzles, over more of them than a transcript would hold.

use itertools::Itertools;

use super::world::{World, channel};
use crate::chat::scene::BOB;

#[tokio::test(start_paused = true)]
async fn a_member_does_not_meet_a_puzzle_that_they_have_just_had() {
    let mut world = World::new("").await;
    let here = channel(1);
    let mut met = Vec::new();
    for _ in 0..8 {
        let open = world.slash(BOB, "puzzle");
        world.ask(here, open).await;
        let game = world.lobby.latest_game_of(here.channel, BOB).unwrap();
        met.push(game.position().clone().normalised());
        let give_up = world.slash(BOB, "resign");
        world.ask(here, give_up).await;
    }
    // The first grade has only six, and then the one that is longest ago comes again.
    assert!(met[..6].iter().all_unique(), "{met:?}");
    assert_eq!(met[6..], met[..2]);
}
