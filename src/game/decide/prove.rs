//! Finding exact scores by a series of yes-or-no questions: can the player reach this goal?

use super::choice::{Choice, overall};
use crate::budget::{Budget, Stopped};
use crate::game::rules::Game;
use crate::game::score::{Bounds, Plies, Score, Window, loss_in, plies_to_end, win_in};
use crate::game::search::{Engine, Proof};
use crate::game::table::Table;

/// When every move is to be proved, each first gets this many nodes, then a multiple, and so on.
/// So a hard move cannot use up the time of the easy ones.
const FIRST_TURN_NODES: u64 = 256;
const TURN_GROWTH: u64 = 4;

/// An end within this many plies of the latest possible one is as hard to rule out as any end.
const LATE_PLIES: Plies = 13;

/// The distances asked about grow by twice this part of themselves, so long games take few steps.
const STRIDE_PART: Plies = 12;

impl<G: Game, Tb: Table<G::Key>> Engine<G, Proof, Tb> {
    /// Proves the best score among `choices`. What it learns on the way stays in them.
    pub(super) fn prove_best(
        &mut self,
        game: &G,
        choices: &mut [Choice],
        budget: &Budget,
    ) -> Result<Score, Stopped> {
        loop {
            let known = overall(choices);
            if known.lower == known.upper {
                return Ok(known.lower);
            }
            self.find_reaching(game, choices, next_goal(known, game.plies_left()), budget)?;
        }
    }

    /// Proves the best score, and that no more preferred move has it too.
    pub(super) fn prove_preferred(
        &mut self,
        game: &G,
        choices: &mut [Choice],
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let best = self.prove_best(game, choices, budget)?;
        choices.sort_by_key(|choice| choice.preference);
        self.find_reaching(game, choices, best, budget)
    }

    /// Proves the score of every move. The best gets half of the effort until it is known.
    pub(super) fn prove_all(
        &mut self,
        game: &G,
        choices: &mut [Choice],
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let mut turn = FIRST_TURN_NODES;
        while !choices.iter().all(Choice::is_exact) {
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

    /// Tests `choices` in order until one reaches `goal`.
    fn find_reaching(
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
    let probe = quickest.saturating_add(quickest / STRIDE_PART * 2);
    if probe.saturating_add(LATE_PLIES) <= plies_left {
        let goal = if win <= loss { win_in(probe) } else { loss_in(probe) + 1 };
        goal.clamp(lower + 1, upper)
    } else if lower >= 0 {
        lower + 1
    } else {
        upper.min(0)
    }
}
