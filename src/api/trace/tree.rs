//! The option `tree`: a game tree as text, or as nested JSON arrays.

use std::fmt::{self, Display, Write};

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};
use serde_json::json;
use utoipa::openapi::schema::{AnyOfBuilder, ArrayBuilder, ObjectBuilder, SchemaType, Type};

use crate::api::problem::Problem;
use crate::game::{GameTree, TreeError};

/// Room for the largest tree, with long numbers and indentation. Longer text is not kept.
const MAX_TEXT_BYTES: usize = 100 * GameTree::MAX_NODES;

/// Either form as text, so that one reader checks both.
pub(super) struct WrittenTree(String);

impl WrittenTree {
    pub fn read(&self) -> Result<GameTree, Problem> {
        let is_whole = self.0.len() <= MAX_TEXT_BYTES;
        let tree = if is_whole { self.0.parse() } else { Err(TreeError::TooLarge) };
        tree.map_err(|error| match error {
            TreeError::Unreadable(_) => Problem::malformed(format_args!("tree: {error}")),
            _ => Problem::unprocessable(format_args!("tree: {error}")),
        })
    }

    pub fn schema() -> AnyOfBuilder {
        let description = format!(
            "With `game=tree`: nested arrays, whose leaves are values for MAX, who moves first. \
             At most {} nodes, and {} moves deep.",
            GameTree::MAX_NODES,
            GameTree::MAX_DEPTH
        );
        let text = ObjectBuilder::new().schema_type(Type::String);
        let subtree =
            ObjectBuilder::new().schema_type(SchemaType::from_iter([Type::Array, Type::Number]));
        AnyOfBuilder::new()
            .item(text.examples([json!("[[3,12,8],[2,4,6],[14,5,2]]")]))
            .item(ArrayBuilder::new().items(subtree).min_items(Some(1)))
            .item(ObjectBuilder::new().schema_type(Type::Number))
            .description(Some(description))
    }

    fn append<E: Error>(&mut self, piece: impl Display) -> Result<(), E> {
        if self.0.len() > MAX_TEXT_BYTES {
            return Ok(());
        }
        write!(self.0, "{piece} ").map_err(E::custom)
    }
}

impl<'de> Deserialize<'de> for WrittenTree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut tree = Self(String::new());
        deserializer.deserialize_any(&mut tree).map(|()| tree)
    }
}

impl<'de> DeserializeSeed<'de> for &mut WrittenTree {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut WrittenTree {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("nested arrays of numbers, such as [[3,12,8],[2,4,6]]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut children: A) -> Result<(), A::Error> {
        self.append('[')?;
        while children.next_element_seed(&mut *self)?.is_some() {}
        self.append(']')
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.append(text)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        self.append(number)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<(), E> {
        self.append(number)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        self.append(number)
    }
}
