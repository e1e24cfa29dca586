//! The tree of calls that Graphviz and SVG both draw.

use super::pruned::pruned_branches;
use crate::budget::Budget;
use crate::trace::bindings::{Bindings, Value};
use crate::trace::event::{Event, EventKind};
use crate::trace::meter::{Meter, TraceError};
use crate::trace::page::Page;

/// A node lists this many steps, and counts the others.
const LISTED_STEPS: usize = 6;

/// Longer lines, such as a factorial's digits, are cut short with an ellipsis.
const LINE_CHARS: usize = 120;

const EVENTS_PER_CHECK: usize = 1024;

/// A node, its first few steps, and its place in a picture.
const NODE_BYTES: usize = size_of::<Node>() + 4 * size_of::<Step>() + 64;

/// A node for each call that a trace's events touch, and for each branch that they prune.
#[derive(Debug)]
pub struct Graph<'a> {
    /// Each comes after its parent, and after its earlier siblings.
    pub(super) nodes: Vec<Node<'a>>,
    pub(super) caption: Vec<String>,
    meter: Meter,
}

#[derive(Debug)]
pub(super) struct Node<'a> {
    pub parent: Option<usize>,
    pub depth: usize,
    pub subject: Subject<'a>,
    /// The queen whose placing led to the call. It labels the edge from the parent.
    pub placed: Bindings<'a>,
    pub steps: Vec<Step<'a>>,
    pub unlisted_steps: usize,
    /// The locals of the last `best` step.
    pub best: Bindings<'a>,
    pub result: Option<Value<'a>>,
    pub mark: Option<Mark>,
}

#[derive(Debug)]
pub(super) enum Subject<'a> {
    Call {
        id: u64,
        function: &'a str,
        args: Bindings<'a>,
        data: Bindings<'a>,
    },
    /// A call that started before the window.
    Earlier {
        id: u64,
    },
    /// A branch that was skipped, or a node below one. A leaf of a known tree has its value.
    Pruned {
        moves: String,
        leaf: Option<String>,
        is_cut_here: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Step<'a> {
    pub action: &'a str,
    pub locals: Bindings<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Solution,
    Cutoff,
    Repeat,
}

impl Mark {
    pub const PLAIN_FILL: &'static str = "#f4f4f5";

    pub fn fill(self) -> &'static str {
        match self {
            Self::Solution => "#bbf7d0",
            Self::Cutoff => "#fecaca",
            Self::Repeat => "#fde68a",
        }
    }
}

impl<'a> Graph<'a> {
    pub(super) fn new(
        page: &'a Page,
        caption: Vec<String>,
        budget: &Budget,
    ) -> Result<Self, TraceError> {
        let mut graph = Self { nodes: Vec::new(), caption, meter: Meter::new(budget) };
        let mut stack = Vec::new();
        for (depth, call) in page.stack_before.iter().enumerate().skip(lowest_touched(page)) {
            stack.push(graph.add(stack.last().copied(), depth, Subject::Earlier { id: call.id }));
        }
        let mut placed = Bindings::default();
        for (index, event) in page.events().enumerate() {
            if index.is_multiple_of(EVENTS_PER_CHECK) {
                graph.meter.check(page.totals.calls)?;
            }
            graph.meter.cover(graph.nodes.len() * NODE_BYTES)?;
            let (Event { id, depth, data, .. }, top) = (event, stack.last().copied());
            match (event.kind, top) {
                (EventKind::Call { function, args, repeats, .. }, _) => {
                    let node = graph.add(top, depth, Subject::Call { id, function, args, data });
                    graph.nodes[node].placed = std::mem::take(&mut placed);
                    graph.nodes[node].mark = repeats.map(|_| Mark::Repeat);
                    stack.push(node);
                }
                (EventKind::Step { action: "place", locals }, _) => placed = locals,
                (EventKind::Step { action: "remove", .. }, _) | (_, None) => {}
                (EventKind::Step { action, locals }, Some(top)) => {
                    graph.nodes[top].add_step(Step { action, locals });
                    for branch in pruned_branches(action, locals) {
                        graph.add_pruned(top, branch.moves, branch.subtree.as_ref());
                    }
                }
                (EventKind::Return { value }, Some(top)) => {
                    graph.nodes[top].result = (!value.is_null()).then_some(value);
                    stack.pop();
                }
            }
        }
        Ok(graph)
    }

    fn add(&mut self, parent: Option<usize>, depth: usize, subject: Subject<'a>) -> usize {
        self.nodes.push(Node {
            parent,
            depth,
            subject,
            placed: Bindings::default(),
            steps: Vec::new(),
            unlisted_steps: 0,
            best: Bindings::default(),
            result: None,
            mark: None,
        });
        self.nodes.len() - 1
    }

    fn add_pruned(&mut self, parent: usize, moves: String, subtree: Option<&serde_json::Value>) {
        let leaf =
            subtree.filter(|tree| !tree.is_array()).map(|it| it.to_string().replace('"', ""));
        let Node { depth, subject, .. } = &self.nodes[parent];
        let is_cut_here = !matches!(subject, Subject::Pruned { .. });
        let node = self.add(Some(parent), depth + 1, Subject::Pruned { moves, leaf, is_cut_here });
        for (mv, child) in
            subtree.and_then(|tree| tree.as_array()).into_iter().flatten().enumerate()
        {
            self.add_pruned(node, mv.to_string(), Some(child));
        }
    }
}

/// The least depth of a call that has an event in the page, or is the caller in one.
fn lowest_touched(page: &Page) -> usize {
    if page.stack_before.is_empty() {
        return 0;
    }
    let depths = page.events().map(|event| match event.kind {
        EventKind::Call { .. } => event.depth.saturating_sub(1),
        _ => event.depth,
    });
    depths.min().unwrap_or(usize::MAX)
}

impl<'a> Node<'a> {
    fn add_step(&mut self, step: Step<'a>) {
        match step.action {
            "solution" => self.mark = Some(Mark::Solution),
            "cutoff" => self.mark = Some(Mark::Cutoff),
            "best" => self.best = step.locals,
            _ => {}
        }
        if self.steps.len() < LISTED_STEPS {
            self.steps.push(step);
        } else {
            self.unlisted_steps += 1;
        }
    }

    /// What the call's data was at its start. A game's position has a line for each row.
    pub fn state(&self) -> Vec<String> {
        let Subject::Call { data, .. } = self.subject else { return Vec::new() };
        match data.get("position") {
            Some(position) => position.plain().split('/').map(str::to_owned).collect(),
            None => data.iter().map(|(name, value)| format!("{name}={value}")).collect(),
        }
    }

    /// A line for each listed step, and one for those that are not.
    pub fn step_lines(&self) -> impl Iterator<Item = String> {
        let more = (self.unlisted_steps > 0).then(|| format!("and {} more", self.unlisted_steps));
        self.steps.iter().map(|step| format!("{} {}", step.action, step.locals)).chain(more)
    }
}

pub(super) fn shortened(line: &str) -> String {
    match line.char_indices().nth(LINE_CHARS) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line.trim_end().to_owned(),
    }
}
