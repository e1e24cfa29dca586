//! A board as lines of text.

use std::fmt::{Display, from_fn};

use super::picture::{Mark, Picture};
use crate::queens::Square;

impl Picture<'_> {
    /// The regions' labels, and beside them the marks, if there are any.
    ///
    /// `Q` is a queen, `#` a blocked square, `-` a cross and `!` a mistake. A step's queens are
    /// `*`, and its crosses `x`.
    pub fn text(&self) -> impl Display {
        from_fn(|f| {
            let (n, regions) = (self.puzzle.n(), self.puzzle.regions());
            let labels = regions.map_or(&[][..], |regions| regions.labels());
            let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
            let is_bare = self.puzzle.squares().all(|square| self.mark(square) == Mark::Open);
            for row in 0..n {
                let squares = (0..n).map(|col| Square { row, col });
                let mut grids = Vec::new();
                if let Some(regions) = regions {
                    let label = |square| format!("{:width$}", labels[regions.region_of(square)]);
                    grids.push(squares.clone().map(label).collect::<Vec<_>>().join(" "));
                }
                if regions.is_none() || !is_bare {
                    grids.push(
                        squares.map(|square| self.symbol(square)).collect::<Vec<_>>().join(" "),
                    );
                }
                writeln!(f, "{}", grids.join("    ").trim_end())?;
            }
            Ok(())
        })
    }

    fn symbol(&self, square: Square) -> &'static str {
        match self.mark(square) {
            _ if self.mistakes.contains(&square) => "!",
            Mark::Open => ".",
            Mark::Blocked => "#",
            Mark::Queen => "Q",
            Mark::Cross => "-",
            Mark::NewQueen => "*",
            Mark::NewCross => "x",
        }
    }
}
