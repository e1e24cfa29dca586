//! Sets of rows or of columns, one to a bit.

/// The largest board whose rows fit a vector lane.
pub const MAX_N: u32 = u32::BITS;

/// The length of an array with an element for each row.
pub const MAX_ROWS: usize = MAX_N as usize;

/// The positions of a mask's set bits, lowest first.
pub fn bits(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(lowest)
    })
}

/// A mask with a bit for each of `n` lines.
pub fn all_lines(n: u32) -> u32 {
    u32::MAX >> (MAX_N - n)
}
