//! A recursion, a form and an n that suit each other, and the run that follows.

use serde::Serialize;

use super::advice::{Measures, Shape, judge};
use super::definition::{Form, Recursion, Variant};
use super::run::Run;
use crate::budget::Budget;
use crate::trace::{Trace, TraceError, Window, record};

/// Why an exercise cannot be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {cause}")]
pub struct ExerciseError {
    /// The option at fault: `form`, `n` or `values`.
    pub field: &'static str,
    /// What is wrong with it, and the way out.
    pub cause: String,
}

/// What a run computed, and what its tree says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct RecursionOutcome {
    /// A number in decimal digits, or a list such as `1,2,5`.
    pub result: String,
    /// The values that it worked on, if it works on values.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "service", schema(nullable = false))]
    pub values: Option<Vec<i32>>,
    /// How often a sort or a search compared two values.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "service", schema(nullable = false))]
    pub comparisons: Option<u64>,
    /// Calls whose subproblem an earlier call had already solved.
    pub repeated_calls: u64,
    /// The greatest height of the explicit stack; 0 in the other forms.
    pub max_stack: usize,
    /// The kind of tree.
    pub shape: Shape,
    /// Whether recursion suits the job, judged from the measured tree.
    pub advice: String,
}

/// A recursion, a form that applies to it, and an n within that form's limit.
#[derive(Clone, Debug)]
pub struct Exercise<R> {
    recursion: R,
    variant: Variant,
    n: u32,
}

impl<R: Recursion> Exercise<R> {
    /// Checks that `form` applies to `recursion` and reaches `n`, and that any values number n.
    pub fn new(recursion: R, form: Form, n: u32) -> Result<Self, ExerciseError> {
        let (name, refuse) = (R::NAME, |field, cause| Err(ExerciseError { field, cause }));
        let Some(&variant) = R::VARIANTS.iter().find(|variant| variant.form == form) else {
            let (reason, others) = (R::why_not(form), forms_reaching::<R>(0));
            let cause = format!("{form} does not apply to {name}, because {reason}");
            return refuse("form", format!("{cause}; use one of {others}"));
        };
        if n > variant.max_n {
            let (max, others) = (variant.max_n, forms_reaching::<R>(n));
            let lead = if others.is_empty() { "" } else { "; these forms reach it: " };
            let cause = format!("must be from 0 to {max} for {name} in the form {form}, not {n}");
            return refuse("n", format!("{cause}{lead}{others}"));
        }
        let given = recursion.input().and_then(|input| input.values.as_ref()).map(Vec::len);
        if let Some(given) = given.filter(|&given| given != n as usize) {
            return refuse(
                "values",
                format!("there are {given}, but n is {n}; make the two agree"),
            );
        }
        Ok(Self { recursion, variant, n })
    }

    /// Runs the exercise, and keeps the events in `window`.
    pub fn trace(
        &self,
        window: Window,
        budget: &Budget,
    ) -> Result<Trace<RecursionOutcome>, TraceError> {
        let input = self.recursion.input();
        record(&[self.variant.listing], window, budget, |recorder| {
            let values = input.map(|input| input.given_or_drawn(self.n)).unwrap_or_default();
            let mut run = Run { recorder, values, comparisons: 0, max_stack: 0, empty_calls: 0 };
            let result = self.recursion.run(self.variant.form, self.n, &mut run)?;
            let Run { recorder, values, comparisons, max_stack, empty_calls } = run;
            let (totals, repeated_calls) = (recorder.totals(), recorder.repeated_calls());
            let (shape, advice) =
                judge(Measures { totals, repeated_calls, empty_calls, max_stack });
            Ok(RecursionOutcome {
                result,
                values: input.map(|_| values),
                comparisons: R::COMPARES.then_some(comparisons),
                repeated_calls,
                max_stack,
                shape,
                advice,
            })
        })
    }
}

fn forms_reaching<R: Recursion>(n: u32) -> String {
    let variants = R::VARIANTS.iter().filter(|variant| n <= variant.max_n);
    variants.map(|variant| variant.form.to_string()).collect::<Vec<_>>().join(", ")
}
