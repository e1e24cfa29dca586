//! Refusing rows and columns that are off the board, as they are when a user counts from 1.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, Unexpected, Visitor};

use crate::api::problem::Problem;
use crate::input::drawing::is_blank;
use crate::queens::{Square, ensure_on_board};

/// A message has room for a list of this many columns or squares.
const MAX_ITEMS_SHOWN: usize = 32;

/// The column of one row's queen, or a gap. Lists of them can be huge, so a gap takes no extra room.
#[derive(Clone, Copy)]
pub(super) struct Column(u32);

impl Column {
    const GAP: Self = Self(u32::MAX);

    pub fn get(self) -> Option<u32> {
        (self.0 != Self::GAP.0).then_some(self.0)
    }
}

/// Refuses `squares` if one is off the board.
pub(super) fn ensure_squares(
    n: u32,
    field: &'static str,
    squares: &[Square],
) -> Result<(), Problem> {
    ensure_on_board(n, field, squares.iter().copied()).map_err(|error| {
        let numbers = squares.iter().flat_map(|square| [square.row, square.col]);
        let items = squares.iter().map(|it| format!("[{},{}]", it.row - 1, it.col - 1));
        refusal(error, n, numbers, items)
    })
}

/// Refuses `columns`, each of which is its row's queen or a gap, if one is off the board.
pub(super) fn ensure_columns(
    n: u32,
    field: &'static str,
    columns: impl Iterator<Item = Option<u32>> + Clone,
) -> Result<(), Problem> {
    ensure_on_board(n, field, queens_in(columns.clone())).map_err(|error| {
        let items =
            columns.clone().map(|col| col.map_or("null".into(), |col| (col - 1).to_string()));
        refusal(error, n, columns.flatten(), items)
    })
}

pub(super) fn queens_in(
    columns: impl Iterator<Item = Option<u32>> + Clone,
) -> impl Iterator<Item = Square> + Clone {
    (0..).zip(columns).filter_map(|(row, col)| Some(Square { row, col: col? }))
}

/// `from_zero` makes the items of the list with 1 taken off each of its `numbers`.
fn refusal(
    error: impl fmt::Display,
    n: u32,
    mut numbers: impl Iterator<Item = u32>,
    from_zero: impl Iterator<Item = String>,
) -> Problem {
    if !numbers.all(|number| (1..=n).contains(&number)) {
        return Problem::unprocessable(error);
    }
    let items: Vec<_> = from_zero.take(MAX_ITEMS_SHOWN + 1).collect();
    let way_out = match items.len() {
        ..=MAX_ITEMS_SHOWN => format!("counted from 0 it is [{}]", items.join(",")),
        _ => "subtract 1 from each number".to_owned(),
    };
    Problem::unprocessable(format_args!(
        "{error}. It seems that this list counts from 1; {way_out}"
    ))
}

impl<'de> Deserialize<'de> for Column {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ColumnVisitor)
    }
}

struct ColumnVisitor;

impl Visitor<'_> for ColumnVisitor {
    type Value = Column;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a column from 0, or null or -1 for a row with no queen")
    }

    fn visit_u64<E: Error>(self, col: u64) -> Result<Column, E> {
        let column = u32::try_from(col).map_or(Column::GAP, Column);
        column.get().map(Column).ok_or_else(|| E::invalid_value(Unexpected::Unsigned(col), &self))
    }

    fn visit_i64<E: Error>(self, col: i64) -> Result<Column, E> {
        (col == -1)
            .then_some(Column::GAP)
            .ok_or_else(|| E::invalid_value(Unexpected::Signed(col), &self))
    }

    fn visit_f64<E: Error>(self, col: f64) -> Result<Column, E> {
        (col == -1.0)
            .then_some(Column::GAP)
            .ok_or_else(|| E::invalid_type(Unexpected::Float(col), &self))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Column, E> {
        is_blank(text)
            .then_some(Column::GAP)
            .ok_or_else(|| E::invalid_type(Unexpected::Str(text), &self))
    }

    fn visit_unit<E: Error>(self) -> Result<Column, E> {
        Ok(Column::GAP)
    }
}
