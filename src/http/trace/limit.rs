//! How many events one reply holds.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, Unexpected, Visitor};
use utoipa::openapi::schema::{ObjectBuilder, OneOfBuilder, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::http::Problem;
use crate::http::openapi::integer;

/// Enough for the whole eight-queens trace.
const DEFAULT_EVENTS: u64 = 10_000;

/// About 10 MB of JSON.
pub(super) const MAX_EVENTS: u64 = 100_000;

/// A trace's `limit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::http) enum EventLimit {
    AtMost(u64),
    All,
}

impl Default for EventLimit {
    fn default() -> Self {
        Self::AtMost(DEFAULT_EVENTS)
    }
}

impl EventLimit {
    /// How many events to keep.
    pub(super) fn events(self) -> Result<u64, Problem> {
        match self {
            Self::All => Ok(MAX_EVENTS),
            Self::AtMost(events) if events <= MAX_EVENTS => Ok(events),
            Self::AtMost(events) => Err(Problem::unprocessable(format!(
                "limit: must be from 0 to {MAX_EVENTS}, not {events}; page through more with offset"
            ))),
        }
    }
}

impl<'de> Deserialize<'de> for EventLimit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LimitVisitor)
    }
}

struct LimitVisitor;

impl Visitor<'_> for LimitVisitor {
    type Value = EventLimit;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a whole number from 0 to {MAX_EVENTS}, or `all`")
    }

    fn visit_u64<E: de::Error>(self, events: u64) -> Result<EventLimit, E> {
        Ok(EventLimit::AtMost(events))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<EventLimit, E> {
        if text.trim().eq_ignore_ascii_case("all") {
            Ok(EventLimit::All)
        } else {
            Err(E::invalid_value(Unexpected::Str(text), &self))
        }
    }
}

impl PartialSchema for EventLimit {
    fn schema() -> RefOr<Schema> {
        let description = format!(
            "The most events to return, {DEFAULT_EVENTS} by default; 0 gives just the summary. \
             `all` is refused if that is more than {MAX_EVENTS}."
        );
        OneOfBuilder::new()
            .item(integer(0..=MAX_EVENTS, "A number of events."))
            .item(ObjectBuilder::new().schema_type(Type::String).enum_values(Some(["all"])))
            .description(Some(description))
            .into()
    }
}

impl ToSchema for EventLimit {}
