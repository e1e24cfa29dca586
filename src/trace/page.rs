//! The events of one window, held compactly, and their replay.

use serde::Serialize;

use super::bindings::{Bindings, Value};
use super::event::{Event, EventKind};
use super::source::{Line, Source};
use crate::budget::Reservation;

/// The events to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// How many to skip.
    pub offset: u64,
    /// The most to keep after those.
    pub limit: u64,
}

impl Window {
    /// Keeps every event, however many.
    pub const ALL: Self = Self { offset: 0, limit: u64::MAX };

    /// Keeps no event, for when only the totals matter.
    pub const NONE: Self = Self { offset: 0, limit: 0 };
}

/// Measures of the whole run, whichever events were kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema), schema(as = TraceTotals))]
pub struct Totals {
    /// The number of calls, the root included.
    pub calls: u64,
    /// The largest `depth` of a call. The root's is 0.
    pub max_depth: usize,
    /// The number of events.
    pub events: u64,
}

/// A finished run: what it computed, and one window of its events.
#[derive(Debug)]
pub struct Trace<Outcome> {
    /// What the run computed.
    pub outcome: Outcome,
    pub(super) page: Page,
    pub(super) memory: Reservation,
}

impl<Outcome> Trace<Outcome> {
    /// The same trace, with its outcome in another form.
    pub fn map<T>(self, convert: impl FnOnce(Outcome) -> T) -> Trace<T> {
        Trace { outcome: convert(self.outcome), page: self.page, memory: self.memory }
    }

    /// The measures of the whole run.
    pub fn totals(&self) -> Totals {
        self.page.totals
    }

    /// The code that was traced.
    pub fn source(&self) -> &Source {
        &self.page.source
    }

    /// The events that were kept, in order.
    pub fn events(&self) -> impl Iterator<Item = Event<'_>> {
        self.page.events()
    }

    /// Where the next window starts, if any event comes after these.
    pub fn next_offset(&self) -> Option<u64> {
        self.page.next_offset()
    }
}

/// A call that has not returned.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenCall {
    pub id: u64,
    pub returns_to: Option<Line>,
}

/// An event, less its text and all that a replay can work out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub kind: EntryKind,
    pub line: Line,
    /// The length of its arguments, its action and locals, or its result.
    pub own_bytes: u32,
    /// The length of its data, which comes next.
    pub data_bytes: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum EntryKind {
    Call { returns_to: Option<Line>, subproblem: Option<u16> },
    Step { action_bytes: u8 },
    Return,
}

#[derive(Debug)]
pub(super) struct Page {
    pub source: Source,
    pub totals: Totals,
    /// The number of events before the first one kept.
    pub offset: u64,
    /// The number of calls among those.
    pub calls_before: u64,
    /// The stack just before the first event kept.
    pub stack_before: Vec<OpenCall>,
    /// For each subproblem, the first call that had it.
    pub first_solvers: Vec<Option<u64>>,
    pub entries: Vec<Entry>,
    /// The entries' texts, end to end. It is UTF-8.
    pub text: Vec<u8>,
}

impl Page {
    pub fn bytes(&self) -> usize {
        self.entries.len() * size_of::<Entry>() + self.text.len()
    }

    pub fn next_offset(&self) -> Option<u64> {
        Some(self.offset + self.entries.len() as u64).filter(|&next| next < self.totals.events)
    }

    pub fn events(&self) -> impl Iterator<Item = Event<'_>> {
        let mut replay = Replay {
            page: self,
            text: str::from_utf8(&self.text).expect("JSON and names are UTF-8"),
            stack: self.stack_before.clone(),
            calls: self.calls_before,
        };
        self.entries.iter().map(move |entry| replay.event(entry))
    }
}

struct Replay<'a> {
    page: &'a Page,
    /// What the entries still to come have.
    text: &'a str,
    stack: Vec<OpenCall>,
    calls: u64,
}

impl<'a> Replay<'a> {
    #[inline]
    fn event(&mut self, entry: &Entry) -> Event<'a> {
        let own = self.take(entry.own_bytes);
        let data = Bindings { members: self.take(entry.data_bytes) };
        let kind = match entry.kind {
            EntryKind::Call { returns_to, subproblem } => {
                let (id, parent) = (self.calls, self.stack.last().map(|caller| caller.id));
                self.calls += 1;
                self.stack.push(OpenCall { id, returns_to });
                let first = subproblem.and_then(|key| self.page.first_solvers[usize::from(key)]);
                EventKind::Call {
                    parent,
                    function: self.page.source.function(entry.line),
                    args: Bindings { members: own },
                    repeats: first.filter(|&first| first != id),
                }
            }
            EntryKind::Step { action_bytes } => {
                let (action, members) = own.split_at(action_bytes.into());
                EventKind::Step { action, locals: Bindings { members } }
            }
            EntryKind::Return => EventKind::Return { value: Value { json: own } },
        };
        let depth = self.stack.len().checked_sub(1).expect("steps and returns are inside a call");
        let OpenCall { id, returns_to } = self.stack[depth];
        if matches!(entry.kind, EntryKind::Return) {
            self.stack.pop();
        }
        Event { id, depth, returns_to, line: entry.line, kind, data }
    }

    #[inline]
    fn take(&mut self, bytes: u32) -> &'a str {
        let taken;
        (taken, self.text) = self.text.split_at(bytes as usize);
        taken
    }
}
