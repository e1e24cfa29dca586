//! The one event format of all traces.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::Value;

/// One thing that happened in a run. Replaying the events in order rebuilds the call stack and
/// the recursion tree.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(tag = "event", rename_all = "lowercase")]
#[cfg_attr(feature = "service", schema(as = TraceEvent))]
pub enum Event {
    /// An activation record is pushed.
    Call {
        /// Calls are numbered from 0 in the order in which they start.
        id: u64,
        /// The caller's id; null for the root.
        #[cfg_attr(feature = "service", schema(required))]
        parent: Option<u64>,
        /// The number of records below this one.
        depth: usize,
        function: &'static str,
        #[cfg_attr(feature = "service", schema(value_type = HashMap<String, Value>))]
        args: Bindings,
        /// The caller's statement that is waiting for this call.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "service", schema(nullable = false))]
        returns_to: Option<&'static str>,
        /// The id of the first call that solved the same subproblem.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "service", schema(nullable = false))]
        repeats: Option<u64>,
    },
    /// The call on top of the stack does something, and sets these locals.
    Step {
        id: u64,
        #[serde(skip)]
        depth: usize,
        action: &'static str,
        #[cfg_attr(feature = "service", schema(value_type = HashMap<String, Value>))]
        locals: Bindings,
    },
    /// The record on top of the stack is popped.
    Return {
        id: u64,
        #[serde(skip)]
        depth: usize,
        /// An integer past 2^53 is written as a string of digits.
        value: Value,
    },
}

/// Named values in the order of their declaration. In JSON they are an object.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bindings(pub Vec<(&'static str, Value)>);

impl Bindings {
    /// The value called `name`.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }
}

impl Serialize for Bindings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl fmt::Display for Bindings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, (name, value))| {
            write!(f, "{}{name}={}", if index == 0 { "" } else { ", " }, Plain(value))
        })
    }
}

/// Shows a value as JSON does, but a string without its quotes.
pub struct Plain<'a>(pub &'a Value);

impl fmt::Display for Plain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Value::String(text) => f.write_str(text),
            other => other.fmt(f),
        }
    }
}
