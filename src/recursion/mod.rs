//! The classroom recursions: factorial, Fibonacci and the Towers of Hanoi, each in several forms.

mod advice;
mod factorial;
mod fibonacci;
mod hanoi;
mod run;

use std::fmt;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Stopped};
use crate::trace::Recorder;
pub use advice::Shape;
use run::Run;

/// The largest n for a form that makes about n calls or steps. It also bounds the stack's depth.
pub const MAX_LINEAR_N: u32 = 1000;

/// The largest n for Fibonacci without a table or a loop: 331 million calls.
const MAX_NAIVE_FIBONACCI_N: u32 = 40;

/// The most disks: 34 million moves.
pub const MAX_HANOI_N: u32 = 25;

/// What to compute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Function {
    Factorial,
    Fibonacci,
    Hanoi,
}

/// The form that the algorithm takes; `recursive` by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "service", schema(as = RecursionForm))]
pub enum Form {
    /// The definition, as written.
    #[default]
    Recursive,
    /// The last call has become a jump back to the start.
    TailRemoved,
    /// A table keeps each result, so no subproblem is solved twice.
    Memoized,
    /// A loop with no stack at all.
    Iterative,
    /// A loop that keeps the recursion's pending work on a stack of its own.
    ExplicitStack,
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// Why an exercise cannot be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExerciseError {
    #[error("form: {form} does not apply to {function}, because {reason}; use one of {others}")]
    Form { function: Function, form: Form, reason: &'static str, others: String },
    #[error("n: must be from 0 to {max} for {function} in the form {form}, not {n}{way_out}")]
    Size { function: Function, form: Form, n: u32, max: u32, way_out: String },
}

/// What a run computed, and what its tree says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct RecursionOutcome {
    /// The value in decimal digits; for Hanoi, the number of moves.
    pub result: String,
    /// Calls whose subproblem an earlier call had already solved.
    pub repeated_calls: u64,
    /// The greatest height of the explicit stack; 0 in the other forms.
    pub max_stack: usize,
    pub shape: Shape,
    /// Whether recursion suits the job, judged from the measured tree.
    pub advice: String,
}

type Algorithm = fn(&mut Run, u32) -> Result<BigUint, Stopped>;

/// The algorithm for a form and its largest n, or the reason why there is none.
fn algorithm(function: Function, form: Form) -> Result<(Algorithm, u32), &'static str> {
    use Form::{ExplicitStack, Iterative, Memoized, Recursive, TailRemoved};
    use Function::{Factorial, Fibonacci, Hanoi};
    match (function, form) {
        (Factorial, Recursive) => Ok((factorial::recursive, MAX_LINEAR_N)),
        (Factorial, TailRemoved) => Ok((factorial::tail_removed, MAX_LINEAR_N)),
        (Factorial, Memoized) => Err("it meets no subproblem twice"),
        (Factorial, Iterative) => Ok((factorial::iterative, MAX_LINEAR_N)),
        (Factorial, ExplicitStack) => Ok((factorial::explicit_stack, MAX_LINEAR_N)),
        (Fibonacci, Recursive) => Ok((fibonacci::recursive, MAX_NAIVE_FIBONACCI_N)),
        (Fibonacci, TailRemoved) => {
            Err("an addition follows both calls, so neither is a tail call")
        }
        (Fibonacci, Memoized) => Ok((fibonacci::memoized, MAX_LINEAR_N)),
        (Fibonacci, Iterative) => Ok((fibonacci::iterative, MAX_LINEAR_N)),
        (Fibonacci, ExplicitStack) => Ok((fibonacci::explicit_stack, MAX_NAIVE_FIBONACCI_N)),
        (Hanoi, Recursive) => Ok((hanoi::recursive, MAX_HANOI_N)),
        (Hanoi, TailRemoved) => Ok((hanoi::tail_removed, MAX_HANOI_N)),
        (Hanoi, Memoized) => Err("its calls move disks, and no table can do that for them"),
        (Hanoi, Iterative) => Ok((hanoi::iterative, MAX_HANOI_N)),
        (Hanoi, ExplicitStack) => Ok((hanoi::explicit_stack, MAX_HANOI_N)),
    }
}

const FORMS: [Form; 5] =
    [Form::Recursive, Form::TailRemoved, Form::Memoized, Form::Iterative, Form::ExplicitStack];

/// A Markdown list of each form's limit for `function`, or of why the form does not apply.
pub fn describe_forms(function: Function) -> String {
    let describe = |form| match algorithm(function, form) {
        Ok((_, max)) => format!("- `{form}` takes n up to {max}."),
        Err(reason) => format!("- `{form}` does not apply, because {reason}."),
    };
    FORMS.map(describe).join("\n")
}

/// The forms of `function` that reach `n`.
fn forms_for(function: Function, n: u32) -> Vec<Form> {
    FORMS
        .into_iter()
        .filter(|&form| algorithm(function, form).is_ok_and(|(_, max)| n <= max))
        .collect()
}

fn listed(forms: &[Form]) -> String {
    forms.iter().map(Form::to_string).collect::<Vec<_>>().join(", ")
}

/// A function, a form that applies to it, and an n within that form's limit.
#[derive(Clone, Copy, Debug)]
pub struct Exercise {
    algorithm: Algorithm,
    n: u32,
}

impl Exercise {
    /// Checks that `form` applies to `function` and reaches `n`.
    pub fn new(function: Function, form: Form, n: u32) -> Result<Self, ExerciseError> {
        let (algorithm, max) = algorithm(function, form).map_err(|reason| ExerciseError::Form {
            function,
            form,
            reason,
            others: listed(&forms_for(function, 0)),
        })?;
        if n > max {
            let way_out = match forms_for(function, n).as_slice() {
                [] => String::new(),
                forms => format!("; these forms reach it: {}", listed(forms)),
            };
            return Err(ExerciseError::Size { function, form, n, max, way_out });
        }
        Ok(Self { algorithm, n })
    }

    /// An upper bound on the bytes that long numbers take. A run records up to 2n of them, with
    /// up to 3n digits each, and they are held as values, as labels and as output.
    pub fn memory_needed(self) -> usize {
        const BYTES_PER_N_SQUARED: usize = 2 * 3 * 3;
        BYTES_PER_N_SQUARED * (self.n as usize).pow(2)
    }

    /// Runs the exercise, reporting to `recorder`.
    pub fn run(
        self,
        recorder: &mut Recorder,
        budget: &Budget,
    ) -> Result<RecursionOutcome, Stopped> {
        let mut run = Run { recorder, budget, max_stack: 0 };
        let result = (self.algorithm)(&mut run, self.n)?.to_string();
        let max_stack = run.max_stack;
        let repeated_calls = recorder.repeated_calls();
        let (shape, advice) = advice::judge(recorder.totals(), repeated_calls, max_stack);
        Ok(RecursionOutcome { result, repeated_calls, max_stack, shape, advice })
    }
}

#[cfg(test)]
mod tests;
