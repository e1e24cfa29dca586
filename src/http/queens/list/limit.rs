//! The `limit` option: a number, or `all`.

use std::fmt;

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::openapi::{ObjectBuilder, OneOfBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::options::Order;
use crate::http::Problem;
use crate::queens::list::Format;

const ALL: &str = "all";

/// Browsers ask for JSON, and would hang on all the solutions of a larger board than this.
const WHOLE_JSON_UP_TO: u32 = 16;
const JSON_PAGE: u64 = 1000;

#[derive(Clone, Copy)]
pub(super) enum Limit {
    AtMost(u64),
    All,
}

impl Limit {
    /// The most solutions to list, if there is a most.
    pub fn resolve(
        given: Option<Self>,
        n: u32,
        order: Order,
        format: Format,
    ) -> Result<Option<u64>, Problem> {
        match given {
            Some(Self::AtMost(0)) => Err(Problem::unprocessable(
                "limit: must be at least 1, or all; for the number of solutions alone, use /queens/{n}/count",
            )),
            Some(Self::AtMost(limit)) => Ok(Some(limit)),
            None if order == Order::Random => Ok(Some(1)),
            None if format == Format::Json && n > WHOLE_JSON_UP_TO => Ok(Some(JSON_PAGE)),
            None | Some(Self::All) => Ok(None),
        }
    }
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
        write!(f, "a whole number from 1, or `{ALL}`")
    }

    fn visit_u64<E: Error>(self, limit: u64) -> Result<Limit, E> {
        Ok(Limit::AtMost(limit))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Limit, E> {
        let is_all = text.trim().eq_ignore_ascii_case(ALL);
        is_all.then_some(Limit::All).ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}

impl PartialSchema for Limit {
    fn schema() -> RefOr<Schema> {
        let description = format!(
            "The most solutions to list. In `lex` order the default is `{ALL}`, except {JSON_PAGE} \
             for `json` above n = {WHOLE_JSON_UP_TO}. In `random` order it is 1."
        );
        OneOfBuilder::new()
            .item(ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(1)))
            .item(ObjectBuilder::new().schema_type(Type::String).enum_values(Some([ALL])))
            .description(Some(description))
            .examples([5])
            .into()
    }
}

impl ToSchema for Limit {}
