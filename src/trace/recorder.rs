//! The recorder: it counts a whole run, and keeps the events of one window.

use serde::Serialize;
use serde_json::Value;

use super::{Bindings, Event};
use crate::budget::{Budget, Stopped};

/// Events between two looks at the budget: well under a millisecond, even when all are kept.
const EVENTS_PER_CHECK: u64 = 2048;

/// The events to keep: `limit` of them, after skipping `offset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub offset: u64,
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
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "service", schema(as = TraceTotals))]
pub struct Totals {
    /// The number of calls, the root included.
    pub calls: u64,
    /// The largest `depth` of a call. The root's is 0.
    pub max_depth: usize,
    /// The number of events.
    pub events: u64,
}

/// A finished recording.
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    /// The number of events that came before the first one kept.
    pub offset: u64,
    pub events: Vec<Event>,
    pub totals: Totals,
}

impl Trace {
    /// Where the next window starts, if any event comes after these.
    pub fn next_offset(&self) -> Option<u64> {
        Some(self.offset + self.events.len() as u64).filter(|&next| next < self.totals.events)
    }
}

/// What is known of a call besides its arguments.
#[derive(Clone, Copy, Debug)]
pub struct CallSite {
    pub function: &'static str,
    /// The caller's statement that waits for the result.
    pub returns_to: Option<&'static str>,
    /// A small number that identifies the subproblem, if the arguments alone decide what the
    /// call does. A second call with the same number is a repeat.
    pub subproblem: Option<usize>,
}

impl CallSite {
    /// A call that repeats no other and has no return address to show.
    pub const fn of(function: &'static str) -> Self {
        Self { function, returns_to: None, subproblem: None }
    }
}

/// Records one run.
///
/// [`enter`](Self::enter), [`note`](Self::note) and [`leave`](Self::leave) build their values only
/// inside the window, so the rest of a run costs a few nanoseconds an event.
#[derive(Debug)]
pub struct Recorder {
    window: Window,
    kept: Vec<Event>,
    totals: Totals,
    open_calls: Vec<u64>,
    first_solvers: Vec<Option<u64>>,
    repeated_calls: u64,
    next_check: u64,
}

impl Recorder {
    /// A recorder that keeps the events in `window`.
    pub fn new(window: Window) -> Self {
        Self {
            window,
            kept: Vec::new(),
            totals: Totals::default(),
            open_calls: Vec::new(),
            first_solvers: Vec::new(),
            repeated_calls: 0,
            next_check: 0,
        }
    }

    /// Pushes an activation record.
    #[inline]
    pub fn enter(&mut self, site: CallSite, args: impl FnOnce() -> Vec<(&'static str, Value)>) {
        let (id, depth) = (self.totals.calls, self.open_calls.len());
        let repeats = site.subproblem.and_then(|subproblem| self.first_solver(subproblem, id));
        self.record(|open_calls| Event::Call {
            id,
            parent: open_calls.last().copied(),
            depth,
            function: site.function,
            args: Bindings(args()),
            returns_to: site.returns_to,
            repeats,
        });
        self.open_calls.push(id);
        self.totals.calls += 1;
        self.totals.max_depth = self.totals.max_depth.max(depth);
    }

    /// Notes something that the current call did.
    #[inline]
    pub fn note(
        &mut self,
        action: &'static str,
        locals: impl FnOnce() -> Vec<(&'static str, Value)>,
    ) {
        self.record(|open_calls| {
            let (id, depth) = top(open_calls);
            Event::Step { id, depth, action, locals: Bindings(locals()) }
        });
    }

    /// Pops the current activation record.
    #[inline]
    pub fn leave(&mut self, value: impl FnOnce() -> Value) {
        self.record(|open_calls| {
            let (id, depth) = top(open_calls);
            Event::Return { id, depth, value: value() }
        });
        self.open_calls.pop();
    }

    /// [`Budget::check`], cheap enough to call at every event.
    #[inline]
    pub fn check(&mut self, budget: &Budget) -> Result<(), Stopped> {
        if self.totals.events < self.next_check {
            return Ok(());
        }
        self.next_check = self.totals.events + EVENTS_PER_CHECK;
        budget.check()
    }

    /// The measures of the run so far.
    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// How many calls so far had a subproblem that an earlier call had.
    pub fn repeated_calls(&self) -> u64 {
        self.repeated_calls
    }

    /// Ends the recording.
    pub fn finish(self) -> Trace {
        Trace { offset: self.window.offset, events: self.kept, totals: self.totals }
    }

    #[inline]
    fn record(&mut self, event: impl FnOnce(&[u64]) -> Event) {
        let position = self.totals.events.checked_sub(self.window.offset);
        if position.is_some_and(|position| position < self.window.limit) {
            self.keep(event);
        }
        self.totals.events += 1;
    }

    /// Out of line, so that building events does not bloat the frames of the traced recursion.
    #[cold]
    #[inline(never)]
    fn keep(&mut self, event: impl FnOnce(&[u64]) -> Event) {
        self.kept.push(event(&self.open_calls));
    }

    #[inline]
    fn first_solver(&mut self, subproblem: usize, id: u64) -> Option<u64> {
        if subproblem >= self.first_solvers.len() {
            self.first_solvers.resize(subproblem + 1, None);
        }
        let first = *self.first_solvers[subproblem].get_or_insert(id);
        self.repeated_calls += u64::from(first != id);
        (first != id).then_some(first)
    }
}

/// The id and the depth of the current call.
fn top(open_calls: &[u64]) -> (u64, usize) {
    let (&id, below) = open_calls.split_last().expect("steps and returns happen inside a call");
    (id, below.len())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn record(window: Window) -> Trace {
        let mut recorder = Recorder::new(window);
        recorder.enter(CallSite::of("outer"), || vec![("z", 1.into()), ("a", 2.into())]);
        recorder.enter(CallSite::of("inner"), Vec::new);
        recorder.leave(|| 3.into());
        recorder.note("add", || vec![("sum", 4.into())]);
        recorder.leave(|| 4.into());
        recorder.finish()
    }

    #[test]
    fn events_carry_ids_parents_and_depths() {
        let expected = json!([
            {"event": "call", "id": 0, "parent": null, "depth": 0, "function": "outer", "args": {"z": 1, "a": 2}},
            {"event": "call", "id": 1, "parent": 0, "depth": 1, "function": "inner", "args": {}},
            {"event": "return", "id": 1, "value": 3},
            {"event": "step", "id": 0, "action": "add", "locals": {"sum": 4}},
            {"event": "return", "id": 0, "value": 4},
        ]);
        assert_eq!(json!(record(Window::ALL).events), expected);
    }

    #[test]
    fn every_window_is_a_slice_of_the_whole_with_the_same_totals() {
        let whole = record(Window::ALL);
        assert_eq!(whole.totals, Totals { calls: 2, max_depth: 1, events: 5 });
        for offset in [0, 1, 4, 5, 6, u64::MAX] {
            for limit in [0, 1, 4, 5, u64::MAX] {
                let page = record(Window { offset, limit });
                let end = offset.saturating_add(limit);
                assert_eq!(page.events, whole.events[offset.min(5) as usize..end.min(5) as usize]);
                assert_eq!(page.totals, whole.totals);
                assert_eq!(page.next_offset(), (end < 5).then_some(end));
            }
        }
    }
}
