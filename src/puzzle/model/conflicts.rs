//! Two queens that break a rule.

use std::fmt;

use serde::Serialize;

use crate::queens::Square;

/// The rule that two queens break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema), schema(as = PuzzleConflictKind))]
#[serde(rename_all = "lowercase")]
pub enum ConflictKind {
    /// Their row has too many queens.
    Row,
    /// Their column has too many queens.
    Column,
    /// Their region has too many queens.
    Region,
    /// They touch, at a side or a corner.
    Touch,
    /// They share a diagonal, by classic rules.
    Diagonal,
}

/// Two queens that break a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema), schema(as = PuzzleConflict))]
pub struct Conflict {
    /// Both queens, in reading order.
    #[cfg_attr(feature = "service", schema(min_items = 2, max_items = 2))]
    pub squares: [Square; 2],
    /// The first rule that they break.
    pub kind: ConflictKind,
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fault = match self.kind {
            ConflictKind::Row => "are in a row with too many queens",
            ConflictKind::Column => "are in a column with too many queens",
            ConflictKind::Region => "are in a region with too many queens",
            ConflictKind::Touch => "touch",
            ConflictKind::Diagonal => "attack each other along a diagonal",
        };
        write!(f, "the queens on {} and {} {fault}", self.squares[0], self.squares[1])
    }
}
