//! The number of solutions up to symmetry, from the total.
//!
//! By Burnside's lemma it is the mean, over the eight symmetries, of the solutions that each leaves
//! unchanged. Above n = 1 no reflection leaves any, and the few that a turn leaves are found by a
//! search half as deep as the board.

use super::masks::{MAX_ROWS, all_lines, bits};
use crate::budget::{Budget, Stopped};

/// The search looks at the budget when it has this many rows to go: every few thousand boards.
const CHECKED_ROW: u32 = 6;

/// How many of the `total` solutions of the plain board differ by more than a symmetry.
///
/// `n` is at most [`MAX_N`](super::MAX_N).
pub fn unique_from_total(n: u32, total: u64, budget: &Budget) -> Result<u64, Stopped> {
    if n == 1 {
        return Ok(total);
    }
    let mut search = TurnSearch { n, budget, cols: [0; MAX_ROWS], half_turn: 0, quarter_turn: 0 };
    // A queen on a long diagonal would attack her own image, unless she is in the very centre.
    let long_diagonal = 1 << (n - 1);
    search.cols[n as usize / 2] = n / 2;
    let taken = Taken { cols: (n % 2) << (n / 2), falling: long_diagonal, rising: long_diagonal };
    // The first queen stays left of the long diagonals, so each find stands for its mirror image too.
    let row = n / 2 - 1;
    search.fill(row, (1 << row) - 1, taken)?;
    Ok((total + 2 * (search.half_turn + 2 * search.quarter_turn)) / 8)
}

/// The lines in use. Square `(row, col)` is on diagonals `col + n - 1 - row` and `col + row`.
#[derive(Clone, Copy)]
struct Taken {
    cols: u32,
    falling: u64,
    rising: u64,
}

/// Finds the solutions that a half turn leaves unchanged, from the middle rows outward.
struct TurnSearch<'a> {
    n: u32,
    budget: &'a Budget,
    cols: [u32; MAX_ROWS],
    half_turn: u64,
    /// Those that a quarter turn leaves unchanged too.
    quarter_turn: u64,
}

impl TurnSearch<'_> {
    /// Tries each of the `open` squares of `row`, together with its image in the lower half.
    fn fill(&mut self, row: u32, open: u32, taken: Taken) -> Result<(), Stopped> {
        if row == CHECKED_ROW {
            self.budget.check()?;
        }
        let last = self.n - 1;
        let with_image = |diagonal: u32| 1 << diagonal | 1 << (2 * last - diagonal);
        for col in bits(open) {
            self.cols[row as usize] = col;
            self.cols[(last - row) as usize] = last - col;
            let Some(next) = row.checked_sub(1) else {
                self.record();
                continue;
            };
            let taken = Taken {
                cols: taken.cols | 1 << col | 1 << (last - col),
                falling: taken.falling | with_image(col + last - row),
                rising: taken.rising | with_image(col + row),
            };
            let attacked = (taken.falling >> (last - next) | taken.rising >> next) as u32;
            let open = all_lines(self.n) & !(taken.cols | attacked);
            if open != 0 {
                self.fill(next, open, taken)?;
            }
        }
        Ok(())
    }

    fn record(&mut self) {
        let turns_onto_a_queen =
            |row: u32| self.cols[self.cols[row as usize] as usize] == self.n - 1 - row;
        self.quarter_turn += u64::from((0..self.n).all(turns_onto_a_queen));
        self.half_turn += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::Board;
    use crate::queens::testing::{images, naive_solutions};

    #[test]
    fn it_agrees_with_comparing_every_image() {
        for n in 1..=10 {
            let all = naive_solutions(&Board::empty(n).unwrap());
            let unique =
                all.iter().filter(|&cols| images(cols).all(|image| *cols <= image)).count();
            let found = unique_from_total(n, all.len() as u64, &Budget::single_threaded());
            assert_eq!(found, Ok(unique as u64), "n = {n}");
        }
    }
}
