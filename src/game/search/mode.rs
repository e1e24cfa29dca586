//! The settings under which the one search runs. Each is a type, so it costs nothing at run time.

use crate::game::rules::{Expansion, Game, Move};
use crate::game::score::{Plies, Window, win_in};

/// Under a depth limit, shallower subtrees are too small for threads to share out.
const SHARE_FROM_DEPTH: Plies = 3;

/// Which refinements are switched on.
pub trait Mode: Send + Sync {
    /// Principal variation search: the best move of the last iteration goes first, and the others
    /// are tested with a null window.
    const PVS: bool = true;
    /// Whether the game bounds scores and drops moves. It then deals with those that end the game.
    const USES_KNOWLEDGE: bool = false;
    /// Whether the search stops at a depth limit.
    const DEPTH_LIMITED: bool = true;

    /// The moves to search.
    fn expand<G: Game>(game: &G, window: Window) -> Expansion<impl Iterator<Item = Move> + Clone>;

    /// The depth to which `child` is searched, if its parent is searched to `depth`.
    fn depth_of<G: Game>(_child: &G, depth: Plies) -> Plies {
        depth - 1
    }

    /// Whether a search of `depth` is long enough for threads to share out its moves.
    #[inline]
    fn is_worth_sharing<G: Game>(depth: Plies) -> bool {
        depth >= if Self::DEPTH_LIMITED { SHARE_FROM_DEPTH } else { G::SHARE_FROM }
    }
}

/// Plain minimax's result at a given depth, found fast: knowledge only orders the moves.
pub struct FullWidth;

impl Mode for FullWidth {
    fn expand<G: Game>(game: &G, _: Window) -> Expansion<impl Iterator<Item = Move> + Clone> {
        Expansion { ceiling: win_in(1), ..Expansion::of(game.ranked_moves()) }
    }
}

/// The strongest play in a given time. It prunes unlikely moves, so it proves nothing.
pub struct Selective;

impl Mode for Selective {
    const USES_KNOWLEDGE: bool = true;

    fn expand<G: Game>(game: &G, _: Window) -> Expansion<impl Iterator<Item = Move> + Clone> {
        game.shortlist()
    }
}

/// The true score. There is no depth limit, but a window that asks for a quick win acts as one.
pub struct Proof;

impl Mode for Proof {
    const PVS: bool = false;
    const USES_KNOWLEDGE: bool = true;
    const DEPTH_LIMITED: bool = false;

    #[inline]
    fn expand<G: Game>(game: &G, window: Window) -> Expansion<impl Iterator<Item = Move> + Clone> {
        game.expand(window)
    }

    #[inline]
    fn depth_of<G: Game>(child: &G, _: Plies) -> Plies {
        child.plies_left()
    }
}
