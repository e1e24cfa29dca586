//! Binary search: look at the middle of sorted values, and go on in the half that can hold the target.

use std::cmp::Ordering;

use serde::Deserialize;

use crate::recursion::definition::{Form, MAX_N, Recursion, Variant};
use crate::recursion::run::Run;
use crate::recursion::values::Values;
use crate::trace::{Interrupted, Line, Listing, Setter, at};

const RECURSIVE: Listing = Listing::new(include_str!("python/binary_search_recursive.py"));
const LOOP: Listing = Listing::new(include_str!("python/binary_search_tail_removed.py"));

/// Trace binary search
///
/// The values are sorted first. The result is the target's index among them, or -1, and each
/// `probe` counts as one comparison. Both calls are tail calls, so there are only two different forms.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct BinarySearch {
    /// The values.
    #[serde(rename = "..values")]
    pub input: Values,
    /// The value to look for. By default it is the first of the values, before they are sorted.
    pub target: Option<i32>,
}

impl Recursion for BinarySearch {
    const NAME: &str = "binary-search";
    const VARIANTS: &[Variant] = &[
        Variant::new(Form::Recursive, MAX_N, RECURSIVE),
        Variant::new(Form::TailRecursive, MAX_N, RECURSIVE),
        Variant::new(Form::TailRemoved, MAX_N, LOOP),
        Variant::new(Form::Iterative, MAX_N, LOOP),
    ];
    const COMPARES: bool = true;

    fn why_not(_: Form) -> &'static str {
        "it makes at most one call, and has nothing to remember"
    }

    fn input(&self) -> Option<&Values> {
        Some(&self.input)
    }

    fn run(&self, form: Form, n: u32, run: &mut Run) -> Result<String, Interrupted> {
        let target = self.target.or(run.values.first().copied()).unwrap_or(0);
        run.values.sort_unstable();
        run.recorder.define("values", format_args!("{:?}", run.values));
        run.recorder.define("target", target);
        let whole = Search { target, low: 0, high: n.cast_signed() - 1 };
        let index = match form {
            Form::TailRemoved | Form::Iterative => looping(run, whole),
            _ => recursive(run, whole),
        };
        Ok(index?.to_string())
    }
}

/// If the target is anywhere, its index is from `low` to `high`.
#[derive(Clone, Copy)]
struct Search {
    target: i32,
    low: i32,
    high: i32,
}

impl Search {
    fn bounds(self, values: Setter) -> Setter {
        values.set("low", self.low).set("high", self.high)
    }

    fn enter(self, run: &mut Run, line: Line) -> Result<(), Interrupted> {
        run.recorder.call(line, |args| self.bounds(args))?;
        run.recorder.data(|data| data.set("target", self.target));
        Ok(())
    }

    /// The middle, and how the target compares with the value there.
    fn probe(self, run: &mut Run, line: Line) -> Result<(i32, Ordering), Interrupted> {
        let middle = self.low.midpoint(self.high);
        let value = run.values[middle as usize];
        run.comparisons += 1;
        run.recorder
            .step(line, "probe", |locals| locals.set("middle", middle).set("value", value))?;
        Ok((middle, self.target.cmp(&value)))
    }
}

fn recursive(run: &mut Run, search: Search) -> Result<i32, Interrupted> {
    search.enter(run, at!(RECURSIVE, "def"))?;
    if search.low > search.high {
        return run.recorder.returns(at!(RECURSIVE, "return -1"), -1);
    }
    let (tail_call, half) = match search.probe(run, at!(RECURSIVE, "value ="))? {
        (middle, Ordering::Less) => {
            (at!(RECURSIVE, "return binary_search(low"), Search { high: middle - 1, ..search })
        }
        (middle, Ordering::Greater) => {
            (at!(RECURSIVE, "return binary_search(middle"), Search { low: middle + 1, ..search })
        }
        (middle, Ordering::Equal) => {
            return run.recorder.returns(at!(RECURSIVE, "return middle"), middle);
        }
    };
    let index = recursive(run.waiting_at(tail_call), half)?;
    run.recorder.returns(tail_call, index)
}

fn looping(run: &mut Run, mut search: Search) -> Result<i32, Interrupted> {
    search.enter(run, at!(LOOP, "def"))?;
    while search.low <= search.high {
        let jump;
        (jump, search) = match search.probe(run, at!(LOOP, "value ="))? {
            (middle, Ordering::Less) => {
                (at!(LOOP, "high ="), Search { high: middle - 1, ..search })
            }
            (middle, Ordering::Greater) => {
                (at!(LOOP, "low ="), Search { low: middle + 1, ..search })
            }
            (middle, Ordering::Equal) => {
                return run.recorder.returns(at!(LOOP, "return middle"), middle);
            }
        };
        run.recorder.step(jump, "jump", |locals| search.bounds(locals))?;
    }
    run.recorder.returns(at!(LOOP, "return -1"), -1)
}
