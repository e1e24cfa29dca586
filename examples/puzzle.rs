//! Generates the puzzle for a date, and explains it: `cargo run --example puzzle 2027-01-04`.

use queenside::budget::Budget;
use queenside::puzzle::{Difficulty, Picture, Recipe, Rules, Verdict, generate, solve};
use queenside::random::seed_from_text;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = seed_from_text(&std::env::args().nth(1).unwrap_or_default());
    let budget = Budget::default();
    let recipe = Recipe::new(Rules::Regions, 8, 1, Difficulty::Hard)?;
    let puzzle = generate(&recipe, seed, &budget)?.puzzle;
    println!("{}", Picture::of(&puzzle).text());

    if let Verdict::Unique(queens, explanation) = solve(&puzzle, &budget)? {
        for step in explanation.steps {
            println!("{}: {}", step.technique, step.reason);
        }
        print!("\n{}", Picture { queens: &queens, ..Picture::of(&puzzle) }.text());
    }
    Ok(())
}
