//! Iterative deepening: search one ply ahead, then two, and keep the last depth that finished.

use super::choice::{Choice, Focus, sort_best_first};
use super::line::follow;
use crate::budget::{Budget, Stopped};
use crate::game::rules::{Game, Move};
use crate::game::score::{Bounds, Plies, Window, plies_to_end};
use crate::game::search::{Engine, Mode};
use crate::game::table::Table;

/// Only a very narrow game is searched deeper than this, and there single steps would be wasted.
const SINGLE_STEPS: Plies = 32;

/// How far the estimates look ahead.
pub struct Deepened {
    pub depth: Plies,
    /// The expected play, starting with the best move.
    pub line: Vec<Move>,
}

impl<G: Game, M: Mode, Tb: Table<G::Key>> Engine<G, M, Tb> {
    /// Fills in the estimates, of the moves in `focus`, and sorts `choices` best first.
    /// The first ply is searched even if there is no time, so that there is always a move.
    pub(super) fn deepen(
        &mut self,
        game: &G,
        choices: &mut [Choice],
        limit: Plies,
        focus: Focus,
        budget: &Budget,
    ) -> Deepened {
        self.estimate(game, choices, 1, true, &Budget::single_threaded())
            .expect("nothing stops an unlimited budget");
        let mut done = Deepened { depth: 1, line: vec![choices[0].mv] };
        let last = limit.min(game.plies_left());
        let is_selective = M::USES_KNOWLEDGE && focus != Focus::All && last > 1;
        let choices = if is_selective { shortlisted(game, choices, focus) } else { choices };
        let all = focus != Focus::Best;
        let mut attempt = choices.to_vec();
        while done.depth < last && !ends_within(choices, done.depth, all, M::USES_KNOWLEDGE) {
            let step = if done.depth < SINGLE_STEPS { 1 } else { done.depth };
            let depth = last.min(done.depth + step);
            if self.estimate(game, &mut attempt, depth, all, budget).is_err() {
                return done;
            }
            choices.copy_from_slice(&attempt);
            let Choice { mv, estimate, .. } = choices[0];
            done = Deepened { depth, line: follow(self, game, mv, estimate, depth, budget) };
        }
        // Looking further would change nothing.
        Deepened { depth: if M::USES_KNOWLEDGE { done.depth } else { limit }, ..done }
    }

    /// One iteration. Unless `all`, a move is only shown not to beat the best one before it.
    fn estimate(
        &mut self,
        game: &G,
        choices: &mut [Choice],
        depth: Plies,
        all: bool,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let mut best: Option<Choice> = None;
        for choice in choices.iter_mut() {
            let mut search = |window| {
                let score = self.score_move(game, choice.mv, depth, window, budget);
                score.map(|score| choice.within_proof(score))
            };
            let Some(rival) = best.filter(|_| !all) else {
                choice.estimate = search(Window::FULL)?;
                best = Some(*choice);
                continue;
            };
            let goal = rival.estimate + i32::from(choice.preference > rival.preference);
            let mut score = search(Window::reaches(goal))?;
            if score >= goal {
                score = search(Window { alpha: goal - 1, ..Window::FULL })?;
                best = Some(Choice { estimate: score, ..*choice });
            }
            choice.estimate = score;
        }
        sort_best_first(choices);
        Ok(())
    }
}

/// Whether all scores that matter are wins or losses that a deeper search cannot improve on.
fn ends_within(choices: &[Choice], depth: Plies, all: bool, any_distance: bool) -> bool {
    let ends = |choice: &Choice| {
        plies_to_end(choice.estimate).is_some_and(|plies| any_distance || plies <= depth)
    };
    if all { choices.iter().all(ends) } else { ends(&choices[0]) }
}

/// Puts the game's shortlist and a move in focus first, and returns them. The rest are written off.
fn shortlisted<'a, G: Game>(game: &G, choices: &'a mut [Choice], focus: Focus) -> &'a mut [Choice] {
    let expansion = game.shortlist();
    let mut listed: Vec<Move> = expansion.moves.collect();
    if listed.is_empty() || expansion.floor >= expansion.ceiling {
        return choices;
    }
    if let Focus::Played(mv) = focus
        && !listed.contains(&mv)
    {
        listed.push(mv);
    }
    choices.sort_by_key(|choice| !listed.contains(&choice.mv));
    let (kept, dropped) = choices.split_at_mut(listed.len());
    dropped.iter_mut().for_each(|choice| choice.estimate = Bounds::UNKNOWN.lower);
    kept
}
