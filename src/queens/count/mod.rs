//! Counting solutions: a method splits the board into parts, and a tally adds them up.

mod counter;

pub use counter::Counter;
