//! Boards as people draw them and as programs print them.
//!
//! The reader finds the rows, and then the cells in them. Wherever a drawing can be taken in more
//! than one way, as when `---` may be a rule or a row, it tries each. It answers only if one
//! reading is sound, and otherwise names the two that are.
//!
//! ```
//! use queenside::input::drawing::{Drawing, Label, Shape};
//!
//! let drawing: Drawing<8> = "| red | red |\n|-----|-----|\n| red | tan |".parse()?;
//! let grid = drawing.read::<Label>(Shape::SQUARE)?;
//! assert_eq!((grid.rows, grid.cells[3]), (2, Label("tan")));
//! # Ok::<(), queenside::input::drawing::DrawingError>(())
//! ```

mod cells;
mod cut;
mod grid;
mod labels;
mod literal;
mod reading;
mod rows;
mod rules;
mod source;

use std::str::FromStr;

use serde::de::{Deserialize, Deserializer};

pub use grid::{Cell, DrawingError, Grid, Label, Shape, is_blank};
use source::Source;

/// A board of at most `MAX_SIDE` rows and columns, as it was written: as text, as an array of rows,
/// or as a flat or nested array of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing<const MAX_SIDE: usize>(Source);

impl<const MAX_SIDE: usize> Drawing<MAX_SIDE> {
    /// The longest text that is taken. It has room for the largest board in a box-drawn frame.
    pub const MAX_BYTES: usize = source::max_bytes(MAX_SIDE);

    /// The one grid of `shape` that the drawing can mean.
    pub fn read<'a, C: Cell<'a>>(&'a self, shape: Shape) -> Result<Grid<C>, DrawingError> {
        let shape = shape.up_to(MAX_SIDE);
        let attempts = rows::attempts::<C>(&self.0, shape)?.into_iter();
        reading::choose(attempts.map(|layouts| {
            layouts.iter().flat_map(|layout| cells::readings(layout, shape)).collect()
        }))
    }

    /// The forms that a drawing may take, for a field that `description` explains.
    #[cfg(feature = "service")]
    pub fn schema(description: &str) -> utoipa::openapi::schema::AnyOfBuilder {
        use utoipa::openapi::schema::{AnyOfBuilder, ArrayBuilder, ObjectBuilder, Type};
        let plain = |kind| ObjectBuilder::new().schema_type(kind);
        let text = || plain(Type::String).max_length(Some(Self::MAX_BYTES));
        let others = [Type::Integer, Type::Boolean, Type::Null];
        let cell = || {
            others
                .clone()
                .map(plain)
                .into_iter()
                .fold(AnyOfBuilder::new().item(text()), AnyOfBuilder::item)
        };
        let list = |item| ArrayBuilder::new().items(item).max_items(Some(MAX_SIDE * MAX_SIDE));
        AnyOfBuilder::new()
            .item(text())
            .item(list(cell().item(list(cell()))))
            .description(Some(description))
    }
}

impl<const MAX_SIDE: usize> FromStr for Drawing<MAX_SIDE> {
    type Err = DrawingError;

    fn from_str(text: &str) -> Result<Self, DrawingError> {
        literal::read(Source::from_text(text, MAX_SIDE)?).map(Self)
    }
}

/// Asks for a string, so that the digits of a query keep their leading zeros. The
/// [request reader](super::Shape::read) answers with whatever JSON was given.
impl<'de, const MAX_SIDE: usize> Deserialize<'de> for Drawing<MAX_SIDE> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let source = Source::deserialize(deserializer, MAX_SIDE)?;
        literal::read(source).map(Self).map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests;
