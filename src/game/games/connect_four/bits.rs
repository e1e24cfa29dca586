//! Sets of cells as words. Each column has a byte, with the bottom cell in its lowest bit.
//!
//! The two spare bits of each byte keep lines from wrapping round. The functions here work alike
//! on one board and on a vector of boards.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr, Sub};

pub const COLS: u16 = 7;
pub const ROWS: u16 = 6;

/// The bottom cell of each column.
pub const BOTTOM: u64 = 0x0001_0101_0101_0101;
pub const COLUMN: u64 = (1 << ROWS) - 1;
pub const BOARD: u64 = BOTTOM * COLUMN;

/// The first, third and fifth row from the bottom, and the others.
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub const EVEN_ROWS: u64 = BOARD ^ ODD_ROWS;

/// The shifts from one cell of a line to the next.
pub const UP: u32 = 1;
pub const ACROSS: u32 = 8;
pub const SIDEWAYS: [u32; 3] = [ACROSS, ACROSS - UP, ACROSS + UP];

/// A word, or a vector of words.
pub trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + BitAnd<u64, Output = Self>
    + BitOr<u64, Output = Self>
    + Sub<u64, Output = Self>
{
}

impl Bits for u64 {}
impl<S: fearless_simd::Simd> Bits for fearless_simd::u64x8<S> {}

/// The first cell of each line of four that lies within `cells` and runs along `step`.
#[inline(always)]
pub fn fours_along<B: Bits>(cells: B, step: u32) -> B {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// Not empty if `cells` hold a line of four.
#[inline(always)]
pub fn fours<B: Bits>(cells: B) -> B {
    let [across, down, up] = SIDEWAYS;
    fours_along(cells, UP)
        | fours_along(cells, across)
        | fours_along(cells, down)
        | fours_along(cells, up)
}

/// The cells, taken or not, that would make four with `stones`. It includes cells off the board.
#[inline(always)]
pub fn completions<B: Bits>(stones: B) -> B {
    let mut found = (stones << 1) & (stones << 2) & (stones << 3);
    for step in SIDEWAYS {
        let (before, behind) = (stones << step, stones >> step);
        found = found | (before & (stones << (2 * step)) & (behind | (stones << (3 * step))));
        found = found | (behind & (stones >> (2 * step)) & (before | (stones >> (3 * step))));
    }
    found
}

/// In each column, the cells up to and including the lowest of `cells`; all if it has none.
#[inline(always)]
pub fn up_to_lowest<B: Bits>(cells: B) -> B {
    let capped = cells | (BOTTOM << ROWS);
    (capped ^ (capped - BOTTOM)) & BOARD
}

pub const fn column(col: u16) -> u64 {
    COLUMN << (ACROSS * col as u32)
}

pub const fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> ACROSS
}
