//! Completes a board that has two queens on it: `cargo run --example solve`.

use std::time::Duration;

use queenside::budget::Budget;
use queenside::queens::{self, Board, Square};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let fixed = vec![Square { row: 4, col: 1 }, Square { row: 3, col: 3 }];
    let board = Board::new(8, fixed, Vec::new())?;
    let (seed, budget) = (0, Budget::default().within(Duration::from_secs(1)));
    match queens::solve(&board, seed, &budget)? {
        Some(columns) => println!("{columns:?}"),
        None => println!("impossible"),
    }
    Ok(())
}
