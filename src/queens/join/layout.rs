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

/// Room for the diagonals and tie flag of a half of the largest board.
pub const MAX_HALF_BITS: usize = 48;

/// The shortest working list, for the boards that are too small for the general rule.
const MIN_LIST_CAPACITY: usize = 1 << 14;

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

    /// The words in a working list: more than any strip has, or any two cells join into. The rare
    /// half-board list that is longer is made in batches.
    pub const fn list_capacity(self) -> usize {
        let wanted = 1 << (2 * self.side - 3);
        if wanted < MIN_LIST_CAPACITY { MIN_LIST_CAPACITY } else { wanted }
    }

    const fn band(self) -> u32 {
        self.side - 1
    }

    const fn quadrant_bits(self) -> u32 {
        3 * self.band() + 1 + self.odd as u32
    }

    /// The bits of a half that stand for diagonals.
    pub const fn half_bits(self) -> u32 {
        self.quadrant_bits() + self.band() + 1
    }

    /// A quadrant's long diagonal.
    pub const fn long(self) -> u32 {
        1 << (3 * self.band())
    }

    /// A quadrant's rim diagonal, or nothing on an even board.
    pub const fn rim(self) -> u32 {
        (self.odd as u32) << (3 * self.band() + 1)
    }

    /// The flag, just above the diagonals, of a half whose rows rank as high as the columns.
    pub const fn tied(self) -> u64 {
        1 << self.half_bits()
    }

    /// The diagonals of a square, as a quadrant's word. Line 0 is the middle of an odd board.
    pub fn square(self, row: u32, column: u32) -> u32 {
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

    /// A small quadrant's word, moved to where it belongs in a half.
    #[inline(always)]
    pub fn as_small(self, word: u32) -> u64 {
        let (band, mask) = (self.band(), (1 << self.band()) - 1);
        let merged = (word & mask) << band | (word >> band) & mask | word & self.rim();
        let on_top = (word >> (2 * band)) & (mask << 1 | 1);
        u64::from(merged) | u64::from(on_top) << self.quadrant_bits()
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
