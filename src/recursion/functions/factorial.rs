//! 0! = 1, and n! = n × (n − 1)!

use num_bigint::BigUint;
use serde::Deserialize;

use crate::recursion::definition::{Form, MAX_N, Recursion, Variant};
use crate::recursion::run::{Big, Run};
use crate::trace::{Interrupted, Line, Listing, Setter, at};

const RECURSIVE: Listing = Listing::new(include_str!("python/factorial_recursive.py"));
const TAIL_RECURSIVE: Listing = Listing::new(include_str!("python/factorial_tail_recursive.py"));
const TAIL_REMOVED: Listing = Listing::new(include_str!("python/factorial_tail_removed.py"));
const ITERATIVE: Listing = Listing::new(include_str!("python/factorial_iterative.py"));
const EXPLICIT_STACK: Listing = Listing::new(include_str!("python/factorial_explicit_stack.py"));

/// Trace a factorial
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Factorial {}

impl Recursion for Factorial {
    const NAME: &str = "factorial";
    const VARIANTS: &[Variant] = &[
        Variant::new(Form::Recursive, MAX_N, RECURSIVE),
        Variant::new(Form::TailRecursive, MAX_N, TAIL_RECURSIVE),
        Variant::new(Form::TailRemoved, MAX_N, TAIL_REMOVED),
        Variant::new(Form::Iterative, MAX_N, ITERATIVE),
        Variant::new(Form::ExplicitStack, MAX_N, EXPLICIT_STACK),
    ];

    fn why_not(_: Form) -> &'static str {
        "it meets no subproblem twice"
    }

    fn run(&self, form: Form, n: u32, run: &mut Run) -> Result<String, Interrupted> {
        let product = match form {
            Form::TailRecursive => tail_recursive(run, n, one()),
            Form::TailRemoved => tail_removed(run, n),
            Form::Iterative => iterative(run, n),
            Form::ExplicitStack => explicit_stack(run, n),
            _ => recursive(run, n),
        };
        Ok(product?.0.to_string())
    }
}

fn one() -> Big {
    Big(BigUint::from(1u32))
}

fn recursive(run: &mut Run, n: u32) -> Result<Big, Interrupted> {
    run.call_on(n, at!(RECURSIVE, "def"))?;
    if n == 0 {
        return run.recorder.returns(at!(RECURSIVE, "return 1"), one());
    }
    let assignment = at!(RECURSIVE, "rest =");
    let rest = recursive(run.waiting_at(assignment), n - 1)?;
    run.recorder.step(assignment, "assign", |locals| locals.set("rest", &rest))?;
    run.recorder.returns(at!(RECURSIVE, "return n"), Big(rest.0 * n))
}

fn accumulated<'a>(args: Setter<'a>, n: u32, product: &Big) -> Setter<'a> {
    args.set("n", n).set("product", product)
}

/// Carrying the product as an argument leaves nothing to do after the call.
fn tail_recursive(run: &mut Run, n: u32, product: Big) -> Result<Big, Interrupted> {
    run.recorder.call(at!(TAIL_RECURSIVE, "def"), |args| accumulated(args, n, &product))?;
    if n == 0 {
        return run.recorder.returns(at!(TAIL_RECURSIVE, "return product"), product);
    }
    let tail_call = at!(TAIL_RECURSIVE, "return factorial");
    let result = tail_recursive(run.waiting_at(tail_call), n - 1, Big(product.0 * n))?;
    run.recorder.returns(tail_call, result)
}

/// A tail call is a jump to the start, with new arguments.
fn tail_removed(run: &mut Run, mut n: u32) -> Result<Big, Interrupted> {
    let mut product = one();
    run.recorder.call(at!(TAIL_REMOVED, "def"), |args| accumulated(args, n, &product))?;
    while n > 0 {
        (n, product) = (n - 1, Big(product.0 * n));
        let jump = at!(TAIL_REMOVED, "n, product =");
        run.recorder.step(jump, "jump", |locals| accumulated(locals, n, &product))?;
    }
    run.recorder.returns(at!(TAIL_REMOVED, "return"), product)
}

fn iterative(run: &mut Run, n: u32) -> Result<Big, Interrupted> {
    run.call_on(n, at!(ITERATIVE, "def"))?;
    let mut product = one();
    for factor in 1..=n {
        multiply(run, at!(ITERATIVE, "product *="), &mut product, factor)?;
    }
    run.recorder.returns(at!(ITERATIVE, "return"), product)
}

/// Pushes what each recursive call would remember, and pops it as that call would return.
fn explicit_stack(run: &mut Run, n: u32) -> Result<Big, Interrupted> {
    run.call_on(n, at!(EXPLICIT_STACK, "def"))?;
    let mut stack = Vec::new();
    for factor in (1..=n).rev() {
        run.push(at!(EXPLICIT_STACK, "stack.append"), &mut stack, factor)?;
    }
    let mut product = one();
    while let Some(factor) = run.pop(at!(EXPLICIT_STACK, "factor ="), &mut stack)? {
        multiply(run, at!(EXPLICIT_STACK, "product *="), &mut product, factor)?;
    }
    run.recorder.returns(at!(EXPLICIT_STACK, "return"), product)
}

fn multiply(run: &mut Run, line: Line, product: &mut Big, factor: u32) -> Result<(), Interrupted> {
    product.0 *= factor;
    run.recorder
        .step(line, "multiply", |locals| locals.set("factor", factor).set("product", product))
}
