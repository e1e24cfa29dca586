//! What a technique has noticed.

use crate::puzzle::engine::{Bits, Position, Units};
use crate::puzzle::model::Technique;

/// Queens to place and squares to cross out.
#[derive(Clone, Copy, Debug)]
pub struct Marks<const W: usize> {
    pub place: Bits<W>,
    pub cross: Bits<W>,
}

impl<const W: usize> Marks<W> {
    pub fn placing(place: Bits<W>) -> Self {
        Self { place, cross: Bits::EMPTY }
    }

    pub fn crossing(cross: Bits<W>) -> Self {
        Self { place: Bits::EMPTY, cross }
    }
}

/// A step, in the engine's terms. Its fields mean what those of a `Step` do.
#[derive(Clone, Debug)]
pub struct Finding<const W: usize> {
    pub technique: Technique,
    pub units: Units,
    pub within: Units,
    /// The open squares that the argument is about.
    pub area: Bits<W>,
    /// The queens that `area` must hold.
    pub queens: usize,
    /// What follows, or `None` if the position is impossible.
    pub marks: Option<Marks<W>>,
    pub chain: Vec<Self>,
}

impl<const W: usize> Finding<W> {
    /// A finding about the open squares of `units`, unless it has nothing to say.
    #[inline]
    pub fn about(
        position: &Position<W>,
        technique: Technique,
        units: Units,
        marks: Option<Marks<W>>,
    ) -> Option<Self> {
        if marks.is_some_and(|marks| (marks.place | marks.cross).is_empty()) {
            return None;
        }
        let (area, queens) = (position.layout.area(units) & position.open, position.need_of(units));
        Some(Self {
            technique,
            units,
            within: Units::EMPTY,
            area,
            queens,
            marks,
            chain: Vec::new(),
        })
    }

    /// The trial queen that opens a chain.
    pub fn suppose(square: usize) -> Self {
        Self::bare(Technique::Suppose, Marks::placing(Bits::only(square)), Vec::new())
    }

    /// Crosses out `square`, because `chain` leads from a queen there to a contradiction.
    pub fn look_ahead(square: usize, chain: Vec<Self>) -> Self {
        Self::bare(Technique::LookAhead, Marks::crossing(Bits::only(square)), chain)
    }

    fn bare(technique: Technique, marks: Marks<W>, chain: Vec<Self>) -> Self {
        let (units, within) = (Units::EMPTY, Units::EMPTY);
        Self { technique, units, within, area: Bits::EMPTY, queens: 0, marks: Some(marks), chain }
    }

    pub fn is_contradiction(&self) -> bool {
        self.marks.is_none()
    }

    #[inline]
    pub fn apply(&self, position: &mut Position<W>) {
        if let Some(Marks { place, cross }) = self.marks {
            position.mark(place, cross);
        }
    }
}
