//! A position in any game. The game is looked up once a request, never during the search.

use super::Mark;
use crate::budget::{Budget, Stopped};
use crate::game::{
    Algorithm, Decision, Game, Plies, Request, Score, Tables, Traced, decide, trace,
};
use crate::trace::Recorder;

/// A legal position, perhaps of a finished game.
pub struct Position {
    pub game: Box<dyn AnyGame>,
    /// 1 for the player who moved first, or 2.
    pub to_move: u8,
    /// In a board game, the marks of players 1 and 2.
    pub marks: Option<[Mark; 2]>,
    /// Whether any question about it takes about a millisecond at most.
    pub is_tiny: bool,
}

impl Position {
    /// On a board, no search is long with this many empty cells.
    const TINY_CELLS: Plies = 9;

    pub(super) fn new(game: impl Game + 'static, played: usize, marks: Option<[Mark; 2]>) -> Self {
        let is_tiny = game.plies_left() <= Self::TINY_CELLS || game.result().is_some();
        Self { game: Box::new(game), to_move: 1 + (played % 2) as u8, marks, is_tiny }
    }

    /// The player who has won, if the game is over and not drawn.
    pub fn winner(&self) -> Option<u8> {
        let result = self.game.final_score().filter(|&score| score != 0)?;
        Some(if result > 0 { self.to_move } else { 3 - self.to_move })
    }
}

/// What callers need of a [`Game`] whose type they do not know.
pub trait AnyGame: Send {
    /// See [`Game::result`].
    fn final_score(&self) -> Option<Score>;

    /// See [`Game::plies_left`].
    fn longest_play(&self) -> Plies;

    /// See [`decide`].
    fn decide(&self, request: Request, tables: &Tables, budget: &Budget) -> Decision;

    /// See [`trace`].
    fn trace(
        &self,
        depth: Plies,
        algorithm: Algorithm,
        recorder: &mut Recorder,
        budget: &Budget,
    ) -> Result<Traced, Stopped>;
}

impl<G: Game> AnyGame for G {
    fn final_score(&self) -> Option<Score> {
        self.result()
    }

    fn longest_play(&self) -> Plies {
        self.plies_left()
    }

    fn decide(&self, request: Request, tables: &Tables, budget: &Budget) -> Decision {
        decide(self, request, tables, budget)
    }

    fn trace(
        &self,
        depth: Plies,
        algorithm: Algorithm,
        recorder: &mut Recorder,
        budget: &Budget,
    ) -> Result<Traced, Stopped> {
        trace(self, depth, algorithm, recorder, budget)
    }
}
