//! 0! = 1, and n! = n × (n − 1)!

use num_bigint::BigUint;

use super::run::{Run, number};
use crate::budget::Stopped;
use crate::trace::CallSite;

const NAME: &str = "factorial";

pub fn recursive(run: &mut Run, n: u32) -> Result<BigUint, Stopped> {
    factorial(run, n, None)
}

fn factorial(run: &mut Run, n: u32, returns_to: Option<&'static str>) -> Result<BigUint, Stopped> {
    run.enter_pure(NAME, n, returns_to)?;
    if n == 0 {
        return run.leave_with(BigUint::from(1u32));
    }
    let rest = factorial(run, n - 1, Some("rest = factorial(n - 1)"))?;
    run.recorder.note("assign", || vec![("rest", number(&rest))]);
    run.leave_with(rest * n)
}

/// Carrying the product as an argument makes `factorial(n - 1, n * product)` a tail call, and a
/// tail call is a jump to the start with new arguments.
pub fn tail_removed(run: &mut Run, mut n: u32) -> Result<BigUint, Stopped> {
    let mut product = BigUint::from(1u32);
    let arguments = |n: u32, product: &BigUint| vec![("n", n.into()), ("product", number(product))];
    run.recorder.enter(CallSite::of(NAME), || arguments(n, &product));
    while n > 0 {
        run.check()?;
        (n, product) = (n - 1, product * n);
        run.recorder.note("jump", || arguments(n, &product));
    }
    run.leave_with(product)
}

pub fn iterative(run: &mut Run, n: u32) -> Result<BigUint, Stopped> {
    run.enter_pure(NAME, n, None)?;
    let mut product = BigUint::from(1u32);
    for factor in 1..=n {
        multiply(run, &mut product, factor)?;
    }
    run.leave_with(product)
}

/// Pushes what each recursive call would remember, and pops it as that call would return.
pub fn explicit_stack(run: &mut Run, n: u32) -> Result<BigUint, Stopped> {
    run.enter_pure(NAME, n, None)?;
    let mut stack = Vec::new();
    for factor in (1..=n).rev() {
        run.push(&mut stack, factor);
    }
    let mut product = BigUint::from(1u32);
    while let Some(factor) = run.pop(&mut stack) {
        multiply(run, &mut product, factor)?;
    }
    run.leave_with(product)
}

fn multiply(run: &mut Run, product: &mut BigUint, factor: u32) -> Result<(), Stopped> {
    *product *= factor;
    run.recorder.note("multiply", || vec![("factor", factor.into()), ("product", number(product))]);
    run.check()
}
