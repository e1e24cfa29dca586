//! The Towers of Hanoi: move n disks from peg A to peg C, never a larger one onto a smaller.
//!
//! Disk 1 is the smallest. In every form the steps are the disk moves and nothing else, and the
//! result is the number of moves. Calls with equal arguments find the other disks in different
//! places and must each make their moves, so none counts as a repeat.

use serde::Deserialize;

use crate::recursion::definition::{Form, Recursion, Variant};
use crate::recursion::run::Run;
use crate::trace::{Interrupted, Listing, Setter, at};

const RECURSIVE: Listing = Listing::new(include_str!("python/hanoi_recursive.py"));
const TAIL_RECURSIVE: Listing = Listing::new(include_str!("python/hanoi_tail_recursive.py"));
const TAIL_REMOVED: Listing = Listing::new(include_str!("python/hanoi_tail_removed.py"));
const ITERATIVE: Listing = Listing::new(include_str!("python/hanoi_iterative.py"));
const EXPLICIT_STACK: Listing = Listing::new(include_str!("python/hanoi_explicit_stack.py"));

/// The most disks: 34 million moves.
const MAX_DISKS: u32 = 25;

/// Trace the Towers of Hanoi
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Hanoi {}

impl Recursion for Hanoi {
    const NAME: &str = "hanoi";
    const VARIANTS: &[Variant] = &[
        Variant::new(Form::Recursive, MAX_DISKS, RECURSIVE),
        Variant::new(Form::TailRecursive, MAX_DISKS, TAIL_RECURSIVE),
        Variant::new(Form::TailRemoved, MAX_DISKS, TAIL_REMOVED),
        Variant::new(Form::Iterative, MAX_DISKS, ITERATIVE),
        Variant::new(Form::ExplicitStack, MAX_DISKS, EXPLICIT_STACK),
    ];

    fn why_not(_: Form) -> &'static str {
        "its calls move disks, and no table can do that for them"
    }

    fn run(&self, form: Form, n: u32, run: &mut Run) -> Result<String, Interrupted> {
        let whole = Task { n, from: 0, to: 2, via: 1 };
        let moves = match form {
            Form::TailRecursive => tail_recursive(run, whole, 0),
            Form::TailRemoved => tail_removed(run, whole),
            Form::Iterative => iterative(run, n),
            Form::ExplicitStack => explicit_stack(run, whole),
            _ => recursive(run, whole),
        };
        Ok(moves?.to_string())
    }
}

/// The job of moving the `n` smallest disks.
#[derive(Clone, Copy)]
struct Task {
    n: u32,
    from: u8,
    to: u8,
    via: u8,
}

impl Task {
    /// Clears the smaller disks off the largest.
    fn uncover(self) -> Self {
        Self { n: self.n - 1, to: self.via, via: self.to, ..self }
    }

    /// Puts the smaller disks back on the largest.
    fn cover(self) -> Self {
        Self { n: self.n - 1, from: self.via, via: self.from, ..self }
    }

    fn arguments(self, args: Setter) -> Setter {
        let Self { n, from, to, via } = self;
        args.set("n", n).set("from", peg(from)).set("to", peg(to)).set("via", peg(via))
    }

    /// The move of its largest disk.
    fn own_move(self, locals: Setter) -> Setter {
        locals.set("disk", self.n).set("from", peg(self.from)).set("to", peg(self.to))
    }
}

fn peg(index: u8) -> char {
    (b'A' + index).into()
}

fn recursive(run: &mut Run, task: Task) -> Result<u64, Interrupted> {
    run.recorder.call(at!(RECURSIVE, "def"), move |args| task.arguments(args))?;
    if task.n == 0 {
        return run.recorder.returns(at!(RECURSIVE, "return 0"), 0);
    }
    let before = recursive(run.waiting_at(at!(RECURSIVE, "before =")), task.uncover())?;
    run.recorder
        .step(at!(RECURSIVE, "moves.append"), "move", move |locals| task.own_move(locals))?;
    let after = recursive(run.waiting_at(at!(RECURSIVE, "after =")), task.cover())?;
    run.recorder.returns(at!(RECURSIVE, "return before"), before + 1 + after)
}

/// Carrying the count as an argument leaves nothing to do after the second call.
fn tail_recursive(run: &mut Run, task: Task, count: u64) -> Result<u64, Interrupted> {
    run.recorder
        .call(at!(TAIL_RECURSIVE, "def"), move |args| task.arguments(args).set("count", count))?;
    if task.n == 0 {
        return run.recorder.returns(at!(TAIL_RECURSIVE, "return count"), count);
    }
    let before =
        tail_recursive(run.waiting_at(at!(TAIL_RECURSIVE, "before =")), task.uncover(), 0)?;
    run.recorder.step(at!(TAIL_RECURSIVE, "moves.append"), "move", move |it| task.own_move(it))?;
    let tail_call = at!(TAIL_RECURSIVE, "return hanoi");
    let total = tail_recursive(run.waiting_at(tail_call), task.cover(), count + before + 1)?;
    run.recorder.returns(tail_call, total)
}

/// No disk moves after the second call, so it can reuse this call's record.
fn tail_removed(run: &mut Run, mut task: Task) -> Result<u64, Interrupted> {
    run.recorder.call(at!(TAIL_REMOVED, "def"), move |args| task.arguments(args))?;
    let mut count = 0;
    while task.n > 0 {
        count += tail_removed(run.waiting_at(at!(TAIL_REMOVED, "before =")), task.uncover())? + 1;
        run.recorder
            .step(at!(TAIL_REMOVED, "moves.append"), "move", move |it| task.own_move(it))?;
        task = task.cover();
    }
    run.recorder.returns(at!(TAIL_REMOVED, "return"), count)
}

/// Counts in binary: move m is that of the disk at m's lowest set bit. Each disk always goes the
/// same way round the pegs, the largest from A to C, and neighbours in opposite directions.
fn iterative(run: &mut Run, n: u32) -> Result<u64, Interrupted> {
    run.call_on(n, at!(ITERATIVE, "def"))?;
    let (mut pegs, moves) = (vec![0; n as usize + 1], (1u64 << n) - 1);
    for turn in 1..=moves {
        let disk = turn.trailing_zeros() + 1;
        let from = pegs[disk as usize];
        let to = (from + if (n - disk).is_multiple_of(2) { 2 } else { 1 }) % 3;
        pegs[disk as usize] = to;
        let task = Task { n: disk, from, to, via: 3 - from - to };
        run.recorder.step(at!(ITERATIVE, "moves.append"), "move", move |it| task.own_move(it))?;
    }
    run.recorder.returns(at!(ITERATIVE, "return"), moves)
}

/// The stack holds the tasks whose largest disk is waiting to be uncovered.
fn explicit_stack(run: &mut Run, mut task: Task) -> Result<u64, Interrupted> {
    run.recorder.call(at!(EXPLICIT_STACK, "def"), move |args| task.arguments(args))?;
    let (mut stack, mut moves) = (Vec::new(), 0);
    loop {
        while task.n > 0 {
            stack.push(task);
            task = task.uncover();
        }
        run.max_stack = run.max_stack.max(stack.len());
        let Some(ready) = stack.pop() else {
            return run.recorder.returns(at!(EXPLICIT_STACK, "return"), moves);
        };
        moves += 1;
        run.recorder.step(at!(EXPLICIT_STACK, "moves.append"), "move", |locals| {
            let rows = stack.iter().map(|it| (it.n, peg(it.from), peg(it.to), peg(it.via)));
            let locals = ready.own_move(locals).set("via", peg(ready.via));
            locals.set("height", stack.len()).set("stack", rows.collect::<Vec<_>>())
        })?;
        task = ready.cover();
    }
}
