use super::*;
use crate::trace::{Event, Trace, Window};

fn run(function: Function, form: Form, n: u32) -> (RecursionOutcome, Trace) {
    let mut recorder = Recorder::new(Window::ALL);
    let exercise = Exercise::new(function, form, n).unwrap();
    (exercise.run(&mut recorder, &Budget::single_threaded()).unwrap(), recorder.finish())
}

#[test]
fn every_form_agrees_with_the_recursive_one() {
    for function in [Function::Factorial, Function::Fibonacci, Function::Hanoi] {
        for n in 0..=12 {
            let expected = run(function, Form::Recursive, n).0.result;
            for form in forms_for(function, n) {
                assert_eq!(run(function, form, n).0.result, expected, "{function} {form} {n}");
            }
        }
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
    assert!(calls.len() > 8);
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
