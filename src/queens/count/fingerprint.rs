//! Naming a board, so that results can be matched with it.

use sha2::{Digest, Sha256};

use crate::queens::Board;

/// A short name for a board: `n=8`, or `n=8 fixed=1 blocked=0` and a hash of the squares.
pub fn fingerprint(board: &Board) -> String {
    let (n, fixed, blocked) = (board.n(), board.fixed(), board.blocked());
    if board.is_plain() {
        return format!("n={n}");
    }
    let mut hash = Sha256::new();
    for square in fixed.iter().chain(blocked) {
        hash.update(square.row.to_be_bytes());
        hash.update(square.col.to_be_bytes());
    }
    let digest = u128::from_be_bytes(*hash.finalize().first_chunk().expect("SHA-256 has 32 bytes"));
    format!("n={n} fixed={} blocked={} {digest:032x}", fixed.len(), blocked.len())
}
