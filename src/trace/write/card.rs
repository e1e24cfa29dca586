//! What a picture says of one node. It is briefer than a Graphviz label, to suit a slide.

use super::graph::{Mark, Node, Subject, shortened};
use crate::trace::bindings::Bindings;

/// A longer call has its arguments on lines of their own.
const TITLE_CHARS: usize = 26;

/// A longer list of moves is abridged.
const EDGE_CHARS: usize = 10;

/// The steps that change the world, and not just the call's own locals.
const DEEDS: [&str; 4] = ["solution", "move", "visit", "settle"];

/// The text of a node, and of the edge that leads to it.
pub(super) struct Card {
    pub edge: String,
    pub lines: Vec<String>,
    /// The result, which stands out as the last line.
    pub result: Option<String>,
}

impl Card {
    /// A call that `is_alone` has no tree to show, and so shows all its steps.
    pub fn of(node: &Node, is_alone: bool) -> Self {
        let returned = node.result.map(|value| format!("→ {value}"));
        let (edge, mut lines, result) = match &node.subject {
            Subject::Pruned { moves, leaf, .. } => {
                (moves.clone(), vec![leaf.clone().unwrap_or_else(|| "?".into())], None)
            }
            Subject::Earlier { id } => (String::new(), vec![format!("call {id}")], returned),
            &Subject::Call { function, args, .. } => match args.get("move") {
                Some(mv) => {
                    (mv.to_string(), position(node, args), node.result.map(|it| it.to_string()))
                }
                None => (node.placed.to_string(), call(node, function, args, is_alone), returned),
            },
        };
        lines.extend((node.mark == Some(Mark::Repeat)).then(|| "repeat".into()));
        let lines = lines.iter().map(|line| shortened(line)).collect();
        Self { edge: abridged(&edge), lines, result: result.as_deref().map(shortened) }
    }
}

/// A long list of moves as its two ends.
fn abridged(edge: &str) -> String {
    match (edge.split_once(','), edge.rsplit_once(',')) {
        (Some((first, _)), Some((_, last))) if edge.len() > EDGE_CHARS => {
            format!("{first}…{last}")
        }
        _ => edge.to_owned(),
    }
}

/// A node of a game: its position, and unless it is a leaf, its last alpha and beta.
fn position(node: &Node, args: Bindings) -> Vec<String> {
    let mut lines = node.state();
    if node.steps.first().is_none_or(|step| step.action != "evaluate") {
        lines.extend([("α", "alpha"), ("β", "beta")].into_iter().filter_map(|(letter, name)| {
            let bound = node.best.get(name).or(args.get(name))?;
            Some(format!("{letter}={}", bound.plain().replace("inf", "∞")))
        }));
    }
    lines
}

fn call(node: &Node, function: &str, args: Bindings, is_alone: bool) -> Vec<String> {
    let mut lines = phrase(function, args, format!("{function}({args})"));
    if is_alone {
        lines.extend(node.step_lines());
        return lines;
    }
    for step in node.steps.iter().filter(|step| DEEDS.contains(&step.action)) {
        lines.extend(phrase(step.action, step.locals, format!("{} {}", step.action, step.locals)));
    }
    lines.extend(node.state());
    lines
}

fn phrase(head: &str, bindings: Bindings, in_one_line: String) -> Vec<String> {
    if in_one_line.len() <= TITLE_CHARS {
        return vec![in_one_line];
    }
    let pairs = bindings.iter().map(|(name, value)| format!("{name}={value}"));
    [head.to_owned()].into_iter().chain(wrapped(pairs, TITLE_CHARS)).collect()
}

/// Fills lines of up to `chars` characters with `words`. A longer word has a line to itself.
pub(super) fn wrapped(words: impl Iterator<Item = impl AsRef<str>>, chars: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        let word = word.as_ref();
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < chars => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
