//! Permutations: choose each value in turn to come next, and permute the rest.

use serde::Deserialize;

use crate::recursion::definition::{Form, Recursion, Variant};
use crate::recursion::run::Run;
use crate::recursion::values::Values;
use crate::trace::{Interrupted, Listing, at};

const LISTING: Listing = Listing::new(include_str!("python/permutations.py"));

/// The most values: 109 million calls.
const MAX_VALUES: u32 = 11;

/// Trace the permutations of some values
///
/// Each `solution` step has one permutation, and the result is their number.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Permutations {
    /// The values.
    #[serde(rename = "..values")]
    pub input: Values,
}

impl Recursion for Permutations {
    const NAME: &str = "permutations";
    const VARIANTS: &[Variant] = &[Variant::new(Form::Recursive, MAX_VALUES, LISTING)];

    fn input(&self) -> Option<&Values> {
        Some(&self.input)
    }

    fn run(&self, _: Form, _: u32, run: &mut Run) -> Result<String, Interrupted> {
        Ok(permute(run, &mut run.values.clone(), 0)?.to_string())
    }
}

/// The first `chosen` of `values` are settled, and the others are in their first order.
fn permute(run: &mut Run, values: &mut [i32], chosen: usize) -> Result<u64, Interrupted> {
    run.recorder.call(at!(LISTING, "def"), |args| {
        args.set("chosen", &values[..chosen]).set("rest", &values[chosen..])
    })?;
    if chosen == values.len() {
        let end = at!(LISTING, "return 1");
        run.recorder.step(end, "solution", |locals| locals.set("chosen", &*values))?;
        return run.recorder.returns(end, 1);
    }
    let (addition, mut found) = (at!(LISTING, "found +="), 0);
    for next in chosen..values.len() {
        // The last choice goes back to its place as this one leaves its own.
        values.swap(chosen, next);
        let value = values[chosen];
        run.recorder
            .step(at!(LISTING, "for"), "choose", move |locals| locals.set("value", value))?;
        found += permute(run.waiting_at(addition), values, chosen + 1)?;
        run.recorder.step(addition, "assign", move |locals| locals.set("found", found))?;
    }
    values[chosen..].rotate_left(1);
    run.recorder.returns(at!(LISTING, "return found"), found)
}
