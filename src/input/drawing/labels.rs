//! Numbers or letters beside the rows and above or below the columns.

use super::reading::Layout;
use super::rules::{is_padding, may_be_rule};

const AS_LABELS: &str = "if its numbers or letters are labels";

/// The layout as it stands, and without each kind of label that it seems to have.
pub fn layouts(layout: Layout<'_>) -> Vec<Layout<'_>> {
    let is_text = |line: &&str| !may_be_rule(line) && !is_padding(line);
    let mut layouts = vec![layout];
    for at in [layouts[0].rows.iter().rposition(is_text), layouts[0].rows.iter().position(is_text)]
    {
        let bare = layouts.iter().filter_map(|layout| without_column_labels(layout, at?));
        layouts.extend(bare.collect::<Vec<_>>());
    }
    let bare: Vec<_> = layouts.iter().filter_map(without_row_labels).collect();
    [layouts, bare].concat()
}

fn without_column_labels<'a>(layout: &Layout<'a>, at: usize) -> Option<Layout<'a>> {
    let cols = Some(count_labels(layout.rows.get(at)?)?);
    let rows = [&layout.rows[..at], &layout.rows[at + 1..]].concat();
    Some(Layout { rows, cols, assumes: AS_LABELS, doubts: 1, ..*layout })
}

/// How many labels `line` has, if it is nothing else.
fn count_labels(line: &str) -> Option<usize> {
    let words = line.split(|c: char| c.is_whitespace() || "|,;:*\"".contains(c));
    let words = words.filter(|word| !word.is_empty());
    match words.clone().nth(1) {
        Some(_) => count_up(words),
        None => count_up(words.flat_map(|word| word.matches(|_| true))),
    }
}

/// A line without a label is no row, so the rules go too.
fn without_row_labels<'a>(layout: &Layout<'a>) -> Option<Layout<'a>> {
    let lines = layout.rows.iter().filter(|line| !may_be_rule(line) && !is_padding(line));
    let (labels, rows): (Vec<_>, Vec<_>) =
        lines.map(|line| split_label(line)).collect::<Option<_>>()?;
    count_up(labels.iter().copied()).or_else(|| count_up(labels.iter().copied().rev()))?;
    // Go boards repeat each label on the right.
    let inner = rows.iter().zip(&labels).map(|(row, label)| row.trim_end().strip_suffix(label));
    let rows = inner.collect::<Option<_>>().unwrap_or(rows);
    Some(Layout { rows, had_row_labels: true, assumes: AS_LABELS, doubts: 1, ..*layout })
}

/// The number or letter that starts `line`, and what follows it and its separator.
fn split_label(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches([' ', '\t', '|']);
    let bold = if line.starts_with("**") { "**" } else { "" };
    let line = &line[bold.len()..];
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let (label, rest) = line.split_at_checked(digits.max(1))?;
    let is_letter = label.starts_with(|c: char| c.is_ascii_alphabetic())
        && !rest.starts_with(char::is_alphanumeric);
    let rest = rest.strip_prefix(bold)?.trim_start_matches([':', ')']);
    (digits > 0 || is_letter)
        .then(|| (label, rest.strip_prefix([' ', '\t', ',', ';']).unwrap_or(rest)))
}

/// How many `labels` there are, if they count up from 0, 1 or A. Numbers may show only their last
/// digit, and letters may skip I, as on a Go board.
fn count_up<'a>(mut labels: impl Iterator<Item = &'a str>) -> Option<usize> {
    let first = labels.next().filter(|first| ["0", "1", "a", "A"].contains(first))?;
    let follows = |before: &str, label: &str| match (before.parse::<u16>(), label.parse::<u16>()) {
        (Ok(before), Ok(number)) => {
            number.checked_sub(1) == Some(before) || (before, number) == (9, 0)
        }
        _ => match (before.as_bytes(), label.as_bytes()) {
            ([b'H'], [b'J']) | ([b'h'], [b'j']) => true,
            (&[before], &[letter]) => letter.is_ascii_alphabetic() && letter == before + 1,
            _ => false,
        },
    };
    let step = |(before, count), label| follows(before, label).then_some((label, count + 1));
    labels.try_fold((first, 1), step).map(|(_, count)| count).filter(|&count| count > 1)
}
