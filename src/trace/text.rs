//! A trace drawn as a tree, for a terminal.

use std::fmt::{self, Write};

use super::Event;
use super::event::Plain;

/// After this many levels the indentation starts again, behind the number of levels left out.
/// A deep tree then fits a terminal, and its text grows with its events and not with their square.
const MAX_INDENT: usize = 24;

/// Draws `events` one to a line, under the call that each belongs to, and then `caption`.
///
/// A call's return is its last branch, so a line never depends on events outside the window.
pub fn text(events: &[Event], caption: &[String]) -> String {
    let mut out = String::new();
    draw(events, caption, &mut out).expect("writing to a string cannot fail");
    out
}

fn draw(events: &[Event], caption: &[String], out: &mut String) -> fmt::Result {
    let mut events = events.iter().peekable();
    while let Some(event) = events.next() {
        match event {
            Event::Call { depth, function, args, repeats, .. } => {
                branch(out, *depth, "├─ ");
                write!(out, "{function}({args})")?;
                let at_once = events.next_if(|next| matches!(next, Event::Return { .. }));
                if let Some(Event::Return { value, .. }) = at_once
                    && !value.is_null()
                {
                    write!(out, " → {}", Plain(value))?;
                }
                if repeats.is_some() {
                    out.push_str("  [repeat]");
                }
            }
            Event::Step { depth, action, locals, .. } => {
                branch(out, depth + 1, "│  ");
                out.push_str(action);
                if !locals.0.is_empty() {
                    write!(out, " {locals}")?;
                }
            }
            Event::Return { depth, value, .. } => {
                branch(out, depth + 1, "└─ ");
                out.push_str("return");
                if !value.is_null() {
                    write!(out, " {}", Plain(value))?;
                }
            }
        }
        out.push('\n');
    }
    if !out.is_empty() {
        out.push('\n');
    }
    caption.iter().try_for_each(|line| writeln!(out, "{line}"))
}

fn branch(out: &mut String, level: usize, joint: &str) {
    if let Some(trunks) = level.checked_sub(1) {
        let folded = trunks - trunks % MAX_INDENT;
        if folded > 0 {
            out.push_str(&format!("[+{folded}] "));
        }
        out.extend(std::iter::repeat_n("│  ", trunks - folded));
        out.push_str(joint);
    }
}
