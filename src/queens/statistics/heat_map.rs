//! Counts by square, as a picture.

use std::fmt::{Display, from_fn};

use super::Squares;

/// The side of a square, and of the margin for the numbers of the rows and columns.
const SIDE: usize = 40;

/// A larger board is shrunk to this many pixels, and has no room for numbers.
const MAX_PIXELS: usize = 34 * SIDE;

const HEAT: &str = "#f26b21";

impl Squares {
    /// A standalone SVG heat map. A square's colour and label show its share of the solutions.
    ///
    /// Fixed and forced queens have them all, and would leave the rest pale. So the deepest colour
    /// goes to the next highest count as well.
    pub fn svg(&self) -> impl Display {
        from_fn(|f| {
            let (n, total) = (self.rows().len(), self.total());
            let (board, size) = (n * SIDE, (n + 2) * SIDE);
            let (pixels, has_numbers) = (size.min(MAX_PIXELS), size <= MAX_PIXELS);
            let hottest = self.rows().flatten().filter(|&&count| count < total).max();
            let hottest = hottest.map_or(1, |&count| count.max(1));
            writeln!(
                f,
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{pixels}" viewBox="-{SIDE} -{SIDE} {size} {size}" font-family="sans-serif" font-size="11" text-anchor="middle" role="img">
<title>Where the queens stand in the {total} solutions of a board of {n} by {n} squares</title>
<rect x="-{SIDE}" y="-{SIDE}" width="{size}" height="{size}" fill="white"/>"#
            )?;
            for (row, counts) in self.rows().enumerate() {
                for (col, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
                    let (x, y, heat) =
                        (col * SIDE, row * SIDE, (count as f64 / hottest as f64).min(1.0));
                    writeln!(
                        f,
                        r#"<rect x="{x}" y="{y}" width="{SIDE}" height="{SIDE}" fill="{HEAT}" fill-opacity="{heat:.3}"><title>{row}:{col}: {count}</title></rect>"#
                    )?;
                    if has_numbers {
                        let (x, y) = (x + SIDE / 2, y + SIDE / 2);
                        let percent = 100.0 * count as f64 / total as f64;
                        let places = usize::from(count < total);
                        writeln!(f, r#"<text x="{x}" y="{y}" dy="4">{percent:.places$}%</text>"#)?;
                    }
                }
            }
            for line in (0..n).filter(|_| has_numbers) {
                let (edge, middle) = (line * SIDE, line * SIDE + SIDE / 2);
                writeln!(
                    f,
                    r#"<path d="M{edge} 0v{board}M0 {edge}h{board}" stroke="black" opacity=".15"/><text x="{middle}" y="-8">{line}</text><text x="-14" y="{middle}" dy="4">{line}</text>"#
                )?;
            }
            writeln!(
                f,
                r#"<rect width="{board}" height="{board}" fill="none" stroke="black"/><text y="{board}" dy="24" text-anchor="start">Solutions: {total}</text></svg>"#
            )
        })
    }
}
