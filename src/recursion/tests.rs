use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::functions::binary_search::BinarySearch;
use super::functions::fibonacci::Fibonacci;
use super::functions::hanoi::Hanoi;
use super::functions::mergesort::Mergesort;
use super::functions::permutations::Permutations;
use super::functions::quicksort::Quicksort;
use super::functions::tree_walk::{Order, TreeWalk};
use super::functions::{Visitor, visit_all};
use super::values::joined;
use super::*;
use crate::budget::{Budget, Stopped};
use crate::trace::{Bindings, EventKind, Trace, TraceError, Window};

fn run<R: Recursion>(recursion: R, form: Form, n: usize) -> Trace<RecursionOutcome> {
    let exercise = Exercise::new(recursion, form, n as u32).unwrap();
    exercise.trace(Window::ALL, &Budget::single_threaded()).unwrap()
}

fn given(values: &[i32]) -> Values {
    Values { values: Some(values.to_vec()), seed: None }
}

fn steps<'a>(trace: &'a Trace<RecursionOutcome>, name: &str) -> Vec<Bindings<'a>> {
    let locals = trace.events().filter_map(|event| match event.kind {
        EventKind::Step { action, locals } if action == name => Some(locals),
        _ => None,
    });
    locals.collect()
}

#[test]
fn every_form_agrees_with_the_recursive_one_and_stops_when_cancelled() {
    struct Check;
    impl Visitor for Check {
        fn visit<R: Recursion>(&mut self) {
            let cancelled = Budget::single_threaded();
            cancelled.cancel();
            for &Variant { form, max_n, .. } in R::VARIANTS {
                for n in 0..=(max_n as usize / 2).min(12) {
                    let [found, expected] = [form, Form::Recursive]
                        .map(|form| run(R::default(), form, n).outcome.result);
                    assert_eq!(found, expected, "{} {form} {n}", R::NAME);
                }
                let largest = Exercise::new(R::default(), form, max_n).unwrap();
                let stopped = largest.trace(Window::NONE, &cancelled).unwrap_err();
                assert_eq!(stopped, TraceError::Stopped { why: Stopped::Cancelled, calls: 0 });
            }
        }
    }
    visit_all(&mut Check);
}

#[test]
fn hanoi_steps_are_legal_moves_that_end_on_the_last_peg() {
    for (n, variant) in (0..=7).flat_map(|n| Hanoi::VARIANTS.iter().map(move |it| (n, it))) {
        let tower: Vec<_> = (1..=n).rev().collect();
        let mut pegs = [tower.clone(), Vec::new(), Vec::new()];
        for locals in steps(&run(Hanoi {}, variant.form, n), "move") {
            let peg = |name| "ABC".find(&locals.get(name).unwrap().to_string()).unwrap();
            let disk = pegs[peg("from")].pop().unwrap();
            assert_eq!(locals.get("disk").unwrap().parse(), Some(disk));
            assert!(pegs[peg("to")].last().is_none_or(|&below| below > disk));
            pegs[peg("to")].push(disk);
        }
        assert_eq!(pegs[2], tower, "{} {n}", variant.form);
    }
}

#[test]
fn a_repeat_names_the_first_call_with_its_arguments() {
    let (trace, mut calls) = (run(Fibonacci {}, Form::Recursive, 8), Vec::new());
    for event in trace.events() {
        if let EventKind::Call { args, repeats, .. } = event.kind {
            let first = calls.iter().position(|earlier| *earlier == args);
            assert_eq!(repeats, first.map(|id| id as u64));
            calls.push(args);
        }
    }
    assert!(calls.len() > 8);
}

#[test]
fn sorted_input_makes_a_chain_of_quicksort_and_of_the_search_tree() {
    let sorted: Vec<_> = (0..40).collect();
    let quicksort = run(Quicksort { input: given(&sorted) }, Form::Recursive, 40);
    assert_eq!((quicksort.outcome.shape, quicksort.totals().max_depth), (Shape::Chain, 39));
    assert_eq!(quicksort.outcome.comparisons, Some(40 * 39 / 2));
    let walk = run(TreeWalk { input: given(&sorted), order: None }, Form::Recursive, 40);
    assert_eq!(walk.outcome.shape, Shape::Chain);
    assert_eq!(run(Quicksort::default(), Form::Recursive, 40).outcome.shape, Shape::Bushy);
    assert_eq!(run(TreeWalk::default(), Form::Recursive, 40).outcome.shape, Shape::Bushy);
}

#[test]
fn each_order_walks_the_search_tree() {
    let walks = [Order::Pre, Order::In, Order::Post].map(|order| {
        let walk = TreeWalk { input: given(&[4, 6, 2, 1, 3, 5]), order: Some(order) };
        run(walk, Form::Recursive, 6).outcome.result
    });
    assert_eq!(walks, ["4,2,1,3,6,5", "1,2,3,4,5,6", "1,3,2,5,6,4"]);
}

#[test]
fn permutations_of_sorted_values_come_in_rising_order() {
    let trace = run(Permutations { input: given(&[1, 2, 3, 4, 5]) }, Form::Recursive, 5);
    let chosen = |locals: Bindings| locals.get("chosen").unwrap().parse::<[i32; 5]>().unwrap();
    let all: Vec<_> = steps(&trace, "solution").into_iter().map(chosen).collect();
    assert_eq!((all.len(), trace.outcome.result.as_str()), (120, "120"));
    assert!(all.is_sorted_by(|earlier, later| earlier < later));
    assert!(all.iter().all(|one| (1..=5).all(|value| one.contains(&value))));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), ..Config::default() })]

    #[test]
    fn sorts_sort_and_searches_find(values in prop::collection::vec(-9..9, 0..20), target in -9..9) {
        let (n, input, mut sorted) = (values.len(), || given(&values), values.clone());
        sorted.sort_unstable();
        let merge = run(Mergesort { input: input() }, Form::Recursive, n);
        let quick = run(Quicksort { input: input() }, Form::Recursive, n);
        let walk = run(TreeWalk { input: input(), order: None }, Form::Recursive, n);
        for trace in [&merge, &quick, &walk] {
            prop_assert_eq!(&trace.outcome.result, &joined(&sorted));
            prop_assert_eq!(trace.outcome.values.as_ref(), Some(&values));
        }
        let search = run(BinarySearch { input: input(), target: Some(target) }, Form::Recursive, n);
        let found = search.outcome.result.parse().ok().map(|index: usize| sorted[index]);
        prop_assert_eq!(found, values.contains(&target).then_some(target));
        for (trace, action) in [(&merge, "take"), (&quick, "compare"), (&search, "probe")] {
            prop_assert_eq!(trace.outcome.comparisons, Some(steps(trace, action).len() as u64));
        }
    }
}
