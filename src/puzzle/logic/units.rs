//! The techniques that look at one row, column or region.

use super::finding::{Finding, Marks};
use super::ways::agreed;
use crate::puzzle::engine::{Bits, Position, Units};
use crate::puzzle::model::Technique;

/// The unit has no more open squares than it needs queens.
#[inline]
pub fn last_squares<const W: usize>(position: &Position<W>, unit: usize) -> Option<Finding<W>> {
    if position.left[unit] > position.need[unit].into() {
        return None;
    }
    fit(position, Technique::LastSquares, unit, Bits::EMPTY)
}

/// The unit's queens must keep apart, which decides some of its own squares.
pub fn spacing<const W: usize>(position: &Position<W>, unit: usize) -> Option<Finding<W>> {
    if position.need[unit] == 1 {
        return None;
    }
    fit(position, Technique::Spacing, unit, position.open_in(unit))
}

/// A queen on some square outside the unit would leave it without room.
pub fn crowding<const W: usize>(position: &Position<W>, unit: usize) -> Option<Finding<W>> {
    fit(position, Technique::Crowding, unit, position.open - position.layout.squares[unit])
}

/// The unit's open squares lie in another unit, whose every queen it must supply.
pub fn confined<const W: usize>(position: &Position<W>, unit: usize) -> Option<Finding<W>> {
    let area = position.open_in(unit);
    let others = position.layout.cells[area.first()?].units.map(usize::from);
    others.into_iter().find_map(|other| {
        let around = position.open_in(other);
        if position.need[unit] != position.need[other] || !area.is_subset(around) {
            return None;
        }
        let marks = Some(Marks::crossing(around - area));
        let finding = Finding::about(position, Technique::Confined, Units::only(unit), marks)?;
        Some(Finding { within: Units::only(other), ..finding })
    })
}

#[inline]
fn fit<const W: usize>(
    position: &Position<W>,
    technique: Technique,
    unit: usize,
    suspects: Bits<W>,
) -> Option<Finding<W>> {
    let marks = agreed(position, position.open_in(unit), position.need[unit].into(), suspects);
    Finding::about(position, technique, Units::only(unit), marks)
}
