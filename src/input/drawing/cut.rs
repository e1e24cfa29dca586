//! The ways to cut one row into symbols.

use super::grid::Cell;
use super::literal::QUOTES;

/// What may stand between cells that can be blank. The first that every row has is the one.
pub const DELIMITERS: [char; 4] = ['|', '\t', ',', ';'];

pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace()
        || DELIMITERS.contains(&symbol)
        || QUOTES.contains(&symbol)
        || symbol == '/'
}

/// One way to cut a row.
#[derive(Clone, Copy)]
pub enum Cut {
    /// The cells of an array, each with this after it.
    Ended(char),
    /// At a delimiter. The first or the last field may lie outside a frame.
    Fields { delimiter: char, skip_first: bool, skip_last: bool },
    /// Into whatever lies between separators.
    Words,
    /// Into characters, leaving out separators.
    Glyphs,
    /// Into characters, spaces too, with every `stride`th one a cell.
    Columns { first: usize, stride: usize },
}

impl Cut {
    pub fn symbols<'a>(self, row: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self {
            Self::Ended(end) => Box::new(row.split_terminator(end).map(bare)),
            Self::Fields { delimiter, skip_first, skip_last } => {
                let mut fields = row.split(delimiter);
                skip_first.then(|| fields.next());
                skip_last.then(|| fields.next_back());
                // Underscores may draw the floor of a cell, as in `_X_|___`.
                Box::new(
                    fields.map(|field| bare(field.trim().trim_matches(QUOTES).trim_matches('_'))),
                )
            }
            Self::Words => {
                Box::new(row.split(is_separator).filter(|word| !word.is_empty()).map(bare))
            }
            Self::Glyphs => Box::new(row.matches(|symbol| !is_separator(symbol))),
            Self::Columns { first, stride } => {
                Box::new(row.matches(|_| true).skip(first).step_by(stride).map(str::trim))
            }
        }
    }
}

/// A symbol without the spaces round it, and a whole number without its decimal point.
fn bare(symbol: &str) -> &str {
    let symbol = symbol.trim();
    let whole = symbol.trim_end_matches('0').strip_suffix('.');
    whole.filter(|whole| whole.parse::<i16>().is_ok()).unwrap_or(symbol)
}

/// Whether `row` has a symbol for an empty cell, or the board has no empty cells at all.
pub fn shows_empty<'a, C: Cell<'a>>(row: &'a str) -> bool {
    let is_empty = |symbol| C::read(symbol).is_some_and(|cell| cell.is_empty());
    let has_empty =
        |word: &'a str| is_empty(word) || word != "-1" && Cut::Glyphs.symbols(word).any(is_empty);
    C::read("").is_none() || Cut::Words.symbols(row).any(has_empty)
}
