//! Building and reading the schemas of options and replies.

use std::ops::RangeInclusive;
use std::time::Duration;

use utoipa::ToSchema;
use utoipa::openapi::schema::{ObjectBuilder, Type};
use utoipa::openapi::{RefOr, Schema};

/// Schemas that others refer to by name.
pub type Definitions = Vec<(String, RefOr<Schema>)>;

pub fn definitions_of<T: ToSchema>() -> Definitions {
    let mut definitions = Vec::new();
    T::schemas(&mut definitions);
    definitions
}

/// The schema of a whole number, for `schema_with`. It lets a limit's constant reach the document.
pub fn integer(range: RangeInclusive<u64>, description: &str) -> ObjectBuilder {
    ObjectBuilder::new()
        .schema_type(Type::Integer)
        .minimum(Some(*range.start()))
        .maximum(Some(*range.end()))
        .description(Some(description))
}

/// The schema of `timeout_ms`, for a route that waits `default` unless told.
pub fn timeout_ms(default: Duration, meaning: &str) -> ObjectBuilder {
    let description = format!("{meaning} In milliseconds; a server caps it at `--max-timeout-ms`.");
    integer(1..=u32::MAX.into(), &description).default(Some((default.as_millis() as u64).into()))
}
