//! The step in progress: a copy of the channel, and what has been said and done so far.

use std::sync::Arc;

use super::{
    Channel, ClassWrite, Context, Event, Need, Step, Write, arena::ArenaWrite, channel::Sequence,
};
use crate::{
    referee::{Finished, Game, Offer, Outcome, Serial},
    standing::Try,
};

pub(super) struct Draft<'a> {
    pub before: &'a Channel,
    pub channel: Channel,
    pub context: &'a Context<'a>,
    pub writes: Vec<Write>,
    announcements: Vec<Event>,
    updates: Vec<Event>,
    sequence: Sequence,
}

impl<'a> Draft<'a> {
    pub fn new(before: &'a Channel, context: &'a Context) -> Self {
        let channel = before.clone();
        let sequence = Sequence::after(before.revision, context.now);
        Self {
            before,
            channel,
            context,
            writes: Vec::new(),
            announcements: Vec::new(),
            updates: Vec::new(),
            sequence,
        }
    }

    pub fn close(self) -> Step {
        let Self { before, mut channel, context, writes, announcements, updates, sequence } = self;
        channel.revision = sequence.revision();
        channel.tidy(context.now);
        let games = channel.games.iter().filter_map(|game| match before.game(game.id) {
            Some(earlier) if Arc::ptr_eq(earlier, game) => None,
            Some(_) => Some(Write::Changed(Arc::clone(game))),
            None => Some(Write::Started(Arc::clone(game))),
        });
        let writes = (games.chain(offer_writes(before, &channel)))
            .chain(ArenaWrite::between(&before.arena, &channel.arena).into_iter().map(Write::Arena))
            .chain(writes)
            .collect();
        Step { channel, writes, announcements, updates }
    }

    pub fn new_id<Id: From<Serial>>(&mut self) -> Id {
        self.sequence.next().into()
    }

    pub fn serial(&self) -> Serial {
        self.sequence.serial()
    }

    pub fn announce(&mut self, event: Event) {
        self.announcements.push(event);
    }

    pub fn update(&mut self, notice: Event) {
        self.updates.push(notice);
    }

    /// Puts a new or changed game on the table.
    pub fn keep(&mut self, game: Game) -> Arc<Game> {
        let game = Arc::new(game);
        let games = &mut self.channel.games;
        match games.binary_search_by_key(&game.id, |kept| kept.id) {
            Ok(place) => games[place] = Arc::clone(&game),
            Err(place) => games.insert(place, Arc::clone(&game)),
        }
        game
    }

    /// Every game ends here.
    pub fn finish(&mut self, game: Game, outcome: Outcome) -> Result<Arc<Finished>, Need> {
        let Context { settings, solver, now, .. } = self.context;
        self.channel.games.retain(|live| live.id != game.id);
        let finished = Arc::new(Finished { outcome: game.ruling_on(outcome), game, at: *now });
        if finished.game.is_in_arena()
            && let Some(arena) = &mut self.channel.arena
        {
            Arc::make_mut(arena).score(&finished);
        }
        let credits = solver.credits(&finished, &settings.presets)?;
        self.writes.push(Write::Ended(Arc::clone(&finished), credits));
        self.writes.extend(Try::ended(&finished).map(ClassWrite::Tried).map(Write::Class));
        self.channel.note_ending(Arc::clone(&finished));
        Ok(finished)
    }
}

/// An offer that is declined or changed is closed, and then stored anew.
fn offer_writes<'a>(before: &'a Channel, after: &'a Channel) -> impl Iterator<Item = Write> {
    let only_in = |own: &'a [Arc<Offer>], other: &'a [Arc<Offer>]| {
        own.iter().filter(|offer| !other.contains(offer)).cloned()
    };
    let closed =
        only_in(&before.offers, &after.offers).chain(only_in(&before.declined, &after.declined));
    (closed.map(|offer| Write::OfferClosed(offer.id)))
        .chain(only_in(&after.offers, &before.offers).map(Write::Offered))
        .chain(only_in(&after.declined, &before.declined).map(Write::Declined))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::chat::{
        Facts, News,
        scene::{ANN, Scene, channel},
    };

    #[test]
    fn one_step_starts_many_games_and_the_next_reuses_none_of_their_ids() {
        let mut scene = Scene::new(channel(1));
        let facts = Facts::default();
        let play = scene.slash(ANN, "play 13");
        let model = scene.step(&play, &facts).unwrap().step.channel.games.remove(0);
        let mut ids = Vec::new();
        for _ in 0..2 {
            let step = scene.in_context(&facts, |context| {
                let mut draft = Draft::new(&scene.channel, context);
                for _ in 0..3 {
                    let game = Game { id: draft.new_id(), ..Game::clone(&model) };
                    ids.push(game.id);
                    let game = draft.keep(game);
                    draft.announce(Event::Board(game, News::Started));
                }
                draft.close()
            });
            assert_eq!((step.writes.len(), step.announcements.len()), (3, 3));
            assert!(step.channel.revision > scene.channel.revision);
            scene.channel = Channel { games: Vec::new(), ..step.channel };
        }
        assert!(ids.iter().tuple_windows().all(|(earlier, later)| earlier < later), "{ids:?}");
    }
}
