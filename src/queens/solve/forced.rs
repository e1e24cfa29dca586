//! Forced moves on a board too large to list its open squares.
//!
//! Regular patterns of fixed queens can force a chain of thousands of moves, which local search
//! would never hit upon. Such chains run along the board, so a sweep each way follows them.

use super::reduced::Reduced;
use crate::budget::{Budget, Stopped};

/// Fills each row and column that has one open square, again and again. `false` if one has none.
pub fn make_forced_moves(reduced: &mut Reduced, budget: &Budget) -> Result<bool, Stopped> {
    let mut lines: Vec<_> = reduced.free_lines().collect();
    loop {
        let (missing, spans) = (reduced.missing(), reduced.spans());
        // Neighbouring lines tend to be open in the same place.
        let mut hint = 0;
        for &line in &lines {
            if reduced.taken().contains(line) {
                continue;
            }
            budget.check()?;
            let starts = spans.across(line);
            let (before, after) = starts.split_at(starts.partition_point(|&start| start < hint));
            let mut open = after.iter().chain(before).flat_map(|&start| {
                reduced.open_in_span(line, start).map(move |square| (start, square))
            });
            let first_two = (open.next(), open.next());
            drop(open);
            match first_two {
                (None, _) => return Ok(false),
                (Some((_, only)), None) => reduced.add(only),
                (Some((start, _)), Some(_)) => hint = start,
            }
        }
        if reduced.missing() == missing {
            return Ok(true);
        }
        lines.retain(|&line| !reduced.taken().contains(line));
        lines.reverse();
    }
}
