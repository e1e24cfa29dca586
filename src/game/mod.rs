//! Two-player games, and the one minimax search that plays them all.
//!
//! ```
//! use queenside::budget::Budget;
//! use queenside::game::{Eight, Outcome, Request, Tables, decide};
//!
//! let (tables, budget) = (Tables::new(1), Budget::single_threaded());
//! let decision = decide(&Eight::new(8, 3, None), Request::default(), &tables, &budget);
//! assert_eq!((decision.value.outcome(), decision.value.plies()), (Outcome::Loss, Some(5)));
//! ```

mod decide;
mod games;
mod rules;
mod score;
mod search;
mod setup;
mod table;
mod textbook;

pub use decide::{Decision, Level, Request, Strength, decide, solve};
pub use games::{ConnectFour, DamagedBook, Eight, Mnk, OpeningBook};
pub use rules::{Expansion, Game, Move};
pub use score::{Bounds, MAX_ESTIMATE, MAX_PLIES, Outcome, Plies, Score, Value, WIN, Window};
pub use score::{loss_in, plies_to_end, win_in};
pub use setup::{
    AnyGame, GameInfo, GameName, MAX_BOARD_BYTES, MAX_BOARD_CELLS, Mark, MoveList, Parameter,
    Position, Setup, SetupError, WrittenBoard,
};
pub use table::{Entry, Table, Tables};
pub use textbook::{Algorithm, Traced, trace};

#[cfg(test)]
mod tests;

/// Runs the example in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../docs/adding-a-game.md")]
struct AddingAGame;
