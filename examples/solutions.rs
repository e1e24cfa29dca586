//! Prints the first five solutions of a board: `cargo run --example solutions`.

use queenside::budget::Budget;
use queenside::queens::{self, Board};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for columns in queens::solutions(&Board::empty(20)?, &Budget::default()).take(5) {
        println!("{:?}", columns?);
    }
    Ok(())
}
