//! A trace as JSON. A page holds its values as JSON already, so this mostly copies.

use std::io::{self, Write};

use serde::Serialize;

use crate::trace::bindings::Bindings;
use crate::trace::event::{Event, EventKind};
use crate::trace::page::Page;

/// All that comes before the events.
#[derive(Serialize)]
struct Head<'a, Heading, Summary> {
    #[serde(flatten)]
    heading: Heading,
    summary: Summary,
    complete: bool,
    next_offset: Option<u64>,
    source: &'a [String],
}

pub(super) fn write(
    page: &Page,
    heading: impl Serialize,
    summary: impl Serialize,
    out: &mut impl Write,
) -> io::Result<()> {
    let (next_offset, source) = (page.next_offset(), page.source.lines());
    let head = Head { heading, summary, complete: next_offset.is_none(), next_offset, source };
    let head = serde_json::to_string(&head)?;
    member(out, head.strip_suffix('}').unwrap_or(&head), r#","events":["#)?;
    let mut writer = EventWriter { page, waiting: vec![None; page.source.lines().len()] };
    for (index, event) in page.events().enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        writer.write(&event, out)?;
    }
    out.write_all(b"]}")
}

struct EventWriter<'a> {
    page: &'a Page,
    /// For each line that has made a call, the members that point back at it.
    waiting: Vec<Option<String>>,
}

impl EventWriter<'_> {
    #[inline]
    fn write(&mut self, event: &Event, out: &mut impl Write) -> io::Result<()> {
        match event.kind {
            EventKind::Call { parent, function, args, repeats } => {
                number(out, r#"{"event":"call","id":"#, event.id)?;
                match parent {
                    Some(parent) => number(out, r#","parent":"#, parent)?,
                    None => out.write_all(br#","parent":null"#)?,
                }
                number(out, r#","depth":"#, event.depth)?;
                member(out, r#","function":""#, function)?;
                object(out, r#"","args":{"#, args)?;
                self.write_return_address(event, out)?;
                if let Some(first) = repeats {
                    number(out, r#","repeats":"#, first)?;
                }
            }
            EventKind::Step { action, locals } => {
                number(out, r#"{"event":"step","id":"#, event.id)?;
                member(out, r#","action":""#, action)?;
                object(out, r#"","locals":{"#, locals)?;
            }
            EventKind::Return { value } => {
                number(out, r#"{"event":"return","id":"#, event.id)?;
                member(out, r#","value":"#, value.json)?;
            }
        }
        if !event.data.is_empty() {
            object(out, r#","data":{"#, event.data)?;
        }
        number(out, r#","line":"#, event.line.index())?;
        out.write_all(b"}")
    }

    fn write_return_address(&mut self, event: &Event, out: &mut impl Write) -> io::Result<()> {
        let Some(line) = event.returns_to else { return Ok(()) };
        let members = self.waiting[line.index()].get_or_insert_with(|| {
            let statement = serde_json::Value::from(self.page.source.statement(line));
            format!(r#","returns_to":{statement},"returns_to_line":{}"#, line.index())
        });
        out.write_all(members.as_bytes())
    }
}

#[inline(always)]
fn member(out: &mut impl Write, opening: &str, json: &str) -> io::Result<()> {
    out.write_all(opening.as_bytes())?;
    out.write_all(json.as_bytes())
}

#[inline(always)]
fn number(out: &mut impl Write, opening: &str, number: impl itoa::Integer) -> io::Result<()> {
    member(out, opening, itoa::Buffer::new().format(number))
}

#[inline(always)]
fn object(out: &mut impl Write, opening: &str, bindings: Bindings) -> io::Result<()> {
    member(out, opening, bindings.members)?;
    out.write_all(b"}")
}
