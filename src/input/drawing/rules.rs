//! Lines that are drawn between the rows and round them.
//!
//! `---+---` can only be a rule. `---` may also be a row of empty cells, so it is a rule for
//! certain only if the other rows write their cells differently.

use super::reading::{Layout, Origin, SHORTEST_USUAL_SIDE};

/// These draw rules, and stand for empty cells too.
const STROKES: [char; 2] = ['-', '_'];

const AS_RULES: &str = "if lines such as `---` are rules, not rows";

fn draws_only_rules(symbol: char) -> bool {
    matches!(symbol, '=' | '~' | '—' | '–' | '‾' | '¯' | '\u{2500}'..='\u{257f}')
}

/// Whether `line` has nothing but spaces and bars.
pub fn is_padding(line: &str) -> bool {
    line.chars().all(|symbol| symbol == '|' || symbol.is_whitespace())
}

pub fn may_be_rule(line: &str) -> bool {
    let is_stroke = |symbol| STROKES.contains(&symbol) || draws_only_rules(symbol);
    let is_joint = |symbol: char| "+:|".contains(symbol) || symbol.is_whitespace();
    line.chars().all(|symbol| is_stroke(symbol) || is_joint(symbol)) && line.contains(is_stroke)
}

/// The layout without its rules, in each way that they can be told from its rows.
pub fn layouts<'a>(layout: Layout<'a>, shows_empty: fn(&'a str) -> bool) -> Vec<Layout<'a>> {
    if layout.had_row_labels {
        return vec![layout];
    }
    let lines = &layout.rows;
    let is_unbroken =
        |line: &str| line.contains("--") || line.contains("__") && !line.contains('|');
    let is_drawn = |line: &str| line.contains(['+', ':']) || line.contains(draws_only_rules);
    let mut rows =
        lines.iter().filter(|line| !may_be_rule(line) || !is_unbroken(line) && !is_drawn(line));
    let is_spaced = rows.any(|row| row.trim().trim_matches('|').contains([' ', '\t', '|', ',']));
    let is_certain =
        |line: &str| may_be_rule(line) && (is_drawn(line) || is_spaced && is_unbroken(line));
    // Single underscores are always cells.
    let is_doubtful = |line: &str| {
        may_be_rule(line) && !is_certain(line) && (line.contains('-') || line.contains("__"))
    };
    let doubtful = lines.iter().filter(|line| is_doubtful(line));
    let longest = doubtful.max_by_key(|line| (line.matches(STROKES).count(), line.contains('-')));
    let stroke = longest.and_then(|line| line.chars().find(|symbol| STROKES.contains(symbol)));
    let in_doubt = |at: usize| {
        is_doubtful(lines[at]) && stroke.is_some_and(|stroke| lines[at].contains(stroke))
    };
    let without = |is_rule: &dyn Fn(usize) -> bool| {
        let marked = lines
            .iter()
            .enumerate()
            .map(|(at, &line)| (!is_certain(line) && !is_rule(at)).then_some(line));
        from_bands(&layout, &marked.collect::<Vec<_>>(), shows_empty)
    };
    let rivals = |is_rule: &dyn Fn(usize) -> bool, is_far_fetched: bool| {
        let doubts = layout.doubts + u8::from(is_far_fetched);
        without(is_rule).into_iter().map(move |rival| Layout { assumes: AS_RULES, doubts, ..rival })
    };
    let mut layouts = without(&|_| false);
    let Some((stroke, longest)) = stroke.zip(longest) else { return layouts };
    let count = lines.len();
    // A board has one kind of rule between its rows.
    if (1..count - 1).filter(|&at| is_certain(lines[at])).count() > 1 {
        return layouts;
    }
    let rows = || {
        (0..count).filter(|&at| !in_doubt(at)).map(|at| lines[at]).filter(|line| !is_certain(line))
    };
    let are_apart = (1..count).all(|at| !in_doubt(at - 1) || !in_doubt(at));
    if are_apart && !rows().any(|row| row.contains(stroke)) {
        let has_gap = |row: &str| {
            row.contains('|')
                && row.split('|').skip(1).any(|cell| !cell.is_empty() && is_padding(cell))
        };
        let has_other_empties = rows().any(|row| shows_empty(row) || has_gap(row));
        if has_other_empties && rows().count() >= SHORTEST_USUAL_SIDE {
            return without(&in_doubt);
        }
        layouts.extend(rivals(&in_doubt, !has_other_empties));
    }
    // Rules that look just like the rows are drawn only in text, and only with dashes.
    if layout.origin == Origin::List || stroke == '_' && !is_spaced {
        return layouts;
    }
    let stands_square = longest.matches(stroke).count() == count;
    let is_alternation_far_fetched = stands_square || count < 2 * SHORTEST_USUAL_SIDE - 1;
    let patterns: [(&dyn Fn(usize) -> bool, bool); 3] = [
        (&|at| at % 2 == 1, is_alternation_far_fetched),
        (&|at| at % 2 == 0, is_alternation_far_fetched || count < 2 * SHORTEST_USUAL_SIDE),
        (&|at| at == 0 || at == count - 1, true),
    ];
    for (is_rule, is_far_fetched) in patterns {
        if (0..count).filter(|&at| is_rule(at)).all(in_doubt) {
            layouts.extend(rivals(is_rule, is_far_fetched));
        }
    }
    layouts
}

/// The rows in the bands between the rules, which are `None` among `lines`.
fn from_bands<'a>(
    layout: &Layout<'a>,
    lines: &[Option<&'a str>],
    shows_empty: fn(&'a str) -> bool,
) -> Vec<Layout<'a>> {
    let bands = lines.split(Option::is_none).filter(|band| !band.is_empty());
    let bands: Vec<Vec<&str>> =
        bands.map(|band| band.iter().flatten().copied().collect()).collect();
    let with = |rows| Layout { rows, ..*layout };
    let written = |band: &[&'a str]| {
        band.iter().copied().filter(|line| !is_padding(line)).collect::<Vec<_>>()
    };
    match &bands[..] {
        // A Markdown table needs a header, which is often left blank.
        [header, body] if header.len() == 1 && is_padding(header[0]) => {
            if body.iter().any(|row| shows_empty(row)) {
                return vec![with(body.clone())];
            }
            let doubts = layout.doubts + u8::from(body.len() < SHORTEST_USUAL_SIDE);
            let headless = Layout {
                assumes: "if its blank first line is a header",
                doubts,
                ..with(body.clone())
            };
            vec![with(bands.concat()), headless]
        }
        [header, _] if header.len() == 1 => vec![with(bands.concat())],
        // Tall cells have padding above and below their row.
        [_, _, ..] if bands.iter().all(|band| written(band).len() <= 1) => {
            vec![with(
                bands
                    .iter()
                    .map(|band| written(band).first().copied().unwrap_or(band[0]))
                    .collect(),
            )]
        }
        _ => vec![with(bands.concat())],
    }
}
