use std::time::Duration;

use super::*;
use crate::budget::{Budget, Stopped};
use crate::game::{Game, MAX_PLIES, Mnk, Plies, Score};
use crate::random::Rng;
use crate::trace::{TraceError, Window};

fn lookahead(depth: Plies, algorithm: Algorithm) -> Lookahead<'static> {
    Lookahead { depth, algorithm, position_after: &|_| String::new() }
}

/// What alpha-beta makes of a position, for the tests that have an oracle.
pub fn traced_score(game: &impl Game, depth: Plies) -> Score {
    let lookahead = lookahead(depth, Algorithm::AlphaBeta);
    trace(game, lookahead, Window::NONE, &Budget::single_threaded()).unwrap().outcome.score
}

#[test]
fn the_longest_game_fits_on_the_stack() {
    let short = Budget::single_threaded().within(Duration::from_millis(20));
    let lookahead = lookahead(MAX_PLIES, Algorithm::Minimax);
    let endless = trace(&Mnk::new(15, 15, 15), lookahead, Window::NONE, &short);
    assert!(matches!(endless, Err(TraceError::Stopped { why: Stopped::OutOfTime, .. })));
}

fn random_tree(rng: &mut Rng, depth: usize) -> GameTree {
    if depth == 0 || rng.below(6) == 0 {
        let values = [f64::NEG_INFINITY, -2.0, -0.5, 0.0, 1.0, 2.0, 3.0, 7.0, f64::INFINITY];
        return GameTree::Leaf(Utility(*rng.choose(&values).unwrap()));
    }
    GameTree::Choice((0..=rng.below(3)).map(|_| random_tree(rng, depth - 1)).collect())
}

fn value_of(tree: &GameTree, is_max: bool) -> f64 {
    match tree {
        GameTree::Leaf(value) => value.0,
        GameTree::Choice(children) => {
            let values = children.iter().map(|child| value_of(child, !is_max));
            values.reduce(if is_max { f64::max } else { f64::min }).unwrap()
        }
    }
}

#[test]
fn a_tree_reads_back_and_both_algorithms_find_its_value_and_first_best_move() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let tree = random_tree(&mut rng, 5);
        assert_eq!(serde_json::to_string(&tree).unwrap().parse().as_ref(), Ok(&tree));
        let value = value_of(&tree, true);
        let best = match &tree {
            GameTree::Leaf(_) => None,
            GameTree::Choice(moves) => moves.iter().position(|it| value_of(it, false) == value),
        };
        for algorithm in [Algorithm::Minimax, Algorithm::AlphaBeta] {
            let run = trace_tree(&tree, algorithm, Window::ALL, &Budget::single_threaded());
            let found = run.unwrap().outcome;
            assert_eq!((found.score.0, found.best.map(usize::from)), (value, best), "{tree:?}");
        }
    }
}

#[test]
fn a_tree_may_be_typed_in_many_ways() {
    let clean = "[[3,-2],[4,[5,6]]]".parse::<GameTree>().unwrap();
    for typed in ["((3 −2) (+4 (5 6.0)))", " [3, -2], [4, [5, 6],]\n", "{{3;–2},{4,{5,6}}}"] {
        assert_eq!(typed.parse().as_ref(), Ok(&clean), "{typed}");
    }
}

#[test]
fn a_faulty_tree_is_refused_with_its_cause() {
    let nested = |depth| format!("{}1{}", "[".repeat(depth), "]".repeat(depth));
    let wide = |leaves| format!("[{}]", "1,".repeat(leaves));
    for (text, cause) in [
        ("", "empty"),
        ("[[1],[]]", "empty"),
        ("[[1,2],[3]", "never closed"),
        ("[1,2]]", "closes nothing"),
        ("[(1,2]]", "closes nothing"),
        ("[1,,2]", "missing"),
        ("[1,x]", "`x`"),
        ("[nan]", "`nan`"),
        ("[1e999]", "`1e999`"),
        (&nested(GameTree::MAX_DEPTH + 1), "32 moves"),
        (&format!("1,{}", nested(GameTree::MAX_DEPTH)), "32 moves"),
        (&wide(GameTree::MAX_NODES), "10000 nodes"),
    ] {
        let refusal = text.parse::<GameTree>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text:.40}: {refusal}");
    }
    for largest in [nested(GameTree::MAX_DEPTH), wide(GameTree::MAX_NODES - 1)] {
        assert!(largest.parse::<GameTree>().is_ok());
    }
}
