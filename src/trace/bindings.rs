//! Named values. They are kept as JSON text, which is compact and is what most readers want.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// Takes the named values of one event.
#[derive(Debug)]
pub struct Setter<'a> {
    json: &'a mut Vec<u8>,
    start: usize,
}

impl<'a> Setter<'a> {
    pub(super) fn appending_to(json: &'a mut Vec<u8>) -> Self {
        Self { start: json.len(), json }
    }

    /// Adds a value. `name` is an identifier.
    #[must_use]
    pub fn set(self, name: &'static str, value: impl Serialize) -> Self {
        debug_assert!(name.bytes().all(|byte| byte == b'_' || byte.is_ascii_alphanumeric()));
        if self.json.len() > self.start {
            self.json.push(b',');
        }
        self.json.push(b'"');
        self.json.extend_from_slice(name.as_bytes());
        self.json.extend_from_slice(b"\":");
        self.value(value)
    }

    pub(super) fn value(self, value: impl Serialize) -> Self {
        serde_json::to_writer(&mut *self.json, &value).expect("a traced value is JSON");
        self
    }
}

/// Named values, in the order in which they were set. They display as `a=1, b=2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bindings<'a> {
    /// A JSON object without its braces.
    pub(super) members: &'a str,
}

impl<'a> Bindings<'a> {
    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.members.is_empty()
    }

    /// The names and their values.
    pub fn iter(self) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        let mut rest = self.members;
        std::iter::from_fn(move || {
            let (name, after) = rest.trim_start_matches([',', '"']).split_once('"')?;
            let after = after.strip_prefix(':')?;
            let mut reader = serde_json::Deserializer::from_str(after);
            let json = <&RawValue>::deserialize(&mut reader).ok()?.get();
            rest = &after[json.len()..];
            Some((name, Value { json }))
        })
    }

    /// The value called `name`.
    pub fn get(self, name: &str) -> Option<Value<'a>> {
        self.iter().find_map(|(key, value)| (key == name).then_some(value))
    }
}

impl fmt::Display for Bindings<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().enumerate().try_for_each(|(index, (name, value))| {
            [if index == 0 { "" } else { ", " }, name, "=", value.plain()]
                .into_iter()
                .try_for_each(|piece| f.write_str(piece))
        })
    }
}

/// An argument, a local or a result. It displays as JSON does, but a string without its quotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value<'a> {
    pub(super) json: &'a str,
}

impl<'a> Value<'a> {
    /// The value as a `T`, if it is one.
    pub fn parse<T: Deserialize<'a>>(self) -> Option<T> {
        serde_json::from_str(self.json).ok()
    }

    /// Whether it is JSON's null, Python's `None`.
    pub fn is_null(self) -> bool {
        self.json == "null"
    }

    pub(super) fn plain(self) -> &'a str {
        self.json.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(self.json)
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.plain())
    }
}
