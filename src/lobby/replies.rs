//! Turns what has been stored into replies, and hands each to its asker or to the outbox.

use std::{collections::HashMap, slice, sync::Arc, time::Duration};

use tokio::time::Instant;
use tracing::Instrument;

use super::{Delivery, Lobby, Nonce, Outgoing, inbox::Incoming};
use crate::{
    chat::{Audience, Event, Medium, News, PrivateSeat, Refusal, Request, Revision},
    command::Command,
    ids::{MemberId, Place},
    standing::Award,
    view::{self, Reader, Reply, Speech},
};

/// A list then goes out with mentions in place of the names that are missing.
const TO_FIND_NAMES: Duration = Duration::from_secs(1);
const TO_FIND_A_REPORTS_NAMES: Duration = Duration::from_mins(2);
/// A tenth of the names that are remembered.
const MOST_NAMES: usize = 500;

pub(super) struct Replies<'a> {
    lobby: &'a Arc<Lobby>,
    place: Place,
    awards: &'a [Award],
    names: HashMap<MemberId, String>,
}

impl<'a> Replies<'a> {
    pub fn new(lobby: &'a Arc<Lobby>, place: Place) -> Self {
        Self { lobby, place, awards: &[], names: HashMap::new() }
    }

    pub fn with_awards(self, awards: &'a [Award]) -> Self {
        Self { awards, ..self }
    }

    /// Finds the names of the members whom an event lists.
    pub async fn with_names_for(self, event: &Event) -> Self {
        let names = self.names_for(event).await;
        self.with_names(names)
    }

    pub fn with_names(self, names: HashMap<MemberId, String>) -> Self {
        Self { names, ..self }
    }

    pub async fn names_for(&self, event: &Event) -> HashMap<MemberId, String> {
        let Some(server) = self.place.server else { return HashMap::new() };
        let mut members = event.listed_members();
        members.truncate(MOST_NAMES);
        let patience = if let Event::Report(_) | Event::Progress { .. } = event {
            TO_FIND_A_REPORTS_NAMES
        } else {
            TO_FIND_NAMES
        };
        self.lobby.outbox.courier.names(server, &members, patience).await
    }

    /// The one message that a request gets.
    pub fn answer(&self, incoming: &mut Incoming, events: &[Event], audience: Audience) {
        if events.is_empty() {
            return;
        }
        let (request, fairness, channel) =
            (&incoming.request, &self.lobby.fairness, self.place.channel);
        let tapped_board = match events.last() {
            Some(Event::Board(game, _)) if !request.via.is_typed() => Some(game),
            _ => None,
        };
        let names_permission = tapped_board.is_some()
            && fairness.note_permission(channel, request.missing_permission.is_some());
        let reply = self.render(events, Some(request), audience, names_permission);
        let mut delivery = Delivery::of_answer(events, request, audience);
        if let Some(version) = delivery.seat.as_deref() {
            self.lobby.screens.note_answer(channel, request.member, *version);
        } else if request.via.is_typed() && matches!(request.command, Command::Take(..)) {
            // Whoever types their moves is looking at the channel.
            self.lobby.screens.close(channel, request.member);
        }
        fairness.expect_showing(channel, delivery.turn);
        // Where posts are refused, this may be the only way that the turn is ever shown.
        if delivery.turn.is_none() && !delivery.is_private() {
            delivery.turn = tapped_board.and_then(|game| game.turn());
            fairness.expect_extra_showing(channel, delivery.turn);
        }
        let outgoing = Outgoing { reply, delivery };
        match incoming.reply_to.take() {
            Some(caller) => drop(caller.send(outgoing)),
            None => {
                let nonce = events.last().and_then(|event| self.first_showing(event));
                let nonce = nonce.unwrap_or_else(|| Nonce::of(request.event));
                self.lobby.post(self.place, outgoing, nonce, incoming.asked_at);
            }
        }
    }

    pub fn refuse(&self, incoming: &mut Incoming, refusal: Refusal) {
        let audience = Audience::of_refusal(incoming.request.via);
        self.answer(incoming, &[Event::Refused(refusal)], audience);
    }

    pub fn seat(&self, seat: &PrivateSeat) -> Reply {
        self.render(&[Event::PrivateSeat(seat.clone())], None, Audience::Asker, false)
    }

    /// Calls a player whose private seat has failed, if it is their move.
    pub fn post_seat(&self, seat: &PrivateSeat) {
        if let Some(game) = seat.game_to_move_in() {
            let board = Event::Board(Arc::clone(game), News::Moved(game.played().len().min(1)));
            let reply = match seat.arena.as_ref().is_some_and(|arena| arena.is_large) {
                true => self.in_public(&Event::BoardsArePrivate(vec![seat.member])),
                false => self.in_public(&board),
            };
            let nonce = Nonce::of((self.place.channel, game.id, game.revision, seat.member));
            // The turn has been owed since its move was stored.
            let delivery = Delivery::of_announcement(Some(&board));
            self.lobby.post(self.place, Outgoing { reply, delivery }, nonce, Instant::now());
        }
    }

    /// Posts a message for each event, so that each keeps its own buttons. What private seats will
    /// show is left to them, and `seated` is a member who is just being given one.
    pub fn announce(&self, events: &[Event], revision: Revision, seated: Option<MemberId>) {
        let channel = self.place.channel;
        let has_seat = |member| Some(member) == seated || self.lobby.screens.has(channel, member);
        for (index, event) in events.iter().enumerate() {
            if let Some((game, readers)) = event.game_and_readers()
                && readers.into_iter().all(has_seat)
            {
                self.lobby.fairness.expect_showing(channel, game.turn());
                continue;
            }
            if event.is_about_arena_play() && self.has_large_arena() {
                continue;
            }
            let nonce = self.first_showing(event);
            let nonce = nonce.unwrap_or_else(|| Nonce::of((channel, revision, index)));
            if event.listed_members().is_empty() {
                self.post(event, nonce);
            } else {
                let (lobby, place, event) = (Arc::clone(self.lobby), self.place, event.clone());
                let naming = async move {
                    Replies::new(&lobby, place).with_names_for(&event).await.post(&event, nonce)
                };
                self.lobby.workers.spawn(naming.in_current_span());
            }
        }
    }

    fn has_large_arena(&self) -> bool {
        self.lobby.committer.last_known(self.place.channel).is_some_and(|it| it.has_large_arena())
    }

    fn post(&self, event: &Event, nonce: Nonce) {
        let outgoing = self.announcement(event);
        self.lobby.fairness.expect_showing(self.place.channel, outgoing.delivery.turn);
        self.lobby.post(self.place, outgoing, nonce, Instant::now());
    }

    fn announcement(&self, event: &Event) -> Outgoing {
        Outgoing { reply: self.in_public(event), delivery: Delivery::of_announcement(Some(event)) }
    }

    pub fn in_public(&self, event: &Event) -> Reply {
        self.render(slice::from_ref(event), None, Audience::Channel, false)
    }

    fn render(
        &self,
        events: &[Event],
        asker: Option<&Request>,
        audience: Audience,
        names_permission: bool,
    ) -> Reply {
        let Self { lobby, place, awards, ref names } = *self;
        let medium = lobby.decider.medium;
        let speech = match (medium, place.server) {
            _ if asker.is_some_and(|asker| asker.is_guest()) => Speech::Taps,
            (Medium::Terminal, _) | (_, None) => Speech::Bare,
            _ if lobby.hears_chat => Speech::Prefixed,
            _ => Speech::Slash,
        };
        let house = &lobby.decider.rules.house(place);
        let own = asker.filter(|_| audience == Audience::Asker).and_then(|asker| asker.language);
        let reader = Reader {
            medium,
            speech,
            language: lobby.languages.spoken(place, house, own),
            place,
            house,
            presets: &lobby.settings().presets,
            awards,
            names,
            asker,
            audience,
            now: lobby.now(),
            missing_permission: asker.and_then(|asker| asker.missing_permission),
            names_permission,
        };
        view::reply(events, &reader)
    }

    /// The message that first shows a position or a result has a nonce that a restart can work out.
    fn first_showing(&self, event: &Event) -> Option<Nonce> {
        use News::{Moved, Restarted, Started, Undone};
        let (game, has_ended) = match event {
            Event::Board(game, Started | Moved(_) | Undone(_) | Restarted) => (&**game, false),
            Event::Ended { finished, .. } | Event::Rushed { finished, .. } => {
                (&finished.game, true)
            }
            Event::ArenaEnded { result, from } => {
                return Some(Nonce::of((self.place.channel, result.id, *from)));
            }
            _ => return None,
        };
        Some(Nonce::of((self.place.channel, game.id, game.revision, has_ended)))
    }
}
