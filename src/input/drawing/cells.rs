//! Finding the cells in rows.

use super::cut::{Cut, DELIMITERS, is_separator, shows_empty};
use super::grid::{Cell, DrawingError, Grid, Shape};
use super::reading::{Fault, Layout, Origin, Outcome, Reading, SHORTEST_USUAL_SIDE, Stage};
use super::source::{CELL_END, ITEM_END};

/// Every way to cut the rows of `layout` that is worth weighing against the others.
pub fn readings<'a, C: Cell<'a>>(layout: &Layout<'a>, shape: Shape) -> Vec<Outcome<C>> {
    let cutter = |rows, has_empty_symbol| Cutter { layout, rows, shape, has_empty_symbol };
    match layout.origin {
        Origin::Table => vec![cutter(layout.rows.clone(), true).read(Cut::Ended(CELL_END))],
        Origin::FlatArray => vec![cutter(layout.rows.clone(), true).read(Cut::Ended(ITEM_END))],
        _ if layout.rows.iter().any(|row| shows_empty::<C>(row)) => {
            cutter(layout.rows.clone(), true).readings()
        }
        _ => {
            cutter(unframed(&layout.rows).unwrap_or_else(|| layout.rows.clone()), false).readings()
        }
    }
}

/// The rows inside a frame that has no bars between its cells.
fn unframed<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let inside = |row: &&'a str| {
        let inside = row.trim_start().strip_prefix('|')?.strip_suffix('|')?;
        (!inside.contains('|') && width(inside) >= SHORTEST_USUAL_SIDE).then_some(inside)
    };
    rows.iter().map(inside).collect()
}

fn width(row: &str) -> usize {
    row.chars().count()
}

struct Cutter<'a, 'l> {
    layout: &'l Layout<'a>,
    rows: Vec<&'a str>,
    shape: Shape,
    /// If not, a blank may be a cell, and dropping one would shift the rest.
    has_empty_symbol: bool,
}

impl<'a> Cutter<'a, '_> {
    fn is_flat(&self) -> bool {
        matches!(self.layout.origin, Origin::FlatText | Origin::FlatArray)
    }

    /// Tries fields, then words, then characters, until one gives equal rows of known symbols.
    fn readings<C: Cell<'a>>(mut self) -> Vec<Outcome<C>> {
        let with_blank_rows = self.rows.clone();
        self.rows
            .retain(|row| self.has_empty_symbol || !row.trim().is_empty() || row.contains('\t'));
        let is_in_all = |delimiter: &char| self.rows.iter().all(|row| row.contains(*delimiter));
        let delimiter = DELIMITERS.into_iter().find(is_in_all).filter(|_| !self.rows.is_empty());
        let mut outcomes = delimiter.map_or(Vec::new(), |delimiter| self.fields(delimiter));
        let is_cut = |outcomes: &[Outcome<C>]| {
            outcomes.iter().any(
                |outcome| !matches!(outcome, Err(Fault(stage, _)) if *stage <= Stage::RowLengths),
            )
        };
        if is_cut(&outcomes) || delimiter.is_some() && self.is_flat() {
            return outcomes;
        }
        let has_words = self.rows.iter().any(|row| Cut::Words.symbols(row).nth(1).is_some());
        outcomes.extend(has_words.then(|| self.read(Cut::Words)));
        // Spaces may group the characters of a flat board, but words that are cells stay whole.
        if !is_cut(&outcomes) {
            outcomes.push(self.read(Cut::Glyphs));
        }
        if self.has_empty_symbol || !with_blank_rows.iter().any(|row| row.contains(is_separator)) {
            return outcomes;
        }
        let is_even = self.rows.len() == with_blank_rows.len() && self.is_evenly_spaced();
        let is_full = |reading: &Reading<C>| {
            self.shape.is_known()
                || self.is_flat() && !self.rows[0].contains("  ")
                || is_even
                    && !self.is_flat()
                    && reading.grid.rows == reading.grid.cols
                    && !reading.is_unsafe
        };
        outcomes.retain(|outcome| {
            outcome.as_ref().map_or_else(|fault| fault.0 != Stage::Size, is_full)
        });
        if outcomes.iter().all(Result::is_err) {
            self.rows = with_blank_rows;
            outcomes.extend(self.columns());
        }
        outcomes
    }

    /// A blank column at either side may be cells, or what lies outside a frame or a last comma.
    fn fields<C: Cell<'a>>(&self, delimiter: char) -> Vec<Outcome<C>> {
        let trimmed = || {
            self.rows
                .iter()
                .map(|row| row.trim_matches(|c: char| c != delimiter && c.is_whitespace()))
        };
        let left = trimmed().all(|row| row.starts_with(delimiter));
        let right = trimmed().all(|row| row.ends_with(delimiter));
        let read = |skip_first, skip_last, is_far_fetched: bool| {
            let mut reading = self.read(Cut::Fields { delimiter, skip_first, skip_last })?;
            reading.doubts += u8::from(is_far_fetched);
            if skip_first || skip_last {
                reading.assumes = "if there are no cells beyond its outer separators";
            }
            Ok(reading)
        };
        if self.has_empty_symbol && !self.is_flat() {
            return vec![read(left, right, false)];
        }
        let is_framed = left && right && delimiter == '|';
        let is_flush =
            is_framed && self.rows.iter().all(|row| row.starts_with('|') && !row.contains("||"));
        let fields = self.rows[0].matches(delimiter).count() + 1;
        let field_width = |field: Option<&str>| width(field.unwrap_or_default());
        let has_last_cell = self.rows.iter().any(|row| {
            field_width(row.rsplit(delimiter).next())
                >= field_width(row.split(delimiter).next()).max(1)
        });
        let is_unlikely = |cols| !is_flush && (has_last_cell || cols < SHORTEST_USUAL_SIDE);
        let mut outcomes = vec![read(false, false, is_flush)];
        outcomes.extend(is_framed.then(|| read(true, true, is_unlikely(fields - 2))));
        // A loop that prints a bar after each cell is common. A comma too many is not.
        outcomes.extend(
            (right && !is_flush)
                .then(|| read(false, true, delimiter != '|' || is_unlikely(fields - 1))),
        );
        let may_follow_bar = left && delimiter == '|' && (!right || self.layout.had_row_labels);
        outcomes.extend(may_follow_bar.then(|| read(true, false, true)));
        outcomes
    }

    /// Whether all rows have their spaces in the same places, as they do if none is a cell.
    fn is_evenly_spaced(&self) -> bool {
        let spaces = |row: &'a str| row.trim().chars().map(char::is_whitespace);
        let is_alike = |pair: &[&'a str]| spaces(pair[0]).eq(spaces(pair[1]));
        let is_aligned = |pair: &[&str]| width(pair[0].trim_end()) == width(pair[1].trim_end());
        self.rows.windows(2).all(is_alike) && self.rows.windows(2).skip(1).all(is_aligned)
    }

    /// Reads spaces as empty cells, which may have one more space between them. Trimmed rows are
    /// refused, since their first may have lost its leading spaces too.
    fn columns<C: Cell<'a>>(&self) -> Vec<Outcome<C>> {
        let full_width = self.rows.first().map_or(0, |row| width(row));
        let is_text = |row: &&str| width(row) == full_width && !row.contains(DELIMITERS);
        if !self.rows.iter().all(is_text) {
            let has_spaces = self.rows.iter().all(|row| !row.contains(DELIMITERS));
            return Vec::from_iter(has_spaces.then(|| Err(Fault::spaces())));
        }
        let is_gap = |first| {
            self.rows
                .iter()
                .all(|row| Cut::Columns { first, stride: 2 }.symbols(row).all(str::is_empty))
        };
        let spaced = [0, 1].into_iter().filter(|&first| !self.is_flat() && is_gap(1 - first));
        let cuts = spaced.map(|first| (first, 2)).chain([(0, 1)]);
        let read = |(first, stride)| {
            let mut reading = self.read(Cut::Columns { first, stride })?;
            let Grid { rows, cols, .. } = reading.grid;
            reading.assumes =
                ["if each space is a cell", "if spaces also lie between its cells"][stride - 1];
            reading.doubts += u8::from(stride == 2 && cols < SHORTEST_USUAL_SIDE);
            let may_be_spaced =
                stride == 1 && is_gap(1) && !self.rows.iter().any(|row| row.ends_with(' '));
            reading.is_unsafe |=
                !self.is_flat() && (may_be_spaced || rows != cols && !self.shape.is_known());
            Ok(reading)
        };
        cuts.map(read).collect()
    }

    fn read<C: Cell<'a>>(&self, cut: Cut) -> Outcome<C> {
        let (found_rows, found_cols) = (self.rows.len(), self.row_length::<C>(cut)?);
        let Layout { origin, assumes, doubts, .. } = *self.layout;
        let is_one_cell_a_row = found_cols == 1 && origin != Origin::Table && !self.is_flat();
        // The items of a list are then cells, and what lies in a frame is a whole row.
        let is_miscut =
            origin == Origin::List || matches!(cut, Cut::Fields { .. }) && self.has_empty_symbol;
        let is_lost = found_cols == 0 || is_one_cell_a_row && is_miscut;
        if is_lost && !self.is_flat() || self.layout.cols.is_some_and(|cols| cols != found_cols) {
            return Err(Fault(Stage::Nothing, DrawingError::Misfit(String::new())));
        }
        let size = match self.shape.fold(found_rows * found_cols) {
            folded
                if self.is_flat()
                    || found_rows == 1 && origin == Origin::Lines && folded.is_ok() =>
            {
                folded
            }
            Ok((rows, cols)) if is_one_cell_a_row && cols > 1 && !self.shape.is_known() => {
                Err(DrawingError::Unreadable(format!(
                    "can be read as {found_rows} rows of 1 or as {rows} rows of {cols}; set `rows` and `cols`"
                )))
            }
            Ok(folded) if is_one_cell_a_row => Ok(folded),
            _ => self.shape.fit(found_rows, found_cols),
        };
        let (rows, cols) = size.map_err(|error| Fault(Stage::Size, error))?;
        let mut grid = Grid { rows, cols, cells: Vec::with_capacity(rows * cols) };
        grid.cells.extend(self.rows.iter().flat_map(|row| cut.symbols(row)).filter_map(C::read));
        C::settle(&mut grid).map_err(|error| Fault(Stage::Meaning, error))?;
        let may_be_trimmed =
            !self.has_empty_symbol && matches!(origin, Origin::Lines | Origin::List);
        let is_unsafe =
            may_be_trimmed && rows.min(cols) < SHORTEST_USUAL_SIDE && !self.shape.is_known();
        Ok(Reading { grid, assumes, doubts, is_unsafe })
    }

    /// How many cells each row has, if all are known symbols and no row has more than another.
    fn row_length<C: Cell<'a>>(&self, cut: Cut) -> Result<usize, Fault> {
        let count = |row| {
            cut.symbols(row).try_fold(0, |count, symbol| {
                C::read(symbol).map(|_| count + 1).ok_or_else(|| {
                    let shown: String = symbol.escape_debug().take(20).collect();
                    let found =
                        if shown.is_empty() { "a blank".to_owned() } else { format!("`{shown}`") };
                    Fault(
                        Stage::Symbols,
                        DrawingError::Unreadable(format!("{found} is not a cell; {}", C::LEGEND)),
                    )
                })
            })
        };
        let lengths: Vec<usize> = self.rows.iter().copied().map(count).collect::<Result<_, _>>()?;
        let side = lengths.len();
        let square_rows = lengths.iter().filter(|&&length| length == side).count();
        let is_square =
            self.has_empty_symbol && side >= SHORTEST_USUAL_SIDE && 2 * square_rows > side;
        let model = lengths.iter().position(|&length| is_square && length == side).unwrap_or(0);
        let Some(odd) = lengths.iter().position(|&length| length != lengths[model]) else {
            return Ok(lengths.first().copied().unwrap_or(0));
        };
        let cause = format!(
            "row {odd} has {} cells, but row {model} has {}; {}",
            lengths[odd],
            lengths[model],
            C::LEGEND
        );
        Err(Fault(
            if is_square { Stage::OddRow } else { Stage::RowLengths },
            DrawingError::Misfit(cause),
        ))
    }
}
