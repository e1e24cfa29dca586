//! Sets of a quadrant's rows or columns.

/// A set of lines: bit 0 is the one nearest to the middle of the board.
pub type Lines = u32;

/// The lines of a set, numbered from 1 as in [`Layout::square`](super::layout::Layout::square).
pub fn numbers(lines: Lines) -> impl Iterator<Item = u32> {
    (1..=Lines::BITS - lines.leading_zeros()).filter(move |&line| lines & only(line) != 0)
}

/// The set that holds just the line of this number.
pub fn only(line: u32) -> Lines {
    1 << (line - 1)
}

/// Every set of lines, grouped by size.
pub struct LineSets {
    all: Lines,
    by_size: Vec<Vec<Lines>>,
    positions: Vec<usize>,
}

impl LineSets {
    pub fn new(side: u32) -> Self {
        let all: Lines = (1 << side) - 1;
        let mut by_size = vec![Vec::new(); side as usize + 1];
        let mut positions = Vec::new();
        for lines in 0..=all {
            let peers = &mut by_size[lines.count_ones() as usize];
            positions.push(peers.len());
            peers.push(lines);
        }
        Self { all, by_size, positions }
    }

    /// The set of all lines, which is also the highest set.
    pub fn all(&self) -> Lines {
        self.all
    }

    pub fn complement(&self, lines: Lines) -> Lines {
        self.all ^ lines
    }

    /// The sets as large as `lines`, ascending. Their complements therefore descend.
    pub fn as_large_as(&self, lines: Lines) -> &[Lines] {
        &self.by_size[lines.count_ones() as usize]
    }

    /// Where `lines` stands among the sets of its size.
    pub fn position(&self, lines: Lines) -> usize {
        self.positions[lines as usize]
    }

    /// A number that a set shares with its complement and with no other set.
    pub fn rank(&self, lines: Lines) -> u32 {
        lines.min(self.complement(lines))
    }
}
