//! A board as a picture.

use std::fmt::{self, Display, Formatter, from_fn};

use super::palette::{TEXTURES, paints};
use super::picture::{Mark, Picture};
use crate::puzzle::model::Regions;
use crate::queens::Square;

/// The side of a square. The symbols below are drawn for it.
const SIDE: u32 = 40;
/// Room for the numbers of the rows and columns.
const MARGIN: u32 = 20;
const INK: &str = "#1c1c28";
const STEP_INK: &str = "#1238c8";
const WRONG_INK: &str = "#b00020";

const SYMBOLS: &str = r#"<path id="queen" d="M10 27L8 14l7 6l5-9l5 9l7-6l-2 13zM10 29h20v3H10z"/>
<path id="cross" d="M15 15l10 10m0-10L15 25" fill="none" stroke-width="2" stroke-linecap="round"/>
<path id="blocked" d="M0 0h40v40H0z" opacity=".7"/>
<path id="ring" d="M3.5 3.5h33v33h-33z" fill="none" stroke-width="2.5"/>"#;

impl Picture<'_> {
    /// A standalone SVG image. Each region has a border, a paint of its own, and its label.
    pub fn svg(&self) -> impl Display {
        from_fn(|f| {
            let (n, board) = (self.puzzle.n(), self.puzzle.n() * SIDE);
            let size = board + 2 * MARGIN;
            writeln!(
                f,
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" viewBox="-{MARGIN} -{MARGIN} {size} {size}" font-family="sans-serif" font-size="10" role="img">
<title>A queens puzzle of {n} by {n} squares</title>
<rect x="-{MARGIN}" y="-{MARGIN}" width="{size}" height="{size}" fill="white"/>"#
            )?;
            match self.puzzle.regions() {
                Some(regions) => self.regions(f, regions)?,
                None => {
                    let dark =
                        self.puzzle.squares().filter(|square| (square.row + square.col) % 2 == 1);
                    writeln!(f, r##"<path d="{}" fill="#dddddd"/>"##, tiles(dark))?;
                }
            }
            for line in 0..n {
                let (edge, middle) = (line * SIDE, line * SIDE + SIDE / 2);
                writeln!(
                    f,
                    r#"<path d="M{edge} 0v{board}M0 {edge}h{board}" stroke="{INK}" opacity=".25"/><g text-anchor="middle"><text x="{middle}" y="-6">{line}</text><text x="-11" y="{middle}" dy="4">{line}</text></g>"#
                )?;
            }
            self.marks(f)?;
            writeln!(
                f,
                r#"<rect width="{board}" height="{board}" fill="none" stroke="{INK}" stroke-width="3"/></svg>"#
            )
        })
    }

    fn regions(&self, f: &mut Formatter, regions: &Regions) -> fmt::Result {
        for (index, path) in TEXTURES.iter().enumerate() {
            writeln!(
                f,
                r#"<pattern id="texture{index}" width="10" height="10" patternUnits="userSpaceOnUse"><path d="{path}" stroke="{INK}" stroke-width="1.5" stroke-linecap="round" opacity=".22"/></pattern>"#
            )?;
        }
        for (region, (paint, label)) in paints(regions).iter().zip(regions.labels()).enumerate() {
            let squares =
                || self.puzzle.squares().filter(|&square| regions.region_of(square) == region);
            let area = tiles(squares());
            writeln!(f, r#"<path d="{area}" fill="{}"/>"#, paint.colour)?;
            if let Some(texture) = paint.texture {
                writeln!(f, r#"<path d="{area}" fill="url(#texture{texture})"/>"#)?;
            }
            let (x, y) = squares().next().map_or((0, 0), corner);
            // A viewport of its own clips a long label to its square.
            writeln!(
                f,
                r#"<svg x="{x}" y="{y}" width="{SIDE}" height="{SIDE}"><text x="3" y="11" font-size="9">{}</text></svg>"#,
                html_escape::encode_text(label)
            )?;
        }
        write!(f, r#"<path stroke="{INK}" stroke-width="2.5" stroke-linecap="round" d=""#)?;
        for [before, square] in regions.borders() {
            let (x, y) = corner(square);
            write!(f, "M{x} {y}{}{SIDE}", if before.row == square.row { 'v' } else { 'h' })?;
        }
        writeln!(f, r#""/>"#)
    }

    fn marks(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "<defs>{SYMBOLS}</defs>")?;
        for square in self.puzzle.squares() {
            let (x, y) = corner(square);
            let mut draw = |symbol: &str, ink: &str| {
                writeln!(
                    f,
                    r##"<use href="#{symbol}" x="{x}" y="{y}" fill="{ink}" stroke="{ink}"/>"##
                )
            };
            match self.mark(square) {
                Mark::Open => {}
                Mark::Blocked => draw("blocked", INK)?,
                Mark::Queen => draw("queen", INK)?,
                Mark::Cross => draw("cross", INK)?,
                Mark::NewQueen => draw("queen", STEP_INK)?,
                Mark::NewCross => draw("cross", STEP_INK)?,
            }
            if self.mistakes.contains(&square) {
                draw("ring", WRONG_INK)?;
            } else if self.step.is_some_and(|step| step.because.contains(&square)) {
                draw("ring", STEP_INK)?;
            }
        }
        Ok(())
    }
}

fn corner(square: Square) -> (u32, u32) {
    (square.col * SIDE, square.row * SIDE)
}

/// The path that covers `squares`.
fn tiles(squares: impl Iterator<Item = Square>) -> String {
    squares.map(corner).map(|(x, y)| format!("M{x} {y}h{SIDE}v{SIDE}H{x}z")).collect()
}
