//! Sees what arrives in the channels and on members' phones, and nothing of how it was sent.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use itertools::Itertools;

use super::{PLACES, buttons, markbook};
use crate::{
    chat::{Fact, Query, Which},
    command::{Action, Button},
    ids::{ChannelId, MemberId},
    lobby::tests::world::World,
    referee::{Finished, Game, GameId, Outcome, Stamp, Victory},
    time::{Day, Timestamp},
    view::Reply,
};

#[derive(Default)]
pub struct Witness {
    /// Every game that has been on, and whether it is private.
    games: HashMap<(ChannelId, GameId), bool>,
    /// The moves under each board that has arrived, by its one reader if it is private.
    boards: HashMap<(ChannelId, Stamp, Option<MemberId>), Vec<Button>>,
    pings: HashMap<(ChannelId, MemberId), Vec<Timestamp>>,
    posted: String,
    daily_posts: Vec<Day>,
    /// Words that everything in the class has to say for now.
    expected: Option<&'static str>,
}

impl Witness {
    pub fn note_games(&mut self, channel: ChannelId, games: &[Arc<Game>]) {
        self.games.extend(games.iter().map(|game| ((channel, game.id), game.is_private())));
    }

    /// `reader` is the one member who gets a private message.
    pub fn note_arrival(
        &mut self,
        channel: ChannelId,
        reader: Option<MemberId>,
        reply: &Reply,
        at: Timestamp,
    ) {
        reply.assert_fits();
        let words = reply.words();
        if let Some(expected) = self.expected
            && channel == markbook::HERE.channel
        {
            assert!(words.contains(expected), "{words}");
        }
        let moves = buttons(reply)
            .filter(|it| matches!(it.action, Action::Take(_) | Action::Narrow(_)))
            .collect_vec();
        if let Some(stamp) = moves.first().and_then(|button| button.stamp) {
            self.boards.insert((channel, stamp, reader), moves);
        }
        if reader.is_some() {
            return;
        }
        for stamp in buttons(reply).filter_map(|button| button.stamp) {
            assert_ne!(self.games.get(&(channel, stamp.id.into())), Some(&true), "{words}");
        }
        assert!(!words.contains("**Daily puzzle** ·"), "{words}");
        for member in &reply.pings {
            self.pings.entry((channel, *member)).or_default().push(at);
        }
        if words.contains("Only you see your board") {
            self.daily_posts.push(at.day());
        }
        self.posted += &words;
    }

    pub fn expect_only(&mut self, words: &'static str) {
        self.expected = Some(words);
    }

    pub fn expect_anything(&mut self) {
        self.expected = None;
    }

    /// The moves that the member can tap in this position, and whether their board is private.
    pub fn moves_offered(
        &self,
        channel: ChannelId,
        game: &Game,
        member: MemberId,
    ) -> Option<(Vec<Button>, bool)> {
        [Some(member), None].into_iter().find_map(|reader| {
            Some((self.boards.get(&(channel, game.stamp(), reader))?.clone(), reader.is_some()))
        })
    }

    pub fn was_pinged(&self, channel: ChannelId, member: MemberId, since: Timestamp) -> bool {
        self.pings.get(&(channel, member)).is_some_and(|pings| pings.iter().any(|at| *at >= since))
    }

    pub fn assert_never_posted(&self, secret: &str) {
        assert!(!self.posted.contains(&format!("`{secret}`")), "{secret} has been posted");
    }

    pub fn assert_daily_posts(&self, days: usize) {
        let distinct: HashSet<_> = self.daily_posts.iter().map(|day| day.0).collect();
        assert_eq!((self.daily_posts.len(), distinct.len()), (days, days));
    }

    pub async fn assert_losses_on_time_were_fair(&self, world: &World) {
        let mut kinds = Vec::new();
        for &(channel, id) in self.games.keys() {
            let place = PLACES.into_iter().find(|place| place.channel == channel).unwrap();
            let found = world.lobby.store().look_up(place, Query::Finished(Which::Game(id))).await;
            let Ok(Fact::Finished(found)) = found else { panic!("no answer") };
            for finished in found {
                if let Outcome::Won { by: Victory::Time, .. } = finished.outcome {
                    assert!(self.loser_was_told(channel, &finished), "{finished:?}");
                    kinds.push(finished.game.kind());
                }
            }
        }
        let losses = kinds.into_iter().counts();
        assert_eq!(losses.keys().sorted().join(" "), "arena friendly rated", "{losses:?}");
    }

    fn loser_was_told(&self, channel: ChannelId, Finished { game, at, .. }: &Finished) -> bool {
        let loser = game.player(game.to_move()).member().unwrap();
        let mut pings = self.pings.get(&(channel, loser)).into_iter().flatten();
        self.moves_offered(channel, game, loser).is_some()
            || pings.any(|ping| (game.moved_at..*at).contains(ping))
    }
}
