//! Statements and rows, in the few types that both databases share.

use std::{borrow::Cow, fmt, str::FromStr};

use crate::{
    ids::{ChannelId, MemberId, ServerId},
    store::{Result, error::unreadable},
    time::{Day, Timestamp},
};

/// A statement, and the values of its `$1`, `$2` and so on.
#[derive(Clone)]
pub(in crate::store) struct Sql {
    pub text: Cow<'static, str>,
    pub values: Vec<Value>,
}

macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::engine::Sql {
            text: $text.into(),
            values: vec![$($crate::store::engine::Value::from($value)),*],
        }
    };
}
pub(in crate::store) use sql;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::store) enum Value {
    Null,
    Integer(i64),
    Real(f64),
    Text(String),
    Bytes(Vec<u8>),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => f.write_str("NULL"),
            Self::Integer(number) => write!(f, "{number}"),
            Self::Real(number) => write!(f, "{number:?}"),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::Bytes(bytes) => write!(f, "{bytes:?}"),
        }
    }
}

/// A type that can be read from one column.
pub(in crate::store) trait Column: Sized {
    fn read(value: &Value) -> Result<Self>;
}

macro_rules! columns {
    ($($kind:ty: $variant:ident, $write:expr, $read:expr;)*) => {$(
        impl From<$kind> for Value {
            fn from(plain: $kind) -> Self {
                let write: fn($kind) -> _ = $write;
                Self::$variant(write(plain))
            }
        }

        impl Column for $kind {
            fn read(value: &Value) -> Result<Self> {
                let read = match value {
                    Value::$variant(stored) => Some(stored.to_owned()).and_then($read),
                    _ => None,
                };
                read.ok_or_else(|| unreadable("the value is of the wrong kind, or out of range"))
            }
        }
    )*};
}

columns! {
    i64: Integer, |number| number, Some;
    u8: Integer, i64::from, |number| number.try_into().ok();
    u16: Integer, i64::from, |number| number.try_into().ok();
    u32: Integer, i64::from, |number| number.try_into().ok();
    u64: Integer, u64::cast_signed, |number| Some(number.cast_unsigned());
    usize: Integer, |number| number as i64, |number| number.try_into().ok();
    bool: Integer, i64::from, |number| Some(number != 0);
    f64: Real, |number| number, |number| number.is_finite().then_some(number);
    String: Text, |text| text, Some;
    Vec<u8>: Bytes, |bytes| bytes, Some;
    ChannelId: Integer, |id| id.0.cast_signed(), |id| Some(Self(id.cast_unsigned()));
    MemberId: Integer, |id| id.0.cast_signed(), |id| Some(Self(id.cast_unsigned()));
    ServerId: Integer, |id| id.0.cast_signed(), |id| Some(Self(id.cast_unsigned()));
    Timestamp: Integer, |time| time.0, |time| Some(Self(time));
    Day: Integer, |day| day.0, |day| Some(Self(day));
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, T::into)
    }
}

impl<T: Column> Column for Option<T> {
    fn read(value: &Value) -> Result<Self> {
        (*value != Value::Null).then(|| T::read(value)).transpose()
    }
}

impl Column for Value {
    fn read(value: &Value) -> Result<Self> {
        Ok(value.clone())
    }
}

pub(in crate::store) struct Row<'a> {
    pub names: &'a [String],
    pub values: Vec<Value>,
}

impl Row<'_> {
    pub fn get<T: Column>(&self, name: &str) -> Result<T> {
        let place = self.names.iter().position(|known| known == name);
        let value = place.ok_or_else(|| unreadable("there is no such column"));
        let value = value.and_then(|place| T::read(&self.values[place]));
        value.map_err(|cause| unreadable(format_args!("{name}: {cause}")))
    }

    pub fn parse<T: FromStr<Err: fmt::Display>>(&self, name: &str) -> Result<T> {
        let parsed = self.get::<String>(name)?.parse();
        parsed.map_err(|cause| unreadable(format_args!("{name}: {cause}")))
    }

    pub fn json<T: serde::de::DeserializeOwned>(&self, name: &str) -> Result<T> {
        let parsed = serde_json::from_str(&self.get::<String>(name)?);
        parsed.map_err(|cause| unreadable(format_args!("{name}: {cause}")))
    }
}
