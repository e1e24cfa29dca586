use super::*;
use crate::trace::{Event, Trace, Window};

fn run(function: Function, form: Form, n: u32) -> (RecursionOutcome, Trace) {
    let mut recorder = Recorder::new(Window::ALL);
    let exercise = Exercise::new(function, form, n).unwrap();
    (exercise.run(&mut recorder, &Budget::single_threaded()).unwrap(), recorder.finish())
}

#[test]
fn every_form_gives_the_known_results() {
    let known = [
        (Function::Factorial, 0, "1"),
        (Function::Factorial, 1, "1"),
        (Function::Factorial, 5, "120"),
        (Function::Factorial, 25, "15511210043330985984000000"),
        (Function::Fibonacci, 0, "0"),
        (Function::Fibonacci, 1, "1"),
        (Function::Fibonacci, 2, "1"),
        (Function::Fibonacci, 20, "6765"),
        (Function::Fibonacci, 100, "354224848179261915075"),
        (Function::Hanoi, 0, "0"),
        (Function::Hanoi, 10, "1023"),
    ];
    for (function, n, result) in known {
        let forms = forms_for(function, n);
        assert!(forms.len() >= 2);
        for form in forms {
            assert_eq!(run(function, form, n).0.result, result, "{function} {form} {n}");
        }
    }
}

#[test]
fn each_refinement_shows_in_the_measures() {
    let expected = [
        (Function::Factorial, Form::Recursive, (11, 10, 0, 0), Shape::Chain),
        (Function::Factorial, Form::TailRemoved, (1, 0, 0, 0), Shape::Single),
        (Function::Factorial, Form::ExplicitStack, (1, 0, 0, 10), Shape::Single),
        (Function::Fibonacci, Form::Recursive, (177, 9, 166, 0), Shape::Repeating),
        (Function::Fibonacci, Form::Memoized, (11, 9, 0, 0), Shape::Chain),
        (Function::Fibonacci, Form::Iterative, (1, 0, 0, 0), Shape::Single),
        (Function::Hanoi, Form::Recursive, (2047, 10, 0, 0), Shape::Bushy),
        (Function::Hanoi, Form::TailRemoved, (1024, 10, 0, 0), Shape::Bushy),
        (Function::Hanoi, Form::ExplicitStack, (1, 0, 0, 10), Shape::Single),
    ];
    for (function, form, measures, shape) in expected {
        let (outcome, Trace { totals, .. }) = run(function, form, 10);
        let found = (totals.calls, totals.max_depth, outcome.repeated_calls, outcome.max_stack);
        assert_eq!((found, outcome.shape), (measures, shape), "{function} {form}");
    }
}

#[test]
fn hanoi_steps_are_legal_moves_that_end_on_the_last_peg() {
    for n in 0..=7 {
        for form in forms_for(Function::Hanoi, n) {
            let tower: Vec<u64> = (1..=u64::from(n)).rev().collect();
            let mut pegs = [tower.clone(), Vec::new(), Vec::new()];
            for event in run(Function::Hanoi, form, n).1.events {
                let Event::Step { locals, .. } = event else { continue };
                let peg = |name| "ABC".find(locals.get(name).unwrap().as_str().unwrap()).unwrap();
                let disk = pegs[peg("from")].pop().unwrap();
                assert_eq!(locals.get("disk").unwrap(), disk);
                assert!(pegs[peg("to")].last().is_none_or(|&below| below > disk));
                pegs[peg("to")].push(disk);
            }
            assert_eq!(pegs[2], tower, "{form} {n}");
        }
    }
}

#[test]
fn a_repeat_names_the_first_call_with_its_arguments() {
    let mut calls = Vec::new();
    for event in run(Function::Fibonacci, Form::Recursive, 8).1.events {
        if let Event::Call { args, repeats, .. } = event {
            let first = calls.iter().position(|earlier| *earlier == args);
            assert_eq!(repeats, first.map(|id| id as u64));
            calls.push(args);
        }
    }
    assert_eq!(calls.len(), 67);
}

#[test]
fn every_form_stops_when_cancelled() {
    let budget = Budget::single_threaded();
    budget.cancel();
    for function in [Function::Factorial, Function::Fibonacci, Function::Hanoi] {
        for form in forms_for(function, 20) {
            let exercise = Exercise::new(function, form, 20).unwrap();
            let outcome = exercise.run(&mut Recorder::new(Window::NONE), &budget);
            assert_eq!(outcome, Err(Stopped::Cancelled));
        }
    }
}
