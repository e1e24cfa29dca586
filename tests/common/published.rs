//! Published counts, at index n - 1.

/// Solutions (OEIS A000170).
pub const QUEENS_TOTALS: [u64; 21] = [
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2680,
    14200,
    73712,
    365596,
    2279184,
    14772512,
    95815104,
    666090624,
    4968057848,
    39029188884,
    314666222712,
];

/// Solutions up to rotation and reflection (OEIS A002562).
pub const QUEENS_UNIQUE: [u64; 16] =
    [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955];
