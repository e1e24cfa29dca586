//! A trace as JSON, as text, and as a picture of its tree.

mod card;
mod dot;
mod graph;
mod json;
mod layout;
mod pruned;
mod svg;
mod text;

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use super::meter::TraceError;
use super::page::{Totals, Trace};
use crate::budget::Budget;
pub use graph::Graph;

/// Covers the whole run, whichever page was asked for.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Summary<Outcome> {
    /// What every run measures.
    #[serde(flatten)]
    pub totals: Totals,
    /// What this kind of run adds.
    #[serde(flatten)]
    pub outcome: Outcome,
}

/// These write many small pieces, so give them a buffered writer. `Outcome` must be a struct.
impl<Outcome: Serialize> Trace<Outcome> {
    /// Writes one object: the fields of `heading`, which may be `()`, the summary, where the next
    /// page starts, the source and the events.
    pub fn write_json(&self, heading: impl Serialize, out: &mut impl Write) -> io::Result<()> {
        json::write(&self.page, heading, self.summary(), out)
    }

    /// Writes the tree for a terminal, an event to a line, and then the summary.
    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        text::write(&self.page, &self.caption(), out)
    }

    /// The tree of calls, ready to be drawn.
    pub fn graph(&self, budget: &Budget) -> Result<Graph<'_>, TraceError> {
        Graph::new(&self.page, self.caption(), budget)
    }

    fn summary(&self) -> Summary<&Outcome> {
        Summary { totals: self.totals(), outcome: &self.outcome }
    }

    /// The summary as lines of text, and a warning if only part of the run is shown.
    fn caption(&self) -> Vec<String> {
        let summary = serde_json::to_value(self.summary()).unwrap_or_default();
        let measures = summary.as_object().into_iter().flatten();
        let mut lines: Vec<_> = measures
            .map(|(name, value)| match value {
                Value::String(text) => format!("{name}: {text}"),
                other => format!("{name}: {other}"),
            })
            .collect();
        let (shown, all) = (self.page.entries.len() as u64, self.totals().events);
        if shown < all {
            let next = self.next_offset().map(|next| format!("; the next page has offset={next}"));
            let (offset, next) = (self.page.offset, next.unwrap_or_default());
            lines.push(format!("partial: {shown} of {all} events, from offset {offset}{next}"));
        }
        lines
    }
}
