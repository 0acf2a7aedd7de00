//! Which rows a process serves.

use super::engine::{Sql, sql};
use crate::settings::Shards;

/// Discord's rule for shards, as a condition on a row. [`in_shards`] gives its three values.
pub(super) const IN_SHARDS: &str = "server_id / 4194304 % $1 BETWEEN $2 AND $3";

pub(super) fn in_shards(text: String, shards: Shards) -> Sql {
    sql!(text, shards.total(), *shards.own().start(), *shards.own().end())
}
