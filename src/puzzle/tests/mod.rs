//! The engine against a checker that knows only the rules.

mod checker;
mod drawing;
mod generating;
mod hinting;
mod manual;
mod rules;
mod solving;

use super::*;
use crate::budget::Budget;
use crate::queens::Square;

fn budget() -> Budget {
    Budget::single_threaded()
}

/// A puzzle from rows of letters, with spaces between the rows.
fn lettered(rows: &str, stars: u32) -> Puzzle {
    let rows: Vec<Vec<_>> =
        rows.split(' ').map(|row| row.chars().map(String::from).collect()).collect();
    Puzzle::with_regions(Regions::from_labels(&rows).unwrap(), stars).unwrap()
}

fn squares(pairs: &[(u32, u32)]) -> Vec<Square> {
    pairs.iter().copied().map(Square::from).collect()
}

fn made(rules: Rules, n: u32, stars: u32, difficulty: Difficulty, seed: u64) -> Generated {
    generate(&Recipe::new(rules, n, stars, difficulty).unwrap(), seed, &budget()).unwrap()
}
