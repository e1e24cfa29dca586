//! Merge sort: sort each half, and merge the two.

use serde::Deserialize;

use crate::recursion::definition::{Form, MAX_N, Recursion, Variant};
use crate::recursion::run::Run;
use crate::recursion::values::{Values, joined};
use crate::trace::{Interrupted, Listing, at};

const LISTING: Listing = Listing::new(include_str!("python/mergesort.py"));

/// Trace merge sort
///
/// Each `take` is one comparison, which moves the smaller head of `left` and `right` to `merged`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Mergesort {
    /// The values.
    #[serde(rename = "..values")]
    pub input: Values,
}

impl Recursion for Mergesort {
    const NAME: &str = "mergesort";
    const VARIANTS: &[Variant] = &[Variant::new(Form::Recursive, MAX_N, LISTING)];
    const COMPARES: bool = true;

    fn input(&self) -> Option<&Values> {
        Some(&self.input)
    }

    fn run(&self, _: Form, _: u32, run: &mut Run) -> Result<String, Interrupted> {
        Ok(joined(&mergesort(run, &run.values.clone())?))
    }
}

fn mergesort(run: &mut Run, values: &[i32]) -> Result<Vec<i32>, Interrupted> {
    run.recorder.call(at!(LISTING, "def"), |args| args.set("values", values))?;
    if values.len() <= 1 {
        return run.recorder.returns(at!(LISTING, "return values"), values.to_vec());
    }
    let (first, second) = (at!(LISTING, "left ="), at!(LISTING, "right ="));
    let middle = values.len() / 2;
    let left = mergesort(run.waiting_at(first), &values[..middle])?;
    run.recorder.step(first, "assign", |locals| locals.set("left", &left))?;
    let right = mergesort(run.waiting_at(second), &values[middle..])?;
    run.recorder.step(second, "assign", |locals| locals.set("right", &right))?;

    let (mut left, mut right, mut merged) = (&left[..], &right[..], Vec::new());
    while let ([left_head, ..], [right_head, ..]) = (left, right) {
        run.comparisons += 1;
        let (line, name, side) = if left_head <= right_head {
            (at!(LISTING, "merged.append(left"), "left", &mut left)
        } else {
            (at!(LISTING, "merged.append(right"), "right", &mut right)
        };
        merged.extend(side.split_off_first());
        run.recorder.step(line, "take", |locals| locals.set(name, side).set("merged", &merged))?;
    }
    run.recorder.returns(at!(LISTING, "return merged"), [&merged, left, right].concat())
}
