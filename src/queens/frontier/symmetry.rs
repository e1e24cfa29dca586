//! The eight rotations and reflections of a square board.

use crate::queens::Square;

/// A symmetry, as up to three reflections in this order.
#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    transpose: bool,
    flip: bool,
    mirror: bool,
}

impl Symmetry {
    /// The one that moves nothing.
    pub const IDENTITY: Self = Self { transpose: false, flip: false, mirror: false };

    /// All eight, starting with the one that moves nothing.
    pub fn all() -> [Self; 8] {
        std::array::from_fn(|bits| Self {
            transpose: bits & 4 != 0,
            flip: bits & 2 != 0,
            mirror: bits & 1 != 0,
        })
    }

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Self {
        if self.transpose { Self { flip: self.mirror, mirror: self.flip, ..self } } else { self }
    }

    /// This symmetry, followed by an exchange of rows and columns.
    pub fn then_transposed(self) -> Self {
        Self { transpose: !self.transpose, flip: self.mirror, mirror: self.flip }
    }

    /// Where `square` goes on a board of `n` rows.
    pub fn apply(self, Square { row, col }: Square, n: u32) -> Square {
        let (row, col) = if self.transpose { (col, row) } else { (row, col) };
        Square {
            row: if self.flip { n - 1 - row } else { row },
            col: if self.mirror { n - 1 - col } else { col },
        }
    }

    /// The column of the queen in `row` of an image, given the original's queens by row and by column.
    pub fn queen_in(
        self,
        row: u32,
        n: u32,
        by_row: impl Fn(u32) -> u32,
        by_col: impl Fn(u32) -> u32,
    ) -> u32 {
        let line = if self.flip { n - 1 - row } else { row };
        let col = if self.transpose { by_col(line) } else { by_row(line) };
        // An `UNPLACED` queen stays off the board.
        if self.mirror { (n - 1).wrapping_sub(col) } else { col }
    }
}

/// The column of a queen who is not on the board yet.
pub const UNPLACED: u32 = u32::MAX;

/// Whether a rotation or reflection of a solution is sure to precede it in lexicographic order.
///
/// `cols` has each row's column, or [`UNPLACED`]. `rows` is working memory of the same length.
pub fn has_smaller_image<C: Copy + Into<u32>>(cols: &[C], rows: &mut [u32]) -> bool {
    let n = cols.len() as u32;
    rows.fill(UNPLACED);
    for (row, &col) in (0..).zip(cols).filter(|&(_, &col)| col.into() < n) {
        rows[col.into() as usize] = row;
    }
    let (by_row, by_col) = (|row: u32| cols[row as usize].into(), |col: u32| rows[col as usize]);
    Symmetry::all()[1..].iter().any(|symmetry| {
        (0..n)
            .map(|row| (symmetry.queen_in(row, n, by_row, by_col), by_row(row)))
            .take_while(|&(image, own)| image.max(own) < n)
            .find(|(image, own)| image != own)
            .is_some_and(|(image, own)| image < own)
    })
}
