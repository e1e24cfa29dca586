//! The settings under which the one search runs. Each is a type, so it costs nothing at run time.

use crate::game::rules::{Expansion, Game, Move};
use crate::game::score::{Plies, Window, win_in};

/// Under a depth limit, shallower subtrees are too small for threads to share out.
const SHARE_FROM_DEPTH: Plies = 3;

/// Which refinements are switched on.
pub trait Mode: Send + Sync {
    /// Whether to try the best move of the last iteration first, and only test the others.
    const SCOUTS: bool = true;
    /// Whether the game's knowledge is used. It deals with moves that end the game.
    const KNOWS: bool = false;
    /// Whether the search stops at a depth limit.
    const HORIZON: bool = true;

    /// The moves to search.
    fn expand<G: Game>(game: &G, window: Window) -> Expansion<impl Iterator<Item = Move> + Clone>;

    /// The depth to which `child` is searched, if its parent is searched to `depth`.
    fn depth_of<G: Game>(_child: &G, depth: Plies) -> Plies {
        depth - 1
    }

    /// Whether a search of `depth` is long enough for threads to share out its moves.
    #[inline]
    fn is_worth_sharing<G: Game>(depth: Plies) -> bool {
        depth >= if Self::HORIZON { SHARE_FROM_DEPTH } else { G::SHARE_FROM }
    }
}

/// Plain minimax's result at a given depth, found fast: knowledge only orders the moves.
pub struct Horizon;

impl Mode for Horizon {
    fn expand<G: Game>(game: &G, _: Window) -> Expansion<impl Iterator<Item = Move> + Clone> {
        Expansion { ceiling: win_in(1), ..Expansion::of(game.ranked_moves()) }
    }
}

/// The strongest play in a given time. It skips unlikely moves, so it proves nothing.
pub struct Guess;

impl Mode for Guess {
    const KNOWS: bool = true;

    fn expand<G: Game>(game: &G, _: Window) -> Expansion<impl Iterator<Item = Move> + Clone> {
        game.shortlist()
    }
}

/// The true score. There is no depth limit, but a window that asks for a quick win acts as one.
pub struct Proof;

impl Mode for Proof {
    const SCOUTS: bool = false;
    const KNOWS: bool = true;
    const HORIZON: bool = false;

    #[inline]
    fn expand<G: Game>(game: &G, window: Window) -> Expansion<impl Iterator<Item = Move> + Clone> {
        game.expand(window)
    }

    #[inline]
    fn depth_of<G: Game>(child: &G, _: Plies) -> Plies {
        child.plies_left()
    }
}
