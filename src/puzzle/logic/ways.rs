//! The argument under most techniques: what all ways of fitting some queens in an area agree on.

use super::finding::Marks;
use crate::puzzle::engine::{Bits, Layout, MAX_UNITS, Position};

/// What follows from `area` holding exactly `queens` queens, or `None` if they do not fit.
///
/// That is the squares which every way uses, if there are any, and otherwise those of `suspects`
/// which every way rules out.
#[inline]
pub fn agreed<const W: usize>(
    position: &Position<W>,
    area: Bits<W>,
    queens: usize,
    suspects: Bits<W>,
) -> Option<Marks<W>> {
    let Position { layout, need, .. } = *position;
    let mut ways = Ways { layout, need, area, any: false, used: area, ruled_out: suspects };
    ways.extend(area, Bits::EMPTY, Bits::EMPTY, queens);
    ways.any.then(|| match ways.used.is_empty() {
        true => Marks::crossing(ways.ruled_out),
        false => Marks::placing(ways.used),
    })
}

struct Ways<'a, const W: usize> {
    layout: &'a Layout<W>,
    need: [u8; MAX_UNITS],
    area: Bits<W>,
    any: bool,
    /// By every way so far.
    used: Bits<W>,
    /// By every way so far.
    ruled_out: Bits<W>,
}

impl<const W: usize> Ways<'_, W> {
    /// Visits the ways that add `queens` squares of `free` to `chosen`, which rules out `taken`.
    fn extend(&mut self, mut free: Bits<W>, chosen: Bits<W>, taken: Bits<W>, queens: usize) {
        for square in free {
            // The rest of these ways could only agree with what is already agreed.
            if self.any && self.used.is_subset(chosen) && self.ruled_out.is_subset(taken) {
                return;
            }
            free.remove(square);
            let chosen = chosen | Bits::only(square);
            let taken = (taken | self.layout.ruled_out(square, &self.need)) - chosen;
            if queens == 1 {
                self.any = true;
                self.used &= chosen;
                self.ruled_out &= taken | (self.area - chosen);
            } else {
                let units = self.layout.cells[square].units.map(usize::from);
                units.into_iter().for_each(|unit| self.need[unit] -= 1);
                self.extend(free - taken, chosen, taken, queens - 1);
                units.into_iter().for_each(|unit| self.need[unit] += 1);
            }
        }
    }
}
