//! Which bit of a word stands for which diagonal.
//!
//! Lines are numbered outwards from the middle of the board, so all four quadrants read alike.
//! Apart from the two long diagonals, every diagonal cuts off one corner of the board, and is
//! known by that corner and by its offset from the centre. A quadrant's word has three bands of
//! offsets and one or two single bits, from the lowest bit up:
//!
//! | field    | diagonals                                                                 |
//! |----------|---------------------------------------------------------------------------|
//! | `own`    | those that cut off its own corner                                         |
//! | `beside` | those that cut off the other corner of its half                           |
//! | `across` | those that cut off the corner across the equator                          |
//! | `long`   | the long diagonal through it                                              |
//! | `rim`    | odd boards only: the one that joins the ends of the middle row and column |
//!
//! Diagonals further out stay inside one quadrant, and need no bit.
//!
//! A half is a large quadrant, which holds at least half of its queens, and a small one. Its word
//! is the large quadrant's, with the small one's `own` and `beside` bands merged in crosswise and
//! its `across` and `long` fields added on top.

use super::lines::MAX_SIDE;

/// Room for the diagonals and tie flag of a half of the largest board.
pub const MAX_HALF_BITS: usize = 64;

/// The largest board whose quadrants fit 32 bits. Past it, their table would take gigabytes too.
pub const MAX_NARROW_N: usize = 23;

/// Where a draft has the diagonals that stay inside its quadrant: above the widest word.
const OUTER_DIAGONALS: u32 = 3 * MAX_SIDE as u32 - 2;

/// The bits of a [`Layout::draft`]. Those above are free to stand for rows.
pub const DRAFT_BITS: u32 = OUTER_DIAGONALS + MAX_SIDE as u32;

/// The least room for a strip, on the boards that are too small for the general rule.
const MIN_CAPACITY: usize = 1 << 14;

/// The bit positions and list sizes for one size of board.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    side: u32,
    odd: bool,
}

impl Layout {
    pub const fn new(n: usize) -> Self {
        Self { side: n as u32 / 2, odd: n % 2 == 1 }
    }

    pub const fn n(self) -> usize {
        2 * self.side as usize + self.odd as usize
    }

    /// The rows, or columns, of one quadrant.
    pub const fn side(self) -> u32 {
        self.side
    }

    /// Whether the board has a middle row and column, which belong to no quadrant.
    pub const fn is_odd(self) -> bool {
        self.odd
    }

    /// The cells of the quadrant table, which are as many as the ways to share the columns between
    /// the halves: `2 * side` choose `side`.
    pub const fn cells(self) -> usize {
        let (mut cells, mut chosen) = (1, 0);
        while chosen < self.side as usize {
            chosen += 1;
            cells = cells * (self.side as usize + chosen) / chosen;
        }
        cells
    }

    /// More words than any strip has, and than all but the rarest lists of halves.
    pub const fn strip_capacity(self) -> usize {
        let wanted = 1 << (2 * self.side - 3);
        if wanted < MIN_CAPACITY { MIN_CAPACITY } else { wanted }
    }

    /// More words than any one cell has.
    pub const fn cell_capacity(self) -> usize {
        self.strip_capacity() / 8
    }

    const fn band(self) -> u32 {
        self.side - 1
    }

    const fn quadrant_bits(self) -> u32 {
        3 * self.band() + 1 + self.odd as u32
    }

    /// The bits of a quadrant's word, which in a half are the large quadrant's.
    pub const fn quadrant_mask(self) -> u64 {
        (1 << self.quadrant_bits()) - 1
    }

    /// The bits of a half that stand for diagonals.
    pub const fn half_bits(self) -> u32 {
        self.quadrant_bits() + self.band() + 1
    }

    /// A quadrant's long diagonal.
    pub const fn long(self) -> u64 {
        1 << (3 * self.band())
    }

    /// The diagonal of a quadrant's `across` band at `offset`, or for 0 its long diagonal.
    pub const fn across(self, offset: u32) -> u64 {
        if offset == 0 { self.long() } else { 1 << (2 * self.band() + offset - 1) }
    }

    /// A quadrant's rim diagonal, or nothing on an even board.
    pub const fn rim(self) -> u64 {
        (self.odd as u64) << (3 * self.band() + 1)
    }

    /// The flag, just above the diagonals, of a half whose rows rank as high as the columns.
    pub const fn tied(self) -> u64 {
        1 << self.half_bits()
    }

    /// The diagonals of a square, as a quadrant's word. Line 0 is the middle of an odd board.
    pub fn square(self, row: u32, column: u32) -> u64 {
        let in_band = |band: u32, offset: u32| match offset {
            _ if offset < self.side => 1 << (band * self.band() + offset - 1),
            _ if offset == self.side => self.rim(),
            _ => 0,
        };
        let outward = match row.abs_diff(column) {
            0 => self.long(),
            offset if row > column => in_band(1, offset),
            offset => in_band(2, offset),
        };
        outward | in_band(0, row + column - u32::from(!self.odd))
    }

    /// A square's word, and its diagonal that is too far out for that, if it has one.
    pub fn draft(self, row: u32, column: u32) -> u64 {
        let outer = (row + column).checked_sub(self.side + 1).map_or(0, |offset| 1 << offset);
        self.square(row, column) | outer << OUTER_DIAGONALS
    }

    /// A small quadrant's word, moved to where it belongs in a half.
    #[inline(always)]
    pub fn as_small(self, word: u64) -> u64 {
        let (band, mask) = (self.band(), (1 << self.band()) - 1);
        let merged = (word & mask) << band | (word >> band) & mask | word & self.rim();
        let on_top = (word >> (2 * band)) & (mask << 1 | 1);
        merged | on_top << self.quadrant_bits()
    }

    /// The bit that the other half uses for the same diagonal. The two large quadrants always
    /// lie in opposite corners.
    pub fn facing(self, bit: u32) -> u32 {
        let (band, on_top) = (self.band(), self.quadrant_bits());
        match bit {
            _ if bit < band => bit + on_top,
            _ if bit < 2 * band => bit + band,
            _ if bit < 3 * band => bit - band,
            _ if (on_top..on_top + band).contains(&bit) => bit - on_top,
            _ => bit,
        }
    }
}
