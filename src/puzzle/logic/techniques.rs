//! The techniques that need no trial queen, in the order in which a person tries them.

use super::finding::Finding;
use super::{bands, groups, units};
use crate::budget::Stopped;
use crate::puzzle::engine::{Meter, Position, Watcher};
use crate::puzzle::model::Technique;

/// The easiest finding, by techniques up to `hardest`.
#[inline]
pub fn easiest<const W: usize>(
    position: &mut Position<W>,
    hardest: Technique,
) -> Option<Finding<W>> {
    let (has_regions, has_several) = (position.layout.has_regions, position.layout.stars > 1);
    Technique::DIRECT.into_iter().take_while(|&technique| technique <= hardest).find_map(
        |technique| match technique {
            Technique::LastSquares => position.watch(Watcher::LastSquares, units::last_squares),
            Technique::Spacing if has_several => position.watch(Watcher::Spacing, units::spacing),
            Technique::Confined if has_regions => {
                position.watch(Watcher::Confined, units::confined)
            }
            Technique::Crowding => position.watch(Watcher::Crowding, units::crowding),
            Technique::Group => groups::smallest_group(position),
            Technique::Blocks if has_several => bands::blocks(position),
            Technique::Leftover if has_regions => bands::leftover(position),
            _ => None,
        },
    )
}

/// Applies the techniques up to `hardest` until none is left, showing each finding to `observe`.
/// Returns the contradiction, if it meets one.
#[inline]
pub fn settle<const W: usize>(
    position: &mut Position<W>,
    hardest: Technique,
    meter: &mut Meter,
    mut observe: impl FnMut(Finding<W>),
) -> Result<Option<Finding<W>>, Stopped> {
    while !position.is_solved() {
        meter.tick()?;
        let Some(finding) = easiest(position, hardest) else { break };
        if finding.is_contradiction() {
            return Ok(Some(finding));
        }
        finding.apply(position);
        observe(finding);
    }
    Ok(None)
}

/// The simplest contradiction that shows at once, by techniques up to `hardest`.
pub fn dead_end<const W: usize>(position: &Position<W>, hardest: Technique) -> Option<Finding<W>> {
    let in_units = position.unfilled.into_iter().filter_map(|unit| {
        let finding =
            units::last_squares(position, unit).or_else(|| units::spacing(position, unit));
        finding.filter(Finding::is_contradiction)
    });
    in_units.min_by_key(|finding| finding.area.len()).or_else(|| {
        let group = (hardest >= Technique::Group).then(|| groups::smallest_group(position))?;
        group.filter(Finding::is_contradiction)
    })
}
