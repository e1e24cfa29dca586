//! The vectors that a position is packed into.

/// The lanes of one vector.
pub const LANES: usize = 32;

/// The bits of a lane.
pub const LANE_BITS: usize = u16::BITS as usize;

/// The flag of a lane whose line needs a queen. The bits below it are squares.
pub const UNFILLED: u16 = 1 << (LANE_BITS - 1);

/// The numbers of vectors that the kernel is compiled for.
pub const WIDTHS: [usize; 6] = [1, 2, 3, 4, 6, MAX_WIDTH];
pub const MAX_WIDTH: usize = 8;

/// A vector's worth of lanes, on one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block(pub [u16; LANES]);
