//! Plain values to and from the only column types that both databases share.

use std::{error::Error, str::FromStr};

use serde::{Serialize, de::DeserializeOwned};
use sqlx::{
    Any, Database, Decode, Encode, Type,
    any::{AnyTypeInfo, AnyValueRef},
    encode::IsNull,
    error::BoxDynError,
};

use crate::{
    ids::{ChannelId, MemberId, ServerId},
    settings::Shards,
};

macro_rules! as_bigint {
    ($($id:ident),*) => {$(
        impl Type<Any> for $id {
            fn type_info() -> AnyTypeInfo {
                <i64 as Type<Any>>::type_info()
            }
        }

        impl Encode<'_, Any> for $id {
            fn encode_by_ref(&self, buffer: &mut <Any as Database>::ArgumentBuffer) -> Result<IsNull, BoxDynError> {
                Encode::<Any>::encode(self.0.cast_signed(), buffer)
            }
        }

        impl Decode<'_, Any> for $id {
            fn decode(value: AnyValueRef) -> Result<Self, BoxDynError> {
                <i64 as Decode<Any>>::decode(value).map(|id| Self(id.cast_unsigned()))
            }
        }
    )*};
}

as_bigint!(ChannelId, MemberId, ServerId);

/// Stands for direct messages.
pub(super) const NO_SERVER: ServerId = ServerId(0);

/// Discord's rule for shards, as a condition on a row. [`for_shards`] gives its three values.
macro_rules! in_own_shards {
    () => {
        " server_id / 4194304 % $1 BETWEEN $2 AND $3 "
    };
}
pub(super) use in_own_shards;

pub(super) type Query = sqlx::query::Query<'static, Any, sqlx::any::AnyArguments>;

pub(super) fn for_shards(sql: &'static str, shards: Shards) -> Query {
    let values = [shards.total(), *shards.own().start(), *shards.own().end()];
    values.into_iter().fold(sqlx::query(sql), |query, value| query.bind(i64::from(value)))
}

pub(super) fn count<T: TryFrom<i64, Error: Error + Send + Sync + 'static>>(
    stored: i64,
) -> sqlx::Result<T> {
    stored.try_into().map_err(sqlx::Error::decode)
}

pub(super) fn parse<T: FromStr<Err: Error + Send + Sync + 'static>>(
    stored: &str,
) -> sqlx::Result<T> {
    stored.parse().map_err(sqlx::Error::decode)
}

pub(super) fn from_json<T: DeserializeOwned>(stored: &str) -> sqlx::Result<T> {
    serde_json::from_str(stored).map_err(sqlx::Error::decode)
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored values are plain numbers, lists and text")
}

pub(super) fn unreadable(what: &str) -> sqlx::Error {
    sqlx::Error::Decode(format!("a stored {what} makes no sense").into())
}
