//! Where queens stand, a fair draw, and a number too large to count:
//! `cargo run --release --example statistics`.

use std::time::Duration;

use queenside::budget::Budget;
use queenside::queens::{self, Board};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (small, large, budget) = (Board::empty(8)?, Board::empty(100)?, Budget::default());
    for row in queens::squares(&small, &budget)?.rows() {
        println!("{row:2?}");
    }
    println!("a uniform draw: {:?}", queens::sample(&large, 1, 7, &budget)?.solutions[0]);

    let estimate = queens::estimate(&large, 7, usize::MAX, &budget.within(Duration::from_secs(1)))?;
    println!("about {estimate} solutions, give or take {:.1}%", 100.0 * estimate.relative_error());
    Ok(())
}
