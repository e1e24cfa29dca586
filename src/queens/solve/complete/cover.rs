//! A board as an exact cover problem over its open squares.

use std::ops::Range;

use super::memory::Size;
use crate::budget::{Budget, Reservation};
use crate::queens::lines::{LineSet, lines_through};
use crate::queens::memory::reserve;
use crate::queens::solve::reduced::Reduced;
use crate::queens::{Board, SearchError, Square};

/// The most open squares that a cover of `board` may have.
pub fn max_squares(board: &Board) -> usize {
    // Every board up to n = 256 fits.
    const BASE: usize = 1 << 16;
    // Only constraints make local search fail on a larger one, so the room grows with them.
    const PER_CONSTRAINT: usize = 1 << 8;
    const MOST: usize = 1 << 20;
    // From this n on, nearly every square brings diagonals of its own, which take memory too.
    const SCATTERED_N: u32 = 1 << 15;

    if board.is_plain() && (board.n() as usize).saturating_pow(2) > BASE {
        return 0;
    }
    let constraints = board.fixed().len() + board.blocked().len();
    let most = if board.n() < SCATTERED_N { MOST } else { MOST / 4 };
    let all = (board.free_rows() as usize).saturating_pow(2);
    constraints.saturating_mul(PER_CONSTRAINT).saturating_add(BASE).min(most).min(all)
}

/// Open squares and the lines through them, both numbered from 0.
///
/// The lines that need a queen come first: rows from the top, then columns. In a whole board's
/// cover, squares are numbered in reading order.
pub struct Cover {
    squares: Vec<Square>,
    lines_of: Vec<[u32; 4]>,
    /// The squares of line `l` are `members[starts[l]..starts[l + 1]]`.
    starts: Vec<u32>,
    members: Vec<u32>,
    /// The required rows, by their number on the board.
    rows: Vec<u32>,
    required: u32,
    whole: bool,
    /// Covers a search of it too.
    _memory: Reservation,
}

impl Cover {
    /// The problem of filling every free row and column, unless it has too many squares.
    pub fn whole(reduced: &Reduced, budget: &Budget) -> Result<Option<Self>, SearchError> {
        if reduced.missing() > max_squares(reduced.board()) {
            return Ok(None);
        }
        let lines: Vec<_> = reduced.free_lines().collect();
        Self::of_lines(reduced, &lines, budget)
    }

    /// The problem of filling the ascending rows and columns `required`, unless it is too large.
    pub fn of_lines(
        reduced: &Reduced,
        required: &[u32],
        budget: &Budget,
    ) -> Result<Option<Self>, SearchError> {
        let (n, room) = (reduced.board().n(), max_squares(reduced.board()));
        let (spans, whole) = (reduced.spans(), required.len() == 2 * reduced.missing());
        let (mut squares, mut gathering) = (Vec::new(), Reservation::default());
        // A square where two required lines cross is taken from its row.
        for &line in required.iter().take_while(|&&line| line < n || !whole) {
            budget.check()?;
            let (before, most) = (squares.len(), room.min(squares.len() + reduced.missing()) + 1);
            if most > squares.capacity() {
                let capacity = most.next_power_of_two().min(room + 1);
                gathering = reserve(capacity * size_of::<Square>(), budget)?;
                squares.reserve_exact(capacity - before);
            }
            let is_new = |square: &Square| line < n || required.binary_search(&square.row).is_err();
            squares.extend(reduced.open_along(line, &spans).filter(is_new).take(room + 1 - before));
            if squares.len() > room {
                return Ok(None);
            }
            if line < n && squares.len() == before {
                // This row alone makes the problem impossible.
                return Self::number(n, Vec::new(), &[line], false, budget).map(Some);
            }
        }
        squares.shrink_to_fit();
        drop(gathering);
        Self::number(n, squares, required, whole, budget).map(Some)
    }

    fn number(
        n: u32,
        squares: Vec<Square>,
        required: &[u32],
        whole: bool,
        budget: &Budget,
    ) -> Result<Self, SearchError> {
        let lines = (required.len() + 3 * squares.len()).min(6 * n as usize);
        let size =
            Size { squares: squares.len(), lines, required: required.len(), is_whole: whole };
        let _memory = reserve(size.total_bytes(), budget)?;
        let (lines_of, lines) = number_lines(n, &squares, required);
        let mut starts = vec![0; lines + 1];
        for &line in lines_of.as_flattened() {
            starts[line as usize] += 1;
        }
        for line in 0..lines {
            starts[line + 1] += starts[line];
        }
        // Each entry now marks its line's end, and moves to its start as the line is filled in.
        let mut members = vec![0; 4 * squares.len()];
        for (index, &line) in lines_of.as_flattened().iter().enumerate().rev() {
            starts[line as usize] -= 1;
            members[starts[line as usize] as usize] = index as u32 / 4;
        }
        let rows = required.iter().copied().take_while(|&line| line < n).collect();
        let required = required.len() as u32;
        Ok(Self { squares, lines_of, starts, members, rows, required, whole, _memory })
    }

    /// The most memory that each further thread takes to search the cover.
    pub fn search_bytes(&self) -> usize {
        let (squares, lines, required) =
            (self.square_count(), self.line_count(), self.required().len());
        Size { squares, lines, required, is_whole: self.whole }.search_bytes()
    }

    pub fn square_count(&self) -> usize {
        self.squares.len()
    }

    pub fn line_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn square(&self, id: u32) -> Square {
        self.squares[id as usize]
    }

    /// The number of `square` in a whole board's cover, if it has one.
    pub fn id_of(&self, square: Square) -> Option<u32> {
        self.squares.binary_search(&square).ok().map(|id| id as u32)
    }

    /// The row, column and two diagonals of a square.
    #[inline]
    pub fn lines_of(&self, id: u32) -> [u32; 4] {
        self.lines_of[id as usize]
    }

    #[inline]
    pub fn squares_on(&self, line: u32) -> &[u32] {
        &self.members[self.starts[line as usize] as usize..self.starts[line as usize + 1] as usize]
    }

    /// The lines that need a queen.
    pub fn required(&self) -> Range<u32> {
        0..self.required
    }

    /// The required rows and the required columns.
    pub fn sides(&self) -> [Range<u32>; 2] {
        [0..self.rows.len() as u32, self.rows.len() as u32..self.required]
    }

    /// Where on the board the required rows are.
    pub fn rows(&self) -> &[u32] {
        &self.rows
    }

    /// Whether all free rows and columns are required, so that filling either fills both.
    pub fn is_whole(&self) -> bool {
        self.whole
    }
}

/// Each square's lines in the cover's numbering, and how many lines there are.
fn number_lines(n: u32, squares: &[Square], required: &[u32]) -> (Vec<[u32; 4]>, usize) {
    let (mut needed, mut optional) = (LineSet::new(n), LineSet::new(n));
    for &line in required {
        needed.insert(line);
    }
    for line in squares.iter().flat_map(|&square| lines_through(n, square)) {
        if !needed.contains(line) {
            optional.insert(line);
        }
    }
    let ((first_optional, needed_rank), (others, optional_rank)) =
        (needed.ranks(), optional.ranks());
    let number = |line| match needed.contains(line) {
        true => needed_rank(line),
        false => first_optional + optional_rank(line),
    };
    let lines_of = squares.iter().map(|&square| lines_through(n, square).map(number)).collect();
    (lines_of, (first_optional + others) as usize)
}
