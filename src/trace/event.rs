//! The one event format of all traces.

use super::bindings::{Bindings, Value};
use super::source::Line;

/// One thing that happened in a run. Replaying the events in order rebuilds the call stack and
/// the recursion tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event<'a> {
    /// The call that it belongs to. Calls are numbered from 0 in the order in which they start.
    pub id: u64,
    /// The number of records below that call's.
    pub depth: usize,
    /// The caller's line that waits for that call. The root has none.
    pub returns_to: Option<Line>,
    /// The line that has just run.
    pub line: Line,
    /// What happened.
    pub kind: EventKind<'a>,
    /// State that all calls share, such as a game's position, as it is after the event.
    pub data: Bindings<'a>,
}

/// What an [`Event`] does to the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind<'a> {
    /// An activation record is pushed.
    Call {
        /// The caller's id. The root has none.
        parent: Option<u64>,
        /// The function's name in the source.
        function: &'a str,
        /// Its arguments.
        args: Bindings<'a>,
        /// The id of the first call that solved the same subproblem.
        repeats: Option<u64>,
    },
    /// The call on top of the stack does something.
    Step {
        /// What it does, in a word.
        action: &'a str,
        /// The locals that it sets.
        locals: Bindings<'a>,
    },
    /// The record on top of the stack is popped.
    Return {
        /// The call's result.
        value: Value<'a>,
    },
}
