//! F(0) = 0, F(1) = 1, and F(n) = F(n − 1) + F(n − 2).

use num_bigint::BigUint;

use super::run::{Run, number};
use crate::budget::Stopped;

const NAME: &str = "fibonacci";
const FIRST_CALL: Option<&str> = Some("left = fibonacci(n - 1)");
const SECOND_CALL: Option<&str> = Some("right = fibonacci(n - 2)");

pub fn recursive(run: &mut Run, n: u32) -> Result<BigUint, Stopped> {
    naive(run, n, None).map(BigUint::from)
}

/// The result is below the number of calls, so one word holds it.
fn naive(run: &mut Run, n: u32, returns_to: Option<&'static str>) -> Result<u64, Stopped> {
    run.enter_pure(NAME, n, returns_to)?;
    let mut result = u64::from(n);
    if n >= 2 {
        let left = naive(run, n - 1, FIRST_CALL)?;
        run.recorder.note("assign", || vec![("left", left.into())]);
        let right = naive(run, n - 2, SECOND_CALL)?;
        run.recorder.note("assign", || vec![("right", right.into())]);
        result = left + right;
    }
    run.recorder.leave(|| result.into());
    Ok(result)
}

pub fn memoized(run: &mut Run, n: u32) -> Result<BigUint, Stopped> {
    let table = vec![None; n as usize + 1];
    Memo { run, table }.fibonacci(n, None)
}

struct Memo<'a, 'b> {
    run: &'a mut Run<'b>,
    table: Vec<Option<BigUint>>,
}

impl Memo<'_, '_> {
    fn fibonacci(&mut self, n: u32, returns_to: Option<&'static str>) -> Result<BigUint, Stopped> {
        self.run.enter_pure(NAME, n, returns_to)?;
        let result = match n {
            0 | 1 => BigUint::from(n),
            _ => self.term("left", n - 1, FIRST_CALL)? + self.term("right", n - 2, SECOND_CALL)?,
        };
        self.table[n as usize] = Some(result.clone());
        self.run.leave_with(result)
    }

    /// Sets `local` to F(n). The table is asked first, so a known value costs no call.
    fn term(
        &mut self,
        local: &'static str,
        n: u32,
        returns_to: Option<&'static str>,
    ) -> Result<BigUint, Stopped> {
        let (action, value) = match &self.table[n as usize] {
            Some(known) => ("recall", known.clone()),
            None => ("assign", self.fibonacci(n, returns_to)?),
        };
        self.run.recorder.note(action, || vec![(local, number(&value))]);
        Ok(value)
    }
}

pub fn iterative(run: &mut Run, n: u32) -> Result<BigUint, Stopped> {
    run.enter_pure(NAME, n, None)?;
    // F(−1) = 1 lets the loop start from F(0).
    let (mut previous, mut current) = (BigUint::from(1u32), BigUint::ZERO);
    for i in 1..=n {
        run.check()?;
        let next = previous + &current;
        (previous, current) = (current, next);
        run.recorder.note("add", || {
            vec![("i", i.into()), ("previous", number(&previous)), ("current", number(&current))]
        });
    }
    run.leave_with(current)
}

/// Visits the same subproblems as the recursion, in the same order, and adds up the leaves.
pub fn explicit_stack(run: &mut Run, n: u32) -> Result<BigUint, Stopped> {
    run.enter_pure(NAME, n, None)?;
    let (mut stack, mut sum) = (Vec::new(), 0);
    run.push(&mut stack, n);
    while let Some(n) = run.pop(&mut stack) {
        run.check()?;
        if n < 2 {
            sum += u64::from(n);
            run.recorder.note("add", || vec![("sum", sum.into())]);
        } else {
            run.push(&mut stack, n - 2);
            run.push(&mut stack, n - 1);
        }
    }
    run.leave_with(sum.into())
}
