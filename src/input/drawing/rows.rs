//! Finding the rows of a drawing.

use super::cut::shows_empty;
use super::grid::{Cell, DrawingError, Shape};
use super::reading::{Layout, Origin};
use super::source::{Form, ITEM_END, Source};
use super::{labels, rules};

/// What may end the rows of a board that is written on one line, if no slash does.
const ROW_ENDS: [char; 5] = [';', '|', ',', '\t', ' '];

/// A row may come with a rule and two lines of padding.
const LINES_PER_ROW: usize = 4;

/// The ways to take the rows. The layouts of one attempt are rivals; a later attempt is a fallback.
pub fn attempts<'a, C: Cell<'a>>(
    source: &'a Source,
    shape: Shape,
) -> Result<Vec<Vec<Layout<'a>>>, DrawingError> {
    let text = source.text.as_str();
    let most = LINES_PER_ROW * (shape.max_side + 2);
    let split = |text: &'a str, end: char| {
        // Where spaces are cells, a row that is missing has been trimmed away.
        let is_spaced =
            !['\n', ' ', ITEM_END].contains(&end) && text.contains(' ') && !shows_empty::<C>(text);
        let mut rows = text.split(end);
        (end == ITEM_END).then(|| rows.next_back());
        let rows = rows.filter(|row| end == ITEM_END || is_spaced || !row.is_empty());
        Some(rows.take(most + 1).collect::<Vec<_>>()).filter(|rows| rows.len() <= most)
    };
    let all = |text, end| split(text, end).ok_or_else(|| DrawingError::too_large(shape.max_side));
    let plain = |rows, origin| vec![Layout::new(rows, origin)];
    match source.form {
        Form::Table => return Ok(vec![plain(all(text, ITEM_END)?, Origin::Table)]),
        Form::Items => {
            let rows = split(text, ITEM_END).map(|rows| undecorated::<C>(rows, Origin::List));
            return Ok(rows.into_iter().chain([plain(vec![text], Origin::FlatArray)]).collect());
        }
        Form::Text => {}
    }
    let mut lines = all(text, '\n')?;
    lines.retain(|line| !line.trim_start().starts_with("```"));
    let mut written = lines.iter().copied().filter(|line| !line.trim().is_empty());
    let line = match (written.next(), written.next()) {
        // Lines of spaces around a short one are rows of empty cells.
        (Some(line), None) if lines.len() == 1 || line.contains('/') || shows_empty::<C>(line) => {
            line
        }
        _ if lines.len() <= 1 => lines.first().copied().unwrap_or_default(),
        _ => return Ok(vec![undecorated::<C>(lines, Origin::Lines)]),
    };
    if line.contains('/') {
        let line = if shows_empty::<C>(line) { line.trim() } else { line };
        let is_whole = line.split('/').all(|row| !row.is_empty() && !row.contains([' ', '\t']));
        let origin = if is_whole { Origin::Slashes } else { Origin::Lines };
        return Ok(vec![plain(all(line, '/')?, origin)]);
    }
    let ends = ROW_ENDS.into_iter().filter(|&end| line.contains(end));
    let is_one_list = ends.clone().filter(|&end| end != ' ').count() <= 1;
    let in_rows = ends.filter_map(|end| split(line, end)).filter(|rows| rows.len() > 1);
    let flat = is_one_list.then(|| plain(vec![line], Origin::FlatText));
    Ok(in_rows.map(|rows| plain(rows, Origin::List)).chain(flat).collect())
}

/// The rows as they stand, and without whatever may be labels or rules.
fn undecorated<'a, C: Cell<'a>>(lines: Vec<&'a str>, origin: Origin) -> Vec<Layout<'a>> {
    let is_visible =
        |row: &&'a str| row.contains('|') || !rules::may_be_rule(row) && shows_empty::<C>(row);
    let without_rules = |mut layout: Layout<'a>| {
        // Where empty cells can be seen, a line of spaces is no row.
        if origin == Origin::Lines && layout.rows.iter().any(is_visible) {
            layout.rows.retain(|row| !row.trim().is_empty());
        }
        rules::layouts(layout, shows_empty::<C>)
    };
    labels::layouts(Layout::new(lines, origin)).into_iter().flat_map(without_rules).collect()
}
