//! One channel's unsent replies, and how to get them out when they outrun the channel's rate.

use std::{collections::VecDeque, time::Duration};

use itertools::Itertools;
use tokio::time::Instant;

use super::{Delivery, Nonce, Outgoing, handling::Company};
use crate::{
    ids::MemberId,
    view::{self, MergePart, Reply},
};

const DEPTH: usize = 256;
const MOST_FILE_BYTES: usize = 16 << 20;
/// With more replies waiting than this, the channel has backed up.
const SENT_SINGLY: usize = 3;
/// A channel is said to take five messages in five seconds, though Discord does not promise it.
const RATE: usize = 5;
const RATE_WINDOW: Duration = Duration::from_secs(5);
/// So many members at once will outrun that rate.
const CROWD: usize = 4;
/// How long a crowd's replies gather for each of a window's last two messages.
const GATHERING: Duration = Duration::from_secs(1);
/// A long answer that has waited for this long no longer leaves room for boards.
const OVERDUE: Duration = Duration::from_secs(45);
/// How often the sender looks for a board while it holds long answers back.
const LOOK_AGAIN: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct SendQueue {
    /// Replies in the order that they came, but with all long answers last.
    waiting: VecDeque<QueuedPost>,
    pub has_sender: bool,
    /// When the last few messages went, and to whom.
    sent: VecDeque<(Instant, Option<MemberId>)>,
}

pub(super) struct QueuedPost {
    reply: Reply,
    pub delivery: Delivery,
    nonce: Nonce,
    pub asked_at: Instant,
    /// Reading matter waits behind boards.
    is_long: bool,
}

/// One message, and the replies that it stands for.
pub(super) struct Batch {
    merged: Option<Box<Reply>>,
    pub parts: Vec<QueuedPost>,
    /// When the channel should take a post again, if it has probably used up its rate.
    pub has_room_at: Option<Instant>,
}

pub(super) enum Next {
    Send(Batch),
    WaitUntil(Instant),
    Stop,
}

impl QueuedPost {
    pub fn new(Outgoing { reply, delivery }: Outgoing, nonce: Nonce, asked_at: Instant) -> Self {
        let shows_game = delivery.board_of.is_some()
            || !delivery.turns.is_empty()
            || delivery.company == Company::Alone;
        let is_long = !shows_game && (delivery.is_review || reply.is_long());
        Self { reply, delivery, nonce, asked_at, is_long }
    }

    fn file_bytes(&self) -> usize {
        self.reply.files.iter().map(|file| file.bytes.len()).sum()
    }

    fn for_merging(&self) -> MergePart<'_> {
        let Delivery { addressee, board_of, .. } = self.delivery;
        MergePart { reply: &self.reply, addressee, is_board: board_of.is_some() }
    }

    fn can_wait(&self, now: Instant) -> bool {
        self.is_long && now < self.asked_at + OVERDUE
    }
}

impl SendQueue {
    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    /// Whether the queue had no sender. A full one loses the oldest of the kind that it has most of.
    pub fn add(&mut self, post: QueuedPost) -> bool {
        let has_file = post.file_bytes() > 0;
        self.waiting.insert(if post.is_long { self.len() } else { self.short_ones() }, post);
        if self.len() > DEPTH {
            self.drop_superseded();
        }
        if self.len() > DEPTH {
            let first_long = self.short_ones();
            self.waiting.remove(if first_long > DEPTH / 2 { 0 } else { first_long });
            metrics::counter!("nimbot_send_failures_total", "kind" => "dropped").increment(1);
        }

        if has_file
            && self.waiting.iter().map(QueuedPost::file_bytes).sum::<usize>() > MOST_FILE_BYTES
        {
            let oldest = self.waiting.iter().position(|post| post.file_bytes() > 0);
            self.waiting.remove(oldest.unwrap_or_default());
            metrics::counter!("nimbot_send_failures_total", "kind" => "dropped").increment(1);
        }
        !std::mem::replace(&mut self.has_sender, true)
    }

    pub fn next(&mut self, now: Instant) -> Next {
        self.sent.retain(|(at, _)| now < *at + RATE_WINDOW);
        let Some(first) = self.waiting.front() else {
            self.has_sender = false;
            self.waiting = VecDeque::new();
            return Next::Stop;
        };
        let is_crowded = self.is_crowded();
        let gathered = first.asked_at + GATHERING;
        // A long answer leaves a window's last message to a board, and never waits at Discord.
        let room = RATE - self.sent.len();
        if is_crowded && first.is_long && room <= usize::from(first.can_wait(now)) {
            return Next::WaitUntil(now + LOOK_AGAIN);
        }
        if is_crowded && (1..=2).contains(&room) && now < gathered {
            return Next::WaitUntil(gathered);
        }
        let is_long = first.is_long;
        let mut merged = None;
        let mut count = 1;
        let is_alone = |post: &QueuedPost| post.delivery.company == Company::Alone;
        if !is_alone(first)
            && (is_crowded || first.delivery.company == Company::Sought || self.len() > SENT_SINGLY)
        {
            self.drop_superseded();
            let shared = self.waiting.iter().take_while(|next| !is_alone(next)).count().max(1);
            let ready =
                self.waiting.iter().take(shared).take_while(|next| is_long || !next.can_wait(now));
            let message;
            (message, count) = view::merge(ready.map(QueuedPost::for_merging));
            merged = Some(Box::new(message));
        }
        let first_of_window = if room == 0 { self.sent.front() } else { None };
        let has_room_at = first_of_window.map(|(at, _)| *at + RATE_WINDOW);
        let parts = self.waiting.drain(..count).collect();
        Next::Send(Batch { merged, parts, has_room_at })
    }

    pub fn note_sent(&mut self, batch: &Batch, now: Instant) {
        if self.sent.len() == RATE {
            self.sent.pop_front();
        }
        self.sent.push_back((now, batch.parts[0].delivery.addressee));
    }

    pub fn is_idle(&self, now: Instant) -> bool {
        !self.has_sender && self.sent.back().is_none_or(|(at, _)| now >= *at + RATE_WINDOW)
    }

    fn short_ones(&self) -> usize {
        self.waiting.partition_point(|post| !post.is_long)
    }

    fn is_crowded(&self) -> bool {
        let waiting = self.waiting.iter().map(|post| post.delivery.addressee);
        let members = self.sent.iter().map(|(_, member)| *member).chain(waiting).flatten();
        self.sent.len() + self.len() >= CROWD && members.unique().nth(CROWD - 1).is_some()
    }

    /// A later board of the same game shows the turn as well as an earlier one.
    fn drop_superseded(&mut self) {
        let mut kept: VecDeque<QueuedPost> = VecDeque::new();
        while let Some(earlier) = self.waiting.pop_back() {
            let game = earlier.delivery.board_of;
            match kept.iter_mut().find(|later| game.is_some() && later.delivery.board_of == game) {
                Some(later) if later.delivery.turns.is_empty() => {
                    later.delivery.turns = earlier.delivery.turns;
                }
                Some(_) => {}
                None => kept.push_front(earlier),
            }
        }
        self.waiting = kept;
    }
}

impl Batch {
    pub fn message(&self) -> &Reply {
        self.merged.as_deref().unwrap_or(&self.parts[0].reply)
    }

    /// What is kept up to date travels alone.
    pub fn live(&self) -> Option<&Delivery> {
        Some(&self.parts[0].delivery).filter(|delivery| delivery.live.is_some())
    }

    pub fn nonce(&self) -> Nonce {
        match &self.parts[..] {
            [only] => only.nonce,
            several => Nonce::of(several.iter().map(|part| part.nonce).collect_vec()),
        }
    }
}
