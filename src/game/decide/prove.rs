//! Finds exact scores as MTD does, by null-window searches: can the player reach this goal?

use std::slice;

use super::choice::{Choice, Focus, overall};
use crate::budget::{Budget, Stopped};
use crate::game::rules::Game;
use crate::game::score::{Bounds, Plies, Score, Window, loss_in, plies_to_end, win_in};
use crate::game::search::{Engine, Proof};
use crate::game::table::Table;

/// When every move is to be proved, each first gets this many nodes, then a multiple, and so on.
/// So a hard move cannot use up the time of the easy ones.
const FIRST_TURN_NODES: u64 = 256;
const TURN_GROWTH: u64 = 4;

/// Asking "is there an end within n plies?" saves work only while n cuts the tree short. Once n is
/// this close to the plies left, it costs as much as asking for the outcome, so that is asked.
const LATE_PLIES: Plies = 13;

/// Each time the distance asked about grows by this much, the steps between questions grow by two
/// plies. So a game of hundreds of plies takes dozens of questions.
const PLIES_PER_STRIDE: Plies = 12;

impl<G: Game, Tb: Table<G::Key>> Engine<G, Proof, Tb> {
    /// Proves the scores of the moves in `focus`.
    pub(super) fn prove(
        &mut self,
        game: &G,
        choices: &mut [Choice],
        focus: Focus,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        // No move is worth more than the position, which the book or an earlier proof may know.
        let known = self.recall(game);
        let limit = Bounds { upper: known.upper, ..Bounds::UNKNOWN };
        choices.iter_mut().for_each(|choice| choice.proved = choice.proved.and(limit));
        if known.is_exact() && focus != Focus::All {
            self.find_preferred(game, choices, known.lower, budget)?;
        }
        match focus {
            Focus::All => self.prove_all(game, choices, budget),
            Focus::Best => {
                let best = self.prove_best(game, choices, budget)?;
                self.find_preferred(game, choices, best, budget)
            }
            Focus::Played(mv) => {
                let best = self.prove_best(game, choices, budget)?;
                for choice in choices.chunks_mut(1) {
                    self.find_reaching(game, choice, best, budget)?;
                }
                self.prove_best(game, slice::from_mut(Choice::of(choices, mv)), budget).map(drop)
            }
        }
    }

    /// Proves the best score among `choices`. What it learns on the way stays in them.
    pub(super) fn prove_best(
        &mut self,
        game: &G,
        choices: &mut [Choice],
        budget: &Budget,
    ) -> Result<Score, Stopped> {
        loop {
            let known = overall(choices);
            if known.is_exact() {
                return Ok(known.lower);
            }
            self.find_reaching(game, choices, next_goal(known, game.plies_left()), budget)?;
        }
    }

    /// Proves the score of every move. The best gets half of the effort until it is known.
    fn prove_all(
        &mut self,
        game: &G,
        choices: &mut [Choice],
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let mut turn = FIRST_TURN_NODES;
        while !choices.iter().all(|choice| choice.proved.is_exact()) {
            let nodes = turn.saturating_mul(choices.len() as u64);
            self.with_nodes(nodes, |engine| engine.prove_best(game, choices, budget)).ok();
            for choice in choices.chunks_mut(1) {
                self.with_nodes(turn, |engine| engine.prove_best(game, choice, budget)).ok();
                budget.check()?;
            }
            turn = turn.saturating_mul(TURN_GROWTH);
        }
        Ok(())
    }

    /// Finds the most preferred of the moves that reach `goal`.
    fn find_preferred(
        &mut self,
        game: &G,
        choices: &mut [Choice],
        goal: Score,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        choices.sort_by_key(|choice| choice.preference);
        self.find_reaching(game, choices, goal, budget)
    }

    /// Tests `choices` in order until one reaches `goal`.
    pub(super) fn find_reaching(
        &mut self,
        game: &G,
        choices: &mut [Choice],
        goal: Score,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let window = Window::reaches(goal);
        for choice in choices {
            if choice.proved.answer(window).is_none() {
                let score = self.score_move(game, choice.mv, 0, window, budget)?;
                let shown = possible(Bounds::shown_by(score, window), game.plies_left());
                choice.proved = choice.proved.and(shown);
            }
            if choice.proved.lower >= goal {
                break;
            }
        }
        Ok(())
    }
}

/// Drops wins and losses that would take longer than the game can last.
fn possible(Bounds { lower, upper }: Bounds, plies_left: Plies) -> Bounds {
    let too_late = |score| plies_to_end(score).is_some_and(|plies| plies > plies_left);
    Bounds {
        lower: if lower < 0 && too_late(lower) { 0 } else { lower },
        upper: if upper > 0 && too_late(upper) { 0 } else { upper },
    }
}

/// Chooses the next question. One about a quick end is cheap, as it limits the search's depth,
/// and its cost grows steeply with the distance. So quick ends are ruled out first, in rising
/// order. Then the outcome is found, and its distance is shortened until it holds.
fn next_goal(Bounds { lower, upper }: Bounds, plies_left: Plies) -> Score {
    // How soon the player to move might still win, and lose.
    let soonest = |score: Score| plies_to_end(score).filter(|_| score > 0).unwrap_or(Plies::MAX);
    let (win, loss) = (soonest(upper), soonest(-lower));
    let quickest = win.min(loss).max(1);
    let probe = quickest.saturating_add(quickest / PLIES_PER_STRIDE * 2);
    if probe.saturating_add(LATE_PLIES) <= plies_left {
        let goal = if win <= loss { win_in(probe) } else { loss_in(probe) + 1 };
        goal.clamp(lower + 1, upper)
    } else if lower >= 0 {
        lower + 1
    } else {
        upper.min(0)
    }
}
