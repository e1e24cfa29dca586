//! A seed that is a number or a short text, such as a date.

use std::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::openapi::schema::{AnyOfBuilder, ObjectBuilder, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::api::context::fresh_seed;
use crate::api::schema::integer;
use crate::random::seed_from_text;

const MAX_CHARS: usize = 200;

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum PuzzleSeed {
    Number(u64),
    Text(String),
}

impl PuzzleSeed {
    pub fn fresh() -> Self {
        Self::Number(fresh_seed())
    }

    pub fn value(&self) -> u64 {
        match self {
            Self::Number(number) => *number,
            Self::Text(text) => seed_from_text(text),
        }
    }
}

impl<'de> Deserialize<'de> for PuzzleSeed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SeedVisitor)
    }
}

struct SeedVisitor;

impl Visitor<'_> for SeedVisitor {
    type Value = PuzzleSeed;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a whole number, or a text of up to {MAX_CHARS} characters")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<PuzzleSeed, E> {
        Ok(PuzzleSeed::Number(number))
    }

    fn visit_i64<E: Error>(self, negative: i64) -> Result<PuzzleSeed, E> {
        Ok(PuzzleSeed::Text(negative.to_string()))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<PuzzleSeed, E> {
        match text.chars().count() {
            0..=MAX_CHARS => Ok(PuzzleSeed::Text(text.to_owned())),
            length => Err(E::invalid_length(length, &self)),
        }
    }
}

impl PartialSchema for PuzzleSeed {
    fn schema() -> RefOr<Schema> {
        AnyOfBuilder::new()
            .item(integer(0..=u64::MAX, "A number.").minimum(Some(i64::MIN)))
            .item(ObjectBuilder::new().schema_type(Type::String).max_length(Some(MAX_CHARS)))
            .description(Some(
                "A number or a text, such as a date. With the same options and release, it picks \
                 the same puzzle on any machine.",
            ))
            .into()
    }
}

impl ToSchema for PuzzleSeed {}
