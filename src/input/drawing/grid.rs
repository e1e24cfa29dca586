//! What a caller tells the reader, and what it gets back.

/// The ways to write an empty cell that every kind of board shares.
const BLANKS: [&str; 20] = [
    "",
    ".",
    "-",
    "_",
    "·",
    "•",
    "∙",
    "⋅",
    "□",
    "☐",
    "◻",
    "▫",
    "⬜",
    "⬛",
    "null",
    "none",
    "nil",
    "nan",
    "empty",
    "undefined",
];

/// Whether `symbol` is one of the usual ways to write an empty cell, such as a dot or `null`.
pub fn is_blank(symbol: &str) -> bool {
    BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(symbol))
}

/// The alphabet of one kind of board.
pub trait Cell<'a>: Sized + PartialEq {
    /// What to write, for the message that follows an unknown symbol.
    const LEGEND: &'static str;

    /// The cell that a trimmed `symbol` stands for. A blank or a null is `""`, and `1.0` is `"1"`.
    fn read(symbol: &'a str) -> Option<Self>;

    /// Whether it is empty. A board that has a symbol for that does not use spaces for it.
    fn is_empty(&self) -> bool {
        false
    }

    /// Checks that the symbols make sense together, and settles those whose meaning depends on it.
    fn settle(_grid: &mut Grid<Self>) -> Result<(), DrawingError> {
        Ok(())
    }
}

/// A cell that is only a name: a letter, a number, an emoji or a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label<'a>(pub &'a str);

impl<'a> Cell<'a> for Label<'a> {
    const LEGEND: &'static str = "give every cell a letter, a number or a name";

    fn read(symbol: &'a str) -> Option<Self> {
        let is_gap = ["", ".", "-", "_"].contains(&symbol);
        (!is_gap && !symbol.contains(['|', ',', ';', '/', '[', ']'])).then_some(Self(symbol))
    }
}

/// A board that has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<C> {
    /// How many rows it has.
    pub rows: usize,
    /// How many cells a row has.
    pub cols: usize,
    /// Row by row, from the top.
    pub cells: Vec<C>,
}

/// Why a drawing gives no board. The message has the cause and the way out, but no field's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DrawingError {
    /// It has an unknown symbol, is too large, or can be read in two ways.
    #[error("{0}")]
    Unreadable(String),
    /// It can be read, but not as the board that is wanted.
    #[error("{0}")]
    Misfit(String),
}

impl DrawingError {
    pub(super) fn too_large(max_side: usize) -> Self {
        Self::Unreadable(format!(
            "is too large; a board has at most {max_side} rows of {max_side} cells"
        ))
    }
}

/// What is known of a board's size before it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub(super) rows: Option<usize>,
    pub(super) cols: Option<usize>,
    /// The side of a flat board that is not told its own. Without one, the board is square.
    pub(super) usual: Option<usize>,
    pub(super) max_side: usize,
}

impl Shape {
    /// Any square.
    pub const SQUARE: Self = Self { rows: None, cols: None, usual: None, max_side: usize::MAX };

    /// This size and no other.
    pub const fn exactly(rows: usize, cols: usize) -> Self {
        Self { rows: Some(rows), cols: Some(cols), ..Self::SQUARE }
    }

    /// Any size, unless the user has given `rows` or `cols`. A drawing that does not show where its
    /// rows end has sides of `usual`.
    pub const fn open(rows: Option<usize>, cols: Option<usize>, usual: usize) -> Self {
        Self { rows, cols, usual: Some(usual), ..Self::SQUARE }
    }

    /// The same, with no side longer than `max_side`.
    #[must_use]
    pub fn up_to(self, max_side: usize) -> Self {
        Self { max_side: self.max_side.min(max_side), ..self }
    }

    /// Whether the number of rows settles the number of columns.
    pub(super) fn is_known(self) -> bool {
        self.usual.is_none() || self.rows.and(self.cols).is_some()
    }

    /// The rows and columns that a flat list of `cells` fills.
    pub(super) fn fold(self, cells: usize) -> Result<(usize, usize), DrawingError> {
        if cells > self.max_side.pow(2) {
            return Err(DrawingError::too_large(self.max_side));
        }
        let side = self.usual.unwrap_or(cells.isqrt().max(1));
        let (rows, cols) = (self.rows.unwrap_or(side), self.cols.unwrap_or(side));
        match rows * cols == cells {
            true => Ok((rows, cols)),
            false => Err(self.misfit(&format!("has {cells} cells"), (rows, cols))),
        }
    }

    /// Checks the size of a board that was drawn in rows.
    pub(super) fn fit(self, rows: usize, cols: usize) -> Result<(usize, usize), DrawingError> {
        let free_cols = if self.usual.is_some() { cols } else { rows };
        let wanted = (self.rows.unwrap_or(rows), self.cols.unwrap_or(free_cols));
        let found = format!("has {rows} rows of {cols}");
        if wanted == (rows, cols) && rows.max(cols) <= self.max_side {
            Ok(wanted)
        } else if wanted == (rows, cols) {
            Err(DrawingError::Misfit(format!(
                "{found}, so it {}",
                DrawingError::too_large(self.max_side)
            )))
        } else if wanted == (cols, rows) {
            Err(DrawingError::Misfit(format!(
                "{found}, but the board has {cols} rows of {rows}; these may be its columns, so \
                 give its rows instead, from the top"
            )))
        } else {
            Err(self.misfit(&found, wanted))
        }
    }

    fn misfit(self, found: &str, (rows, cols): (usize, usize)) -> DrawingError {
        let (wanted, way_out) = match (self.rows, self.usual) {
            (None, None) => ("must be square".to_owned(), ""),
            (_, None) => (format!("has {rows} rows of {cols}"), ""),
            _ => (format!("has {rows} rows of {cols}"), ", or set `rows` and `cols`"),
        };
        DrawingError::Misfit(format!(
            "{found}, but the board {wanted}; write every cell, with a / between rows{way_out}"
        ))
    }
}
