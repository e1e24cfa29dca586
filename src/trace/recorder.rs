//! The recorder: it counts a whole run, and keeps the events of one window.

use std::fmt::Display;
use std::ops::Range;

use serde::Serialize;

use super::bindings::Setter;
use super::meter::{Meter, TraceError};
use super::page::{Entry, EntryKind, OpenCall, Page, Totals, Trace, Window};
use super::source::{Line, Listing, Source};
use crate::budget::Budget;

/// Events between two looks at the budget: under a millisecond, even when all are kept.
const EVENTS_PER_CHECK: u64 = 2048;

/// Tells an algorithm to give up. It only has to pass this on; [`record`] knows the reason.
#[derive(Debug)]
pub struct Interrupted(());

/// Records `run`, whose lines are those of the first of `listings`. The others follow that one in
/// the trace's source.
pub fn record<Outcome>(
    listings: &[Listing],
    window: Window,
    budget: &Budget,
    run: impl FnOnce(&mut Recorder) -> Result<Outcome, Interrupted>,
) -> Result<Trace<Outcome>, TraceError> {
    let mut recorder = Recorder::new(Source::of(listings), window, budget);
    match run(&mut recorder) {
        Ok(outcome) => Ok(Trace { outcome, page: recorder.page, memory: recorder.meter.memory }),
        Err(Interrupted(())) => Err(recorder.failure.expect("only the recorder interrupts")),
    }
}

/// What an algorithm reports to. It also watches the budget, so the algorithm need not.
///
/// Values are built only inside the window, so the rest of a run costs a few nanoseconds an event.
#[derive(Debug)]
pub struct Recorder {
    page: Page,
    kept: Range<u64>,
    /// Until this many events have passed, there is nothing to do but count them.
    quiet_until: u64,
    stack: Vec<OpenCall>,
    waiting_line: Option<Line>,
    repeated_calls: u64,
    meter: Meter,
    failure: Option<TraceError>,
}

impl Recorder {
    fn new(source: Source, window: Window, budget: &Budget) -> Self {
        Self {
            page: Page {
                source,
                totals: Totals::default(),
                offset: window.offset,
                calls_before: 0,
                stack_before: Vec::new(),
                first_solvers: Vec::new(),
                entries: Vec::new(),
                text: Vec::new(),
            },
            kept: window.offset..window.offset.saturating_add(window.limit),
            quiet_until: 0,
            stack: Vec::new(),
            waiting_line: None,
            repeated_calls: 0,
            meter: Meter::new(budget),
            failure: None,
        }
    }

    /// Gives one of the source's globals this run's value, as a Python `literal`.
    ///
    /// # Panics
    /// If no listing assigns to `name`.
    pub fn define(&mut self, name: &str, literal: impl Display) {
        self.page.source.define(name, literal);
    }

    /// Notes the line that makes the next call, and so is the place that it returns to.
    #[inline]
    pub fn waiting_at(&mut self, line: Line) -> &mut Self {
        self.waiting_line = Some(line);
        self
    }

    /// Pushes an activation record for the function that `line` defines.
    #[inline]
    pub fn call(
        &mut self,
        line: Line,
        args: impl FnOnce(Setter) -> Setter,
    ) -> Result<(), Interrupted> {
        self.push(line, None, args)
    }

    /// Like [`Recorder::call`], where the arguments alone decide what the call does, and amount to
    /// the small number `subproblem`. A second call with the same number is a repeat.
    #[inline]
    pub fn call_solving(
        &mut self,
        subproblem: u16,
        line: Line,
        args: impl FnOnce(Setter) -> Setter,
    ) -> Result<(), Interrupted> {
        let (index, id) = (usize::from(subproblem), self.page.totals.calls);
        if index >= self.page.first_solvers.len() {
            self.page.first_solvers.resize(index + 1, None);
        }
        let first = *self.page.first_solvers[index].get_or_insert(id);
        self.repeated_calls += u64::from(first != id);
        self.push(line, Some(subproblem), args)
    }

    /// Notes that the current call has run `line`, which does `action` and sets `locals`.
    #[inline]
    pub fn step(
        &mut self,
        line: Line,
        action: &'static str,
        locals: impl FnOnce(Setter) -> Setter,
    ) -> Result<(), Interrupted> {
        let action_bytes = u8::try_from(action.len()).expect("an action is a word");
        self.count(EntryKind::Step { action_bytes }, line, |text| {
            text.extend_from_slice(action.as_bytes());
            locals(Setter::appending_to(text));
        })
    }

    /// Pops the current activation record, and passes its result on.
    #[inline]
    pub fn returns<T: Serialize>(&mut self, line: Line, result: T) -> Result<T, Interrupted> {
        self.count(EntryKind::Return, line, |text| {
            Setter::appending_to(text).value(&result);
        })?;
        self.stack.pop();
        Ok(result)
    }

    /// Sets, on the last event, what the state that all calls share has become.
    #[inline]
    pub fn data(&mut self, data: impl FnOnce(Setter) -> Setter) {
        if self.kept.contains(&self.page.totals.events.wrapping_sub(1))
            && let Some(entry) = self.page.entries.last_mut()
        {
            let start = self.page.text.len() - entry.data_bytes as usize;
            self.page.text.truncate(start);
            data(Setter::appending_to(&mut self.page.text));
            entry.data_bytes = (self.page.text.len() - start) as u32;
        }
    }

    /// The measures of the run so far.
    pub fn totals(&self) -> Totals {
        self.page.totals
    }

    /// How many calls so far had a subproblem that an earlier call had.
    pub fn repeated_calls(&self) -> u64 {
        self.repeated_calls
    }

    #[inline]
    fn push(
        &mut self,
        line: Line,
        subproblem: Option<u16>,
        args: impl FnOnce(Setter) -> Setter,
    ) -> Result<(), Interrupted> {
        let returns_to = self.waiting_line;
        self.count(EntryKind::Call { returns_to, subproblem }, line, |text| {
            args(Setter::appending_to(text));
        })?;
        let totals = &mut self.page.totals;
        totals.max_depth = totals.max_depth.max(self.stack.len());
        self.stack.push(OpenCall { id: totals.calls, returns_to });
        totals.calls += 1;
        Ok(())
    }

    #[inline]
    fn count(
        &mut self,
        kind: EntryKind,
        line: Line,
        write: impl FnOnce(&mut Vec<u8>),
    ) -> Result<(), Interrupted> {
        if self.page.totals.events >= self.quiet_until {
            self.attend(kind, line, write)?;
        }
        self.page.totals.events += 1;
        Ok(())
    }

    /// Out of line, so that writing values does not bloat the frames of the traced recursion.
    #[cold]
    #[inline(never)]
    fn attend(
        &mut self,
        kind: EntryKind,
        line: Line,
        write: impl FnOnce(&mut Vec<u8>),
    ) -> Result<(), Interrupted> {
        let is_kept = self.prepare().map_err(|failure| {
            self.failure = Some(failure);
            Interrupted(())
        })?;
        if is_kept {
            let start = self.page.text.len();
            write(&mut self.page.text);
            let own_bytes = (self.page.text.len() - start) as u32;
            self.page.entries.push(Entry { kind, line, own_bytes, data_bytes: 0 });
        }
        Ok(())
    }

    /// Looks at the budget if that is due, and says whether the next event is to be kept.
    #[inline]
    fn prepare(&mut self) -> Result<bool, TraceError> {
        let Totals { events, calls, .. } = self.page.totals;
        if events.is_multiple_of(EVENTS_PER_CHECK) {
            self.meter.check(calls)?;
        }
        if !self.kept.contains(&events) {
            let next_check = (events + 1).next_multiple_of(EVENTS_PER_CHECK);
            let is_early = events < self.kept.start;
            self.quiet_until = if is_early { next_check.min(self.kept.start) } else { next_check };
            return Ok(false);
        }
        if events == self.kept.start {
            self.page.calls_before = calls;
            self.page.stack_before.clone_from(&self.stack);
        }
        self.meter.cover(self.page.bytes())?;
        Ok(true)
    }
}
