//! The searches for one position, at each strength.

use super::choice::{Choice, Focus, overall, sort_best_first, values};
use super::deepen::Deepened;
use super::level::Handicap;
use super::line::follow;
use super::request::Decision;
use crate::budget::{Budget, Stopped};
use crate::game::rules::Game;
use crate::game::score::{Bounds, MAX_ESTIMATE, Plies, Score, Value, plies_to_end};
use crate::game::search::{Engine, FullWidth, Proof, Selective};
use crate::game::table::Table;

/// The share of the time that a proof gets before any estimate is made.
const LIKELY_PROOF_SHARE: f64 = 0.85;
const UNLIKELY_PROOF_SHARE: f64 = 0.2;

/// The line of a proof may cost this many nodes, plus this part of what the proof took.
const LINE_NODES: u64 = 4096;
const LINE_PART: u64 = 32;

/// A question about an unfinished position, and what is known so far.
pub struct Job<'a, G> {
    game: &'a G,
    focus: Focus,
    budget: &'a Budget,
    pub choices: Vec<Choice>,
    /// The nodes of the searches that have ended.
    pub nodes: u64,
}

impl<'a, G: Game> Job<'a, G> {
    pub fn new(game: &'a G, focus: Focus, budget: &'a Budget) -> Self {
        Self { game, focus, budget, choices: Choice::all(game), nodes: 0 }
    }

    /// Plain minimax's answer. An end within the horizon is proved by having been seen.
    pub fn at_depth(mut self, depth: Plies) -> Decision {
        // Minimax to the end of the game gives what a proof gives, and a proof is far quicker.
        // Its table is private, so that earlier requests have no part in the result.
        if depth >= self.game.plies_left() {
            let (mut prover, unproved) = (Engine::private(), self.choices.clone());
            if self.prove_in_its_share(&mut prover).is_ok() {
                return Decision { depth, ..self.finish_proof(prover, None) };
            }
            (self.choices, self.nodes) = (unproved, prover.nodes);
        }
        let mut engine = Engine::<G, FullWidth, _>::private();
        let seen = engine.deepen(self.game, &mut self.choices, depth, self.focus, self.budget);
        self.nodes += engine.nodes;
        let is_proved =
            |score| plies_to_end(score).is_some() || seen.depth >= self.game.plies_left();
        for choice in self.choices.iter_mut().filter(|choice| is_proved(choice.estimate)) {
            choice.proved = Bounds::exactly(choice.estimate);
        }
        self.finish(self.choices[0].proved, seen)
    }

    /// A selective search of fixed depth. Only an end that it has seen within that depth is proved.
    pub fn at_level(mut self, Handicap { depth, candidates }: Handicap) -> Decision {
        let mut seen = self.estimate(depth, if candidates > 1 { Focus::All } else { self.focus });
        let (game, budget) = (self.game, self.budget);
        let in_sight =
            |choice: &Choice| plies_to_end(choice.estimate).unwrap_or(game.plies_left()) <= depth;
        let mut prover = Engine::private();
        if self.focus == Focus::All {
            for choice in self.choices.chunks_mut(1).filter(|choice| in_sight(&choice[0])) {
                prover.prove_best(game, choice, budget).ok();
            }
        }
        if in_sight(&self.choices[0]) {
            prover.prove(game, &mut self.choices, Focus::Best, budget).ok();
            return self.finish_proof(prover, Some(seen));
        }
        let is_open = |choice: &&Choice| choice.estimate.abs() < MAX_ESTIMATE;
        let open = self.choices.iter().take(candidates).take_while(is_open);
        let picked = open.min_by_key(|choice| choice.preference);
        if let Some(other) = picked.filter(|choice| choice.mv != self.choices[0].mv) {
            seen.line = vec![other.mv];
        }
        self.nodes += prover.nodes;
        self.finish(Bounds::UNKNOWN, seen)
    }

    pub fn at_best(mut self, mut prover: Engine<G, Proof, impl Table<G::Key>>) -> Decision {
        let seen = self.prove_or_estimate(&mut prover);
        self.finish_proof(prover, seen)
    }

    /// A proof if there is time. Otherwise the deepest estimates, and more proof if they end early.
    pub fn prove_or_estimate(
        &mut self,
        prover: &mut Engine<G, Proof, impl Table<G::Key>>,
    ) -> Option<Deepened> {
        self.prove_in_its_share(prover).err()?;
        let seen = self.estimate(Plies::MAX, self.focus);
        // Confirming an end that is in sight costs far less than ruling out every quicker one.
        let expected = self.choices[0].estimate;
        if plies_to_end(expected).is_some() {
            let goal = expected + Score::from(expected < 0);
            prover.find_reaching(self.game, &mut self.choices, goal, self.budget).ok();
        }
        prover.prove(self.game, &mut self.choices, self.focus, self.budget).ok();
        Some(seen)
    }

    fn prove_in_its_share(
        &mut self,
        prover: &mut Engine<G, Proof, impl Table<G::Key>>,
    ) -> Result<(), Stopped> {
        let is_likely = self.game.is_proof_likely();
        let share = if is_likely { LIKELY_PROOF_SHARE } else { UNLIKELY_PROOF_SHARE };
        prover.prove(self.game, &mut self.choices, self.focus, &share_of(self.budget, share))
    }

    fn estimate(&mut self, depth: Plies, focus: Focus) -> Deepened {
        let mut engine = Engine::<G, Selective, _>::private();
        let seen = engine.deepen(self.game, &mut self.choices, depth, focus, self.budget);
        self.nodes += engine.nodes;
        seen
    }

    /// Answers from the proof if it is whole, and otherwise from the estimates.
    fn finish_proof(
        mut self,
        mut prover: Engine<G, Proof, impl Table<G::Key>>,
        estimated: Option<Deepened>,
    ) -> Decision {
        sort_best_first(&mut self.choices);
        let (game, mv, proved) = (self.game, self.choices[0].mv, overall(&self.choices));
        let seen = match estimated.filter(|_| !proved.is_exact()) {
            Some(seen) if seen.line[0] == mv => seen,
            Some(seen) => Deepened { line: vec![mv], ..seen },
            None => {
                let depth = plies_to_end(proved.lower).unwrap_or(game.plies_left());
                let line = prover.with_nodes(LINE_NODES + prover.nodes / LINE_PART, |prover| {
                    follow(prover, game, mv, proved.lower, depth, self.budget)
                });
                Deepened { depth, line }
            }
        };
        self.nodes += prover.nodes;
        self.finish(proved, seen)
    }

    /// The move is the first of the line.
    fn finish(&self, proved: Bounds, Deepened { depth, line }: Deepened) -> Decision {
        let chosen = self.choices.iter().find(|choice| choice.mv == line[0]);
        let score = chosen.expect("a line starts with a legal move").value().score;
        let options = (self.focus == Focus::All).then(|| values(&self.choices));
        Decision { value: Value::new(proved, score), depth, line, options, nodes: self.nodes }
    }
}

/// The same budget, with a `share` (0 to 1) of the time that it has left.
pub fn share_of(budget: &Budget, share: f64) -> Budget {
    budget.remaining().map_or_else(|| budget.clone(), |time| budget.within(time.mul_f64(share)))
}
