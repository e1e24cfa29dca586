//! Computes Connect Four's opening book with the crate's own solver.
//!
//! ```sh
//! cargo run --release --no-default-features --example opening_book -- FILE TABLE_MB
//! ```
//!
//! It adds to FILE once a minute until the book is full, so it can be stopped at any time, and
//! the same command goes on from there. It proves all the earliest positions first, and then
//! later ones in order of how much search they are expected to save.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use queenside::budget::Budget;
use queenside::game::{ConnectFour, Game, OpeningBook, Plies, Score, Tables, plies_to_end, solve};

const MAX_BYTES: usize = 4_000_000;
const SAVE_EVERY: Duration = Duration::from_secs(60);

/// Every position with up to this many stones is proved.
const COMPLETE_STONES: Plies = 9;

/// An end within this many plies takes microseconds to prove, so it is not worth an entry.
const QUICK_END: Plies = 10;

/// The kinds of game to prepare for: their weight, and how often each player moves at random
/// instead of perfectly.
const STYLES: [(f32, [f32; 2]); 7] = [
    (0.35, [1.0, 1.0]),
    (0.15, [0.5, 0.5]),
    (0.15, [0.25, 0.25]),
    (0.1, [0.1, 0.1]),
    (0.15, [0.0, 0.0]),
    (0.05, [0.0, 1.0]),
    (0.05, [1.0, 0.0]),
];

/// Where perfect play lasts to this many stones, the moves cost about this many times as much.
const LONG_GAME: Plies = 35;
const LONG_GAME_COST: f32 = 4.0;

/// The least demand for which a position is proved, in the first round, and from one to the next.
const FIRST_DEMAND: f32 = 1e-3;
const DEMAND_STEP: f32 = 0.75;

/// How much a position matters.
struct Node {
    game: ConnectFour,
    /// The chance that a game reaches it, in each style.
    chance: [f32; STYLES.len()],
    /// The chance that an analysis needs its score, weighted by that analysis's cost.
    demand: f32,
}

/// The positions with one number of stones. In order of key, neighbours have much in common.
type Layer = BTreeMap<u64, Node>;

struct Author {
    path: PathBuf,
    scores: HashMap<u64, (ConnectFour, Score)>,
    tables: Tables,
    budget: Budget,
    saved_at: Instant,
    is_full: bool,
}

impl Author {
    /// Proves the positions whose demand is at least `least_demand`.
    fn round(&mut self, least_demand: f32) -> Result<(), Box<dyn Error>> {
        let game = ConnectFour::default();
        let chance = STYLES.map(|(weight, _)| weight);
        let mut layer = Layer::from([(game.key(), Node { game, chance, demand: 1.0 })]);
        for stones in 0..=OpeningBook::MAX_STONES {
            layer.retain(|_, node| stones <= COMPLETE_STONES || node.demand >= least_demand);
            for (done, (&key, &Node { game, .. })) in layer.iter().enumerate() {
                if !self.scores.contains_key(&key) {
                    let (_, score) = solve(&game, &self.tables, &self.budget)?;
                    self.scores.insert(key, (game, score));
                }
                if self.saved_at.elapsed() >= SAVE_EVERY {
                    println!("demand {least_demand:.1e}, ply {stones}: {done} of {}", layer.len());
                    self.save()?;
                }
                if self.is_full {
                    return Ok(());
                }
            }
            if stones < OpeningBook::MAX_STONES {
                layer = self.next_layer(&layer);
            }
        }
        Ok(self.save()?)
    }

    fn next_layer(&self, layer: &Layer) -> Layer {
        let mut next = Layer::new();
        for (key, Node { game, chance, .. }) in layer {
            let (stones, (_, score)) = (game.stones(), self.scores[key]);
            let end = plies_to_end(score);
            let is_long = end.is_none_or(|plies| stones + plies >= LONG_GAME);
            let demand = chance.iter().sum::<f32>() * if is_long { LONG_GAME_COST } else { 1.0 };
            // A move that is not proved yet counts as a mistake until the next round.
            let is_perfect = |child: &ConnectFour| {
                let child_end = self.scores.get(&child.key()).map(|known| plies_to_end(known.1));
                child_end == Some(end.map(|plies| plies - 1))
            };
            let children: Vec<_> = game.moves().map(|mv| game.after(mv)).collect();
            let perfect = children.iter().filter(|child| is_perfect(child)).count() as f32;
            for &game in children.iter().filter(|child| child.result().is_none()) {
                let unreached = Node { game, chance: Default::default(), demand: 0.0 };
                let child = next.entry(game.key()).or_insert(unreached);
                let if_perfect = if is_perfect(&game) { perfect.recip() } else { 0.0 };
                for (style, (_, randomness)) in STYLES.iter().enumerate() {
                    let random = randomness[usize::from(stones % 2)];
                    child.chance[style] += chance[style]
                        * (random / children.len() as f32 + (1.0 - random) * if_perfect);
                }
                child.demand += demand;
            }
        }
        next
    }

    /// Replaces the file in one step, unless the book has outgrown it.
    fn save(&mut self) -> io::Result<()> {
        let is_costly = |score| plies_to_end(score).is_none_or(|plies| plies > QUICK_END);
        let file =
            OpeningBook::encode(self.scores.values().copied().filter(|known| is_costly(known.1)));
        (self.saved_at, self.is_full) = (Instant::now(), file.len() > MAX_BYTES);
        if !self.is_full {
            let draft = self.path.with_extension("draft");
            fs::write(&draft, file)?;
            fs::rename(draft, &self.path)?;
        }
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, path, table_mb] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: opening_book FILE TABLE_MB".into());
    };
    let file = if fs::exists(path)? { fs::read(path)? } else { OpeningBook::encode([]) };
    let mut author = Author {
        path: path.into(),
        scores: OpeningBook::parse(&file)?.entries().map(|known| (known.0.key(), known)).collect(),
        tables: Tables::new(table_mb.parse()?),
        budget: Budget::default(),
        saved_at: Instant::now(),
        is_full: false,
    };
    let mut least_demand = FIRST_DEMAND;
    while !author.is_full {
        author.round(least_demand)?;
        println!("demand {least_demand:.1e}: {} positions proved", author.scores.len());
        least_demand *= DEMAND_STEP;
    }
    Ok(())
}
