//! What the algorithms share while they run.

use num_bigint::BigUint;
use serde_json::Value;

use crate::budget::{Budget, Stopped};
use crate::trace::{CallSite, Recorder};

/// JavaScript reads integers exactly up to here.
const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// One run of an algorithm.
pub struct Run<'a> {
    pub recorder: &'a mut Recorder,
    pub budget: &'a Budget,
    pub max_stack: usize,
}

impl Run<'_> {
    #[inline]
    pub fn check(&mut self) -> Result<(), Stopped> {
        self.recorder.check(self.budget)
    }

    /// Enters a function whose result depends on `n` alone, so that a call can be a repeat.
    #[inline]
    pub fn enter_pure(
        &mut self,
        function: &'static str,
        n: u32,
        returns_to: Option<&'static str>,
    ) -> Result<(), Stopped> {
        let site = CallSite { function, returns_to, subproblem: Some(n as usize) };
        self.recorder.enter(site, || vec![("n", n.into())]);
        self.check()
    }

    /// Returns `result` from the current call.
    pub fn leave_with(&mut self, result: BigUint) -> Result<BigUint, Stopped> {
        self.recorder.leave(|| number(&result));
        Ok(result)
    }

    /// Pushes `n` on an explicit stack.
    #[inline]
    pub fn push(&mut self, stack: &mut Vec<u32>, n: u32) {
        stack.push(n);
        self.max_stack = self.max_stack.max(stack.len());
        self.recorder.note("push", || vec![("top", n.into()), ("height", stack.len().into())]);
    }

    /// Pops an explicit stack.
    #[inline]
    pub fn pop(&mut self, stack: &mut Vec<u32>) -> Option<u32> {
        let n = stack.pop()?;
        self.recorder.note("pop", || vec![("top", n.into()), ("height", stack.len().into())]);
        Some(n)
    }
}

/// A JSON number where every client reads it exactly, and otherwise a string of digits.
pub fn number(value: &BigUint) -> Value {
    match u64::try_from(value) {
        Ok(small) if small <= MAX_SAFE_INTEGER => small.into(),
        _ => value.to_string().into(),
    }
}
