use std::time::Duration;

use super::*;
use crate::game::{MAX_PLIES, Mnk};
use crate::trace::Window;

/// What alpha-beta makes of a position, for the tests that have an oracle.
pub fn traced_score(game: &impl Game, depth: Plies) -> Score {
    let mut recorder = Recorder::new(Window::NONE);
    let budget = Budget::single_threaded();
    trace(game, depth, Algorithm::AlphaBeta, &mut recorder, &budget).unwrap().score
}

#[test]
fn the_longest_game_fits_on_the_stack() {
    let mut recorder = Recorder::new(Window::NONE);
    let short = Budget::single_threaded().within(Duration::from_millis(20));
    let endless =
        trace(&Mnk::new(15, 15, 15), MAX_PLIES, Algorithm::Minimax, &mut recorder, &short);
    assert_eq!(endless, Err(Stopped::OutOfTime));
}
