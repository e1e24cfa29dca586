//! Sets of a quadrant's rows or columns.

use crate::queens::lines::bits;

/// A set of lines: bit 0 is the one nearest to the middle of the board.
pub type Lines = u32;

/// The most lines of a quadrant. With more, its drafts would outgrow 64 bits.
pub const MAX_SIDE: usize = 14;

/// The lines of a set, numbered from 1 as in [`Layout::square`](super::layout::Layout::square).
pub fn numbers(lines: Lines) -> impl Iterator<Item = u32> {
    bits(lines.into()).map(|bit| bit + 1)
}

/// The set that holds just the line of this number.
pub fn only(line: u32) -> Lines {
    1 << (line - 1)
}

/// Every set of lines, grouped by size and ordered by rank.
pub struct LineSets {
    all: Lines,
    by_size: Vec<Vec<Lines>>,
    positions: Vec<u32>,
}

impl LineSets {
    pub fn new(side: u32) -> Self {
        let all = (1 << side) - 1;
        let by_size = vec![Vec::new(); side as usize + 1];
        let mut sets = Self { all, by_size, positions: vec![0; 1 << side] };
        let mut ranked: Vec<Lines> = (0..=all).collect();
        ranked.sort_by_key(|&lines| sets.rank(lines));
        for lines in ranked {
            let peers = &mut sets.by_size[lines.count_ones() as usize];
            sets.positions[lines as usize] = peers.len() as u32;
            peers.push(lines);
        }
        sets
    }

    /// The set of all lines, which is also the highest set.
    pub fn all(&self) -> Lines {
        self.all
    }

    pub fn complement(&self, lines: Lines) -> Lines {
        self.all ^ lines
    }

    /// The sets as large as `lines`, lowest rank first.
    pub fn as_large_as(&self, lines: Lines) -> &[Lines] {
        &self.by_size[lines.count_ones() as usize]
    }

    /// Where `lines` stands among the sets of its size.
    pub fn position(&self, lines: Lines) -> usize {
        self.positions[lines as usize] as usize
    }

    /// A number that a set shares with its complement and with no other set.
    ///
    /// Any such numbering gives the same total. Letting the inner lines weigh most leaves fewer
    /// pairs to match than letting the outer ones.
    pub fn rank(&self, lines: Lines) -> u32 {
        lines.reverse_bits().min(self.complement(lines).reverse_bits())
    }
}
