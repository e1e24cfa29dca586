//! Splitting a board by the queens of its four border lines, to use its symmetries.
//!
//! Each symmetry maps border lines to border lines, so placements of those queens fall into
//! orbits. One placement stands for its orbit: the solutions that have an image of it are the
//! solutions that have it, on the board turned back. Turned boards that leave the same squares
//! open are searched once, and on a plain board that is all of them.

use std::cmp::Reverse;

use super::Grid;
use super::symmetry::Symmetry;
use crate::queens::Square;

/// The columns of the top and bottom rows' queens, and the rows of the side columns' queens.
///
/// A queen in a corner appears twice.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Border {
    top: u32,
    bottom: u32,
    left: u32,
    right: u32,
}

impl Border {
    fn squares(self, n: u32) -> [Square; 4] {
        [(0, self.top), (n - 1, self.bottom), (self.left, 0), (self.right, n - 1)].map(Square::from)
    }

    fn image(self, symmetry: Symmetry, n: u32) -> Self {
        let by_row = |row| if row == 0 { self.top } else { self.bottom };
        let by_col = |col| if col == 0 { self.left } else { self.right };
        let [top, bottom] = [0, n - 1].map(|row| symmetry.queen_in(row, n, by_row, by_col));
        let sideways = symmetry.then_transposed();
        let [left, right] = [0, n - 1].map(|col| sideways.queen_in(col, n, by_row, by_col));
        Self { top, bottom, left, right }
    }

    /// Higher for the images that a search from the top row finishes sooner, as measured.
    fn merit(self, n: u32) -> impl Ord {
        (Reverse(self.bottom.min(n - 1 - self.bottom)), self.left + self.right)
    }
}

/// A board's border placements, numbered so that each orbit has exactly one number.
pub(super) struct Borders {
    n: u32,
    /// For each symmetry, the board with that symmetry undone.
    turned_back: [Grid; 8],
}

impl Borders {
    pub fn new(grid: &Grid) -> Self {
        let turned_back = Symmetry::all().map(|symmetry| grid.image(symmetry.inverse()));
        Self { n: grid.n(), turned_back }
    }

    /// How many numbers there are. Some stand for no orbit.
    pub fn len(&self) -> u64 {
        self.spans().map(|(_, span)| span.pow(3)).sum()
    }

    /// The grids that orbit `index` comes down to, each with the symmetries that carry its
    /// solutions to the board's.
    pub fn grids(&self, index: u64) -> Vec<(Grid, Vec<Symmetry>)> {
        let mut grids: Vec<(Grid, Vec<Symmetry>)> = Vec::new();
        let Some(border) = self.representative(index) else { return grids };
        let images = self.images(border);
        for (turn, (board, symmetry)) in self.turned_back.iter().zip(Symmetry::all()).enumerate() {
            if images[..turn].contains(&images[turn]) {
                continue;
            }
            let Some(grid) = board.with_queens(border.squares(self.n)) else { continue };
            match grids.iter_mut().find(|(other, _)| *other == grid) {
                Some((_, symmetries)) => symmetries.push(symmetry),
                None => grids.push((grid, vec![symmetry])),
            }
        }
        grids
    }

    /// In an orbit's smallest member no queen is nearer to a corner than the top one. So each
    /// column of the top queen leaves the other three a span of positions.
    fn spans(&self) -> impl Iterator<Item = (u32, u64)> {
        (0..self.n.div_ceil(2)).map(|top| (top, u64::from(self.n - 2 * top)))
    }

    /// The best member to search of the orbit whose smallest member has number `index`.
    fn representative(&self, mut index: u64) -> Option<Border> {
        let mut spans = self.spans();
        let (top, span) = loop {
            let (top, span) = spans.next()?;
            if index < span.pow(3) {
                break (top, span);
            }
            index -= span.pow(3);
        };
        let [bottom, left, right] =
            [2, 1, 0].map(|digit| top + (index / span.pow(digit) % span) as u32);
        let border = Border { top, bottom, left, right };
        let images = is_peaceful(border.squares(self.n)).then(|| self.images(border))?;
        let smallest = images.iter().all(|&image| border <= image);
        images.into_iter().max_by_key(|image| image.merit(self.n)).filter(|_| smallest)
    }

    fn images(&self, border: Border) -> [Border; 8] {
        Symmetry::all().map(|symmetry| border.image(symmetry, self.n))
    }
}

fn is_peaceful(queens: [Square; 4]) -> bool {
    let attacks = |a: &Square, b: &Square| {
        let (rows, cols) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
        a != b && (rows == 0 || cols == 0 || rows == cols)
    };
    !queens.iter().any(|a| queens.iter().any(|b| attacks(a, b)))
}
