//! How `openapi.yaml` describes a square.

use utoipa::openapi::{ArrayBuilder, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::api::schema::integer;
use crate::queens::{MAX_N, Square};

impl PartialSchema for Square {
    fn schema() -> RefOr<Schema> {
        ArrayBuilder::new()
            .description(Some("A square, as `[row, col]`."))
            .items(integer(0..=u64::from(MAX_N) - 1, "A row or a column."))
            .min_items(Some(2))
            .max_items(Some(2))
            .examples([[4, 1]])
            .into()
    }
}

impl ToSchema for Square {}
