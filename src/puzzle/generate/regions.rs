//! Drawing regions that reasoning can solve.
//!
//! A random map is repaired against the solver: wherever the reasoning stalls, an undecided square
//! goes to a neighbouring region, and the edit stays if less is left undecided. Once the reasoning
//! reaches the end, further edits make it need more steps of the difficulty asked for.

use super::grade::Grade;
use super::map::{Map, Transfer, pick};
use crate::budget::Stopped;
use crate::puzzle::engine::{Bits, Kind, Layout, Meter, Position};
use crate::puzzle::model::{Difficulty, Puzzle, Regions};
use crate::random::Rng;

/// The edits without progress, for each square of the board, after which a draft is given up.
const PATIENCE: usize = 2;
/// One repair in this many may lose some ground, to get out of a local minimum.
const SETBACK_ODDS: usize = 8;

/// A puzzle on the lines of `layout` whose one solution is `solution`, unless this try fails.
pub fn draw<const W: usize>(
    layout: &Layout<W>,
    solution: Bits<W>,
    difficulty: Difficulty,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Option<Puzzle>, Stopped> {
    let Some(map) = Map::grow(layout.clone(), solution, rng) else { return Ok(None) };
    let mut draft = Draft { map, difficulty, rng, meter };
    Ok((draft.repair()? && draft.harden()? && draft.is_varied()).then(|| draft.puzzle()))
}

struct Draft<'a, 'b, const W: usize> {
    map: Map<W>,
    difficulty: Difficulty,
    rng: &'a mut Rng,
    meter: &'a mut Meter<'b>,
}

impl<const W: usize> Draft<'_, '_, W> {
    /// Edits the map until the direct techniques solve it. Says whether they do.
    fn repair(&mut self) -> Result<bool, Stopped> {
        let difficulty = self.difficulty.min(Difficulty::Hard);
        let mut grade = self.grade(difficulty)?;
        let (mut fewest, mut idle) = (usize::MAX, 0);
        while !grade.is_solved() && idle < PATIENCE * self.map.layout.board.len() {
            let square = self.undecided_square(grade.open);
            let setback = if self.rng.below(SETBACK_ODDS) == 0 { 2 * self.map.layout.n } else { 0 };
            let most = grade.open.len() + setback;
            grade = self.edit(square, difficulty, |new| new.open.len() <= most)?.unwrap_or(grade);
            idle = if grade.open.len() < fewest { 0 } else { idle + 1 };
            fewest = fewest.min(grade.open.len());
        }
        Ok(grade.is_solved())
    }

    /// Edits a solvable map until it needs enough steps of its difficulty. Says whether it needs any.
    fn harden(&mut self) -> Result<bool, Stopped> {
        let (board, difficulty) = (self.map.layout.board, self.difficulty);
        let wanted =
            (self.map.layout.n / 4).min(if difficulty == Difficulty::Expert { 2 } else { 4 });
        let mut top_steps = self.grade(difficulty)?.top_steps;
        for _ in 0..PATIENCE * board.len() {
            if top_steps >= wanted {
                break;
            }
            let square = self.rng.below(board.len());
            let keeps = |new: &Grade<W>| new.is_solved() && new.top_steps >= top_steps;
            top_steps =
                self.edit(square, difficulty, keeps)?.map_or(top_steps, |new| new.top_steps);
        }
        Ok(top_steps > 0)
    }

    /// A square of `open` without a queen. Regions that are nearly decided are likelier.
    fn undecided_square(&mut self, open: Bits<W>) -> usize {
        let spare = open - self.map.solution;
        let draws = (0..2).filter_map(|_| pick(spare, self.rng));
        let undecided =
            |&square: &usize| (self.map.layout.squares[self.map.region_of(square)] & open).len();
        draws.min_by_key(undecided).expect("reasoning cannot stall with only the solution left")
    }

    /// Gives `square` away, and keeps the edit if the map still looks good and its grade `passes`.
    fn edit(
        &mut self,
        square: usize,
        difficulty: Difficulty,
        passes: impl Fn(&Grade<W>) -> bool,
    ) -> Result<Option<Grade<W>>, Stopped> {
        self.meter.tick()?;
        let transfer = self.map.transfer(square, self.rng).filter(|it| self.keeps_looks(it));
        let Some(Transfer { squares, from, to }) = transfer else { return Ok(None) };
        self.map.layout.assign(squares, to);
        let grade = Some(self.grade(difficulty)?).filter(passes);
        if grade.is_none() {
            self.map.layout.assign(squares, from);
        }
        Ok(grade)
    }

    /// Left alone, repairs would make many tiny regions and one that covers the rest.
    fn keeps_looks(&self, transfer: &Transfer<W>) -> bool {
        let Layout { n, stars, squares, .. } = &self.map.layout;
        let moved = transfer.squares.len();
        let (before, grown) = (squares[transfer.from].len(), squares[transfer.to].len() + moved);
        let at_most = |size| self.sizes().filter(|&other| other <= size).count();
        let tiny = 2 * usize::from(*stars);
        let may_shrink = match before - moved {
            1 => self.difficulty == Difficulty::Easy && at_most(1) == 0,
            size => size > tiny || before <= tiny || at_most(tiny) < n.div_ceil(4),
        };
        may_shrink && grown <= (3 * n).max(n * n / 4)
    }

    /// Whether the regions come in several sizes.
    fn is_varied(&self) -> bool {
        let sizes: std::collections::BTreeSet<_> = self.sizes().collect();
        2 * sizes.len() > self.map.layout.n.min(12)
    }

    fn sizes(&self) -> impl Iterator<Item = usize> {
        Kind::Region.units(self.map.layout.n).map(|region| self.map.layout.squares[region].len())
    }

    fn grade(&mut self, difficulty: Difficulty) -> Result<Grade<W>, Stopped> {
        Grade::of(Position::new(&self.map.layout, self.map.layout.board), difficulty, self.meter)
    }

    /// The map with its regions lettered in reading order, which gives nothing away.
    fn puzzle(&self) -> Puzzle {
        let Layout { n, stars, squares, .. } = &self.map.layout;
        let letter = |square| {
            let first = squares[self.map.region_of(square)].first();
            let earlier = squares[..*n].iter().filter(|region| region.first() < first).count();
            &"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[earlier..=earlier]
        };
        let rows: Vec<Vec<_>> =
            (0..*n).map(|row| (row * n..(row + 1) * n).map(letter).collect()).collect();
        Regions::from_labels(&rows)
            .and_then(|regions| Puzzle::with_regions(regions, (*stars).into()))
            .expect("a map has as many regions as rows")
    }
}
