//! Connected regions around a planted solution, and the edits that keep them so.

use crate::puzzle::engine::{Bits, Kind, Layout};
use crate::random::Rng;

/// A region grows at a rate from 1 up to this, squared, so that sizes vary.
const MAX_RATE: usize = 6;

/// Squares that change hands.
#[derive(Clone, Copy)]
pub struct Transfer<const W: usize> {
    pub squares: Bits<W>,
    pub from: usize,
    pub to: usize,
}

/// Each region is connected, and holds its share of `solution`.
pub struct Map<const W: usize> {
    pub layout: Layout<W>,
    pub solution: Bits<W>,
    /// By square, those that share a side with it.
    sides: Vec<Bits<W>>,
}

impl<const W: usize> Map<W> {
    /// Grows regions from the queens of `solution`, unless one of them gets walled in.
    pub fn grow(layout: Layout<W>, solution: Bits<W>, rng: &mut Rng) -> Option<Self> {
        let lines = |square| {
            [Kind::Row, Kind::Column].map(|kind| layout.squares[layout.unit_of(square, kind)])
        };
        let sides = layout.board.into_iter().map(|square| {
            let [row, col] = lines(square);
            layout.cells[square].attacks & ((row | col) - (row & col))
        });
        let mut map = Self { sides: sides.collect(), layout, solution };

        let mut free = map.layout.board;
        let mut regions = Vec::new();
        while let Some(queen) = (solution & free).first() {
            let mut region = Bits::only(queen);
            for _ in 1..map.layout.stars {
                region |= map.path_to_queen(region, free - region, rng)?;
            }
            free -= region;
            regions.push((region, map.around(region), (1 + rng.below(MAX_RATE)).pow(2)));
        }
        // Every region takes one square before any takes a second.
        let mut first_turns = 0..regions.len();
        while !free.is_empty() {
            let rates =
                regions.iter().map(|&(_, edge, rate)| if edge.meets(free) { rate } else { 0 });
            let turn = first_turns.next().unwrap_or_else(|| weighted(rates, rng));
            let (region, edge, _) = &mut regions[turn];
            let square = pick(*edge & free, rng)?;
            region.insert(square);
            free.remove(square);
            *edge |= map.sides[square];
        }
        for (index, (region, ..)) in regions.into_iter().enumerate() {
            map.layout.assign(region, index);
        }
        Some(map)
    }

    pub fn region_of(&self, square: usize) -> usize {
        self.layout.unit_of(square, Kind::Region)
    }

    /// The transfer that gives `square` to the region that lies in a random direction from it,
    /// with the squares between and any that this cuts off. Queens never change hands.
    pub fn transfer(&self, square: usize, rng: &mut Rng) -> Option<Transfer<W>> {
        let from = self.region_of(square);
        let region = self.layout.squares[from];
        let outward = self.sides[square] - region;
        let next = pick(if outward.is_empty() { self.sides[square] } else { outward }, rng)?;
        let stride = next as isize - square as isize;
        let (mut corridor, mut end) = (Bits::EMPTY, square);
        while region.contains(end) {
            corridor.insert(end);
            let next = end.checked_add_signed(stride).filter(|&next| next < self.sides.len())?;
            end = self.sides[end].contains(next).then_some(next)?;
        }
        let queens = self.solution & region;
        let kept = self.reachable(Bits::only(queens.first()?), region - corridor);
        let squares = region - kept;
        (!(corridor | squares).meets(queens)).then(|| Transfer {
            squares,
            from,
            to: self.region_of(end),
        })
    }

    /// The squares that share a side with any of `squares`.
    fn around(&self, squares: Bits<W>) -> Bits<W> {
        squares.into_iter().map(|square| self.sides[square]).collect()
    }

    fn reachable(&self, start: Bits<W>, through: Bits<W>) -> Bits<W> {
        let (mut reached, mut front) = (start, start);
        while !front.is_empty() {
            front = (self.around(front) & through) - reached;
            reached |= front;
        }
        reached
    }

    /// A shortest path over `free` from `region` to another queen, that queen included.
    fn path_to_queen(&self, region: Bits<W>, mut free: Bits<W>, rng: &mut Rng) -> Option<Bits<W>> {
        let (mut fronts, mut front) = (Vec::new(), self.around(region) & free);
        while !front.is_empty() && !front.meets(self.solution) {
            fronts.push(front);
            free -= front;
            front = self.around(front) & free;
        }
        let mut square = pick(front & self.solution, rng)?;
        let mut path = Bits::only(square);
        for &front in fronts.iter().rev() {
            square = pick(self.sides[square] & front, rng)?;
            path.insert(square);
        }
        Some(path)
    }
}

/// A random one of `squares`.
pub fn pick<const W: usize>(squares: Bits<W>, rng: &mut Rng) -> Option<usize> {
    squares.into_iter().nth(rng.below(squares.len().max(1)))
}

/// A random index, with odds in proportion to `weights`.
fn weighted(weights: impl Iterator<Item = usize> + Clone, rng: &mut Rng) -> usize {
    let draw = rng.below(weights.clone().sum());
    let totals = weights.scan(0, |total, weight| {
        *total += weight;
        Some(*total)
    });
    totals.take_while(|&total| total <= draw).count()
}
