//! Quicksort: put one value in its place, with the smaller ones before it, and sort both sides.

use serde::Deserialize;

use crate::recursion::definition::{Form, MAX_N, Recursion, Variant};
use crate::recursion::run::Run;
use crate::recursion::values::{Values, joined};
use crate::trace::{Interrupted, Listing, at};

const LISTING: Listing = Listing::new(include_str!("python/quicksort.py"));

/// Trace quicksort
///
/// The pivot is the first value of its part, so sorted input makes the tree a chain. The steps are
/// `pivot`, `compare`, `swap` and `settle`, which puts the pivot in its place.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Quicksort {
    /// The values.
    #[serde(rename = "..values")]
    pub input: Values,
}

impl Recursion for Quicksort {
    const NAME: &str = "quicksort";
    const VARIANTS: &[Variant] = &[Variant::new(Form::Recursive, MAX_N, LISTING)];
    const COMPARES: bool = true;

    fn input(&self) -> Option<&Values> {
        Some(&self.input)
    }

    fn run(&self, _: Form, _: u32, run: &mut Run) -> Result<String, Interrupted> {
        let mut values = run.values.clone();
        run.recorder.define("values", format_args!("{values:?}"));
        quicksort(run, &mut values, 0)?;
        Ok(joined(&values))
    }
}

/// Sorts `part`, whose first value has the index `low` in the whole.
fn quicksort(run: &mut Run, part: &mut [i32], low: usize) -> Result<(), Interrupted> {
    let high = (low + part.len()).cast_signed() - 1;
    run.recorder.call(at!(LISTING, "def"), |args| args.set("low", low).set("high", high))?;
    run.recorder.data(|data| data.set("part", &*part));
    if part.len() <= 1 {
        return run.recorder.returns(at!(LISTING, "return"), ());
    }
    let split = partition(run, part, low)?;
    if split > 0 {
        quicksort(run.waiting_at(at!(LISTING, "quicksort(low")), &mut part[..split], low)?;
    }
    let (second, rest) = (at!(LISTING, "quicksort(split"), &mut part[split + 1..]);
    if rest.is_empty() {
        return run.recorder.returns(at!(LISTING, "if split < high"), ());
    }
    quicksort(run.waiting_at(second), rest, low + split + 1)?;
    run.recorder.returns(second, ())
}

/// Moves the first value to its place in `part`, and returns that place.
fn partition(run: &mut Run, part: &mut [i32], low: usize) -> Result<usize, Interrupted> {
    let (recorder, pivot, mut split) = (&mut *run.recorder, part[0], 0);
    recorder.step(at!(LISTING, "pivot"), "pivot", |it| it.set("pivot", pivot).set("split", low))?;
    for i in 1..part.len() {
        run.comparisons += 1;
        recorder
            .step(at!(LISTING, "if values[i]"), "compare", |locals| locals.set("i", low + i))?;
        if part[i] < pivot {
            split += 1;
            part.swap(split, i);
            recorder.step(at!(LISTING, "values[split]"), "swap", |locals| {
                locals.set("split", low + split).set("i", low + i)
            })?;
        }
    }
    part.swap(0, split);
    recorder.step(at!(LISTING, "values[low]"), "settle", |it| it.set("split", low + split))?;
    recorder.data(|data| data.set("part", &*part));
    Ok(split)
}
