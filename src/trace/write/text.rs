//! A trace drawn as a tree, for a terminal.

use std::io::{self, Write};

use super::pruned::{PrunedBranch, pruned_branches};
use crate::trace::event::{Event, EventKind};
use crate::trace::page::Page;

/// After this many levels the indentation starts again, behind the number of levels left out.
/// A deep tree then fits a terminal, and its text grows with its events and not with their square.
const MAX_INDENT: usize = 24;

const TRUNK: &str = "│  ";

/// Draws the events one to a line, under the call that each belongs to, and then `caption`.
///
/// A call's return is its last branch, so a line never depends on events outside the window.
pub(super) fn write(page: &Page, caption: &[String], out: &mut impl Write) -> io::Result<()> {
    let mut tree = Tree { page, out, trunks: TRUNK.repeat(MAX_INDENT) };
    let mut events = page.events().peekable();
    while let Some(event) = events.next() {
        match event.kind {
            EventKind::Call { function, args, repeats, .. } => {
                tree.branch(event.depth, "├─ ")?;
                write!(tree.out, "{function}({args})")?;
                let at_once = events.next_if(|next| matches!(next.kind, EventKind::Return { .. }));
                at_once.iter().try_for_each(|end| tree.result(" → ", end))?;
                if repeats.is_some() {
                    tree.out.write_all(b"  [repeat]")?;
                }
                tree.data(&event)?;
                at_once.iter().try_for_each(|end| tree.way_back(end))?;
            }
            EventKind::Step { action, locals } => {
                tree.branch(event.depth + 1, TRUNK)?;
                write!(tree.out, "{action}{}{locals}", if locals.is_empty() { "" } else { " " })?;
                tree.data(&event)?;
                for branch in pruned_branches(action, locals) {
                    tree.pruned(event.depth + 1, &branch)?;
                }
            }
            EventKind::Return { .. } => {
                tree.branch(event.depth + 1, "└─ ")?;
                tree.out.write_all(b"return")?;
                tree.result(" ", &event)?;
                tree.way_back(&event)?;
            }
        }
        tree.out.write_all(b"\n")?;
    }
    if !page.entries.is_empty() {
        out.write_all(b"\n")?;
    }
    caption.iter().try_for_each(|line| writeln!(out, "{line}"))
}

struct Tree<'a, W> {
    page: &'a Page,
    out: &'a mut W,
    trunks: String,
}

impl<W: Write> Tree<'_, W> {
    fn pieces<const N: usize>(&mut self, pieces: [&str; N]) -> io::Result<()> {
        pieces.into_iter().try_for_each(|piece| self.out.write_all(piece.as_bytes()))
    }

    fn branch(&mut self, level: usize, joint: &str) -> io::Result<()> {
        let Some(trunks) = level.checked_sub(1) else { return Ok(()) };
        let shown = trunks % MAX_INDENT;
        if shown < trunks {
            write!(self.out, "[+{}] ", trunks - shown)?;
        }
        self.out.write_all(&self.trunks.as_bytes()[..shown * TRUNK.len()])?;
        self.pieces([joint])
    }

    fn result(&mut self, lead: &str, end: &Event) -> io::Result<()> {
        match end.kind {
            EventKind::Return { value } if !value.is_null() => self.pieces([lead, value.plain()]),
            _ => Ok(()),
        }
    }

    fn data(&mut self, event: &Event) -> io::Result<()> {
        if event.data.is_empty() { Ok(()) } else { write!(self.out, "  [{}]", event.data) }
    }

    fn way_back(&mut self, end: &Event) -> io::Result<()> {
        self.data(end)?;
        let Some(line) = end.returns_to else { return Ok(()) };
        self.pieces(["  [back to ", self.page.source.statement(line), "]"])
    }

    fn pruned(&mut self, level: usize, branch: &PrunedBranch) -> io::Result<()> {
        self.pieces(["\n"])?;
        self.branch(level, "├╳ ")?;
        self.pieces(["move=", &branch.moves])?;
        if let Some(subtree) = &branch.subtree {
            write!(self.out, ", node={subtree}")?;
        }
        self.pieces(["  [pruned]"])
    }
}
