//! Boards, in the forms in which people and front ends write them.

use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};

use super::{Mark, Parameter};
use crate::game::Mnk;

const MAX_SIDE: usize = Mnk::MAX_SIDE as usize;

/// The cells of the largest board.
pub const MAX_BOARD_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// Room for the largest board, generously spaced.
pub const MAX_BOARD_BYTES: usize = 4096;

const ROW_ENDS: [char; 6] = ['/', '\n', '\r', '|', ';', ','];

/// One cell of a written board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Empty,
    Mark(Mark),
    /// A stone of the player who moves first (0) or second (1).
    Player(usize),
}

/// A board as it was written: rows of cells, or cells with nothing to show where rows end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenBoard {
    rows: Vec<Vec<Cell>>,
    is_flat: bool,
}

impl WrittenBoard {
    /// The rows and columns, if the way it was written shows them.
    pub(super) fn size(&self) -> Option<(usize, usize)> {
        let cols = self.rows.iter().map(Vec::len).max()?;
        let sides = 1..=MAX_SIDE;
        (!self.is_flat && sides.contains(&cols) && sides.contains(&self.rows.len()))
            .then_some((self.rows.len(), cols))
    }

    /// The cells row by row, if they fill `rows` by `cols`.
    pub(super) fn cells(&self, rows: usize, cols: usize) -> Result<Vec<Cell>, String> {
        let cells = self.rows.concat();
        let misfit = if self.is_flat {
            (cells.len() != rows * cols).then(|| format!("has {} cells", cells.len()))
        } else if self.rows.len() != rows {
            Some(format!("has {} rows", self.rows.len()))
        } else {
            let odd = self.rows.iter().enumerate().find(|(_, row)| row.len() != cols);
            odd.map(|(index, row)| format!("row {index} has {} cells", row.len()))
        };
        if let Some(misfit) = misfit {
            return Err(format!(
                "{misfit}, but the game has {rows} rows of {cols}; write a dot for each empty cell \
                 and a / between rows (tic-tac-toe takes `rows` and `cols`, up to {MAX_SIDE})"
            ));
        }
        let has = |kind: fn(&Cell) -> bool| cells.iter().any(kind);
        if has(|cell| matches!(cell, Cell::Mark(_))) && has(|cell| matches!(cell, Cell::Player(_)))
        {
            return Err("mixes letters and numbers; use X and O, or 1 and 2".to_owned());
        }
        Ok(cells)
    }

    fn from_text(text: &str) -> Result<Self, String> {
        if text.trim_start().starts_with('[') {
            return serde_json::from_str(text).map_err(|error| error.to_string());
        }
        // Between commas there are either whole rows, or single cells that may be left blank.
        if text.contains(',') && text.split(',').all(|item| item.trim().chars().count() <= 1) {
            return Self::from_items(
                text.split(',').map(|item| Item::Text(item.to_owned())).collect(),
            );
        }
        let rows = text.split(ROW_ENDS).filter(|row| !row.trim().is_empty()).map(row_of);
        let rows: Vec<_> = rows.collect::<Result<_, _>>()?;
        Self { is_flat: rows.len() <= 1, rows }.unless_ambiguous(text.contains(' '))
    }

    fn from_items(items: Vec<Item>) -> Result<Self, String> {
        let is_flat = items.iter().all(Item::is_cell);
        let has_spaces =
            items.iter().any(|item| matches!(item, Item::Text(row) if row.contains(' ')));
        let rows = items.into_iter().map(|item| match item {
            Item::List(cells) => cells.into_iter().map(Item::into_cell).collect(),
            Item::Text(row) if !is_flat => row_of(&row),
            cell => Ok(vec![cell.into_cell()?]),
        });
        Self { rows: rows.collect::<Result<_, _>>()?, is_flat }.unless_ambiguous(has_spaces)
    }

    /// Spaces are skipped. If they stood for the empty cells, that leaves a full, misshapen board.
    fn unless_ambiguous(self, has_spaces: bool) -> Result<Self, String> {
        let is_full = !self.rows.iter().flatten().any(|cell| matches!(cell, Cell::Empty));
        let side = self.rows.len().max(Parameter::ROWS.default.into());
        let is_square = self.rows.len() == side && self.rows.iter().all(|row| row.len() == side);
        if has_spaces && is_full && !is_square && !self.is_flat {
            return Err("its spaces may stand for empty cells; write a dot for each empty cell, \
                        or leave the spaces out if the board is full"
                .to_owned());
        }
        Ok(self)
    }
}

fn row_of(text: &str) -> Result<Vec<Cell>, String> {
    text.chars().filter(|symbol| !symbol.is_whitespace()).map(cell_of).collect()
}

fn cell_of(symbol: char) -> Result<Cell, String> {
    match symbol {
        'X' | 'x' => Ok(Cell::Mark(Mark::X)),
        'O' | 'o' => Ok(Cell::Mark(Mark::O)),
        '.' | '-' | '_' => Ok(Cell::Empty),
        _ => Err(format!(
            "`{}` is not a cell; use the letters X and O, and a dot for an empty cell",
            symbol.escape_debug()
        )),
    }
}

/// A board, a row or a cell, before it is known which.
enum Item {
    Cell(Cell),
    Text(String),
    List(Vec<Item>),
}

impl Item {
    fn is_cell(&self) -> bool {
        match self {
            Self::Cell(_) => true,
            Self::Text(text) => text.trim().chars().count() <= 1,
            Self::List(_) => false,
        }
    }

    fn into_cell(self) -> Result<Cell, String> {
        match self {
            Self::Cell(cell) => Ok(cell),
            Self::Text(ref text) if self.is_cell() => {
                text.trim().chars().next().map_or(Ok(Cell::Empty), cell_of)
            }
            _ => Err("each item of a row's array must be one cell: \"X\", \"O\", \"\" or null"
                .to_owned()),
        }
    }
}

/// Reads an [`Item`] with at most this many levels of arrays.
struct ItemVisitor(u8);

impl<'de> DeserializeSeed<'de> for ItemVisitor {
    type Value = Item;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Item, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for ItemVisitor {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"rows such as "X.O/.X./...", or an array of rows or of cells"#)
    }

    fn visit_unit<E: Error>(self) -> Result<Item, E> {
        Ok(Item::Cell(Cell::Empty))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Item, E> {
        match number {
            0 => Ok(Item::Cell(Cell::Empty)),
            1 | 2 => Ok(Item::Cell(Cell::Player(number as usize - 1))),
            _ => {
                Err(E::custom(format!("{number} is not a cell; use X, O and null, or 1, 2 and 0")))
            }
        }
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Item, E> {
        if text.len() > MAX_BOARD_BYTES {
            return Err(too_large());
        }
        Ok(Item::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Item, A::Error> {
        let Some(levels) = self.0.checked_sub(1) else {
            return Err(Error::custom("is nested too deeply; give an array of rows or of cells"));
        };
        let mut list = Vec::new();
        while let Some(item) = items.next_element_seed(Self(levels))? {
            if list.len() == MAX_BOARD_CELLS {
                return Err(too_large());
            }
            list.push(item);
        }
        Ok(Item::List(list))
    }
}

fn too_large<E: Error>() -> E {
    E::custom(format!("is too large; a board has at most {MAX_SIDE} rows of {MAX_SIDE} cells"))
}

impl<'de> Deserialize<'de> for WrittenBoard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let board = match deserializer.deserialize_any(ItemVisitor(2))? {
            Item::Text(text) => Self::from_text(&text),
            Item::List(items) => Self::from_items(items),
            cell => Self::from_items(vec![cell]),
        };
        board.map_err(Error::custom)
    }
}
