//! Connect Four positions, in the notation that other solvers use.

use std::ops::Range;
use std::path::Path;

use queenside::game::{ConnectFour, Game, MAX_ESTIMATE, Move, Score, plies_to_end};

/// Positions, each as its moves' columns counted from 1.
pub struct Set {
    pub name: String,
    pub positions: Vec<String>,
    /// The published scores, if there are any.
    pub scores: Option<Vec<i32>>,
}

pub fn read(folder: &Path, name: &str, limit: usize) -> Set {
    let path = folder.join(format!("Test_{name}.txt"));
    let text = std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let (positions, scores): (Vec<_>, Vec<_>) = text
        .lines()
        .take(limit)
        .map(|line| line.split_once(' ').expect("a line is moves and a score"))
        .map(|(digits, score)| (digits.to_owned(), score.trim().parse::<i32>().unwrap()))
        .unzip();
    Set { name: format!("{name}, {} positions", positions.len()), positions, scores: Some(scores) }
}

/// Random play in which nobody allows a win in one.
pub fn random(plies: Range<usize>, count: usize, seed: u64) -> Set {
    let mut rng = fastrand::Rng::with_seed(seed);
    let attempt = || {
        (0..rng.usize(plies.clone())).try_fold(String::new(), |digits, _| {
            let game = game_of(&digits);
            let safe: Vec<_> =
                game.moves().filter(|&col| game.after(col).evaluate() < MAX_ESTIMATE).collect();
            Some(format!("{digits}{}", rng.choice(safe)? + 1))
        })
    };
    let positions = std::iter::repeat_with(attempt).flatten().take(count).collect();
    let name = format!("{count} random positions of {} to {} plies", plies.start, plies.end - 1);
    Set { name, positions, scores: None }
}

pub fn columns(digits: &str) -> impl Iterator<Item = Move> {
    digits.bytes().map(|digit| Move::from(digit - b'1'))
}

pub fn game_of(digits: &str) -> ConnectFour {
    columns(digits).fold(ConnectFour::new(fearless_simd::Level::new()), |game, col| game.after(col))
}

/// A proved score on the sets' scale: 22 less the winner's stones, signed.
pub fn published_score(digits: &str, score: Score) -> i32 {
    let stones = |plies| (digits.len() as i32 + i32::from(plies) + 1) / 2;
    plies_to_end(score).map_or(0, |plies| score.signum() * (22 - stones(plies)))
}
