//! A trace as a Graphviz graph: a node for each call.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::event::Plain;
use super::{Bindings, Event};

/// A node lists this many steps, and counts the others.
const LISTED_STEPS: usize = 6;

/// Longer lines, such as a factorial's digits, are cut short with an ellipsis.
const LINE_CHARS: usize = 120;

const PLAIN_FILL: &str = "#f4f4f5";
const SOLUTION_FILL: &str = "#bbf7d0";
const CUTOFF_FILL: &str = "#fecaca";
const REPEAT_FILL: &str = "#fde68a";

/// Draws the calls that `events` touch, with `caption` under the graph.
///
/// A call that started before the window is drawn dashed, under its id.
pub fn dot(events: &[Event], caption: &[String]) -> String {
    let mut graph = Graph::default();
    events.iter().for_each(|event| graph.add(event));
    let mut out = String::new();
    graph.write(caption, &mut out).expect("writing to a string cannot fail");
    out
}

#[derive(Default)]
struct Graph<'a> {
    nodes: BTreeMap<u64, Node>,
    /// A queen just placed labels the edge to the call that follows.
    placed: Option<&'a Bindings>,
}

#[derive(Default)]
struct Node {
    /// The call with its arguments, unless it started before the window.
    title: Option<String>,
    /// The caller, and the label of the edge from it.
    caller: Option<(u64, String)>,
    steps: Vec<String>,
    unlisted_steps: usize,
    result: Option<String>,
    fill: Option<&'static str>,
}

impl<'a> Graph<'a> {
    fn add(&mut self, event: &'a Event) {
        match event {
            Event::Call { id, parent, function, args, repeats, .. } => {
                let label = self.placed.take().map(Bindings::to_string).unwrap_or_default();
                if let Some(parent) = parent {
                    self.node(*parent);
                }
                let node = self.node(*id);
                node.title = Some(format!("{function}({args})"));
                node.caller = parent.map(|parent| (parent, label));
                node.fill = repeats.map(|_| REPEAT_FILL);
            }
            Event::Step { action: "place", locals, .. } => self.placed = Some(locals),
            Event::Step { action: "remove", .. } => {}
            Event::Step { id, action, locals, .. } => self.node(*id).add_step(action, locals),
            Event::Return { id, value, .. } => {
                self.node(*id).result = (!value.is_null()).then(|| format!("→ {}", Plain(value)));
            }
        }
    }

    fn node(&mut self, id: u64) -> &mut Node {
        self.nodes.entry(id).or_default()
    }

    fn write(&self, caption: &[String], out: &mut String) -> fmt::Result {
        writeln!(out, "digraph trace {{")?;
        // `ordering=out` keeps each call's children in the order in which they ran.
        writeln!(out, "  graph [ordering=out, fontname=Helvetica, label={}];", quoted(caption))?;
        writeln!(
            out,
            "  node [shape=box, style=\"rounded,filled\", fillcolor=\"{PLAIN_FILL}\", fontname=Helvetica];"
        )?;
        writeln!(out, "  edge [fontname=Helvetica, fontsize=11];")?;
        self.nodes.iter().try_for_each(|(id, node)| node.write(*id, out))?;
        writeln!(out, "}}")
    }
}

impl Node {
    fn add_step(&mut self, action: &str, locals: &Bindings) {
        match action {
            "solution" => self.fill = Some(SOLUTION_FILL),
            "cutoff" => self.fill = Some(CUTOFF_FILL),
            _ => {}
        }
        if self.steps.len() < LISTED_STEPS {
            self.steps.push(format!("{action} {locals}"));
        } else {
            self.unlisted_steps += 1;
        }
    }

    fn write(&self, id: u64, out: &mut String) -> fmt::Result {
        let title = self.title.clone().unwrap_or_else(|| format!("call {id}"));
        let more = (self.unlisted_steps > 0).then(|| format!("and {} more", self.unlisted_steps));
        let lines = [&title].into_iter().chain(&self.steps).chain(&more).chain(&self.result);
        write!(out, "  n{id} [label={}", quoted(lines.map(|line| shortened(line))))?;
        if self.title.is_none() {
            out.push_str(", style=\"rounded,dashed\"");
        }
        if let Some(fill) = self.fill {
            write!(out, ", fillcolor=\"{fill}\"")?;
        }
        out.push_str("];\n");
        match &self.caller {
            Some((parent, label)) if label.is_empty() => writeln!(out, "  n{parent} -> n{id};"),
            Some((parent, label)) => {
                writeln!(out, "  n{parent} -> n{id} [label={}];", quoted([label]))
            }
            None => Ok(()),
        }
    }
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(LINE_CHARS) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line.trim_end().to_owned(),
    }
}

/// A DOT string that shows `lines` literally.
fn quoted(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let escape = |line: &str| line.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    let lines: Vec<_> = lines.into_iter().map(|line| escape(line.as_ref())).collect();
    format!("\"{}\"", lines.join("\\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_stay_text() {
        assert_eq!(quoted([r#"a"]; \N"#, "&lt;"]), r#""a\"]; \\N\n&amp;lt;""#);
    }
}
