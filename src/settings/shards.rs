use std::{fmt, ops::RangeInclusive, str::FromStr};

use crate::ids::ServerId;

/// One process's share of Discord's shards, written `0-1/4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shards {
    first: u32,
    last: u32,
    total: u32,
}

/// One shard. Which servers it has depends on the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    pub number: u32,
    pub total: u32,
}

impl Shard {
    pub fn holds(self, server: Option<ServerId>) -> bool {
        Shards::all(self.total).of(server) == self.number
    }
}

impl Shards {
    pub fn all(total: u32) -> Self {
        let total = total.max(1);
        Self { first: 0, last: total - 1, total }
    }

    pub fn own(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    pub fn total(self) -> u32 {
        self.total
    }

    /// Discord's rule, which sends direct messages to shard 0.
    pub fn of(self, server: Option<ServerId>) -> u32 {
        server.map_or(0, |server| ((server.0 >> 22) % u64::from(self.total)) as u32)
    }
}

impl FromStr for Shards {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (own, total) = text.split_once('/')?;
            let (first, last) = own.split_once(['-', '–']).unwrap_or((own, own));
            let [first, last, total] =
                [first, last, total].map(|number| number.trim().parse().ok());
            let shards = Self { first: first?, last: last?, total: total? };
            if shards.first <= shards.last && shards.last < shards.total {
                Some(shards)
            } else {
                None
            }
        };
        read().ok_or("write FIRST-LAST/TOTAL with shards counted from 0, such as 0-1/4")
    }
}

impl fmt::Display for Shards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}/{}", self.first, self.last, self.total)
    }
}
