//! A drawing as one string, which is never longer than the input that it came from.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};

use super::grid::DrawingError;

/// These end an array's items, and the cells of a nested array. They are ASCII's own separators.
pub const ITEM_END: char = '\x1e';
pub const CELL_END: char = '\x1f';

/// A cell in a box-drawn frame takes 6 bytes, and the rule below it 12.
const BYTES_PER_CELL: usize = 20;

/// The longest drawing of a board with sides of `max_side`. Labels and a frame add two to each.
pub const fn max_bytes(max_side: usize) -> usize {
    (max_side + 2).pow(2) * BYTES_PER_CELL
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Text,
    /// An array of rows, or of cells.
    Items,
    /// An array of arrays of cells.
    Table,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub text: String,
    pub form: Form,
    pub max_side: usize,
}

impl Source {
    pub fn new(form: Form, max_side: usize) -> Self {
        Self { text: String::new(), form, max_side }
    }

    pub fn from_text(text: &str, max_side: usize) -> Result<Self, DrawingError> {
        let mut source = Self::new(Form::Text, max_side);
        source.push(text, None).map(|()| source)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        input: D,
        max_side: usize,
    ) -> Result<Self, D::Error> {
        let mut source = Self::new(Form::Text, max_side);
        input.deserialize_str(Part { source: &mut source, end: None })?;
        source.text.shrink_to_fit();
        Ok(source)
    }

    /// Appends `text` with one kind of line end and of bar, and without invisible characters.
    pub fn push(&mut self, text: &str, end: Option<char>) -> Result<(), DrawingError> {
        if self.text.len() + text.len() > max_bytes(self.max_side) {
            return Err(DrawingError::too_large(self.max_side));
        }
        self.text.reserve(text.len());
        let mut symbols = text.chars().peekable();
        while let Some(symbol) = symbols.next() {
            self.text.push(match symbol {
                // A byte-order mark, a zero-width space, and the parts of an emoji that only style it.
                '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => continue,
                '\\' if symbols.next_if(|next| matches!(next, 'n' | 'r')).is_some() => '\n',
                '\r' => '\n',
                '│' | '┃' | '║' | '¦' | '｜' => '|',
                ITEM_END | CELL_END => '?',
                other => other,
            });
        }
        self.text.extend(end);
        Ok(())
    }
}

/// Appends a drawing, or an item or a cell of it, which `end` then follows.
struct Part<'s> {
    source: &'s mut Source,
    end: Option<char>,
}

impl Part<'_> {
    /// Notes what the outer array holds, which must be the same throughout.
    fn expect<E: Error>(&mut self, form: Form) -> Result<(), E> {
        if self.source.form != form && !self.source.text.is_empty() {
            return Err(E::custom("mixes arrays with other items; write every row the same way"));
        }
        self.source.form = form;
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Part<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Part<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("rows as text, or an array of rows or of cells")
    }

    fn visit_str<E: Error>(mut self, text: &str) -> Result<(), E> {
        if self.end == Some(ITEM_END) {
            self.expect(Form::Items)?;
        }
        self.source.push(text, self.end).map_err(E::custom)
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.visit_str("")
    }

    fn visit_bool<E: Error>(self, switch: bool) -> Result<(), E> {
        self.visit_str(if switch { "true" } else { "false" })
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        self.visit_str(itoa::Buffer::new().format(number))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<(), E> {
        self.visit_str(itoa::Buffer::new().format(number))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        match number as i32 {
            whole if f64::from(whole) == number => self.visit_i64(whole.into()),
            _ => Err(E::custom(format!("{number:?} is not a cell"))),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        let end = match self.end {
            None => self.expect(Form::Items).map(|()| ITEM_END),
            Some(ITEM_END) => self.expect(Form::Table).map(|()| CELL_END),
            Some(_) => {
                Err(Error::custom("is nested too deeply; give an array of rows or of cells"))
            }
        }?;
        while items.next_element_seed(Part { source: self.source, end: Some(end) })?.is_some() {}
        self.source.push("", self.end).map_err(Error::custom)
    }
}
