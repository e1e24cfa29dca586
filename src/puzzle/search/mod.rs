//! Backtracking, for what reasoning leaves open. It branches on the unit with the least slack for
//! the failures that it has caused (dom/wdeg).

mod memo;

use memo::Memo;

use super::engine::{Bits, Kind, MAX_UNITS, Meter, Position};
use super::logic::settle;
use super::model::Technique;
use crate::budget::{Budget, Stopped};
use crate::random::Rng;

/// After a branch this costly and without a solution, the harder techniques earn their price.
const FRUITLESS_TICKS: u64 = 256;
/// Past this many solutions, a count gains more from its memo than from a careful choice of unit.
const PLENTY: u128 = 10_000;
/// A cheaper branch is as quick to count again as to remember.
const MEMORABLE_TICKS: u64 = 16;

/// The first `limit` solutions that `position` leads to, or all if there are fewer.
pub fn up_to<const W: usize>(
    limit: usize,
    position: &Position<W>,
    meter: &mut Meter,
) -> Result<Vec<Bits<W>>, Stopped> {
    Ok(Search::new(meter, limit).run(position)?.kept)
}

/// A random one of the solutions that `position` leads to. The odds are not even.
pub fn random<const W: usize>(
    position: &Position<W>,
    meter: &mut Meter,
    rng: &mut Rng,
) -> Result<Option<Bits<W>>, Stopped> {
    Ok(Search { rng: Some(rng), ..Search::new(meter, 1) }.run(position)?.kept.pop())
}

/// The number of solutions that `position` leads to.
pub fn count<const W: usize>(position: &Position<W>, budget: &Budget) -> Result<u128, Stopped> {
    let meter = &mut Meter::new(budget);
    let search = Search { memo: Some(Memo::new(budget)), ..Search::new(meter, usize::MAX) };
    Ok(search.run(position)?.total)
}

struct Search<'a, 'b, const W: usize> {
    meter: &'a mut Meter<'b>,
    /// The search ends once it has kept this many solutions.
    limit: usize,
    kept: Vec<Bits<W>>,
    total: u128,
    /// With it, solutions are counted but not kept.
    memo: Option<Memo<'a, W>>,
    rng: Option<&'a mut Rng>,
    /// By unit, one more than the contradictions that it has been part of.
    weights: [u64; MAX_UNITS],
}

impl<'a, 'b, const W: usize> Search<'a, 'b, W> {
    fn new(meter: &'a mut Meter<'b>, limit: usize) -> Self {
        let weights = [1; MAX_UNITS];
        Self { meter, limit, kept: Vec::new(), total: 0, memo: None, rng: None, weights }
    }

    fn run(mut self, position: &Position<W>) -> Result<Self, Stopped> {
        self.descend(position.clone())?;
        Ok(self)
    }

    fn descend(&mut self, mut position: Position<W>) -> Result<(), Stopped> {
        let usual = match position.layout.stars {
            1 => Technique::LastSquares,
            _ => Technique::Crowding,
        };
        let mut hardest = usual;
        while self.kept.len() < self.limit {
            if let Some(contradiction) = settle(&mut position, hardest, self.meter, drop)? {
                contradiction.units.into_iter().for_each(|unit| self.weights[unit] += 1);
                break;
            }
            let Some(square) = self.branch(&position) else {
                self.total += 1;
                self.kept.extend(self.memo.is_none().then_some(position.queens));
                break;
            };
            let mut child = position.clone();
            child.place(square);
            let (total, ticks) = self.explore(child)?;
            position.cross(Bits::only(square));
            hardest =
                if total == 0 && ticks > FRUITLESS_TICKS { Technique::Leftover } else { usual };
        }
        Ok(())
    }

    /// Searches a branch unless its total is known. Returns that total, and the ticks that it took.
    fn explore(&mut self, branch: Position<W>) -> Result<(u128, u64), Stopped> {
        let key = self.memo.is_some().then(|| Memo::key(&branch));
        if let Some(known) = self.memo.as_ref().zip(key).and_then(|(memo, key)| memo.get(&key)) {
            self.total += known;
            return Ok((known, 0));
        }
        let before = (self.total, self.meter.ticks());
        self.descend(branch)?;
        let (total, ticks) = (self.total - before.0, self.meter.ticks() - before.1);
        if let Some((memo, key)) = self.memo.as_mut().zip(key)
            && ticks >= MEMORABLE_TICKS
        {
            memo.insert(key, total);
        }
        Ok((total, ticks))
    }

    /// The square to try next, unless the position is solved.
    fn branch(&mut self, position: &Position<W>) -> Option<usize> {
        let slack =
            |unit: usize| u64::from(position.left[unit] + 1 - u16::from(position.need[unit]));
        let tighter = |a: usize, b: usize| {
            if slack(b) * self.weights[a] < slack(a) * self.weights[b] { b } else { a }
        };
        // Where solutions abound, filling the rows in order makes the same positions recur.
        let unit = match self.total > PLENTY {
            true => position.unfilled_of(Kind::Row).next()?,
            false => position.unfilled.into_iter().reduce(tighter)?,
        };
        let index = self.rng.as_mut().map_or(0, |rng| rng.below(position.left[unit].into()));
        position.open_in(unit).into_iter().nth(index)
    }
}
