//! Input errors, in the user's terms rather than Rust's.

use std::collections::VecDeque;
use std::fmt::{self, Display, Write};

use serde::de;

/// Why input could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(pub(super) String);

/// How serde names a type, and how a user would.
const PLAIN_NAMES: [(&str, &str); 12] = [
    ("expected u8", "expected a whole number from 0 to 255"),
    ("expected u16", "expected a whole number from 0 to 65535"),
    ("expected i32", "expected a whole number from -2147483648 to 2147483647"),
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

/// The characters that are kept of each end of a message, since it may quote a huge input.
const KEPT_AT_EACH_END: usize = 400;

/// The longest text in a body. It holds a drawing of 1,000 rows, with a space between cells.
pub(super) const MAX_TEXT_BYTES: usize = 2 << 20;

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
        let message = shorten(message);
        Self(PLAIN_NAMES.iter().fold(message, |text, (rust, plain)| text.replace(rust, plain)))
    }

    fn unknown_variant(variant: &str, expected: &'static [&'static str]) -> Self {
        Self::custom(format!("unknown value `{variant}`; use one of: {}", expected.join(", ")))
    }

    fn missing_field(field: &'static str) -> Self {
        Self(format!("{field}: is missing, and has no default"))
    }
}

/// Refuses a text before anything can quote it: quoting makes it up to six times as long.
pub(super) fn check_length<E: de::Error>(text: &str) -> Result<(), E> {
    if text.len() <= MAX_TEXT_BYTES {
        return Ok(());
    }
    Err(E::custom(format_args!(
        "has a text of more than {} MiB; give a long list as an array",
        MAX_TEXT_BYTES >> 20
    )))
}

/// Cuts the middle out of a long message: its two ends hold the cause and the way out.
pub fn shorten(message: impl Display) -> String {
    let mut ends = Ends::default();
    write!(ends, "{message}").expect("writing to memory succeeds");
    let gap = if ends.is_cut { " ... " } else { "" };
    ends.head.into_iter().chain(gap.chars()).chain(ends.tail).collect()
}

/// Keeps only the two ends of what is written, so that a huge message is never in memory.
#[derive(Default)]
struct Ends {
    head: Vec<char>,
    tail: VecDeque<char>,
    is_cut: bool,
}

impl Write for Ends {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut letters = text.chars();
        self.head.extend(letters.by_ref().take(KEPT_AT_EACH_END - self.head.len()));
        for letter in letters {
            if self.tail.len() == KEPT_AT_EACH_END {
                self.tail.pop_front();
                self.is_cut = true;
            }
            self.tail.push_back(letter);
        }
        Ok(())
    }
}
