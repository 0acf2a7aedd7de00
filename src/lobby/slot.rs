//! A channel's place in the map: its latest stored state, and what is waiting to be done to it.

use std::{collections::VecDeque, sync::Arc};

use tokio::{sync::oneshot, time::Instant};

use crate::{
    chat::{Channel, Request},
    ids::Place,
    referee::Turn,
    time::Timestamp,
    view::Reply,
};

pub(super) struct Slot {
    pub channel: Arc<Channel>,
    /// Whether the store is known to hold just this.
    pub is_current: bool,
    /// There is one while, and only while, a worker runs.
    pub inbox: Option<VecDeque<Job>>,
    /// One entry for each board or warning of a running turn that has not arrived in good time.
    pub unshown: Vec<Turn>,
    /// When a move here may last have been turned away through no fault of its player.
    pub failed_at: Option<Timestamp>,
    pub alarm: Option<Timestamp>,
}

pub(super) enum Job {
    Answer(Box<Question>),
    /// Sees to whatever is due.
    Wake,
    Reload,
}

pub(super) struct Question {
    pub request: Request,
    /// Without one, the answer is posted in the channel.
    pub reply_to: Option<oneshot::Sender<Reply>>,
    pub asked_at: Instant,
}

impl Slot {
    pub fn new(place: Place) -> Self {
        let channel = Arc::new(Channel::new(place));
        Self {
            channel,
            is_current: false,
            inbox: None,
            unshown: Vec::new(),
            failed_at: None,
            alarm: None,
        }
    }

    /// Takes on what has just been stored or loaded.
    pub fn replace(&mut self, channel: Arc<Channel>) {
        let added = channel.games.len() as f64 - self.channel.games.len() as f64;
        if added != 0.0 {
            metrics::gauge!("nimbot_live_games").increment(added);
        }
        self.unshown
            .retain(|turn| channel.game(turn.game).and_then(|game| game.turn()) == Some(*turn));
        (self.channel, self.is_current) = (channel, true);
    }

    pub fn distrust(&mut self, now: Timestamp) {
        self.is_current = false;
        self.failed_at = Some(now);
    }
}
