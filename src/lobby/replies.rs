//! Turns what has been stored into replies, and hands each to its asker or to the outbox.

use std::{slice, sync::Arc, time::Duration};

use tokio::time::Instant;
use tracing::Instrument;

use super::{
    Delivery, Lobby, Nonce, Outgoing,
    handling::{ArenaNews, Effort, Handling, Live},
    inbox::Incoming,
};
use crate::{
    chat::{Answer, Audience, Event, Medium, News, PrivateSeat, Refusal, Request, Revision},
    ids::{MemberId, Place},
    standing::{Award, Names},
    view::{self, Reader, Reply, Speech},
};

/// A list then goes out with mentions in place of the names that are missing.
pub(super) const TO_FIND_NAMES: Duration = Duration::from_secs(1);
const TO_FIND_A_REPORTS_NAMES: Duration = Duration::from_mins(2);
/// A tenth of the names that are remembered.
const MOST_NAMES: usize = 500;

pub(super) struct Replies<'a> {
    lobby: &'a Arc<Lobby>,
    place: Place,
    awards: &'a [Award],
    names: Names,
}

impl<'a> Replies<'a> {
    pub fn new(lobby: &'a Arc<Lobby>, place: Place) -> Self {
        Self { lobby, place, awards: &[], names: Names::default() }
    }

    pub fn with_awards(self, awards: &'a [Award]) -> Self {
        Self { awards, ..self }
    }

    /// Finds the names of the members whom an event lists.
    pub async fn with_names_for(self, event: &Event) -> Self {
        let names = self.names_for(event).await;
        self.with_names(names)
    }

    pub fn with_names(self, names: Names) -> Self {
        Self { names, ..self }
    }

    pub async fn names_for(&self, event: &Event) -> Names {
        let handling = Handling::of(event, self.place.channel);
        let patience = match handling.effort {
            Effort::Register | Effort::Workbook => TO_FIND_A_REPORTS_NAMES,
            Effort::Usual | Effort::Review => TO_FIND_NAMES,
        };
        let mut names = self.names_within(patience, handling.listed).await;
        if let Some(server) = self.place.server
            && !handling.classes.is_empty()
        {
            names.channels =
                self.lobby.outbox.courier.channel_names(server, &handling.classes).await;
        }
        names
    }

    pub async fn names_within(&self, patience: Duration, mut members: Vec<MemberId>) -> Names {
        members.truncate(MOST_NAMES);
        match self.place.server {
            Some(server) if !members.is_empty() => Names {
                members: self.lobby.outbox.courier.names(server, &members, patience).await,
                ..Names::default()
            },
            _ => Names::default(),
        }
    }

    /// The one message that a request gets.
    pub fn answer(&self, incoming: &mut Incoming, answer: &Answer) {
        let Some(last) = answer.events.last() else { return };
        let request = &incoming.request;
        let fairness = &self.lobby.fairness;
        let channel = self.place.channel;
        let handling = Handling::of(last, channel);
        let tapped_board = if request.via.is_typed() { None } else { handling.board };
        let names_permission = tapped_board.is_some()
            && fairness.note_permission(channel, request.missing_permission.is_some());
        let reply = self.render(&answer.events, Some(request), answer.audience(), names_permission);
        let mut delivery = Delivery::of_answer(answer, request, channel);
        if let Some(version) = delivery.seat.as_deref() {
            self.lobby.live.note_answer(channel, request.member, *version);
        } else if request.via.is_typed() && handling.in_arena.is_some() && handling.nonce.is_some()
        {
            // Whoever types their moves is looking at the channel.
            self.lobby.live.forget(channel, Live::Seat(request.member));
        }
        fairness.expect_showing(channel, &delivery.turns);
        // Where posts are refused, this may be the only way that the turn is ever shown.
        if delivery.turns.is_empty() && !delivery.is_private() {
            delivery.turns.extend(tapped_board.and_then(|game| game.turn()));
            fairness.expect_extra_showing(channel, &delivery.turns);
        }
        let outgoing = Outgoing { reply, delivery };
        match incoming.reply_to.take() {
            Some(caller) => drop(caller.send(outgoing)),
            None => {
                let nonce = handling.nonce.unwrap_or_else(|| Nonce::of(request.event));
                self.lobby.post(self.place, outgoing, nonce, incoming.asked_at);
            }
        }
    }

    pub fn refuse(&self, incoming: &mut Incoming, refusal: Refusal) {
        self.answer(incoming, &Answer::refusal(refusal, incoming.request.via));
    }

    /// Calls a player whose private seat has failed. A small arena just goes on in its channel.
    pub fn call(&self, seat: &PrivateSeat) {
        let is_large = seat.arena.as_ref().is_some_and(|arena| arena.is_large);
        let is_playing = seat.game.is_some()
            || seat.arena.as_ref().is_some_and(|arena| arena.is_ready(seat.member));
        let event = match seat.game_to_move_in() {
            Some(game) if is_large => Event::CalledToBoard(Arc::clone(game)),
            Some(game) => Event::Board(Arc::clone(game), News::Moved(game.played().len().min(1))),
            None if is_large && is_playing => Event::BoardsArePrivate(vec![seat.member]),
            None => return,
        };
        // Its turn has been expected since the move before it was stored.
        self.send(&event, Nonce::of((self.place.channel, self.lobby.now().0, seat.member)));
    }

    /// Posts a message for each event, so that each keeps its own buttons. What private seats will
    /// show is left to them, and `seated` is a member who is just being given one.
    pub fn announce(&self, events: &[Event], revision: Revision, seated: Option<MemberId>) {
        let channel = self.place.channel;
        for (index, event) in events.iter().enumerate() {
            let handling = Handling::of(event, channel);
            let nonce = handling.nonce.unwrap_or_else(|| Nonce::of((channel, revision, index)));
            match &handling.in_arena {
                Some(news) => self.announce_in_arena(event, &handling, news, nonce, seated),
                None if handling.listed.is_empty() => self.post(event, nonce),
                None => self.post_with_names(event.clone(), nonce),
            }
        }
    }

    /// The same for events that no step has given.
    pub fn announce_afresh(&self, events: &[Event]) {
        // No step has this revision, so no announcement has had its nonce.
        self.announce(events, Revision(-self.lobby.now().0), None);
    }

    fn announce_in_arena(
        &self,
        event: &Event,
        handling: &Handling,
        news: &ArenaNews,
        nonce: Nonce,
        seated: Option<MemberId>,
    ) {
        let channel = self.place.channel;
        let has_seat = |member| Some(member) == seated || self.lobby.live.has_seat(channel, member);
        let is_large =
            self.lobby.committer.last_known(channel).is_some_and(|it| it.has_large_arena());
        let all_have_seats = !news.readers.is_empty() && news.readers.iter().copied().all(has_seat);
        let mover = news.game.and_then(|game| game.player(game.to_move()).member());
        if !is_large && !all_have_seats {
            self.post(event, nonce);
        } else if mover.is_some_and(has_seat) {
            // A seat changes for a new board, and not for a warning.
            if handling.board_of.is_some() {
                self.lobby.fairness.expect_showing(channel, &handling.turns);
            }
        } else if let Some(game) = news.calls_to {
            self.post(&Event::CalledToBoard(Arc::clone(game)), nonce);
        }
    }

    fn post_with_names(&self, event: Event, nonce: Nonce) {
        let lobby = Arc::clone(self.lobby);
        let place = self.place;
        let naming = async move {
            Replies::new(&lobby, place).with_names_for(&event).await.post(&event, nonce);
        };
        self.lobby.workers.spawn(naming.in_current_span());
    }

    fn post(&self, event: &Event, nonce: Nonce) {
        let channel = self.place.channel;
        self.lobby.fairness.expect_showing(channel, &Handling::of(event, channel).turns);
        self.send(event, nonce);
    }

    pub fn send(&self, event: &Event, nonce: Nonce) {
        let reply = self.unasked(slice::from_ref(event), Audience::Channel);
        let delivery = Delivery::of_announcement(&Handling::of(event, self.place.channel));
        self.lobby.post(self.place, Outgoing { reply, delivery }, nonce, Instant::now());
    }

    pub fn unasked(&self, events: &[Event], audience: Audience) -> Reply {
        self.render(events, None, audience, false)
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
        let own = match audience {
            Audience::Asker => asker.and_then(|asker| asker.language),
            Audience::Channel => None,
        };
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
}
