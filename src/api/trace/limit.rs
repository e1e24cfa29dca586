//! How many events one reply holds.

use serde::Deserialize;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::api::limit::{self, Limit};
use crate::api::problem::Problem;
use crate::api::schema::integer;
use crate::trace::Trace;

/// Enough for the whole eight-queens trace.
const DEFAULT_EVENTS: u64 = 10_000;

/// About 10 MB of JSON.
const MAX_EVENTS: u64 = 100_000;

/// A trace's `limit`.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(in crate::api) struct EventLimit(Limit);

impl Default for EventLimit {
    fn default() -> Self {
        Self(Limit::AtMost(DEFAULT_EVENTS))
    }
}

impl EventLimit {
    /// How many events to keep.
    pub(super) fn events(self) -> Result<u64, Problem> {
        match self.0 {
            Limit::All => Ok(MAX_EVENTS),
            Limit::AtMost(events) if events <= MAX_EVENTS => Ok(events),
            Limit::AtMost(events) => Err(Problem::unprocessable(format!(
                "limit: must be from 0 to {MAX_EVENTS}, not {events}; page through more with offset"
            ))),
        }
    }

    /// Refuses a page that is less than the `all` that was asked for.
    pub(super) fn check<Outcome>(self, page: &Trace<Outcome>) -> Result<(), Problem> {
        if self.0 != Limit::All || page.next_offset().is_none() {
            return Ok(());
        }
        Err(Problem::unprocessable(format!(
            "limit: this run has {} events, and one reply holds at most {MAX_EVENTS}; \
             give a number, and page with offset",
            page.totals().events
        )))
    }
}

impl PartialSchema for EventLimit {
    fn schema() -> RefOr<Schema> {
        let description = format!(
            "The most events to return, {DEFAULT_EVENTS} by default; 0 gives just the summary. \
             `all` is refused if that is more than {MAX_EVENTS}."
        );
        limit::schema(integer(0..=MAX_EVENTS, "A number of events."), description).into()
    }
}

impl ToSchema for EventLimit {}
