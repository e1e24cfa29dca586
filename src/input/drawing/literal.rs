//! Arrays that arrive as text: JSON in a query, and what Python, numpy, Java or Go print.

use super::grid::DrawingError;
use super::source::{CELL_END, Form, ITEM_END, Source};

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
pub const QUOTES: [char; 2] = ['"', '\''];

/// Turns text in brackets into the array that it shows. Any other brackets become bars.
pub fn read(source: Source) -> Result<Source, DrawingError> {
    if source.form != Form::Text || !source.text.contains(OPENERS) {
        return Ok(source);
    }
    let literal = outermost(&source.text).unwrap_or_default();
    let is_nested = literal.trim_start_matches(OPENERS).len() + 1 < literal.len()
        || literal.get(1..).is_some_and(|rest| rest.trim_start().starts_with(OPENERS));
    let is_quoted = literal.contains(QUOTES);
    let count = lists(literal).try_fold(0, |count, list| list.map(|_| count + 1)).unwrap_or(0);
    let is_flat = count == 1 && !is_nested;
    if count == 0 || !(is_flat || is_nested || is_quoted || literal.contains(',')) {
        return Ok(Source { text: with_bars(&source.text), ..source });
    }
    let form = match is_quoted || is_nested && literal.contains(|c: char| c.is_ascii_digit()) {
        // A bare list may have spaces for cells, so it is read like any other row.
        false => Form::Text,
        true if is_flat => Form::Items,
        true => Form::Table,
    };
    let mut array = Source::new(form, source.max_side);
    array.text.reserve(literal.len());
    for list in lists(literal).flatten() {
        match form {
            Form::Text => {
                list.split('\n').try_for_each(|line| array.push(line, Some(' '))).and_then(|()| {
                    array.text.pop();
                    array.push("", Some('\n'))
                })
            }
            Form::Items => items(list).try_for_each(|item| array.push(item, Some(ITEM_END))),
            Form::Table => items(list)
                .try_for_each(|cell| array.push(cell, Some(CELL_END)))
                .and_then(|()| array.push("", Some(ITEM_END))),
        }?;
    }
    Ok(array)
}

/// The brackets and all between them, without a wrapper such as `board = array(..., dtype=int)`.
fn outermost(text: &str) -> Option<&str> {
    let start = text.find('[').or_else(|| text.find(OPENERS))?;
    let end = 1 + text.rfind(']').or_else(|| text.rfind(CLOSERS))?;
    let (before, after) = (text[..start].trim(), text[end..].trim());
    let is_bare = (before.is_empty() || before.ends_with(['(', '=']))
        && (after.is_empty() || after.starts_with([')', ',', ';']));
    text.get(start..end).filter(|_| is_bare)
}

/// What each innermost pair of brackets holds, and a `None` for anything that lies outside them.
fn lists(literal: &str) -> impl Iterator<Item = Option<&str>> {
    let is_filler = |symbol: char| symbol.is_whitespace() || ",;])}".contains(symbol);
    literal.split(OPENERS).filter_map(move |piece| match piece.split_once(CLOSERS) {
        Some((list, after)) => Some(after.chars().all(is_filler).then_some(list)),
        None => (!piece.chars().all(is_filler)).then_some(None),
    })
}

/// The items of a list, with commas or spaces between them. A last comma adds none.
fn items(mut list: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let rest = list.trim_start();
        let quote = rest.chars().next()?;
        let (item, after) = match rest.strip_prefix(QUOTES) {
            Some(quoted) => quoted.split_once(quote).unwrap_or((rest, "")),
            None => rest
                .split_at(rest.find(|c: char| c == ',' || c.is_whitespace()).unwrap_or(rest.len())),
        };
        list = after.trim_start().strip_prefix(',').unwrap_or(after);
        Some(item)
    })
}

/// `[X][ ][O]` is `|X| |O|`.
fn with_bars(text: &str) -> String {
    let mut barred = String::with_capacity(text.len());
    for piece in text.split_inclusive(OPENERS) {
        let before = piece.strip_suffix(OPENERS);
        let shared =
            before.and_then(|cell| cell.trim_end_matches([' ', '\t']).strip_suffix(CLOSERS));
        let cells = shared.or(before).unwrap_or(piece).chars();
        barred.extend(cells.map(|symbol| if CLOSERS.contains(&symbol) { '|' } else { symbol }));
        barred.extend(before.map(|_| '|'));
    }
    barred
}
