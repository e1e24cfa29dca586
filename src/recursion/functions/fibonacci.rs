//! F(0) = 0, F(1) = 1, and F(n) = F(n − 1) + F(n − 2).

use serde::Deserialize;

use crate::recursion::definition::{Form, MAX_N, Recursion, Variant};
use crate::recursion::run::{Big, Run};
use crate::trace::{Interrupted, Listing, at};

const RECURSIVE: Listing = Listing::new(include_str!("python/fibonacci_recursive.py"));
const TAIL_RECURSIVE: Listing = Listing::new(include_str!("python/fibonacci_tail_recursive.py"));
const MEMOIZED: Listing = Listing::new(include_str!("python/fibonacci_memoized.py"));
const ITERATIVE: Listing = Listing::new(include_str!("python/fibonacci_iterative.py"));
const EXPLICIT_STACK: Listing = Listing::new(include_str!("python/fibonacci_explicit_stack.py"));

/// The largest n where subproblems repeat: 331 million calls.
const MAX_NAIVE_N: u32 = 40;

/// Trace a Fibonacci number
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Fibonacci {}

impl Recursion for Fibonacci {
    const NAME: &str = "fibonacci";
    const VARIANTS: &[Variant] = &[
        Variant::new(Form::Recursive, MAX_NAIVE_N, RECURSIVE),
        Variant::new(Form::TailRecursive, MAX_N, TAIL_RECURSIVE),
        Variant::new(Form::Memoized, MAX_N, MEMOIZED),
        Variant::new(Form::Iterative, MAX_N, ITERATIVE),
        Variant::new(Form::ExplicitStack, MAX_NAIVE_N, EXPLICIT_STACK),
    ];

    fn why_not(_: Form) -> &'static str {
        "an addition follows both calls, so neither is a tail call"
    }

    fn run(&self, form: Form, n: u32, run: &mut Run) -> Result<String, Interrupted> {
        // F(−1) = 1 lets a count start from F(0).
        let start = [1u32, 0].map(|term| Big(term.into()));
        Ok(match form {
            Form::TailRecursive => tail_recursive(run, n, start)?.0.to_string(),
            Form::Memoized => memoized(run, n, &mut vec![None; n as usize + 1])?.0.to_string(),
            Form::Iterative => iterative(run, n, start)?.0.to_string(),
            Form::ExplicitStack => explicit_stack(run, n)?.to_string(),
            _ => recursive(run, n)?.to_string(),
        })
    }
}

/// The result is below the number of calls, so one word holds it.
fn recursive(run: &mut Run, n: u32) -> Result<u64, Interrupted> {
    run.call_on(n, at!(RECURSIVE, "def"))?;
    if n < 2 {
        return run.recorder.returns(at!(RECURSIVE, "return n"), n.into());
    }
    let (first, second) = (at!(RECURSIVE, "left ="), at!(RECURSIVE, "right ="));
    let left = recursive(run.waiting_at(first), n - 1)?;
    run.recorder.step(first, "assign", move |locals| locals.set("left", left))?;
    let right = recursive(run.waiting_at(second), n - 2)?;
    run.recorder.step(second, "assign", move |locals| locals.set("right", right))?;
    run.recorder.returns(at!(RECURSIVE, "return left"), left + right)
}

fn tail_recursive(
    run: &mut Run,
    n: u32,
    [previous, current]: [Big; 2],
) -> Result<Big, Interrupted> {
    run.recorder.call(at!(TAIL_RECURSIVE, "def"), |args| {
        args.set("n", n).set("previous", &previous).set("current", &current)
    })?;
    if n == 0 {
        return run.recorder.returns(at!(TAIL_RECURSIVE, "return current"), current);
    }
    let (tail_call, next) = (at!(TAIL_RECURSIVE, "return fibonacci"), Big(previous.0 + &current.0));
    let result = tail_recursive(run.waiting_at(tail_call), n - 1, [current, next])?;
    run.recorder.returns(tail_call, result)
}

/// The table is asked before a call is made. It never has F(n − 1) yet, so only the second term asks.
fn memoized(run: &mut Run, n: u32, table: &mut [Option<Big>]) -> Result<Big, Interrupted> {
    run.call_on(n, at!(MEMOIZED, "def"))?;
    let (line, result) = if n < 2 {
        (at!(MEMOIZED, "return n"), Big(n.into()))
    } else {
        let (first, second) = (at!(MEMOIZED, "left ="), at!(MEMOIZED, "right = fibonacci"));
        let left = memoized(run.waiting_at(first), n - 1, table)?;
        run.recorder.step(first, "assign", |locals| locals.set("left", &left))?;
        let (line, action, right) = match table[n as usize - 2].clone() {
            Some(known) => (at!(MEMOIZED, "right = table"), "recall", known),
            None => (second, "assign", memoized(run.waiting_at(second), n - 2, table)?),
        };
        run.recorder.step(line, action, |locals| locals.set("right", &right))?;
        (at!(MEMOIZED, "return table"), Big(left.0 + right.0))
    };
    table[n as usize] = Some(result.clone());
    run.recorder.returns(line, result)
}

fn iterative(
    run: &mut Run,
    n: u32,
    [mut previous, mut current]: [Big; 2],
) -> Result<Big, Interrupted> {
    run.call_on(n, at!(ITERATIVE, "def"))?;
    for i in 1..=n {
        let next = Big(previous.0 + &current.0);
        (previous, current) = (current, next);
        run.recorder.step(at!(ITERATIVE, "previous, current = current"), "add", |locals| {
            locals.set("i", i).set("previous", &previous).set("current", &current)
        })?;
    }
    run.recorder.returns(at!(ITERATIVE, "return"), current)
}

/// Visits the same subproblems as the recursion, in the same order, and adds up the leaves.
fn explicit_stack(run: &mut Run, n: u32) -> Result<u64, Interrupted> {
    run.call_on(n, at!(EXPLICIT_STACK, "def"))?;
    let (mut stack, mut sum) = (Vec::new(), 0);
    run.push(at!(EXPLICIT_STACK, "stack ="), &mut stack, n)?;
    while let Some(top) = run.pop(at!(EXPLICIT_STACK, "k ="), &mut stack)? {
        if top < 2 {
            sum += u64::from(top);
            run.recorder
                .step(at!(EXPLICIT_STACK, "sum +="), "add", move |locals| locals.set("sum", sum))?;
        } else {
            run.push(at!(EXPLICIT_STACK, "stack.append(k - 2)"), &mut stack, top - 2)?;
            run.push(at!(EXPLICIT_STACK, "stack.append(k - 1)"), &mut stack, top - 1)?;
        }
    }
    run.recorder.returns(at!(EXPLICIT_STACK, "return"), sum)
}
