//! Draws boards in many styles. Each is a choice of empty cell, frame, rule, labels and line end.

use proptest::prelude::*;
use proptest::sample::select;

/// What comes before a row's cells, between them, and after them.
const FRAMES: [[&str; 3]; 21] = [
    ["", "", ""],
    ["", " ", ""],
    ["", " ", " "],
    ["", "|", "|"],
    ["", " | ", ""],
    ["", " | ", ""],
    [" ", " | ", " "],
    ["|", "|", "|"],
    ["| ", " | ", " |"],
    ["│ ", " │ ", " │"],
    ["|", "", "|"],
    ["| ", " ", " |"],
    ["", ",", ""],
    ["", ", ", ""],
    ["", ";", ""],
    ["", "\t", ""],
    ["\"", "\",\"", "\""],
    ["[", "][", "]"],
    ["[", ", ", "]"],
    ["['", "', '", "']"],
    ["['", "' '", "']"],
];

/// Where the rules go.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Ruled {
    Not,
    Between,
    Around,
    Everywhere,
    BelowFirst,
}

#[derive(Clone, Debug)]
pub struct Style {
    pub empty: char,
    frame: [&'static str; 3],
    ruled: Ruled,
    /// What a rule has below a cell, and below a bar.
    rule: [char; 2],
    has_labels: bool,
    indent: &'static str,
    is_trimmed: bool,
    line_end: &'static str,
}

pub fn any_style() -> impl Strategy<Value = Style> {
    use Ruled::*;
    (
        select(&['.', '-', '_', ' ', '·']),
        select(&FRAMES),
        select(&[Not, Not, Between, Around, Everywhere, BelowFirst]),
        select(&[['-', '-'], ['-', '+'], ['-', '|'], ['=', '='], ['─', '┼']]),
        prop::bool::weighted(0.2),
        select(&["", "", "    "]),
        any::<bool>(),
        select(&["\n", "\n", "\r\n", "/"]),
    )
        .prop_map(|(empty, frame, ruled, rule, has_labels, indent, is_trimmed, line_end)| {
            // Nobody decorates a single line, or a list that a program printed.
            let is_plain = line_end == "/" || frame[0].starts_with('[');
            let (ruled, has_labels) = if is_plain { (Not, false) } else { (ruled, has_labels) };
            Style { empty, frame, ruled, rule, has_labels, indent, is_trimmed, line_end }
        })
}

impl Style {
    /// Draws `cells`, in which a dot is empty.
    pub fn draw(&self, cells: &[char], cols: usize) -> String {
        let [before, between, after] = self.frame;
        let line = |label: String, symbols: Vec<String>| {
            let label = if self.has_labels { format!("{label:>2} ") } else { String::new() };
            format!("{label}{before}{}{after}", symbols.join(between))
        };
        let symbol = |&cell: &char| if cell == '.' { self.empty } else { cell }.to_string();
        let mut rows = cells
            .chunks(cols)
            .zip(1..)
            .map(|(row, at)| line(at.to_string(), row.iter().map(symbol).collect()));
        let first = rows.next().unwrap();
        let rule: String =
            first.chars().map(|c| self.rule[usize::from("|│".contains(c))]).collect();
        let rule_if = |ruled: &[Ruled]| ruled.contains(&self.ruled).then(|| rule.clone());
        let letters = ('a'..).take(cols).map(String::from).collect();
        let mut lines = Vec::from_iter(self.has_labels.then(|| line(String::new(), letters)));
        lines.extend(rule_if(&[Ruled::Around, Ruled::Everywhere]).into_iter().chain([first]));
        lines.extend(rule_if(&[Ruled::BelowFirst]));
        lines.extend(rows.flat_map(|row| {
            rule_if(&[Ruled::Between, Ruled::Everywhere]).into_iter().chain([row])
        }));
        lines.extend(rule_if(&[Ruled::Around, Ruled::Everywhere]));
        let lines = lines.iter().map(|line| format!("{}{line}", self.indent));
        let trim = |line: String| if self.is_trimmed { line.trim_end().to_owned() } else { line };
        lines.map(trim).collect::<Vec<_>>().join(self.line_end)
    }

    /// Whether every cell can be seen, and none can be taken for part of a rule.
    pub fn is_clear(&self) -> bool {
        !" -".contains(self.empty)
    }

    /// Whether it can draw one board exactly as a plainer style draws another. That takes empty cells
    /// that look like an indent, or like a rule. Knowing the size helps with the latter.
    pub fn is_deceptive(&self, is_size_known: bool) -> bool {
        let has_bars = self.frame[1].contains(['|', '│']);
        let has_dashed_rules = self.ruled != Ruled::Not && self.rule[0] == '-';
        match self.empty {
            ' ' => !has_bars && (!self.indent.is_empty() || self.is_trimmed && !is_size_known),
            '-' => has_dashed_rules && !is_size_known,
            _ => false,
        }
    }

    /// Whether a rule below the first row looks like one more row.
    pub fn has_hidden_rule(&self) -> bool {
        self.empty == '-' && self.ruled == Ruled::BelowFirst
    }
}
