//! Connect Four positions, in the notation that other solvers use.

use std::ops::Range;
use std::path::Path;

use queenside::game::{ConnectFour, Game, MAX_ESTIMATE, Move, Request, Score};
use queenside::game::{choose_move, plies_to_end};
use queenside::random::Rng;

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

/// A game played to its end, as columns counted from 1.
pub struct WholeGame(pub String);

impl WholeGame {
    /// The position before each move.
    pub fn positions(&self) -> Vec<String> {
        (0..self.0.len()).map(|plies| self.0[..plies].to_owned()).collect()
    }
}

/// Games of random, good and mixed play in turn. Good play picks any of the best moves. A mixed
/// game has its own share of random moves, between none and all.
pub fn whole_games(seed: u64) -> impl Iterator<Item = WholeGame> {
    let mut rng = Rng::with_seed(seed);
    (0..3).cycle().map(move |style| {
        let randomness = [1.0, 0.0, rng.fraction()][style];
        let (mut game, mut digits) = (ConnectFour::default(), String::new());
        while game.result().is_none() {
            let col = if rng.fraction() < randomness {
                *rng.choose(&game.moves().collect::<Vec<_>>()).unwrap()
            } else {
                choose_move(&game, Request { seed: Some(rng.u64()), ..Request::default() }).line[0]
            };
            game.play(col);
            digits += &(col + 1).to_string();
        }
        WholeGame(digits)
    })
}

pub fn columns(digits: &str) -> impl Iterator<Item = Move> {
    digits.bytes().map(|digit| Move::from(digit - b'1'))
}

pub fn game_of(digits: &str) -> ConnectFour {
    columns(digits).fold(ConnectFour::default(), |game, col| game.after(col))
}

/// A proved score on the sets' scale: 22 less the winner's stones, signed.
pub fn published_score(digits: &str, score: Score) -> i32 {
    let stones = |plies| (digits.len() as i32 + i32::from(plies) + 1) / 2;
    plies_to_end(score).map_or(0, |plies| score.signum() * (22 - stones(plies)))
}
