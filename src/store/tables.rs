//! Every table, with its owners and its lifetime. Erasing, pruning, inspecting and copying all go by this.

use std::time::Duration;

use itertools::Itertools;

use super::{
    Uptime, arena_results, arenas, assignments, classes, daily, daily_posts,
    damage::{AnyTable, SqlTable},
    leaders, load, marks, owed, polls, rivalries, settings, standing, uptimes,
};
use crate::{referee::Assignment, standing::Role};
use Lifetime::{For, OfOwners, OfResults, TwoDays};
use Owner::{Channel, Class, LooseChannel, Member, Mention, Outlasts, Row, Server, Special};

const POLLS_LAST: Duration = Duration::from_hours(30 * 24);

pub(super) struct Table {
    pub rows: &'static dyn AnyTable,
    pub owners: &'static [Owner],
    pub lifetime: Lifetime,
}

/// What a row goes with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    /// The member in this column.
    Member(&'static str),
    /// The row stays, and only this column is emptied when its member is erased.
    Mention(&'static str),
    /// The row of `channels` that `channel_id` refers to, which stays for as long as this does.
    Channel,
    /// The same, but a thread's row goes only with the channel that the thread is in.
    Class,
    /// The channel in `channel_id`, which may have no row of its own.
    LooseChannel,
    /// The server in `server_id`.
    Server,
    /// A row of this table, by a foreign key that cascades.
    Row(&'static str),
    /// These columns name owners, but `erase.rs` has code of its own for the table.
    Special(&'static [&'static str]),
    /// This column names a place, and the row outlasts it.
    Outlasts(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lifetime {
    OfOwners,
    /// From the time in `ended_at`, for as long as the operator keeps finished games.
    OfResults,
    /// For so long from the time in this column.
    For(Duration, &'static str),
    /// Until the day in `day` is older than yesterday.
    TwoDays,
}

impl Table {
    pub fn name(&self) -> &'static str {
        self.rows.name()
    }

    pub fn has_children(&self) -> bool {
        TABLES.iter().any(|other| other.owners.contains(&Owner::Row(self.name())))
    }
}

impl Owner {
    pub fn member_column(self) -> Option<&'static str> {
        match self {
            Self::Member(column) | Self::Mention(column) => Some(column),
            Self::Channel
            | Self::Class
            | Self::LooseChannel
            | Self::Server
            | Self::Row(_)
            | Self::Special(_)
            | Self::Outlasts(_) => None,
        }
    }
}

pub(super) fn all() -> impl Iterator<Item = &'static Table> {
    TABLES.iter().chain(BOOKKEEPING)
}

pub(super) fn owned_by(owner: Owner) -> impl Iterator<Item = &'static str> {
    all().filter(move |table| table.owners.contains(&owner)).map(Table::name)
}

/// The condition that nothing refers to a row of `channels`.
pub(super) fn channel_is_empty() -> String {
    let holders = ["games"].into_iter().chain(owned_by(Channel)).chain(owned_by(Class));
    let is_empty =
        |table| format!("NOT EXISTS (SELECT 1 FROM {table} WHERE channel_id = channels.id)");
    holders.map(is_empty).join(" AND ")
}

const MEMBER: Owner = Member("member_id");

/// What members and their servers have made.
pub(super) static TABLES: &[Table] = &[
    table(&load::CHANNELS, &[Special(&["server_id"])], OfOwners),
    table(
        &load::GAMES,
        &[Special(&["channel_id", "server_id", "first_member", "second_member"])],
        OfResults,
    ),
    table(
        &load::OFFERS,
        &[Channel, Member("from_member"), Member("to_member"), Member("host_member")],
        OfOwners,
    ),
    table(&owed::OWED_RESULTS, &[Channel], OfResults),
    table(&settings::SETTINGS, &[LooseChannel, Server], OfOwners),
    table(&standing::MEMBERS, &[Member("id")], OfOwners),
    table(&standing::TOTALS, &[MEMBER], OfOwners),
    table(&standing::LESSONS, &[MEMBER], OfOwners),
    table(&standing::RATINGS, &[MEMBER, Server], OfOwners),
    table(&leaders::SERVER_MEMBERS, &[MEMBER, Server], OfOwners),
    table(&rivalries::RIVALRIES, &[MEMBER, Member("rival_id")], OfOwners),
    table(&daily::LADDERS, &[], For(daily::LADDERS_LAST, "begins_at")),
    table(&daily::CLIMBS, &[MEMBER], TwoDays),
    table(&daily::WEEKLY_POINTS, &[MEMBER, Server], OfOwners),
    table(&daily_posts::POSTS, &[LooseChannel, Server], TwoDays),
    table(&arenas::ARENAS, &[Channel, Mention("member_id")], OfOwners),
    table(&arenas::ENTRANTS, &[Row("arenas"), MEMBER, Mention("last_opponent")], OfOwners),
    table(&arenas::KICKED, &[Row("arenas"), MEMBER], OfOwners),
    table(&arena_results::FINISHED_ARENAS, &[Channel], OfResults),
    table(&arena_results::STANDINGS, &[Row("finished_arenas"), MEMBER], OfOwners),
    table(&classes::CLASS_MEMBERS, &[MEMBER, LooseChannel, Server], For(Role::LASTS, "last_at")),
    table(&assignments::ASSIGNMENTS, &[Class], For(Assignment::LASTS, "id")),
    table(&marks::TRIES, &[Row("assignments"), MEMBER], OfOwners),
    table(&polls::POLLS, &[Channel], For(POLLS_LAST, "id")),
    table(&polls::VOTES, &[Row("polls"), MEMBER], OfOwners),
    table(&plain("damaged_rows"), &[MEMBER, LooseChannel, Server], OfOwners),
    table(&plain("erased_members"), &[Special(&["member_id"])], OfOwners),
];

/// What the bot notes for itself. A database with nothing else counts as empty.
pub(super) static BOOKKEEPING: &[Table] = &[
    table(&plain("owner"), &[], OfOwners),
    table(&plain("joined_servers"), &[Server], OfOwners),
    table(&plain("missing_servers"), &[Server], OfOwners),
    table(&plain("outdated_channels"), &[Row("channels"), Outlasts("server_id")], OfOwners),
    table(&uptimes::UPTIMES, &[], For(Uptime::KEPT_FOR, "ended_at")),
    table(&uptimes::UNSHOWN_TURNS, &[LooseChannel, Server], OfOwners),
];

const fn table(rows: &'static dyn AnyTable, owners: &'static [Owner], lifetime: Lifetime) -> Table {
    Table { rows, owners, lifetime }
}

/// A table whose rows are never read as a whole, and so cannot be found damaged.
const fn plain(name: &'static str) -> SqlTable<()> {
    SqlTable { name, key: &[], read: |_| Ok(()) }
}
