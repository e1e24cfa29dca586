//! What a game tells the search.

use std::hash::Hash;

use super::score::{Plies, Score, WIN, Window, for_parent, loss_in, win_in};
use super::table::{PrivateTable, Table, Tables};
use crate::budget::Budget;

/// A move, numbered as the game likes: a number picked, a cell or a column.
pub type Move = u16;

/// A position in a finite game of two players who take turns and hide nothing.
///
/// The required items are the rules and an evaluation function. The provided ones are places for
/// knowledge: overriding them makes the search faster, and must not change a proved result.
pub trait Game: Clone + Send + Sync {
    /// Identifies a position in full, so that no collision can spoil a proof.
    type Key: Copy + Eq + Hash + Send + Sync;

    /// With this many plies left, a proof looks all moves up in the table before it tries one: the
    /// enhanced transposition cutoff. Setting it also has their entries prefetched, at any depth.
    /// Both pay only if [`Game::play`] and [`Game::key`] are very cheap.
    const PEEK_FROM: Plies = Plies::MAX;

    /// With fewer plies left, a proof is too short for threads to share out its moves.
    const SHARE_FROM: Plies = 0;

    /// The score of a finished game: `win_in(0)`, `loss_in(0)` or 0.
    fn result(&self) -> Option<Score>;

    /// The legal moves of an unfinished game, in rising order. There is at least one.
    fn moves(&self) -> impl Iterator<Item = Move> + Clone;

    /// Makes a legal move.
    fn play(&mut self, mv: Move);

    /// The most plies that the game can still last. A draw must take all of them.
    fn plies_left(&self) -> Plies;

    /// Guesses how good an unfinished position is, within ±[`MAX_ESTIMATE`](super::MAX_ESTIMATE).
    /// The maximum is for positions that the next move can win.
    fn evaluate(&self) -> Score;

    /// The position's key. Symmetric positions may share one.
    fn key(&self) -> Self::Key;

    /// All legal moves, the most promising first.
    fn ranked_moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.moves()
    }

    /// All that can be proved of an unfinished position without searching, for a caller who
    /// cares only about scores in `window`.
    fn expand(&self, _window: Window) -> Expansion<impl Iterator<Item = Move> + Clone> {
        let end = |mv| self.after(mv).result();
        Expansion {
            floor: self.moves().filter_map(end).map(for_parent).max().unwrap_or(loss_in(0)),
            ceiling: win_in(1),
            moves: self.ranked_moves().filter(move |&mv| end(mv).is_none()),
        }
    }

    /// Like [`Game::expand`], but may also drop moves that merely look bad. No proof rests on it.
    fn shortlist(&self) -> Expansion<impl Iterator<Item = Move> + Clone> {
        self.expand(Window::FULL)
    }

    /// The same position with one more move allowed, and that move. When many positions relax to
    /// one, a proof searches that one for them all.
    fn relaxed(&self) -> Option<(Self, Move)> {
        None
    }

    /// Whether a proof is likely to end in time, and so should get most of it. The default suits
    /// boards up to about 6 x 7.
    fn is_proof_likely(&self) -> bool {
        self.plies_left() <= 42
    }

    /// The proved score of a position in the game's opening book. Only the best level asks.
    fn book_score(_key: &Self::Key, _plies_left: Plies) -> Option<Score> {
        None
    }

    /// Where the best level keeps proved bounds. By default they last for one search.
    fn proof_table(_tables: &Tables) -> impl Table<Self::Key> {
        PrivateTable::new()
    }

    /// The same position, held to the vector instructions that `budget` allows.
    #[must_use]
    fn tuned_to(self, _budget: &Budget) -> Self {
        self
    }

    /// The position after a legal move.
    #[inline]
    #[must_use]
    fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.play(mv);
        next
    }
}

/// The moves worth searching, and what the others come to.
#[derive(Clone, Debug)]
pub struct Expansion<Moves> {
    /// A move that is left out is worth no more than this, or than some move in `moves`.
    /// If this is above the window's `alpha`, the position is worth at least as much.
    pub floor: Score,
    /// The position is worth no more than this.
    pub ceiling: Score,
    /// The most promising comes first. None of them ends the game.
    pub moves: Moves,
}

impl<Moves> Expansion<Moves> {
    /// Every one of `moves` must be searched, and the bounds lie outside every window.
    pub(super) fn of(moves: Moves) -> Self {
        Self { floor: -2 * WIN, ceiling: 2 * WIN, moves }
    }
}

impl<Moves: Default> Expansion<Moves> {
    /// The score is known, so nothing needs searching.
    pub fn settled(score: Score) -> Self {
        Self { floor: score, ceiling: score, moves: Moves::default() }
    }
}
