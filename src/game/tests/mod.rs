//! The fast searches against plain minimax, which knows only the rules.

mod book;
mod depth;
mod play;
mod proof;
mod review;

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::score::{for_child, for_parent};
use super::*;
use crate::budget::Budget;

/// Plain minimax. It remembers results under `name`, which the tests derive from the moves
/// played, so that it owes nothing to the game's keys.
struct Oracle<Name> {
    name: fn(&[Move]) -> Name,
    known: HashMap<(Name, Plies), Score>,
}

impl<Name: Hash + Eq> Oracle<Name> {
    fn new(name: fn(&[Move]) -> Name) -> Self {
        Self { name, known: HashMap::new() }
    }

    /// Every move's score in `game`, which `path` leads to.
    fn options<G: Game>(&mut self, game: &G, path: &[Move], depth: Plies) -> Vec<(Move, Score)> {
        let score =
            |mv| for_parent(self.score(&game.after(mv), &[path, &[mv]].concat(), depth - 1));
        game.moves().zip(game.moves().map(score)).collect()
    }

    fn score<G: Game>(&mut self, game: &G, path: &[Move], depth: Plies) -> Score {
        if let Some(result) = game.result() {
            return result;
        }
        if depth == 0 {
            return game.evaluate();
        }
        let name = ((self.name)(path), depth.min(game.plies_left()));
        if let Some(&score) = self.known.get(&name) {
            return score;
        }
        let best = self.options(game, path, depth).into_iter().map(|(_, score)| score).max();
        *self.known.entry(name).or_insert(best.unwrap())
    }
}

fn sum_and_last(path: &[Move]) -> (Move, Option<Move>) {
    (path.iter().sum(), path.last().copied())
}

fn cells_by_player(path: &[Move]) -> Vec<(Move, usize)> {
    let mut stones: Vec<_> = path.iter().enumerate().map(|(ply, &cell)| (cell, ply % 2)).collect();
    stones.sort_unstable();
    stones
}

/// Each column's stones as binary digits, after a leading 1.
fn piles(path: &[Move]) -> [u8; 7] {
    let mut piles = [1; 7];
    for (ply, &col) in path.iter().enumerate() {
        piles[usize::from(col)] = piles[usize::from(col)] * 2 + ply as u8 % 2;
    }
    piles
}

fn after_all<G: Game>(start: &G, path: &[Move]) -> G {
    path.iter().fold(start.clone(), |game, &mv| game.after(mv))
}

/// Random moves that do not end the game. If `quiet`, they do not let the opponent end it either.
fn paths<G: Game>(start: &G, plies: Range<usize>, quiet: bool) -> impl Strategy<Value = Vec<Move>> {
    let play = move |picks: Vec<Index>| {
        let (mut game, mut path) = (start.clone(), Vec::new());
        for pick in picks {
            let goes_on =
                |next: G| next.result().is_none() && !(quiet && next.evaluate() == MAX_ESTIMATE);
            let moves: Vec<_> = game.moves().filter(|&mv| goes_on(game.after(mv))).collect();
            let mv = *moves.get(pick.index(moves.len().max(1)))?;
            game.play(mv);
            path.push(mv);
        }
        Some(path)
    };
    plies.prop_flat_map(move |len| {
        prop::collection::vec(any::<Index>(), len).prop_filter_map("the game ends too soon", play)
    })
}

/// Connect Four after some quiet moves.
fn connect_four(plies: Range<usize>) -> impl Strategy<Value = ConnectFour> {
    static START: LazyLock<ConnectFour> = LazyLock::new(ConnectFour::default);
    paths(&*START, plies, true).prop_map(|path| after_all(&*START, &path))
}

/// Runs `test` on the same random `inputs` every time, and shrinks one that fails.
fn for_all<S: Strategy>(cases: u32, inputs: S, test: impl FnMut(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let test = RefCell::new(test);
    let outcome = TestRunner::new(config).run(&inputs, |input| {
        test.borrow_mut()(input);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

fn ask<G: Game>(game: &G, strength: Strength, analyze: bool, tables: &Tables) -> Decision {
    decide(game, Request { strength, analyze, seed: None }, tables, &Budget::single_threaded())
}

/// Also checks that the options come best first.
fn scores_by_move(decision: &Decision) -> Vec<(Move, Score)> {
    let options = decision.options.as_ref().unwrap();
    assert!(options.is_sorted_by(|a, b| a.1.score >= b.1.score), "{options:?}");
    let mut scores: Vec<_> = options.iter().map(|&(mv, value)| (mv, value.score)).collect();
    scores.sort_unstable();
    scores
}

/// Checks that the line is legal, and ends as and when the value says.
fn check_line<G: Game>(game: &G, decision: &Decision) {
    let mut end = game.clone();
    for &mv in &decision.line {
        assert!(end.result().is_none() && end.moves().any(|legal| legal == mv), "{decision:?}");
        end.play(mv);
    }
    let at_end = end.result().unwrap_or_else(|| end.evaluate());
    let score = decision.line.iter().fold(at_end, |score, _| for_parent(score));
    assert_eq!(score, decision.value.score, "{decision:?}");
}
