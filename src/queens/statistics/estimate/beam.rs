//! One run of the estimator: a random beam of weighted partial boards, filled a row at a time.
//!
//! Of all the ways to extend the beam by a queen, a sample is kept. A board whose chance to be
//! kept was p has its weight divided by p, so the weights that reach the last row add up, on
//! average, to exactly the number of solutions.
//!
//! A weight also holds the mean field's guess at the board's completions: the product, over its
//! free lines, of the load that is still to come there. The guesses cancel out by the last row.
//! Until then they steer the sample to the boards that matter. In the last rows the guess also counts
//! the squares that are really open, which the field knows only on average.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f64x8, mask64x8};

use super::field::{MeanField, product};
use super::open::{OpenSquares, Row, WORD};
use crate::budget::{Budget, Stopped};
use crate::queens::lines::{bits, window};
use crate::random::Rng;

const LANES: usize = 8;

/// Nearly all of the noise arises in the last rows. Before these, the beam is narrower.
const WIDEST_ROWS: usize = 6;

/// A board whose children weigh less than this many units may be left with none.
const LIGHT: f64 = 0.5;

/// Open squares are counted in the last third of the rows, but in no more rows than this.
const MAX_ROWS_AHEAD: usize = 100;

/// Partial boards, all with the same rows filled.
#[derive(Default)]
struct Boards {
    /// For each board, a bit for each column and diagonal that is free.
    free: Vec<u64>,
    weights: Vec<f64>,
    /// The factor in each weight that stands for the open squares of later rows.
    prospects: Vec<f64>,
}

impl Boards {
    /// Adds the board `free`, with a queen on `lines`.
    #[inline(always)]
    fn push(&mut self, free: &[u64], lines: [usize; 3], weight: f64, prospect: f64) {
        let start = self.free.len();
        self.free.extend_from_slice(free);
        lines.into_iter().for_each(|line| self.free[start + line / WORD] &= !(1 << (line % WORD)));
        self.weights.push(weight);
        self.prospects.push(prospect);
    }
}

/// One run, and its working memory.
pub struct Beam<'a> {
    field: &'a MeanField,
    width: usize,
    boards: Boards,
    next: Boards,
    /// For each column and diagonal, its load in the rows still to be filled.
    loads: Vec<f64>,
    /// For the three lines of each square of the current row: the part of the load that outlasts it.
    decay: [Vec<f64>; 3],
    /// What a queen on each square of the current row multiplies a weight by.
    odds: Vec<f64>,
    /// The weight of all of each board's children.
    broods: Vec<f64>,
}

impl<'a> Beam<'a> {
    /// A beam that grows to about `width` boards.
    pub fn new(field: &'a MeanField, width: usize) -> Self {
        let row = || vec![0.0; field.open.words() * WORD];
        let boards = Boards {
            free: vec![u64::MAX; board_words(&field.open)],
            weights: vec![1.0],
            prospects: vec![1.0],
        };
        let (loads, decay) = (field.loads.clone(), [row(), row(), row()]);
        Self {
            field,
            width,
            boards,
            next: Boards::default(),
            loads,
            decay,
            odds: row(),
            broods: Vec::new(),
        }
    }

    /// The most memory that a beam of `width` takes, short of a freak of chance.
    pub fn bytes(field: &MeanField, width: usize) -> usize {
        let (open, boards) = (&field.open, (width as f64 / LIGHT) as usize);
        // A vector that grows can come to twice its length.
        (2 * boards * (2 * board_words(open) + 5) + 2 * open.lines()) * size_of::<u64>()
    }

    /// The logarithm of an unbiased estimate of the number of solutions.
    pub fn run(mut self, rng: &mut Rng, budget: &Budget) -> Result<f64, Stopped> {
        let (field, open, width) = (self.field, &self.field.open, self.width);
        let mut log_unit = field.log_scale;
        for (step, row) in open.rows().enumerate() {
            budget.check()?;
            self.enter(step, row);
            let rows_left = open.rows().len() - step;
            if rows_left <= MAX_ROWS_AHEAD.min(open.rows().len() / 3) {
                let later: Vec<_> = open.rows().skip(step + 1).collect();
                dispatch!(budget.simd(), _simd => self.look_ahead(&later));
            }
            dispatch!(budget.simd(), simd => self.weigh(simd, row));
            let kept = (width * WIDEST_ROWS).div_ceil(rows_left).min(width);
            let unit = self.broods.iter().sum::<f64>() / kept as f64;
            if !unit.is_normal() {
                return Ok(f64::NEG_INFINITY);
            }
            dispatch!(budget.simd(), _simd => self.branch(row, unit, rng));
            log_unit += unit.ln();
        }
        Ok(log_unit + self.boards.weights.iter().sum::<f64>().ln())
    }

    /// Takes `row` off the loads, and sets the factors for its squares.
    fn enter(&mut self, step: usize, row: Row) {
        self.decay.iter_mut().for_each(|decay| decay.fill(1.0));
        row.for_each_open(|col| {
            let (share, lines) = (self.field.share(step, row, col), row.lines(col));
            for (decay, line) in self.decay.iter_mut().zip(lines) {
                let before = self.loads[line];
                self.loads[line] -= share;
                decay[col] = self.loads[line] / before;
            }
            self.odds[col] = share / product(&self.loads, lines);
        });
    }

    /// Brings each board's prospect up to date. With no `later` rows it is 1, as it was at first.
    #[inline(always)]
    fn look_ahead(&mut self, later: &[Row]) {
        let Boards { free, weights, prospects } = &mut self.boards;
        let boards = free.chunks_exact(board_words(&self.field.open));
        for ((free, weight), prospect) in boards.zip(weights).zip(prospects) {
            let mut ways = 1.0;
            for &row in later {
                let choices = (0..row.mask.len()).map(|word| open_in(free, row, word).count_ones());
                ways *= f64::from(choices.sum::<u32>());
            }
            // The field has allowed for some of this already. The power 3/4 does best, as measured.
            let new = ways.sqrt() * ways.sqrt().sqrt();
            *weight *= new / std::mem::replace(prospect, new);
        }
    }

    /// Brings the field's guess for each board up to date, and adds up its children.
    #[inline(always)]
    fn weigh<S: Simd>(&mut self, simd: S, row: Row) {
        let (zero, one) = (f64x8::splat(simd, 0.0), f64x8::splat(simd, 1.0));
        let vectors = self.field.open.n().div_ceil(LANES);
        self.broods.clear();
        let boards = self.boards.free.chunks_exact(board_words(&self.field.open));
        for (free, weight) in boards.zip(&mut self.boards.weights) {
            let (mut decay, mut odds) = ([one; 3], zero);
            for word in 0..row.mask.len() {
                let (windows, open) = (windows(free, row, word), open_in(free, row, word));
                for vector in 0..(vectors - word * (WORD / LANES)).min(WORD / LANES) {
                    let (shift, at) = (vector * LANES, word * WORD + vector * LANES);
                    for family in 0..3 {
                        let factors = f64x8::from_slice(simd, &self.decay[family][at..][..LANES]);
                        let is_free = mask64x8::from_bitmask(simd, windows[family] >> shift);
                        decay[family] *= is_free.select(factors, one);
                    }
                    let terms = f64x8::from_slice(simd, &self.odds[at..][..LANES]);
                    odds += mask64x8::from_bitmask(simd, open >> shift).select(terms, zero);
                }
            }
            *weight *= (decay[0] * decay[1] * decay[2]).reduce_product();
            self.broods.push(*weight * odds.reduce_sum());
        }
    }

    /// Replaces the boards by a sample of their children, about one for each `unit` of weight.
    #[inline(always)]
    fn branch(&mut self, row: Row, unit: f64, rng: &mut Rng) {
        let Self { boards, next, odds, broods, .. } = self;
        next.free.clear();
        next.weights.clear();
        next.prospects.clear();
        let parents = boards.free.chunks_exact(board_words(&self.field.open));
        for (parent, (free, brood)) in parents.zip(&*broods).enumerate() {
            // Rounding spares most boards the gamble of having no child or two, which adds noise.
            let units = brood / unit;
            let wanted = if units < LIGHT { units / LIGHT } else { units.round() };
            // Children lie side by side, each as wide as its chance, under a comb of unit spacing.
            let mut comb = rng.fraction();
            if comb + wanted < 1.0 {
                continue;
            }
            let (chance_per_odds, least) =
                (wanted * boards.weights[parent] / brood, units / wanted);
            for word in 0..row.mask.len() {
                for bit in bits(open_in(free, row, word)) {
                    let col = word * WORD + bit as usize;
                    let chance = chance_per_odds * odds[col];
                    // A heavy child is kept for sure, but only once: a copy would find nothing new.
                    comb += chance.min(1.0);
                    if comb >= 1.0 {
                        comb -= 1.0;
                        next.push(
                            free,
                            row.lines(col),
                            least * chance.max(1.0),
                            boards.prospects[parent],
                        );
                    }
                }
            }
        }
        std::mem::swap(boards, next);
    }
}

/// The words of one board. A spare one lets a window start at any line.
fn board_words(open: &OpenSquares) -> usize {
    open.lines().div_ceil(WORD) + 1
}

/// The squares in one word of `row` that are open on the board `free`.
#[inline(always)]
fn open_in(free: &[u64], row: Row, word: usize) -> u64 {
    let [cols, rising, falling] = windows(free, row, word);
    row.mask[word] & cols & rising & falling
}

/// Whether the column, and each diagonal, is free for each square in one word of `row`.
#[inline(always)]
fn windows(free: &[u64], row: Row, word: usize) -> [u64; 3] {
    let [_, rising, falling] = row.lines(word * WORD);
    [free[word], window(free, rising), window(free, falling)]
}
