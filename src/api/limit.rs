//! The `limit` option: a number, or `all`. Each route has its own range and default.

use std::fmt;

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::openapi::{ObjectBuilder, OneOfBuilder, Type};

const ALL: &str = "all";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Limit {
    AtMost(u64),
    All,
}

/// The schema of a limit whose numbers are those of `number`.
pub(super) fn schema(number: ObjectBuilder, description: String) -> OneOfBuilder {
    OneOfBuilder::new()
        .item(number)
        .item(ObjectBuilder::new().schema_type(Type::String).enum_values(Some([ALL])))
        .description(Some(description))
}

impl Serialize for Limit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::AtMost(limit) => serializer.serialize_u64(limit),
            Self::All => serializer.serialize_str(ALL),
        }
    }
}

impl<'de> Deserialize<'de> for Limit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LimitVisitor)
    }
}

struct LimitVisitor;

impl Visitor<'_> for LimitVisitor {
    type Value = Limit;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a whole number that is not negative, or `{ALL}`")
    }

    fn visit_u64<E: Error>(self, limit: u64) -> Result<Limit, E> {
        Ok(Limit::AtMost(limit))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Limit, E> {
        let is_all = text.trim().eq_ignore_ascii_case(ALL);
        is_all.then_some(Limit::All).ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}
