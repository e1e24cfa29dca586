//! Two-player games, and the one minimax search that plays them all.
