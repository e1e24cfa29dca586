//! What the algorithms share while they run.

use num_bigint::BigUint;
use serde::{Serialize, Serializer};

use crate::trace::{Interrupted, Line, Recorder};

/// JavaScript reads integers exactly up to here.
const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// One run of a recursion: its recorder, its input, and what it counts besides events.
#[derive(Debug)]
pub struct Run<'a> {
    /// Where its events go.
    pub recorder: &'a mut Recorder,
    /// Its n values, if it works on values. The summary shows them as the run leaves them.
    pub values: Vec<i32>,
    /// The comparisons of two values so far.
    pub comparisons: u64,
    /// The greatest height of an explicit stack so far.
    pub max_stack: usize,
    /// The calls on nothing, such as an empty subtree. They do not make a tree bushy.
    pub empty_calls: u64,
}

impl Run<'_> {
    /// See [`Recorder::waiting_at`].
    #[inline]
    pub fn waiting_at(&mut self, line: Line) -> &mut Self {
        self.recorder.waiting_at(line);
        self
    }

    /// Enters a function whose result depends on `n` alone, so that a call can be a repeat.
    #[inline]
    pub(super) fn call_on(&mut self, n: u32, line: Line) -> Result<(), Interrupted> {
        self.recorder.call_solving(n as u16, line, move |args| args.set("n", n))
    }

    /// Pushes `top` on an explicit stack.
    #[inline]
    pub(super) fn push(
        &mut self,
        line: Line,
        stack: &mut Vec<u32>,
        top: u32,
    ) -> Result<(), Interrupted> {
        stack.push(top);
        self.max_stack = self.max_stack.max(stack.len());
        self.show_stack(line, "push", stack, top)
    }

    /// Pops an explicit stack.
    #[inline]
    pub(super) fn pop(
        &mut self,
        line: Line,
        stack: &mut Vec<u32>,
    ) -> Result<Option<u32>, Interrupted> {
        let Some(top) = stack.pop() else { return Ok(None) };
        self.show_stack(line, "pop", stack, top).map(|()| Some(top))
    }

    #[inline]
    fn show_stack(
        &mut self,
        line: Line,
        action: &'static str,
        stack: &[u32],
        top: u32,
    ) -> Result<(), Interrupted> {
        self.recorder.step(line, action, move |locals| {
            locals.set("top", top).set("height", stack.len()).set("stack", stack)
        })
    }
}

/// A JSON number where every client reads it exactly, and otherwise a string of digits.
#[derive(Clone)]
pub(super) struct Big(pub BigUint);

impl Serialize for Big {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match u64::try_from(&self.0) {
            Ok(small) if small <= MAX_SAFE_INTEGER => serializer.serialize_u64(small),
            _ => serializer.collect_str(&self.0),
        }
    }
}
