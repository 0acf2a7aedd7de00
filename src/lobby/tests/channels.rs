//! Discord's side of a test: channels that show what they are sent, and can be made to misbehave.

use std::{
    collections::{HashMap, VecDeque},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

use crate::{
    chat::MissingPermission,
    ids::{ChannelId, EventId, MemberId, ServerId},
    lobby::{Courier, Nonce, Screen, SendError},
    settings::Barrier,
    view::Reply,
};

const NONCE_LIFE: Duration = Duration::from_mins(3);

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Fails,
    /// The message is shown, and its confirmation is lost.
    FailsAfterLanding,
    Hangs,
    /// The bot lacks a permission.
    Refuses,
    /// Something other than Discord answers.
    IsFiltered,
    IsGone,
    Panics,
}

#[derive(Clone)]
pub struct Shown {
    pub channel: ChannelId,
    pub reply: Reply,
    pub at: Instant,
}

/// Discord's side of the channels, which outlasts a restart.
#[derive(Default)]
pub struct Channels {
    pub shown: Vec<Shown>,
    /// Changes to private boards, and whose each is.
    pub changed: Vec<(MemberId, Shown)>,
    /// Edits of public messages.
    pub edited: Vec<Shown>,
    /// The next so many changes are refused.
    pub refused_changes: usize,
    /// Until then, no message can be changed.
    pub edits_fail_until: Option<Instant>,
    /// Each is spent on one try.
    pub faults: HashMap<ChannelId, VecDeque<Fault>>,
    pub tries: usize,
    pub names: HashMap<MemberId, String>,
    pub takes_five_in_five_seconds: bool,
    /// Every post is refused, and every interaction says why.
    pub missing_permission: Option<MissingPermission>,
    /// When each was first used.
    nonces: HashMap<Nonce, Instant>,
}

pub struct Line {
    pub channels: Arc<Mutex<Channels>>,
    pub is_cut: AtomicBool,
}

pub struct PrivateBoard {
    pub line: Arc<Line>,
    pub channel: ChannelId,
    pub member: MemberId,
}

impl Screen for PrivateBoard {
    fn show<'a>(&'a self, reply: &'a Reply) -> BoxFuture<'a, Result<(), SendError>> {
        Box::pin(async move {
            let mut channels = self.line.channels.lock();
            if self.line.is_cut.load(Relaxed) || channels.refused_changes > 0 {
                channels.refused_changes = channels.refused_changes.saturating_sub(1);
                return Err(SendError::Refused("404".to_owned()));
            }
            channels.take_edit()?;
            let shown = Shown { channel: self.channel, reply: reply.clone(), at: Instant::now() };
            channels.changed.push((self.member, shown));
            Ok(())
        })
    }

    fn id(&self) -> BoxFuture<'_, Option<EventId>> {
        Box::pin(async { None })
    }
}

pub struct PublicMessage {
    pub line: Arc<Line>,
    pub channel: ChannelId,
}

impl Screen for PublicMessage {
    fn show<'a>(&'a self, reply: &'a Reply) -> BoxFuture<'a, Result<(), SendError>> {
        Box::pin(async move {
            if self.line.is_cut.load(Relaxed) {
                return Ok(());
            }
            let mut channels = self.line.channels.lock();
            channels.take_edit()?;
            let shown = Shown { channel: self.channel, reply: reply.clone(), at: Instant::now() };
            channels.edited.push(shown);
            Ok(())
        })
    }

    /// Edits are kept by their channel, so any id will do.
    fn id(&self) -> BoxFuture<'_, Option<EventId>> {
        Box::pin(async { Some(EventId(1)) })
    }
}

impl Courier for Line {
    fn post_to_edit(
        self: Arc<Self>,
        channel: ChannelId,
        reply: &Reply,
        nonce: Nonce,
    ) -> BoxFuture<'_, Result<Option<Arc<dyn Screen>>, SendError>> {
        Box::pin(async move {
            self.post(channel, reply, nonce).await?;
            Ok(Some(Arc::new(PublicMessage { line: self, channel }) as _))
        })
    }

    fn message(self: Arc<Self>, channel: ChannelId, _: EventId) -> Option<Arc<dyn Screen>> {
        Some(Arc::new(PublicMessage { line: self, channel }))
    }

    fn names<'a>(
        &'a self,
        _: ServerId,
        members: &'a [MemberId],
        _: Duration,
    ) -> BoxFuture<'a, HashMap<MemberId, String>> {
        Box::pin(async {
            let known = &self.channels.lock().names;
            members
                .iter()
                .filter_map(|member| Some((*member, known.get(member)?.clone())))
                .collect()
        })
    }

    fn channel_names<'a>(
        &'a self,
        _: ServerId,
        channels: &'a [ChannelId],
    ) -> BoxFuture<'a, HashMap<ChannelId, String>> {
        Box::pin(async { channels.iter().map(|id| (*id, format!("année-{}", id.0))).collect() })
    }

    fn post<'a>(
        &'a self,
        channel: ChannelId,
        reply: &'a Reply,
        nonce: Nonce,
    ) -> BoxFuture<'a, Result<(), SendError>> {
        Box::pin(async move {
            if self.is_cut.load(Relaxed) {
                // A refusal would be stored, which a dead process cannot do.
                return std::future::pending().await;
            }
            let fault = self.channels.lock().try_to_show(channel, reply, nonce);
            match fault {
                None => return Ok(()),
                Some(Fault::Refuses) => {
                    return Err(SendError::Barred(Barrier::NoPermission, "403".to_owned()));
                }
                Some(Fault::IsFiltered) => return Err(SendError::Blocked("403".to_owned())),
                Some(Fault::IsGone) => return Err(SendError::ChannelGone),
                Some(Fault::Panics) => panic!("a bug in sending"),
                Some(Fault::Hangs) => sleep(Duration::from_secs(8)).await,
                Some(Fault::Fails | Fault::FailsAfterLanding) => {}
            }
            Err(SendError::Passing("502".to_owned()))
        })
    }
}

impl Channels {
    fn take_edit(&self) -> Result<(), SendError> {
        match self.edits_fail_until {
            Some(until) if Instant::now() < until => Err(SendError::Passing("502".to_owned())),
            _ => Ok(()),
        }
    }

    fn is_new(&mut self, nonce: Nonce) -> bool {
        self.nonces.retain(|_, used| used.elapsed() < NONCE_LIFE);
        let is_new = !self.nonces.contains_key(&nonce);
        self.nonces.entry(nonce).or_insert_with(Instant::now);
        is_new
    }

    fn try_to_show(&mut self, channel: ChannelId, reply: &Reply, nonce: Nonce) -> Option<Fault> {
        self.tries += 1;
        if self.missing_permission.is_some() {
            return Some(Fault::Refuses);
        }
        let recent =
            self.shown.iter().rev().take_while(|shown| shown.at.elapsed() < Duration::from_secs(5));
        if self.takes_five_in_five_seconds && recent.count() >= 5 {
            return Some(Fault::Fails);
        }
        let fault = self.faults.get_mut(&channel).and_then(VecDeque::pop_front);
        if matches!(fault, None | Some(Fault::FailsAfterLanding)) && self.is_new(nonce) {
            self.shown.push(Shown { channel, reply: reply.clone(), at: Instant::now() });
        }
        fault
    }
}
