//! How many solutions one reply holds.

use serde::{Deserialize, Serialize};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::format::Format;
use crate::api::limit::{self, Limit};
use crate::api::problem::Problem;
use crate::api::schema::integer;

/// Browsers ask for JSON, and would hang on all the solutions of a larger board than this.
const WHOLE_JSON_UP_TO: u32 = 16;
const JSON_PAGE: u64 = 1000;

/// A list's `limit`.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub(super) struct ListLimit(pub Limit);

impl ListLimit {
    /// The most solutions to list, if there is a most.
    pub fn resolve(
        given: Option<Self>,
        n: u32,
        is_random: bool,
        format: Format,
    ) -> Result<Option<u64>, Problem> {
        match given.map(|given| given.0) {
            Some(Limit::AtMost(0)) => Err(Problem::unprocessable(
                "limit: must be at least 1, or all; for the number of solutions alone, use /queens/{n}/count",
            )),
            Some(Limit::AtMost(limit)) => Ok(Some(limit)),
            None if is_random => Ok(Some(1)),
            None if format == Format::Json && n > WHOLE_JSON_UP_TO => Ok(Some(JSON_PAGE)),
            None | Some(Limit::All) => Ok(None),
        }
    }
}

impl PartialSchema for ListLimit {
    fn schema() -> RefOr<Schema> {
        let description = format!(
            "The most solutions to list. In `lex` order the default is `all`, except {JSON_PAGE} \
             for `json` above n = {WHOLE_JSON_UP_TO}. In `random` order it is 1."
        );
        let number = integer(1..=u64::MAX, "A number of solutions.");
        limit::schema(number, description).examples([5]).into()
    }
}

impl ToSchema for ListLimit {}
