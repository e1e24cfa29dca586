//! Two-player games, and the one minimax search that plays them all.
//!
//! ```
//! use queenside::game::{Eight, Outcome, Request, choose_move};
//!
//! let decision = choose_move(&Eight::new(8, 3, None), Request::default());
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

pub use decide::{DEFAULT_TIME, Decision, Request, SkillLevel, Strength};
pub use decide::{Review, ReviewedMove, Verdict, choose_move, decide, review, solve};
pub use games::{ConnectFour, DamagedBook, Eight, Mnk, OpeningBook};
pub use rules::{Expansion, Game, Move};
pub use score::{
    Bounds, Forced, MAX_ESTIMATE, MAX_PLIES, Outcome, Plies, Score, Value, WIN, Window,
};
pub use score::{loss_in, plies_to_end, win_in};
pub use setup::{AnyGame, Board, BoardDrawing, GameInfo, GameName, Gravity, Kind, Mark};
pub use setup::{Parameter, Position, Setup, SetupError};
pub use table::{Entry, Table, Tables};
pub use textbook::{Algorithm, GameTree, Lookahead, Traced, TreeError, Utility, trace, trace_tree};

#[cfg(test)]
mod tests;

/// Runs the example in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../docs/adding-a-game.md")]
struct AddingAGame;
