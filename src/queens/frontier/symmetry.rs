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
        if self.mirror { n - 1 - col } else { col }
    }
}

/// Whether no rotation or reflection of `solution` comes before it in lexicographic order.
///
/// `rows` is working memory.
pub fn is_smallest_image<C: Copy + Into<u32>>(solution: &[C], rows: &mut Vec<u32>) -> bool {
    let n = solution.len() as u32;
    rows.resize(solution.len(), 0);
    for (row, &col) in (0..).zip(solution) {
        rows[col.into() as usize] = row;
    }
    let by_row = |row: u32| solution[row as usize].into();
    Symmetry::all()[1..].iter().all(|symmetry| {
        let image = (0..n).map(|row| symmetry.queen_in(row, n, by_row, |col| rows[col as usize]));
        (0..n).map(by_row).le(image)
    })
}
