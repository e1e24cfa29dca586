//! Reading options as people write them: in a query string, a JSON body or a command line.
//!
//! A request type is a plain `#[derive(Deserialize)]` struct. The same struct is filled from
//! text and from JSON, and every error names its field.

pub mod drawing;
mod error;
mod fields;
mod value;
mod whole_numbers;

pub use error::{InputError, shorten};
pub use fields::Shape;
pub use value::spelled_as;

/// JSON as Windows editors save it, less the mark that serde_json refuses.
pub fn without_byte_order_mark(json: &[u8]) -> &[u8] {
    json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json)
}
