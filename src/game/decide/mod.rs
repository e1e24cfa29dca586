//! Choosing a move: which searches to run for a request, and how to share the time between them.

mod choice;
mod deepen;
mod line;
mod prove;
mod request;

use std::time::Duration;

use super::rules::{Game, Move};
use super::score::{Bounds, MAX_ESTIMATE, Plies, Score, Value, Window, loss_in, plies_to_end};
use super::search::{Engine, Guess, Horizon, Proof};
use super::table::{Table, Tables, hash};
use crate::budget::{Budget, Stopped};
use choice::{Choice, overall, shuffle_preferences, sort_best_first, values};
use deepen::Deepened;
pub use request::{Decision, Level, Request, Strength};

/// A proof is likely only with at most this many plies left. It then gets most of the time.
const PROVABLE_PLIES: Plies = 42;
const LIKELY_PROOF_SHARE: f64 = 0.85;
const UNLIKELY_PROOF_SHARE: f64 = 0.2;

/// The line of a proof may cost this many nodes, plus this part of what the proof took.
const LINE_NODES: u64 = 4096;
const LINE_PART: u64 = 32;

/// How a level falls short of the best play.
struct Handicap {
    depth: Plies,
    /// It picks among this many of the moves that look best.
    candidates: usize,
}

const EASY: Handicap = Handicap { depth: 1, candidates: 5 };
const MEDIUM: Handicap = Handicap { depth: 2, candidates: 3 };
const HARD: Handicap = Handicap { depth: 4, candidates: 1 };

/// Where `best` can rarely prove anything, `hard` looks less far, to stay clearly below it.
const HARD_IN_LONG_GAMES: Handicap = Handicap { depth: 3, ..HARD };

/// Chooses a move in an unfinished game. When the budget ends, it answers with what it has.
pub fn decide<G: Game>(game: &G, request: Request, tables: &Tables, budget: &Budget) -> Decision {
    let mut choices = Choice::all(game);
    if let Strength::Depth(_) = request.strength {
        choices.iter_mut().for_each(|choice| choice.preference = choice.mv.into());
    }
    // Of moves that all lose at once, the first in the game's order at least blocks something.
    if let Some(seed) = request.seed.filter(|_| game.expand(Window::FULL).ceiling != loss_in(2)) {
        // With the position mixed in, one seed serves for a whole game.
        shuffle_preferences(&mut choices, &mut fastrand::Rng::with_seed(hash((seed, game.key()))));
    }
    let job = Job { game, choices, analyze: request.analyze, tables, budget, nodes: 0 };
    match request.strength {
        Strength::Depth(depth) => job.at_depth(depth),
        Strength::Level(Level::Easy) => job.at_level(EASY),
        Strength::Level(Level::Medium) => job.at_level(MEDIUM),
        Strength::Level(Level::Hard) if game.plies_left() > PROVABLE_PLIES => {
            job.at_level(HARD_IN_LONG_GAMES)
        }
        Strength::Level(Level::Hard) => job.at_level(HARD),
        Strength::Level(Level::Best) => job.at_best(),
    }
}

/// Proves the score of an unfinished game and a best move, without the line that [`decide`] adds.
pub fn solve<G: Game>(
    game: &G,
    tables: &Tables,
    budget: &Budget,
) -> Result<(Move, Score), Stopped> {
    let mut choices = Choice::all(game);
    let score = Engine::new(G::proof_table(tables)).prove_best(game, &mut choices, budget)?;
    let best = choices.iter().find(|choice| choice.proved.lower == score);
    Ok((best.expect("some move has the best score").mv, score))
}

struct Job<'a, G> {
    game: &'a G,
    choices: Vec<Choice>,
    analyze: bool,
    tables: &'a Tables,
    budget: &'a Budget,
    nodes: u64,
}

impl<G: Game> Job<'_, G> {
    /// Plain minimax's answer. An end within the horizon is proved by having been seen.
    fn at_depth(mut self, depth: Plies) -> Decision {
        // Minimax to the end of the game gives what a proof gives, and a proof is far quicker.
        // Its table is private, so that earlier requests have no part in the result.
        if depth >= self.game.plies_left() {
            let (mut prover, unproved) = (Engine::new(self.tables.private()), self.choices.clone());
            if self.prove(&mut prover, &self.time_for_proof()).is_ok() {
                return Decision { depth, ..self.finish_proof(prover, None) };
            }
            (self.choices, self.nodes) = (unproved, prover.nodes);
        }
        let mut engine = Engine::<G, Horizon, _>::new(self.tables.private());
        let seen = engine.deepen(self.game, &mut self.choices, depth, self.analyze, self.budget);
        self.nodes += engine.nodes;
        let is_proved =
            |score| plies_to_end(score).is_some() || seen.depth >= self.game.plies_left();
        let exact = is_proved(self.choices[0].estimate);
        for choice in self.choices.iter_mut().filter(|choice| is_proved(choice.estimate)) {
            choice.proved = Bounds::exactly(choice.estimate);
        }
        self.finish(exact, seen)
    }

    /// A guess of fixed depth. Only an end that the guess has seen within that depth is proved.
    fn at_level(mut self, Handicap { depth, candidates }: Handicap) -> Decision {
        let mut seen = self.guess(depth, self.analyze || candidates > 1);
        let (game, budget) = (self.game, self.budget);
        let in_sight =
            |choice: &Choice| plies_to_end(choice.estimate).unwrap_or(game.plies_left()) <= depth;
        let mut prover = Engine::<G, Proof, _>::new(self.tables.private());
        if self.analyze {
            for choice in self.choices.chunks_mut(1).filter(|choice| in_sight(&choice[0])) {
                prover.prove_best(game, choice, budget).ok();
            }
        }
        if in_sight(&self.choices[0]) {
            prover.prove_preferred(game, &mut self.choices, budget).ok();
            return self.finish_proof(prover, Some(seen));
        }
        let best = self.choices[0];
        let is_open = |choice: &&Choice| choice.estimate.abs() < MAX_ESTIMATE;
        let picked = self
            .choices
            .iter()
            .take(candidates)
            .take_while(is_open)
            .min_by_key(|choice| choice.preference);
        if let Some(other) = picked.filter(|choice| choice.mv != best.mv) {
            seen.line = vec![other.mv];
        }
        self.nodes += prover.nodes;
        self.finish(false, seen)
    }

    /// A proof if there is time. Otherwise the deepest guess, and more proof if that ends early.
    fn at_best(mut self) -> Decision {
        let mut prover = Engine::new(G::proof_table(self.tables));
        if self.prove(&mut prover, &self.time_for_proof()).is_ok() {
            return self.finish_proof(prover, None);
        }
        // A private table goes back to the pool, for the guess to use.
        self.nodes +=
            std::mem::replace(&mut prover, Engine::new(G::proof_table(self.tables))).nodes;
        let seen = self.guess(Plies::MAX, self.analyze);
        self.prove(&mut prover, self.budget).ok();
        self.finish_proof(prover, Some(seen))
    }

    fn time_for_proof(&self) -> Budget {
        let likely = self.game.plies_left() <= PROVABLE_PLIES;
        let share = if likely { LIKELY_PROOF_SHARE } else { UNLIKELY_PROOF_SHARE };
        let part = |time: Duration| self.budget.within(time.mul_f64(share));
        self.budget.remaining().map_or_else(|| self.budget.clone(), part)
    }

    fn prove<Tb: Table<G::Key>>(
        &mut self,
        prover: &mut Engine<G, Proof, Tb>,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        if self.analyze {
            prover.prove_all(self.game, &mut self.choices, budget)
        } else {
            prover.prove_preferred(self.game, &mut self.choices, budget)
        }
    }

    fn guess(&mut self, depth: Plies, all: bool) -> Deepened {
        let mut engine = Engine::<G, Guess, _>::new(self.tables.private());
        let seen = engine.deepen(self.game, &mut self.choices, depth, all, self.budget);
        self.nodes += engine.nodes;
        seen
    }

    /// Answers from the proof if it is whole, and otherwise from the guess.
    fn finish_proof<Tb: Table<G::Key>>(
        mut self,
        mut prover: Engine<G, Proof, Tb>,
        guessed: Option<Deepened>,
    ) -> Decision {
        sort_best_first(&mut self.choices);
        let (game, mv) = (self.game, self.choices[0].mv);
        let Bounds { lower, upper } = overall(&self.choices);
        let seen = match guessed {
            Some(seen) if lower < upper && seen.line[0] == mv => seen,
            Some(seen) if lower < upper => Deepened { line: vec![mv], ..seen },
            _ => {
                let depth = plies_to_end(lower).unwrap_or(game.plies_left());
                let nodes = LINE_NODES + prover.nodes / LINE_PART;
                let follow =
                    |prover: &mut _| line::follow(prover, game, mv, lower, depth, self.budget);
                Deepened { depth, line: prover.with_nodes(nodes, follow) }
            }
        };
        self.nodes += prover.nodes;
        self.finish(lower == upper, seen)
    }

    /// The move is the first of the line.
    fn finish(self, exact: bool, Deepened { depth, line }: Deepened) -> Decision {
        let chosen = self.choices.iter().find(|choice| choice.mv == line[0]);
        let value =
            Value::new(chosen.expect("a line starts with a legal move").value().score, exact);
        let options = self.analyze.then(|| values(&self.choices));
        Decision { value, depth, line, options, nodes: self.nodes }
    }
}
