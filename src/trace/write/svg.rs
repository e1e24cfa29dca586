//! The tree of calls as an SVG picture. It has attributes and no style sheet, which slide
//! programs tend to drop.

use std::io::{self, Write};

use super::card::{Card, wrapped};
use super::graph::{Graph, Mark, Node, Subject, shortened};
use super::layout::{Place, lay_out};

// In pixels. A character of a 12-pixel monospaced font is a little over 7 wide.
const CHAR_WIDTH: f32 = 7.3;
const LINE_HEIGHT: u32 = 15;
const PADDING: u32 = 7;
const MARGIN: u32 = 16;
/// How far a MAX or a MIN node's narrow side is drawn in at each end.
const SLANT: u32 = 12;
/// Room for "MAX" and "MIN" on the left.
const LEVEL_NAME_WIDTH: u32 = 40;
const MIN_WIDTH: u32 = 400;
const MAX_CAPTION_WIDTH: u32 = 1000;
/// The last, upright stretch of an edge, which holds its label and its cross.
const DROP: u32 = 34;

const INK: &str = "#18181b";
const FAINT: &str = "#71717a";
const RED: &str = "#b91c1c";
const BOLD: &str = r#" font-weight="bold""#;

impl Graph<'_> {
    /// Writes the tree as a picture, with the summary under it.
    pub fn write_svg(&self, out: &mut impl Write) -> io::Result<()> {
        let mut places: Vec<_> = (0..self.nodes.len()).map(|index| self.measure(index)).collect();
        let (tree_width, tree_height) = lay_out(&mut places);
        let names_width = if self.has_max_and_min() { LEVEL_NAME_WIDTH } else { 0 };
        let inner_width = (names_width + tree_width).max(MIN_WIDTH);
        for place in &mut places {
            place.x += names_width + (inner_width - names_width - tree_width) / 2;
        }
        let caption = self.caption_lines(inner_width.min(MAX_CAPTION_WIDTH));
        let caption_top = tree_height + MARGIN;
        let width = inner_width + 2 * MARGIN;
        let height = caption_top + caption.len() as u32 * LINE_HEIGHT + 2 * MARGIN;
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="12">
<title>The recursion tree</title>
<rect width="{width}" height="{height}" fill="white"/>
<g transform="translate({MARGIN} {MARGIN})" text-anchor="middle" fill="{INK}">"#
        )?;
        for (node, place) in self.nodes.iter().zip(&places) {
            place.parent.iter().try_for_each(|&parent| edge(node, &places[parent], place, out))?;
        }
        let mut named_levels = 0;
        for (index, (node, place)) in self.nodes.iter().zip(&places).enumerate() {
            let card = self.card(index);
            if place.parent.is_some() {
                edge_label(node, &card, place, out)?;
            }
            outline(node, self.player(index), place, out)?;
            contents(node, &card, place, out)?;
            if let Some(player) = self.player(index).filter(|_| place.level >= named_levels) {
                named_levels = place.level + 1;
                let (x, y) = (LEVEL_NAME_WIDTH / 3, place.y + place.height / 2 + 4);
                text(x, y, BOLD, player.name(), out)?;
            }
        }
        let style = format!(r#" text-anchor="start" fill="{FAINT}""#);
        for (row, line) in (1..).zip(&caption) {
            text(0, caption_top + row * LINE_HEIGHT, &style, line, out)?;
        }
        writeln!(out, "</g>\n</svg>")
    }

    fn card(&self, index: usize) -> Card {
        Card::of(&self.nodes[index], self.nodes.len() == 1)
    }

    fn measure(&self, index: usize) -> Place {
        let Card { edge, lines, result } = self.card(index);
        let rows = lines.iter().chain(&result);
        let widest = rows.clone().chain([&edge]).map(|line| width_of(line)).max().unwrap_or(0);
        let slants = self.player(index).map_or(0, |_| 2 * SLANT);
        Place {
            parent: self.nodes[index].parent,
            width: widest + 2 * PADDING + slants,
            height: rows.count().max(1) as u32 * LINE_HEIGHT + 2 * PADDING,
            ..Place::default()
        }
    }

    /// Whether values are all seen by one player, who moves at every other level.
    fn has_max_and_min(&self) -> bool {
        let first_call = self.nodes.iter().find_map(|node| match node.subject {
            Subject::Call { function, .. } => Some(function),
            _ => None,
        });
        matches!(first_call, Some("max_value" | "min_value"))
    }

    /// Who moves at a node of such a tree, unless it is a leaf.
    fn player(&self, index: usize) -> Option<Player> {
        let has_child = self.nodes.get(index + 1).is_some_and(|next| next.parent == Some(index));
        let is_max = self.nodes[index].depth.is_multiple_of(2);
        (has_child && self.has_max_and_min()).then_some(if is_max {
            Player::Max
        } else {
            Player::Min
        })
    }

    /// Short measures share lines. A sentence starts one of its own.
    fn caption_lines(&self, width: u32) -> Vec<String> {
        let chars = (width as f32 / CHAR_WIDTH) as usize;
        let (sentences, measures): (Vec<_>, Vec<_>) =
            self.caption.iter().partition(|line| line.matches(' ').count() > 1);
        let measures = measures.into_iter().map(|line| format!("{:.chars$};", shortened(line)));
        let sentences = sentences.into_iter().flat_map(|line| wrapped(line.split(' '), chars));
        wrapped(measures, chars).into_iter().chain(sentences).collect()
    }
}

#[derive(Clone, Copy)]
enum Player {
    Max,
    Min,
}

impl Player {
    fn name(self) -> &'static str {
        match self {
            Self::Max => "MAX",
            Self::Min => "MIN",
        }
    }
}

fn width_of(line: &str) -> u32 {
    (line.chars().count() as f32 * CHAR_WIDTH).ceil() as u32
}

fn stroke(node: &Node) -> String {
    let dashes = match node.subject {
        Subject::Call { .. } => "",
        Subject::Earlier { .. } => r#" stroke-dasharray="6 3""#,
        Subject::Pruned { .. } => r#" stroke-dasharray="2 3""#,
    };
    format!(r#"stroke="{FAINT}"{dashes}"#)
}

/// Edges run along under the parent and then drop, so that each has a stretch of its own to label.
fn edge(node: &Node, from: &Place, to: &Place, out: &mut impl Write) -> io::Result<()> {
    let (x, y, bend) = (from.x, from.y + from.height, to.y - DROP);
    writeln!(out, r#"<path d="M{x} {y}V{bend}H{}V{}" fill="none" {}/>"#, to.x, to.y, stroke(node))
}

fn edge_label(node: &Node, card: &Card, to: &Place, out: &mut impl Write) -> io::Result<()> {
    if !card.edge.is_empty() {
        let (width, y) = (width_of(&card.edge), to.y - DROP + 4);
        let x = to.x - width / 2;
        writeln!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="13" fill="white"/>"#)?;
        text(to.x, y + 11, "", &card.edge, out)?;
    }
    if let Subject::Pruned { is_cut_here: true, .. } = node.subject {
        let (x, y) = (to.x - 5, to.y - 14);
        writeln!(
            out,
            r#"<path d="M{x} {y}l10 10m0 -10l-10 10" stroke="{RED}" stroke-width="2"><title>pruned</title></path>"#
        )?;
    }
    Ok(())
}

/// MAX's nodes narrow upwards and MIN's downwards, as a textbook's triangles do.
fn outline(
    node: &Node,
    player: Option<Player>,
    at: &Place,
    out: &mut impl Write,
) -> io::Result<()> {
    let &Place { width, height, y, .. } = at;
    let (x, narrow) = (at.x - width / 2, width.saturating_sub(2 * SLANT));
    match player {
        None => write!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="6""#),
        Some(Player::Max) => {
            write!(out, r#"<path d="M{} {y}h{narrow}l{SLANT} {height}H{x}z""#, x + SLANT)
        }
        Some(Player::Min) => {
            write!(out, r#"<path d="M{x} {y}h{width}l-{SLANT} {height}h-{narrow}z""#)
        }
    }?;
    let plain =
        if matches!(node.subject, Subject::Call { .. }) { Mark::PLAIN_FILL } else { "white" };
    writeln!(out, r#" fill="{}" {}/>"#, node.mark.map_or(plain, Mark::fill), stroke(node))
}

fn contents(node: &Node, card: &Card, at: &Place, out: &mut impl Write) -> io::Result<()> {
    let is_pruned = matches!(node.subject, Subject::Pruned { .. });
    let style = if is_pruned { format!(r#" fill="{FAINT}""#) } else { String::new() };
    let lines = card.lines.iter().map(|line| (style.as_str(), line));
    let rows = lines.chain(card.result.iter().map(|result| (BOLD, result)));
    (1..).zip(rows).try_for_each(|(row, (style, line))| {
        text(at.x, at.y + PADDING + row * LINE_HEIGHT - 4, style, line, out)
    })
}

fn text(x: u32, y: u32, style: &str, line: &str, out: &mut impl Write) -> io::Result<()> {
    let escaped = html_escape::encode_text(line);
    writeln!(out, r#"<text x="{x}" y="{y}"{style}>{escaped}</text>"#)
}
