//! Cutting from a chain the steps that its contradiction does not depend on.

use super::finding::Finding;
use crate::puzzle::engine::{Bits, Position};
use crate::puzzle::model::Technique;

/// The steps of `chain`, which runs from `start` to a contradiction, that the end depends on.
pub fn trim<const W: usize>(start: &Position<W>, chain: Vec<Finding<W>>) -> Vec<Finding<W>> {
    let layout = start.layout;
    let mut position = start.clone();
    let mut closed_by = Vec::with_capacity(chain.len());
    for finding in &chain {
        let open = position.open;
        finding.apply(&mut position);
        closed_by.push(open - position.open);
    }
    // Backwards from the end: the squares whose state some later step relies on.
    let mut relied_on = Bits::EMPTY;
    let mut kept = Vec::new();
    for (finding, closed) in chain.into_iter().zip(closed_by).rev() {
        let placed = finding.marks.map(|marks| marks.place);
        // With several stars a queen also counts towards units, wherever later steps look.
        let counts = layout.stars > 1 && placed.is_some_and(|placed| !placed.is_empty());
        let is_end = finding.is_contradiction() || finding.technique == Technique::Suppose;
        if is_end || counts || closed.meets(relied_on) {
            relied_on |= match finding.technique {
                Technique::LookAhead => layout.board,
                Technique::Leftover => layout.area(finding.units | finding.within),
                _ => layout.area(finding.units),
            };
            kept.push(finding);
        }
    }
    kept.reverse();
    kept
}
