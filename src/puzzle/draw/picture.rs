//! A puzzle with the marks to show on it.

use crate::puzzle::model::{Puzzle, Step};
use crate::queens::Square;

/// A board to draw, with [`Picture::text`] or [`Picture::svg`].
///
/// ```
/// use queenside::puzzle::{Picture, Puzzle};
///
/// let puzzle = Puzzle::classic(3)?.given(&[(0, 1).into()], &[(2, 2).into()])?;
/// assert_eq!(Picture::of(&puzzle).text().to_string(), ". Q .\n. . .\n. . #\n");
/// # Ok::<(), queenside::puzzle::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    /// The board, with its fixed queens and blocked squares.
    pub puzzle: &'a Puzzle,
    /// More queens: a player's, or a solution.
    pub queens: &'a [Square],
    /// A player's crosses.
    pub crosses: &'a [Square],
    /// Those of the queens and crosses to show as wrong.
    pub mistakes: &'a [Square],
    /// A step to show on top.
    pub step: Option<&'a Step>,
}

/// What a square shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Open,
    Blocked,
    Queen,
    Cross,
    NewQueen,
    NewCross,
}

impl<'a> Picture<'a> {
    /// The puzzle as it starts.
    pub fn of(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, queens: &[], crosses: &[], mistakes: &[], step: None }
    }

    pub(super) fn mark(&self, square: Square) -> Mark {
        let (place, cross) =
            self.step.map_or((&[][..], &[][..]), |step| (&step.place, &step.cross));
        let layers = [
            (self.puzzle.fixed(), Mark::Queen),
            (self.queens, Mark::Queen),
            (self.puzzle.blocked(), Mark::Blocked),
            (self.crosses, Mark::Cross),
            (place, Mark::NewQueen),
            (cross, Mark::NewCross),
        ];
        layers
            .iter()
            .find(|(squares, _)| squares.contains(&square))
            .map_or(Mark::Open, |layer| layer.1)
    }
}
