//! Describes the JSON that `Trace::write_json` writes. These types are never built.
#![expect(dead_code)]

use std::collections::HashMap;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::trace::Summary;

/// One page of a run's events, with the summary of the whole run.
#[derive(ToSchema)]
pub(in crate::api) struct TraceReply<Outcome> {
    #[schema(inline)]
    summary: Summary<Outcome>,
    /// Whether the run has no event after these.
    complete: bool,
    /// The `offset` of the next page, or null if there is none.
    #[schema(required)]
    next_offset: Option<u64>,
    /// The lines of the Python that does what was traced.
    source: Vec<String>,
    events: Vec<TraceEvent>,
}

/// One thing that happened in a run. Replaying the events in order rebuilds the call stack and
/// the recursion tree.
#[derive(Serialize, ToSchema)]
#[serde(tag = "event", rename_all = "lowercase")]
enum TraceEvent {
    /// An activation record is pushed.
    Call {
        /// Calls are numbered from 0 in the order in which they start.
        id: u64,
        /// The caller's id; null for the root.
        #[schema(required)]
        parent: Option<u64>,
        /// The number of records below this one.
        depth: usize,
        function: String,
        args: HashMap<String, Value>,
        /// The caller's statement that is waiting for this call.
        #[schema(nullable = false)]
        returns_to: Option<String>,
        /// That statement's index in `source`.
        #[schema(nullable = false)]
        returns_to_line: Option<usize>,
        /// The id of the first call that solved the same subproblem.
        #[schema(nullable = false)]
        repeats: Option<u64>,
        /// State that all calls share, such as a game's `position`.
        #[schema(nullable = false)]
        data: Option<HashMap<String, Value>>,
        /// The index in `source` of the function's first line.
        line: usize,
    },
    /// The call on top of the stack does something, and sets these locals.
    Step {
        id: u64,
        action: String,
        locals: HashMap<String, Value>,
        /// State that all calls share, as it is after the step.
        #[schema(nullable = false)]
        data: Option<HashMap<String, Value>>,
        /// The index in `source` of the line that does it.
        line: usize,
    },
    /// The record on top of the stack is popped.
    Return {
        id: u64,
        /// An integer past 2^53 is written as a string of digits.
        value: Value,
        /// State that all calls share, as it is on the return.
        #[schema(nullable = false)]
        data: Option<HashMap<String, Value>>,
        /// The index in `source` of the call's last line.
        line: usize,
    },
}
