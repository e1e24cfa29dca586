//! Tic-tac-toe on any board: `k` in a row on `rows` by `cols` cells.
//!
//! A *run* is `k` cells in a line, where someone might win. The position keeps track of which
//! runs are still open to each player and how many stones each lacks. The rules, the evaluation
//! and all tactics are read from that.

mod entry;
mod set;
mod tactics;

use crate::game::rules::{Expansion, Game, Move};
use crate::game::score::{MAX_ESTIMATE, Plies, Score, Window, loss_in};
use set::Set;

/// A square is `row * STRIDE + col`. The spare column keeps runs from wrapping round.
const STRIDE: usize = 16;
const SQUARES: usize = STRIDE * STRIDE;

/// From one square of a run to the next: across, down, and along both diagonals.
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// A run is `direction * SQUARES + first square`.
const RUNS: usize = STEPS.len() * SQUARES;

type Squares = Set<{ SQUARES / 64 }>;
type Runs = Set<{ RUNS / 64 }>;

/// What an open run is worth to the player to move and to the opponent, by the stones it lacks.
/// The last value stands for all beyond. The player to move is a stone ahead, so counts more.
const OWN_RUN: [Score; 6] = [0, 0, 110, 22, 3, 1];
const OTHER_RUN: [Score; 6] = [0, 130, 70, 14, 2, 1];

/// What it is worth to have, or to face, what is probably a double threat.
const DOUBLE_THREAT: Score = 1_500;

/// Turned and mirrored positions share a key up to this many stones. Later they rarely meet.
const SYMMETRIC_STONES: Plies = 6;

/// A position. Players are 0, who moves first, and 1.
#[derive(Clone, Debug)]
pub struct Mnk {
    rows: usize,
    cols: usize,
    k: usize,
    played: Plies,
    stones: [Squares; 2],
    empty: Squares,
    /// The runs without a stone, and how many they are.
    untouched: Runs,
    untouched_count: u16,
    /// For each player, the runs with stones of that player alone.
    open: [Runs; 2],
    /// The stones that each open run lacks.
    lacks: [u8; RUNS],
    /// For each player, the number of open runs that lack 0, 1, 2, ... stones.
    tally: [[u16; STRIDE]; 2],
}

impl Mnk {
    /// The most rows, columns, and stones in a row.
    pub const MAX_SIDE: u16 = STRIDE as u16 - 1;

    /// An empty board.
    ///
    /// # Panics
    ///
    /// If a number is 0 or above [`Mnk::MAX_SIDE`].
    pub fn new(rows: u16, cols: u16, k: u16) -> Self {
        assert!([rows, cols, k].iter().all(|side| (1..=Self::MAX_SIDE).contains(side)));
        let (rows, cols, k) = (usize::from(rows), usize::from(cols), usize::from(k));
        let empty: Squares =
            (0..rows * cols).map(|cell| cell / cols * STRIDE + cell % cols).collect();
        let fits =
            |&run: &usize| squares_of(run, k).all(|square| square < SQUARES && empty.has(square));
        let starts = |direction| empty.iter().map(move |square| direction * SQUARES + square);
        let untouched: Runs = (0..STEPS.len()).flat_map(starts).filter(fits).collect();
        Self {
            rows,
            cols,
            k,
            played: 0,
            stones: [Squares::EMPTY; 2],
            empty,
            untouched,
            untouched_count: untouched.iter().count() as u16,
            open: [Runs::EMPTY; 2],
            lacks: [k as u8; RUNS],
            tally: [[0; STRIDE]; 2],
        }
    }

    /// The player to move, and the other.
    fn players(&self) -> (usize, usize) {
        let mover = usize::from(self.played % 2);
        (mover, 1 - mover)
    }

    fn cell_of(&self, square: usize) -> Move {
        (square / STRIDE * self.cols + square % STRIDE) as Move
    }

    /// Notes that the player to move has put a stone into `run`.
    fn extend(&mut self, run: usize) {
        let (mover, other) = self.players();
        let lacked = usize::from(self.lacks[run]);
        if self.untouched.remove(run) {
            self.untouched_count -= 1;
            self.open[mover].insert(run);
        } else if self.open[mover].has(run) {
            self.tally[mover][lacked] -= 1;
        } else {
            self.tally[other][lacked] -= u16::from(self.open[other].remove(run));
            return;
        }
        self.lacks[run] -= 1;
        self.tally[mover][lacked - 1] += 1;
    }

    /// The stones under one of the eight symmetries of a square. The last four need one.
    fn image(&self, symmetry: u8) -> [Squares; 2] {
        let moved = |square: usize| {
            let (row, col) = (square / STRIDE, square % STRIDE);
            let row = if symmetry & 1 == 0 { row } else { self.rows - 1 - row };
            let col = if symmetry & 2 == 0 { col } else { self.cols - 1 - col };
            if symmetry & 4 == 0 { row * STRIDE + col } else { col * STRIDE + row }
        };
        self.stones.map(|stones| stones.iter().map(moved).collect())
    }
}

fn squares_of(run: usize, k: usize) -> impl Iterator<Item = usize> {
    let step = STEPS[run / SQUARES];
    (0..k).map(move |index| run % SQUARES + index * step)
}

impl Game for Mnk {
    type Key = [Squares; 2];

    const SHARE_FROM: Plies = 10;

    fn result(&self) -> Option<Score> {
        let (_, other) = self.players();
        if self.tally[other][0] > 0 { Some(loss_in(0)) } else { self.empty.is_empty().then_some(0) }
    }

    fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.empty.iter().map(|square| self.cell_of(square))
    }

    fn play(&mut self, cell: Move) {
        let square = usize::from(cell) / self.cols * STRIDE + usize::from(cell) % self.cols;
        for (direction, step) in STEPS.into_iter().enumerate() {
            for first in (0..self.k).map_while(|index| square.checked_sub(index * step)) {
                self.extend(direction * SQUARES + first);
            }
        }
        self.stones[self.players().0].insert(square);
        self.empty.remove(square);
        self.played += 1;
    }

    fn plies_left(&self) -> Plies {
        (self.rows * self.cols) as Plies - self.played
    }

    /// Weighs each player's open runs by how full they are.
    fn evaluate(&self) -> Score {
        let (mover, other) = self.players();
        let (own, others) = (&self.tally[mover], &self.tally[other]);
        if own[1] > 0 {
            return MAX_ESTIMATE;
        }
        let weigh = |tally: &[u16], weights: &[Score; 6]| -> Score {
            let weight = |lacks: usize| weights[lacks.min(weights.len() - 1)];
            (1..self.k).map(|lacks| Score::from(tally[lacks]) * weight(lacks)).sum()
        };
        let double_threat = match others[1] {
            0 if own[2] >= 2 => DOUBLE_THREAT,
            0 | 1 => 0,
            _ => -DOUBLE_THREAT,
        };
        let estimate = weigh(own, &OWN_RUN) - weigh(others, &OTHER_RUN) + double_threat;
        estimate.clamp(1 - MAX_ESTIMATE, MAX_ESTIMATE - 1)
    }

    fn key(&self) -> Self::Key {
        let symmetries = match self.played {
            ..=SYMMETRIC_STONES if self.rows == self.cols => 8,
            ..=SYMMETRIC_STONES => 4,
            _ => 1,
        };
        (1..symmetries).map(|symmetry| self.image(symmetry)).fold(self.stones, Ord::min)
    }

    fn ranked_moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.ranked(self.empty, &self.survey(self.plies_left()), usize::MAX)
    }

    fn expand(&self, window: Window) -> Expansion<impl Iterator<Item = Move> + Clone> {
        self.examine(window, usize::MAX)
    }

    fn shortlist(&self) -> Expansion<impl Iterator<Item = Move> + Clone> {
        // On a wide, empty board the search could not tell the centre from its neighbours.
        let is_wide_open = self.played == 0 && self.untouched_count > tactics::FEW_RUNS;
        self.examine(Window::FULL, if is_wide_open { 1 } else { tactics::SHORTLIST })
    }
}
