//! The time that a puzzle job may take.

use std::time::Duration;

use serde::Deserialize;
use utoipa::ToSchema;
use utoipa::openapi::schema::ObjectBuilder;

use crate::api::context::Context;
use crate::api::problem::Problem;
use crate::api::schema;
use crate::budget::{Budget, Stopped};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Deserialize, ToSchema)]
pub(super) struct PuzzleTimeout {
    #[schema(schema_with = timeout_schema)]
    timeout_ms: Option<u64>,
}

fn timeout_schema() -> ObjectBuilder {
    schema::timeout_ms(DEFAULT_TIMEOUT, "How long the work may take.")
}

impl PuzzleTimeout {
    pub fn budget(&self, context: &Context) -> Result<Budget, Problem> {
        Ok(context.budget.within(context.time_limit(self.timeout_ms, DEFAULT_TIMEOUT)?))
    }
}

/// The result, or `None` if the time ran out, which a reply reports and is no problem.
pub(super) fn in_time<T>(result: Result<T, Stopped>) -> Result<Option<T>, Problem> {
    match result {
        Err(Stopped::OutOfTime) => Ok(None),
        result => Ok(Some(result?)),
    }
}
