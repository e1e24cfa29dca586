//! A square map of regions, with the names that its author gave them.

use super::{MAX_LABEL_CHARS, MAX_REGIONS_N, PuzzleError};
use crate::queens::Square;

/// `n` rows of `n` squares, in `n` regions. A region need not be connected.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions {
    /// In order of first appearance.
    labels: Vec<String>,
    /// By square in reading order, an index into `labels`.
    indices: Vec<u8>,
}

impl Regions {
    /// The map in which squares with the same label share a region.
    pub fn from_labels<L: AsRef<str>>(rows: &[Vec<L>]) -> Result<Self, PuzzleError> {
        let n = rows.len();
        if !(1..=MAX_REGIONS_N as usize).contains(&n) {
            return Err(PuzzleError::RegionsSize(n));
        }
        if let Some(row) = rows.iter().position(|row| row.len() != n) {
            let length = rows[row].len();
            return Err(match rows.iter().all(|row| row.len() == length) {
                true => PuzzleError::NotSquare { rows: n, cols: length },
                false => PuzzleError::Ragged { row, length, n },
            });
        }
        let mut labels: Vec<String> = Vec::with_capacity(n);
        let mut indices = Vec::with_capacity(n * n);
        for (square, label) in rows.iter().flatten().map(L::as_ref).enumerate() {
            let index = labels.iter().position(|known| known == label).unwrap_or(labels.len());
            if index == labels.len() {
                if !is_printable(label) {
                    return Err(PuzzleError::Label(
                        ((square / n) as u32, (square % n) as u32).into(),
                    ));
                }
                labels.push(label.to_owned());
            }
            indices.push(index as u8);
        }
        if labels.len() != n {
            return Err(PuzzleError::RegionCount { n, labels });
        }
        Ok(Self { labels, indices })
    }

    /// The number of rows, of columns and of regions.
    pub fn n(&self) -> u32 {
        self.labels.len() as u32
    }

    /// The names of the regions, in reading order of their first squares.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    /// The region of `square`, as an index into [`Regions::labels`].
    pub fn region_of(&self, square: Square) -> usize {
        self.index_at((square.row * self.n() + square.col) as usize)
    }

    /// The label of each square, row by row.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        let label = |&index: &u8| self.labels[usize::from(index)].as_str();
        self.indices.chunks(self.labels.len()).map(move |row| row.iter().map(label))
    }

    /// The pairs of squares that share a side but not a region, each in reading order.
    pub(in crate::puzzle) fn borders(&self) -> impl Iterator<Item = [Square; 2]> {
        let n = self.n();
        let pairs = (1..n).flat_map(move |line| {
            (0..n).flat_map(move |at| [[(line - 1, at), (line, at)], [(at, line - 1), (at, line)]])
        });
        let pairs = pairs.map(|pair| pair.map(Square::from));
        pairs.filter(|&[a, b]| self.region_of(a) != self.region_of(b))
    }

    pub(in crate::puzzle) fn index_at(&self, square: usize) -> usize {
        self.indices[square].into()
    }
}

/// Whether `label` can go in a sentence or a picture. XML has no way to write U+FFFE or U+FFFF.
fn is_printable(label: &str) -> bool {
    !label.is_empty()
        && label.chars().nth(MAX_LABEL_CHARS).is_none()
        && !label.contains(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'))
}
