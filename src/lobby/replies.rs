//! Turns what has been stored into replies, and hands each to its asker or to the outbox.

use std::sync::Arc;

use tokio::time::Instant;

use super::{Lobby, Nonce, inbox::Incoming};
use crate::{
    chat::{ArenaSeat, Event, Medium, News, Refusal, Request, Revision},
    command::Command,
    ids::{MemberId, Place},
    standing::Award,
    view::{self, Audience, Reader, Reply, Speech},
};

pub(super) struct Replies<'a> {
    lobby: &'a Arc<Lobby>,
    place: Place,
    awards: &'a [Award],
    /// The answer is for its asker alone, whatever it says.
    is_secret: bool,
}

impl<'a> Replies<'a> {
    pub fn new(lobby: &'a Arc<Lobby>, place: Place) -> Self {
        Self { lobby, place, awards: &[], is_secret: false }
    }

    pub fn with_awards(self, awards: &'a [Award]) -> Self {
        Self { awards, ..self }
    }

    pub fn in_secret(self, is_secret: bool) -> Self {
        Self { is_secret, ..self }
    }

    /// The one message that a request gets.
    pub fn answer(&self, incoming: &mut Incoming, events: &[Event]) {
        let (request, fairness) = (&incoming.request, &self.lobby.fairness);
        let tapped_board = match events.last() {
            Some(Event::Board(game, _)) if !request.via.is_typed() => Some(game),
            _ => None,
        };
        let names_permission = tapped_board.is_some()
            && fairness.note_permission(self.place.channel, request.missing_permission.is_some());
        let mut reply = self.render(Some(request), names_permission, |reader| {
            let reply = view::answer(events, request, reader);
            Reply {
                audience: if self.is_secret { Audience::Asker } else { reply.audience },
                ..reply
            }
        });
        if let Some(version) = reply.seat.as_deref() {
            self.lobby.screens.note_answer(self.place.channel, request.member, *version);
        } else if request.via.is_typed() && matches!(request.command, Command::Take(..)) {
            // Whoever types their moves is looking at the channel.
            self.lobby.screens.close(self.place.channel, request.member);
        }
        fairness.expect_showing(self.place.channel, reply.turn);
        // Where posts are refused, this may be the only way that the turn is ever shown.
        if reply.turn.is_none() && !reply.is_private(request.via) {
            reply.turn = tapped_board.and_then(|game| game.turn());
            fairness.expect_extra_showing(self.place.channel, reply.turn);
        }
        match incoming.reply_to.take() {
            Some(caller) => drop(caller.send(reply)),
            None => {
                let nonce = events.last().and_then(|event| self.first_showing(event));
                let nonce = nonce.unwrap_or_else(|| Nonce::of(request.event));
                self.lobby.post(self.place, reply, nonce, incoming.asked_at);
            }
        }
    }

    pub fn refuse(&self, incoming: &mut Incoming, refusal: Refusal) {
        self.answer(incoming, &[Event::Refused(refusal)]);
    }

    pub fn seat(&self, seat: &ArenaSeat) -> Reply {
        self.render(None, false, |reader| view::announce(&Event::ArenaSeat(seat.clone()), reader))
    }

    /// For a player whose private board has failed, if it is their move. The turn is already owed.
    pub fn post_seat(&self, seat: &ArenaSeat) {
        if let Some(game) = seat.game_to_move_in() {
            let event = Event::Board(Arc::clone(game), News::Moved(game.played().len().min(1)));
            let reply = self.render(None, false, |reader| view::announce(&event, reader));
            let nonce = Nonce::of((self.place.channel, game.id, game.revision, seat.member));
            self.lobby.post(self.place, reply, nonce, Instant::now());
        }
    }

    /// A message for each event, so that each keeps its own buttons. What private boards will show
    /// is left to them, and `seated` is a member who is just being given one.
    pub fn announce(&self, events: &[Event], revision: Revision, seated: Option<MemberId>) {
        let channel = self.place.channel;
        for (index, event) in events.iter().enumerate() {
            if let Some((game, readers)) = event.game_and_readers()
                && readers
                    .into_iter()
                    .all(|member| Some(member) == seated || self.lobby.screens.has(channel, member))
            {
                self.lobby.fairness.expect_showing(channel, game.turn());
                continue;
            }
            let reply = self.render(None, false, |reader| view::announce(event, reader));
            self.lobby.fairness.expect_showing(channel, reply.turn);
            let nonce = self.first_showing(event);
            let nonce = nonce.unwrap_or_else(|| Nonce::of((channel, revision, index)));
            self.lobby.post(self.place, reply, nonce, Instant::now());
        }
    }

    fn render(
        &self,
        request: Option<&Request>,
        names_permission: bool,
        words: impl FnOnce(&Reader) -> Reply,
    ) -> Reply {
        let Self { lobby, place, awards, .. } = *self;
        let medium = lobby.decider.medium;
        let speech = match (medium, place.server) {
            _ if request.is_some_and(|request| request.is_guest) => Speech::Taps,
            (Medium::Terminal, _) | (_, None) => Speech::Bare,
            _ if lobby.hears_chat => Speech::Prefixed,
            _ => Speech::Slash,
        };
        let house = &lobby.decider.rules.house(place);
        let reply = words(&Reader {
            medium,
            speech,
            place,
            house,
            presets: &lobby.settings().presets,
            awards,
            asker: None,
            now: lobby.now(),
            missing_permission: request.and_then(|request| request.missing_permission),
            names_permission,
        });
        let own = request
            .filter(|request| reply.is_private(request.via))
            .and_then(|request| request.language);
        Reply { language: lobby.languages.spoken(place, house, own), ..reply }
    }

    /// The message that first shows a position or a result has a nonce that a restart can work out.
    fn first_showing(&self, event: &Event) -> Option<Nonce> {
        use News::{Moved, Restarted, Started, Undone};
        let (game, has_ended) = match event {
            Event::Board(game, Started | Moved(_) | Undone(_) | Restarted) => (&**game, false),
            Event::Ended { finished, .. } => (&finished.game, true),
            _ => return None,
        };
        Some(Nonce::of((self.place.channel, game.id, game.revision, has_ended)))
    }
}
