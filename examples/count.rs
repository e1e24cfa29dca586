//! Counts the solutions of a board on all cores: `cargo run --release --example count -- 16`.

use queenside::budget::Budget;
use queenside::queens::{self, Board};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let n = std::env::args().nth(1).map_or(Ok(12), |n| n.parse())?;
    let count = queens::count(&Board::empty(n)?, &Budget::default())?;
    println!("{n} queens have {} solutions", count.total);
    Ok(())
}
