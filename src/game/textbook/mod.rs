//! Minimax and alpha-beta as they are taught, with none of the engine's refinements: in negamax
//! form on a game, and with MAX and MIN on a tree that is written out.

mod max_min;
mod negamax;
mod terms;
mod tree;

pub use max_min::trace_tree;
pub use negamax::{Lookahead, trace};
pub use terms::{Algorithm, Traced};
pub use tree::{GameTree, TreeError, Utility};

#[cfg(test)]
pub(super) mod tests;
