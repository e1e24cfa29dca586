//! A puzzle: its rules, and the queens and blocked squares that it starts with.

use std::collections::BTreeSet;

use super::{Conflict, ConflictKind, MAX_CLASSIC_N, MAX_STARS, PuzzleError, Regions};
use crate::queens::{BoardError, Square, ensure_on_board};

/// A puzzle whose fixed queens break no rule. It may have any number of solutions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    n: u32,
    stars: u32,
    regions: Option<Regions>,
    fixed: Vec<Square>,
    blocked: Vec<Square>,
}

impl Puzzle {
    /// Each row, column and region holds `stars` queens, and no two queens touch.
    pub fn with_regions(regions: Regions, stars: u32) -> Result<Self, PuzzleError> {
        if !(1..=MAX_STARS).contains(&stars) {
            return Err(PuzzleError::Stars(stars));
        }
        Ok(Self { n: regions.n(), stars, regions: Some(regions), fixed: vec![], blocked: vec![] })
    }

    /// N-Queens: `n` queens, no two in a row, column or diagonal.
    pub fn classic(n: u32) -> Result<Self, PuzzleError> {
        if !(1..=MAX_CLASSIC_N).contains(&n) {
            return Err(PuzzleError::ClassicSize(n));
        }
        Ok(Self { n, stars: 1, regions: None, fixed: vec![], blocked: vec![] })
    }

    /// The same board with queens on `fixed`, where no queen may go on `blocked`. Both are sets.
    pub fn given(self, fixed: &[Square], blocked: &[Square]) -> Result<Self, PuzzleError> {
        let (fixed, blocked) = (self.set_of("fixed", fixed)?, self.set_of("blocked", blocked)?);
        if let Some(conflict) = self.conflicts(&fixed).next() {
            return Err(PuzzleError::Conflict(conflict));
        }
        match fixed.iter().find(|queen| blocked.contains(queen)) {
            Some(&queen) => Err(BoardError::FixedOnBlocked(queen).into()),
            None => Ok(Self { fixed, blocked, ..self }),
        }
    }

    /// The number of rows, and of columns.
    pub fn n(&self) -> u32 {
        self.n
    }

    /// The queens in each row, column and region.
    pub fn stars(&self) -> u32 {
        self.stars
    }

    /// The regions, unless the rules are classic.
    pub fn regions(&self) -> Option<&Regions> {
        self.regions.as_ref()
    }

    /// The queens already placed, in reading order.
    pub fn fixed(&self) -> &[Square] {
        &self.fixed
    }

    /// The forbidden squares, in reading order.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let n = self.n;
        (0..n * n).map(move |index| Square { row: index / n, col: index % n })
    }

    /// `squares` in reading order and without repeats, unless one is off the board.
    pub(in crate::puzzle) fn set_of(
        &self,
        field: &'static str,
        squares: &[Square],
    ) -> Result<Vec<Square>, PuzzleError> {
        ensure_on_board(self.n, field, squares.iter().copied())?;
        Ok(squares.iter().copied().collect::<BTreeSet<_>>().into_iter().collect())
    }

    /// Each pair of `queens`, a set of squares on the board, that breaks a rule.
    pub(in crate::puzzle) fn conflicts(&self, queens: &[Square]) -> impl Iterator<Item = Conflict> {
        const KINDS: [ConflictKind; 3] =
            [ConflictKind::Row, ConflictKind::Column, ConflictKind::Region];
        let kinds = if self.regions.is_some() { 3 } else { 2 };
        let units = move |square: Square| {
            let region = self.regions().map_or(0, |regions| regions.region_of(square));
            [square.row as usize, square.col as usize, region]
        };
        let mut held = [[0; MAX_CLASSIC_N as usize]; 3];
        for &queen in queens {
            held.iter_mut().zip(units(queen)).for_each(|(held, unit)| held[unit] += 1);
        }
        let pairs = (0..queens.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        pairs.map(|(a, b)| [queens[a], queens[b]]).filter_map(move |squares @ [a, b]| {
            let (of_a, of_b) = (units(a), units(b));
            let overfull =
                (0..kinds).find(|&k| of_a[k] == of_b[k] && held[k][of_a[k]] > self.stars);
            let (rows, cols) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
            let attack = match self.regions {
                Some(_) => (rows.max(cols) == 1).then_some(ConflictKind::Touch),
                None => (rows == cols).then_some(ConflictKind::Diagonal),
            };
            Some(Conflict { squares, kind: overfull.map(|k| KINDS[k]).or(attack)? })
        })
    }
}
