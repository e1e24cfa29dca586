//! The techniques that count the queens in a band of neighbouring lines.

use super::finding::Finding;
use super::ways::agreed;
use crate::puzzle::engine::{Bits, Kind, PER_KIND, Position, Units};
use crate::puzzle::model::Technique;

/// Two lines fit in as many 2 x 2 blocks as they need queens, so each block holds one.
pub fn blocks<const W: usize>(position: &Position<W>) -> Option<Finding<W>> {
    let n = position.layout.n;
    for (along, across) in [(Kind::Row, Kind::Column), (Kind::Column, Kind::Row)] {
        for line in along.units(n - 1) {
            let pair = Units::only(line) | Units::only(line + 1);
            if !pair.is_subset(position.unfilled) {
                continue;
            }
            let found = cover(position, pair, across.units(n))
                .or_else(|| cover(position, pair, across.units(n).rev()));
            if found.is_some() {
                return found;
            }
        }
    }
    None
}

/// Covers `pair` greedily along `crossing`, which takes the fewest blocks possible.
fn cover<const W: usize>(
    position: &Position<W>,
    pair: Units,
    mut crossing: impl Iterator<Item = usize>,
) -> Option<Finding<W>> {
    let (strip, need) = (position.layout.area(pair) & position.open, position.need_of(pair));
    let slice = |line: usize| position.layout.squares[line] & strip;
    let (mut blocks, mut count) = ([Bits::EMPTY; 6], 0);
    while let Some(start) = crossing.find(|&line| !slice(line).is_empty()) {
        *blocks[..need].get_mut(count)? = slice(start) | crossing.next().map_or(Bits::EMPTY, slice);
        count += 1;
    }
    if count < need {
        return Finding::about(position, Technique::Blocks, pair, None);
    }
    blocks[..count].iter().find_map(|&area| {
        let marks = agreed(position, area, 1, position.open);
        Some(Finding {
            area,
            queens: 1,
            ..Finding::about(position, Technique::Blocks, pair, marks)?
        })
    })
}

/// A band less the regions inside it, or the regions that meet a band less that band, leaves a
/// few queens for known squares. Narrow bands come first.
pub fn leftover<const W: usize>(position: &Position<W>) -> Option<Finding<W>> {
    let mut sides = [Kind::Row, Kind::Column].map(|kind| Bands::new(position, kind));
    let widest = sides[0].bands.len().max(sides[1].bands.len());
    (1..widest).find_map(|_| sides.iter_mut().find_map(|side| side.widen(position)))
}

/// Some units of one kind, with the open squares and the need that they have between them.
#[derive(Clone, Copy)]
struct Span<const W: usize> {
    units: Units,
    area: Bits<W>,
    need: usize,
}

impl<const W: usize> Span<W> {
    const EMPTY: Self = Self { units: Units::EMPTY, area: Bits::EMPTY, need: 0 };

    fn of(position: &Position<W>, unit: usize) -> Self {
        let need = position.need[unit].into();
        Self { units: Units::only(unit), area: position.open_in(unit), need }
    }

    fn and(self, other: Self) -> Self {
        let need = self.need + other.need;
        Self { units: self.units | other.units, area: self.area | other.area, need }
    }
}

/// All bands of one width, of rows or of columns. Filled lines do not count.
struct Bands<const W: usize> {
    width: usize,
    /// The unfilled lines, each with the regions that it meets.
    lines: Vec<(Span<W>, Bits<1>)>,
    /// By line, the regions that meet an earlier line, and those that meet a later one.
    beyond: [(Bits<1>, Bits<1>); PER_KIND],
    /// By first line, the band and the regions that it meets.
    bands: Vec<(Span<W>, Bits<1>)>,
}

impl<const W: usize> Bands<W> {
    fn new(position: &Position<W>, kind: Kind) -> Self {
        let region_of = |square| position.layout.unit_of(square, Kind::Region);
        let spans = position.unfilled_of(kind).map(|line| Span::of(position, line));
        let lines: Vec<(_, Bits<1>)> =
            spans.map(|line| (line, line.area.into_iter().map(region_of).collect())).collect();
        let mut beyond = [(Bits::EMPTY, Bits::EMPTY); PER_KIND];
        for (line, back) in (1..lines.len()).zip((1..lines.len()).rev()) {
            beyond[line].0 = beyond[line - 1].0 | lines[line - 1].1;
            beyond[back - 1].1 = beyond[back].1 | lines[back].1;
        }
        Self { width: 0, bands: vec![(Span::EMPTY, Bits::EMPTY); lines.len()], lines, beyond }
    }

    /// Adds a line to each band, and returns the first finding among them.
    fn widen(&mut self, position: &Position<W>) -> Option<Finding<W>> {
        self.width += 1;
        let added = self.lines.iter().enumerate().skip(self.width - 1);
        for ((first, (band, met)), (last, line)) in self.bands.iter_mut().enumerate().zip(added) {
            (*band, *met) = (band.and(line.0), *met | line.1);
            let inside = *met - self.beyond[first].0 - self.beyond[last].1;
            let span = |regions: Bits<1>| {
                regions
                    .into_iter()
                    .map(|unit| Span::of(position, unit))
                    .fold(Span::EMPTY, Span::and)
            };
            let found = difference(position, span(inside), *band)
                .or_else(|| difference(position, *band, span(*met)));
            if found.is_some() {
                return found;
            }
        }
        None
    }
}

/// What follows for the squares of `outer` that are not in `inner`, if they hold few queens.
fn difference<const W: usize>(
    position: &Position<W>,
    inner: Span<W>,
    outer: Span<W>,
) -> Option<Finding<W>> {
    let queens = outer.need.checked_sub(inner.need)?;
    if inner.need == 0 || !(1..=position.layout.stars.into()).contains(&queens) {
        return None;
    }
    let area = outer.area - inner.area;
    let marks = agreed(position, area, queens, position.open);
    let finding = Finding::about(position, Technique::Leftover, inner.units, marks)?;
    Some(Finding { within: outer.units, area, queens, ..finding })
}
