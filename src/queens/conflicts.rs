//! Finding the queens that attack each other, in time linear in their number.

use std::collections::HashMap;
use std::fmt;

use serde::Serialize;

use super::Square;
use super::lines::{LineSet, lines_through};

/// What two queens in conflict share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum ConflictKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A diagonal, of either direction.
    Diagonal,
    /// One square, which was given twice.
    Square,
}

impl fmt::Display for ConflictKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
            Self::Square => "square",
        })
    }
}

/// Two queens on one line, whether or not a third stands between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Conflict {
    /// Both queens, in the order in which they were given.
    #[cfg_attr(feature = "service", schema(min_items = 2, max_items = 2))]
    pub squares: [Square; 2],
    /// What they share.
    pub kind: ConflictKind,
}

/// The direction of each of [`lines_through`].
const DIRECTIONS: [ConflictKind; 4] =
    [ConflictKind::Row, ConflictKind::Column, ConflictKind::Diagonal, ConflictKind::Diagonal];

/// The first `limit` conflicts among `queens`, ordered by the later queen of each pair.
///
/// # Panics
/// May panic if a queen is off the `n` by `n` board.
pub fn conflicts(
    n: u32,
    queens: impl Iterator<Item = Square> + Clone,
    limit: usize,
) -> Vec<Conflict> {
    // Two queens on one square share four lines, and make only one conflict.
    let Some(shared) = shared_lines(n, queens.clone(), limit.saturating_mul(4)) else {
        return Vec::new();
    };
    let mut found = Vec::new();
    let mut queens_on: HashMap<u32, Vec<Square>> = HashMap::new();
    for queen in queens {
        for (line, direction) in lines_through(n, queen).into_iter().zip(DIRECTIONS) {
            if !shared.contains(line) {
                continue;
            }
            let earlier = queens_on.entry(line).or_default();
            found.extend(earlier.iter().filter_map(|&other| {
                let kind = match direction {
                    _ if other != queen => direction,
                    ConflictKind::Row => ConflictKind::Square,
                    _ => return None,
                };
                Some(Conflict { squares: [other, queen], kind })
            }));
            earlier.push(queen);
        }
        if found.len() >= limit {
            break;
        }
    }
    found.truncate(limit);
    found
}

/// The memory that [`conflicts`] takes, apart from the conflicts themselves.
pub fn conflicts_memory(n: u32) -> usize {
    2 * LineSet::bytes(n)
}

/// The lines of the first `clashes` times that a queen lands on a taken line, if that happens.
fn shared_lines(n: u32, queens: impl Iterator<Item = Square>, clashes: usize) -> Option<LineSet> {
    let mut taken = LineSet::new(n);
    let mut shared = None;
    let mut seen = 0;
    for queen in queens {
        for line in lines_through(n, queen) {
            if !taken.insert(line) {
                shared.get_or_insert_with(|| LineSet::new(n)).insert(line);
                seen += 1;
            }
        }
        if seen >= clashes {
            break;
        }
    }
    shared
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::queens::testing::{seeded, squares};

    fn every_pair(queens: &[Square]) -> Vec<Conflict> {
        let mut found = Vec::new();
        for (index, &b) in queens.iter().enumerate() {
            for &a in &queens[..index] {
                let kind = match (a.row.abs_diff(b.row), a.col.abs_diff(b.col)) {
                    (0, 0) => ConflictKind::Square,
                    (0, _) => ConflictKind::Row,
                    (_, 0) => ConflictKind::Column,
                    (down, across) if down == across => ConflictKind::Diagonal,
                    _ => continue,
                };
                found.push(Conflict { squares: [a, b], kind });
            }
        }
        found
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn agrees_with_comparing_every_pair(
            (n, queens) in (1..20_u32).prop_flat_map(|n| (Just(n), squares(n, 0..=12))),
            limit in 1..10_usize,
        ) {
            let expected = every_pair(&queens);
            let all = conflicts(n, queens.iter().copied(), usize::MAX);
            assert_eq!(all.len(), expected.len());
            assert!(expected.iter().all(|conflict| all.contains(conflict)));
            assert_eq!(conflicts(n, queens.iter().copied(), limit), all[..limit.min(all.len())]);
        }
    }

    #[test]
    fn a_million_queens_on_one_line_stop_at_the_limit() {
        let queens = (0..1_000_000).map(|row| Square { row, col: row });
        assert_eq!(conflicts(1_000_000, queens, 100).len(), 100);
    }
}
