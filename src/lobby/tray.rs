//! One channel's unsent replies, and how to get them out when they outrun the channel's rate.

use std::{collections::VecDeque, time::Duration};

use itertools::Itertools;
use tokio::time::Instant;

use super::Nonce;
use crate::{
    ids::MemberId,
    view::{self, Reply},
};

const DEPTH: usize = 256;
/// With more replies waiting than this, the channel has backed up.
const SENT_SINGLY: usize = 3;
/// A channel is said to take five messages in five seconds, though Discord does not promise it.
const RATE: usize = 5;
const RATE_WINDOW: Duration = Duration::from_secs(5);
/// So many members at once will outrun that rate.
const CROWD: usize = 4;
/// How long a crowd's replies gather for each of a window's last two messages.
const GATHERING: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Tray {
    waiting: VecDeque<Letter>,
    pub has_sender: bool,
    /// When the last few messages went, and to whom.
    sent: VecDeque<(Instant, Option<MemberId>)>,
}

pub(super) struct Letter {
    pub reply: Reply,
    pub nonce: Nonce,
    pub asked_at: Instant,
}

/// One message, and the letters that it delivers.
pub(super) struct Parcel {
    merged: Option<Box<Reply>>,
    pub letters: Vec<Letter>,
    /// Set where the channel has probably used up its rate.
    pub has_room_at: Option<Instant>,
}

pub(super) enum Next {
    Send(Parcel),
    WaitUntil(Instant),
    Stop,
}

impl Tray {
    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    /// A full tray loses its oldest letter.
    pub fn add(&mut self, letter: Letter) {
        self.waiting.push_back(letter);
        if self.waiting.len() > DEPTH {
            self.drop_superseded();
        }
        if self.waiting.len() > DEPTH {
            self.waiting.pop_front();
            metrics::counter!("nimbot_send_failures_total", "kind" => "dropped").increment(1);
        }
    }

    pub fn next(&mut self, now: Instant) -> Next {
        let Some(oldest) = self.waiting.front() else {
            (self.has_sender, self.waiting) = (false, VecDeque::new());
            return Next::Stop;
        };
        self.sent.retain(|(at, _)| now < *at + RATE_WINDOW);
        let (is_crowded, gathered) = (self.is_crowded(), oldest.asked_at + GATHERING);
        if is_crowded && (RATE - 2..RATE).contains(&self.sent.len()) && now < gathered {
            return Next::WaitUntil(gathered);
        }
        let (mut merged, mut count) = (None, 1);
        if is_crowded || self.waiting.len() > SENT_SINGLY {
            self.drop_superseded();
            let message;
            (message, count) = view::merge(self.waiting.iter().map(|letter| &letter.reply));
            merged = Some(Box::new(message));
        }
        let first_of_window = self.sent.front().filter(|_| self.sent.len() == RATE);
        let has_room_at = first_of_window.map(|(at, _)| *at + RATE_WINDOW);
        Next::Send(Parcel { merged, letters: self.waiting.drain(..count).collect(), has_room_at })
    }

    pub fn note_sent(&mut self, parcel: &Parcel, now: Instant) {
        if self.sent.len() == RATE {
            self.sent.pop_front();
        }
        self.sent.push_back((now, parcel.letters[0].reply.addressee));
    }

    pub fn is_idle(&self, now: Instant) -> bool {
        !self.has_sender && self.sent.back().is_none_or(|(at, _)| now >= *at + RATE_WINDOW)
    }

    fn is_crowded(&self) -> bool {
        let waiting = self.waiting.iter().map(|letter| letter.reply.addressee);
        let members = self.sent.iter().map(|(_, member)| *member).chain(waiting).flatten();
        self.sent.len() + self.waiting.len() >= CROWD && members.unique().nth(CROWD - 1).is_some()
    }

    /// A later board of the same game shows the turn as well as an earlier one.
    fn drop_superseded(&mut self) {
        let mut kept: VecDeque<Letter> = VecDeque::new();
        while let Some(Letter { reply, nonce, asked_at }) = self.waiting.pop_back() {
            let mut boards = kept.iter_mut().map(|later| &mut later.reply);
            match boards.find(|later| reply.board_of.is_some() && later.board_of == reply.board_of)
            {
                Some(later) => later.turn = later.turn.or(reply.turn),
                None => kept.push_front(Letter { reply, nonce, asked_at }),
            }
        }
        self.waiting = kept;
    }
}

impl Parcel {
    pub fn message(&self) -> &Reply {
        self.merged.as_deref().unwrap_or(&self.letters[0].reply)
    }

    pub fn nonce(&self) -> Nonce {
        match &self.letters[..] {
            [only] => only.nonce,
            several => Nonce::of(several.iter().map(|letter| letter.nonce).collect_vec()),
        }
    }
}
