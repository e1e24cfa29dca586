//! The Towers of Hanoi: move n disks from peg A to peg C, never a larger one onto a smaller.
//!
//! Disk 1 is the smallest. In every form the steps are the disk moves and nothing else, and a
//! call returns the number of moves that it made. Calls with equal arguments find the other disks
//! in different places and must each make their moves, so none counts as a repeat.

use num_bigint::BigUint;
use serde_json::Value;

use super::run::Run;
use crate::budget::Stopped;
use crate::trace::CallSite;

const PEGS: [&str; 3] = ["A", "B", "C"];
const FIRST_CALL: Option<&str> = Some("hanoi(n - 1, from, via, to), before the move");
const SECOND_CALL: Option<&str> = Some("hanoi(n - 1, via, to, from), after the move");

/// The job of moving the `n` smallest disks.
#[derive(Clone, Copy)]
struct Task {
    n: u32,
    from: u8,
    to: u8,
    via: u8,
}

impl Task {
    fn whole(n: u32) -> Self {
        Self { n, from: 0, to: 2, via: 1 }
    }

    /// Clears the smaller disks off the largest.
    fn uncover(self) -> Self {
        Self { n: self.n - 1, to: self.via, via: self.to, ..self }
    }

    /// Puts the smaller disks back on the largest.
    fn cover(self) -> Self {
        Self { n: self.n - 1, from: self.via, via: self.from, ..self }
    }

    fn arguments(self) -> Vec<(&'static str, Value)> {
        let Self { n, from, to, via } = self;
        vec![("n", n.into()), ("from", peg(from)), ("to", peg(to)), ("via", peg(via))]
    }
}

fn peg(index: u8) -> Value {
    PEGS[usize::from(index)].into()
}

fn disk_move(disk: u32, from: u8, to: u8) -> Vec<(&'static str, Value)> {
    vec![("disk", disk.into()), ("from", peg(from)), ("to", peg(to))]
}

fn enter(run: &mut Run, task: Task, returns_to: Option<&'static str>) -> Result<(), Stopped> {
    run.recorder.enter(CallSite { returns_to, ..CallSite::of("hanoi") }, || task.arguments());
    run.check()
}

pub fn recursive(run: &mut Run, n: u32) -> Result<BigUint, Stopped> {
    two_calls(run, Task::whole(n), None).map(BigUint::from)
}

fn two_calls(run: &mut Run, task: Task, returns_to: Option<&'static str>) -> Result<u64, Stopped> {
    enter(run, task, returns_to)?;
    let mut moves = 0;
    if task.n > 0 {
        moves += two_calls(run, task.uncover(), FIRST_CALL)?;
        run.recorder.note("move", || disk_move(task.n, task.from, task.to));
        moves += 1 + two_calls(run, task.cover(), SECOND_CALL)?;
    }
    run.recorder.leave(|| moves.into());
    Ok(moves)
}

pub fn tail_removed(run: &mut Run, n: u32) -> Result<BigUint, Stopped> {
    one_call(run, Task::whole(n), None).map(BigUint::from)
}

/// No disk moves after the second call, so it can reuse this call's record.
fn one_call(
    run: &mut Run,
    mut task: Task,
    returns_to: Option<&'static str>,
) -> Result<u64, Stopped> {
    enter(run, task, returns_to)?;
    let mut moves = 0;
    while task.n > 0 {
        moves += one_call(run, task.uncover(), FIRST_CALL)? + 1;
        run.recorder.note("move", || disk_move(task.n, task.from, task.to));
        task = task.cover();
    }
    run.recorder.leave(|| moves.into());
    Ok(moves)
}

/// Counts in binary: move m is that of the disk at m's lowest set bit. Each disk always goes the
/// same way round the pegs, the largest from A to C, and neighbours in opposite directions.
pub fn iterative(run: &mut Run, n: u32) -> Result<BigUint, Stopped> {
    enter(run, Task::whole(n), None)?;
    let mut peg_of = vec![0; n as usize];
    let mut moves = 0u64;
    while let Some(peg) = peg_of.get_mut((moves + 1).trailing_zeros() as usize) {
        run.check()?;
        moves += 1;
        let disk = moves.trailing_zeros() + 1;
        let from = *peg;
        let to = (from + if (n - disk).is_multiple_of(2) { 2 } else { 1 }) % 3;
        *peg = to;
        run.recorder.note("move", || disk_move(disk, from, to));
    }
    run.leave_with(moves.into())
}

/// The stack holds the tasks whose largest disk is waiting to be uncovered.
pub fn explicit_stack(run: &mut Run, n: u32) -> Result<BigUint, Stopped> {
    let mut task = Task::whole(n);
    enter(run, task, None)?;
    let (mut waiting, mut moves) = (Vec::new(), 0u64);
    loop {
        run.check()?;
        while task.n > 0 {
            waiting.push(task);
            task = task.uncover();
        }
        run.max_stack = run.max_stack.max(waiting.len());
        let Some(ready) = waiting.pop() else { return run.leave_with(moves.into()) };
        moves += 1;
        run.recorder.note("move", || {
            [disk_move(ready.n, ready.from, ready.to), vec![("height", waiting.len().into())]]
                .concat()
        });
        task = ready.cover();
    }
}
