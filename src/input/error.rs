//! Input errors, in the user's terms rather than Rust's.

use std::fmt::Display;

use serde::de;

/// Why input could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(pub(super) String);

/// How serde names a type, and how a user would.
const PLAIN_NAMES: [(&str, &str); 11] = [
    ("expected u8", "expected a whole number from 0 to 255"),
    ("expected u16", "expected a whole number from 0 to 65535"),
    ("expected u32", "expected a whole number from 0 to 4294967295"),
    ("expected u64", "expected a whole number from 0 to 18446744073709551615"),
    ("expected usize", "expected a whole number from 0 to 18446744073709551615"),
    ("expected i64", "expected a whole number"),
    ("expected a boolean", "expected true or false"),
    ("expected a sequence", "expected an array"),
    ("expected a tuple of size 2", "expected a square, [row, col]"),
    ("invalid type: ", "got "),
    ("invalid value: ", "got "),
];

/// The most characters of a message that are kept, since it may quote a huge input.
const MAX_MESSAGE_CHARS: usize = 400;

impl InputError {
    pub(super) fn in_field(self, name: &str) -> Self {
        Self(format!("{name}: {}", self.0))
    }

    /// Rewords an error in one field's JSON. Its position counts from the field, so it is dropped.
    pub(super) fn from_json(error: serde_json::Error) -> Self {
        let position = format!(" at line {} column {}", error.line(), error.column());
        match error.to_string().trim_end_matches(&position) {
            // The field is valid JSON, so all that can be left over is the rest of a square.
            "trailing characters" => Self("too many numbers; a square is [row, col]".to_owned()),
            message => de::Error::custom(message),
        }
    }
}

impl de::Error for InputError {
    fn custom<T: Display>(message: T) -> Self {
        let message = shorten(&message.to_string());
        Self(PLAIN_NAMES.iter().fold(message, |text, (rust, plain)| text.replace(rust, plain)))
    }

    fn unknown_field(field: &str, expected: &'static [&'static str]) -> Self {
        let known = if expected.is_empty() { "none".to_owned() } else { expected.join(", ") };
        Self::custom(format!("unknown field `{field}`; this route takes: {known}"))
    }

    fn unknown_variant(variant: &str, expected: &'static [&'static str]) -> Self {
        Self::custom(format!("unknown value `{variant}`; use one of: {}", expected.join(", ")))
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self(format!("{field}: given more than once; give it once, and a list with commas"))
    }
}

/// Cuts the middle out of a long message: its two ends hold the cause and the way out.
fn shorten(message: &str) -> String {
    let half = MAX_MESSAGE_CHARS / 2;
    let head = message.char_indices().nth(half);
    let tail = message.char_indices().nth_back(half);
    match head.zip(tail) {
        Some(((head, _), (tail, _))) if head < tail => {
            format!("{} ... {}", &message[..head], &message[tail..])
        }
        _ => message.to_owned(),
    }
}
