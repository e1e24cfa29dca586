//! The principal variation: how play is expected to go on.

use crate::budget::Budget;
use crate::game::rules::{Game, Move};
use crate::game::score::{Plies, Score, Window, for_child};
use crate::game::search::{Engine, Mode};
use crate::game::table::Table;

/// Plays `first`, which is worth `score`, and then for each side in turn the most promising move
/// that keeps that score. It asks the search, which mostly finds the answer in the table, so the
/// line is right whatever the table has lost. It ends early if the search is stopped.
pub fn follow<G: Game, M: Mode, Tb: Table<G::Key>>(
    engine: &mut Engine<G, M, Tb>,
    game: &G,
    first: Move,
    mut score: Score,
    depth: Plies,
    budget: &Budget,
) -> Vec<Move> {
    let mut line = vec![first];
    let mut game = game.after(first);
    for depth in (1..depth).rev() {
        if game.result().is_some() {
            break;
        }
        score = for_child(score);
        let keeps_score =
            |mv| match engine.score_move(&game, mv, depth, Window::reaches(score), budget) {
                Ok(found) => (found >= score).then_some(Ok(mv)),
                Err(stopped) => Some(Err(stopped)),
            };
        let Some(Ok(mv)) = game.ranked_moves().find_map(keeps_score) else { break };
        line.push(mv);
        game.play(mv);
    }
    line
}
