//! Why a search gave no answer.

use crate::budget::{Shortage, Stopped};

/// Why a board was not solved, listed or counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SearchError {
    /// The budget ended first.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// The budget has too little memory.
    #[error(transparent)]
    Memory(#[from] Shortage),
    /// The board has solutions, and more open squares than the complete search can hold.
    #[error(
        "n: the board has far too many open squares, so going through its solutions one by one \
         is out of reach; fix more queens, ask for an estimate of their number, or list some \
         with order=random"
    )]
    TooOpen,
    /// No cluster could finish the count.
    #[error(
        "n: this count is out of reach: its estimated time is over ten million core-years; \
         ask /queens/{{n}}/estimate or `queenside estimate` for the number, or fix more queens"
    )]
    OutOfReach,
    /// The cursor is no place in this board's random order.
    #[error(
        "cursor: no page of this board and seed ends there; copy it from the previous page's next"
    )]
    StrayCursor,
    /// The counting method that was asked for cannot count this board.
    #[error("method: {0}; leave method out")]
    Unsuited(&'static str),
}
