//! Proofs that not even fractions of queens can fill a board.
//!
//! Some boards, such as one with a quadrant blocked, crowd their queens onto too few diagonals in a
//! way that no single pigeonhole shows, and that backtracking would take for ever to refute.
//!
//! Each line has a scale, and a square's share of a queen is the product of its four lines' scales.
//! Rescaling one line after another, so that a row or a column holds one queen and a diagonal at
//! most one, settles down if fractions can fill the board (Sinkhorn's method). If they cannot, the
//! scales drift apart until they prove it.

use super::position::Position;
use crate::budget::{Budget, Stopped};

/// Scales stay within this factor of 1, so that a product of four cannot overflow.
const MAX_SCALE: f64 = 1e70;

/// A proof's margin for each line, far above what rounding can add up to.
const MARGIN: f64 = 1e-6;

/// Sweeps between two attempts at a proof.
const SWEEPS: usize = 16;

/// One call sweeps about this many squares, and makes at least one attempt.
const SQUARES_PER_CALL: usize = 1 << 15;

/// Once a sweep moves less than this much of a queen in all, there is no proof to be had.
const SETTLED: f64 = 0.05;

/// An attempt at a proof, which is pursued a little at a time.
#[derive(Default)]
pub struct Fractions {
    scales: Vec<f64>,
    /// The scales after the previous sweep.
    previous: Vec<f64>,
    sweeps: u32,
    hopeless: bool,
}

impl Fractions {
    /// Works on for about as long as a short search takes. `true` once `position` is refuted.
    pub fn refute(&mut self, position: &Position, budget: &Budget) -> Result<bool, Stopped> {
        if self.hopeless {
            return Ok(false);
        }
        self.scales.resize(position.cover().line_count(), 1.0);
        self.previous.resize(self.scales.len(), 1.0);
        for _ in 0..=SQUARES_PER_CALL / (SWEEPS * position.cover().square_count() + 1) {
            for _ in 0..SWEEPS {
                budget.check()?;
                self.add_momentum(position);
                if self.sweep(position) < SETTLED {
                    self.hopeless = true;
                    return Ok(false);
                }
            }
            if self.is_proof(position) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    fn share(&self, square: u32, position: &Position) -> f64 {
        let [a, b, c, d] = position.cover().lines_of(square).map(|line| self.scales[line as usize]);
        (a * b) * (c * d)
    }

    /// Multiplies the scale of `line` by `factor`, or by as near to it as is allowed, and says which.
    fn rescale(&mut self, line: usize, factor: f64, position: &Position) -> f64 {
        let most = if line < position.cover().required().len() { MAX_SCALE } else { 1.0 };
        let before = self.scales[line];
        self.scales[line] = (before * factor).clamp(MAX_SCALE.recip(), most);
        self.scales[line] / before
    }

    /// Repeats most of each scale's last change (Nesterov's momentum). Without it, news would take
    /// some n^2 sweeps to cross the board.
    fn add_momentum(&mut self, position: &Position) {
        let momentum = f64::from(self.sweeps) / f64::from(self.sweeps + 3);
        self.sweeps += 1;
        for line in 0..self.scales.len() {
            let change = self.scales[line] / self.previous[line];
            self.previous[line] = self.scales[line];
            self.rescale(line, change.powf(momentum), position);
        }
    }

    /// Rescales each line in turn, and returns how many queens' worth that moved.
    fn sweep(&mut self, position: &Position) -> f64 {
        let mut moved = 0.0;
        for line in 0..self.scales.len() {
            let shares = position.open_on(line as u32).map(|square| self.share(square, position));
            let held = shares.fold(0.0, |sum, share| sum + share);
            moved += held * (self.rescale(line, held.recip(), position) - 1.0).abs();
        }
        moved
    }

    /// Whether the scales show that there is no solution.
    ///
    /// The queens of a solution use each required line once, and no other line twice. The scales
    /// of the others are at most 1, so the queens' shares multiply to at least the product of all
    /// scales. But each required row brings at most its largest share, and each required column
    /// at most the largest outside those rows, or nothing.
    fn is_proof(&self, position: &Position) -> bool {
        let cover = position.cover();
        let share = |square| self.share(square, position);
        let is_outside = |&square: &u32| !cover.required().contains(&cover.lines_of(square)[0]);
        let [rows, columns] = cover.sides();
        let by_rows = rows.map(|row| position.open_on(row).map(share).fold(0.0, f64::max));
        let by_columns = columns
            .map(|col| position.open_on(col).filter(is_outside).map(share).fold(1.0, f64::max));
        let at_most: f64 = by_rows.chain(by_columns).map(f64::ln).sum();
        let at_least: f64 = self.scales.iter().map(|scale| scale.ln()).sum();
        at_most + MARGIN * (self.scales.len() as f64) < at_least
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::Board;
    use crate::queens::solve::complete::Cover;
    use crate::queens::solve::reduced::Reduced;
    use crate::queens::testing::{naive_solutions, squares_where};
    use crate::random::Rng;

    #[test]
    fn only_impossible_boards_are_refuted() {
        let (mut rng, budget) = (Rng::with_seed(1), Budget::single_threaded());
        let mut refuted = 0;
        for _ in 0..600 {
            let n = 4 + rng.below_u32(6);
            let board = Board::new(n, vec![], squares_where(n, |_| rng.below(2) == 0)).unwrap();
            let dropped = rng.below(3);
            let lines: Vec<_> = (0..2 * n).filter(|_| rng.below(8) >= dropped).collect();
            let cover = Cover::of_lines(&Reduced::new(&board), &lines, &budget).unwrap().unwrap();
            let Some(position) = Position::new(cover) else { continue };
            let mut fractions = Fractions::default();
            if (0..4).any(|_| fractions.refute(&position, &budget).unwrap()) {
                assert!(naive_solutions(&board).is_empty(), "{board:?} {lines:?}");
                refuted += 1;
            }
        }
        assert!(refuted > 20, "{refuted}");
    }
}
