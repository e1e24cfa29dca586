//! The lines along which queens attack, numbered so that one bit set covers all four directions.

use std::ops::Range;

use super::Square;

/// The numbers of the row, column and two diagonals through `square`, in that order.
///
/// Rows take `0..n`, columns `n..2n`, rising diagonals `2n..4n` and falling ones `4n..6n`.
#[inline]
pub fn lines_through(n: u32, Square { row, col }: Square) -> [u32; 4] {
    [row, n + col, 2 * n + row + col, 5 * n + row - col]
}

/// A set of the lines of one board.
#[derive(Clone, Debug)]
pub struct LineSet {
    words: Vec<u64>,
}

impl LineSet {
    /// No line of an `n` by `n` board.
    pub fn new(n: u32) -> Self {
        Self { words: vec![0; Self::bytes(n) / size_of::<u64>()] }
    }

    /// The memory that a set takes.
    pub fn bytes(n: u32) -> usize {
        // A spare word lets a window start at any line.
        ((6 * n).div_ceil(u64::BITS) as usize + 1) * size_of::<u64>()
    }

    #[inline]
    pub fn contains(&self, line: u32) -> bool {
        self.words[(line / u64::BITS) as usize] >> (line % u64::BITS) & 1 == 1
    }

    /// Whether each of the 64 lines from `first` on is in the set, `first` in the lowest bit.
    #[inline]
    pub fn window(&self, first: u32) -> u64 {
        window(&self.words, first as usize)
    }

    /// Adds `line`, and says whether it was new.
    #[inline]
    pub fn insert(&mut self, line: u32) -> bool {
        let new = !self.contains(line);
        self.toggle_if(new, line);
        new
    }

    /// Adds or removes `line` if `condition` holds, without a branch.
    #[inline]
    pub fn toggle_if(&mut self, condition: bool, line: u32) {
        self.words[(line / u64::BITS) as usize] ^= u64::from(condition) << (line % u64::BITS);
    }

    /// The lines of `range` that are not in the set, in order.
    pub fn absent(&self, range: Range<u32>) -> impl Iterator<Item = u32> + Clone {
        let words = range.start / u64::BITS..range.end.div_ceil(u64::BITS);
        words
            .flat_map(|word| {
                bits(!self.words[word as usize]).map(move |bit| word * u64::BITS + bit)
            })
            .filter(move |line| range.contains(line))
    }

    /// The size of the set, and a function that numbers its lines from 0, in order.
    pub fn ranks(&self) -> (u32, impl Fn(u32) -> u32) {
        let mut total = 0;
        let mut before = Vec::with_capacity(self.words.len());
        for word in &self.words {
            before.push(total);
            total += word.count_ones();
        }
        (total, move |line| {
            let word = (line / u64::BITS) as usize;
            before[word] + (self.words[word] & ((1 << (line % u64::BITS)) - 1)).count_ones()
        })
    }
}

/// The 64 bits of `words` from bit `first` on. The word after that bit's must exist.
#[inline(always)]
pub fn window(words: &[u64], first: usize) -> u64 {
    let (word, shift) = (first / u64::BITS as usize, first % u64::BITS as usize);
    ((u128::from(words[word + 1]) << u64::BITS | u128::from(words[word])) >> shift) as u64
}

/// The positions of the ones in `word`, lowest first.
pub fn bits(mut word: u64) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        let lowest = word.trailing_zeros();
        word &= word.checked_sub(1)?;
        Some(lowest)
    })
}
