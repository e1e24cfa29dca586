//! Splitting a file into its requests, so that a broken one does not take its neighbours along.
//!
//! Requests are JSON objects: one a line, spread over lines, or the items of an array. None has an
//! object inside, so a `{` that starts a line starts a request, even if the last one is unclosed.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// What may stand between requests. Files that were joined have byte-order marks there.
const BETWEEN: [char; 8] = [' ', '\t', '\r', '\n', ',', '[', ']', '\u{feff}'];

/// The text of each request, or of each line that is not one.
pub fn split(input: impl Read) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    let mut requests = Requests { input: BufReader::new(decoder), line: String::new(), start: 0 };
    std::iter::from_fn(move || requests.next().transpose())
}

struct Requests<R> {
    input: R,
    line: String,
    /// Where the unread part of the line starts.
    start: usize,
}

impl<R: BufRead> Requests<R> {
    fn next(&mut self) -> io::Result<Option<Vec<u8>>> {
        loop {
            self.start = self.line.len() - self.rest().trim_start_matches(BETWEEN).len();
            if !self.rest().is_empty() {
                break;
            }
            if !self.read_line()? {
                return Ok(None);
            }
        }
        let (mut request, mut depth) = (Vec::new(), 0);
        loop {
            let length = length_until_closed(self.rest(), &mut depth);
            request.extend_from_slice(&self.rest().as_bytes()[..length]);
            self.start += length;
            if depth == 0 || !self.read_line()? || self.line.trim_start().starts_with('{') {
                return Ok(Some(request));
            }
        }
    }

    fn rest(&self) -> &str {
        &self.line[self.start..]
    }

    /// Returns whether there was one.
    fn read_line(&mut self) -> io::Result<bool> {
        let mut bytes = Vec::new();
        self.input.read_until(b'\n', &mut bytes)?;
        (self.line, self.start) = (String::from_utf8_lossy(&bytes).into_owned(), 0);
        Ok(!bytes.is_empty())
    }
}

/// The length of `line` up to the brace that brings `depth` back to 0, or else all of it.
fn length_until_closed(line: &str, depth: &mut usize) -> usize {
    // A JSON string cannot span lines.
    let (mut is_in_string, mut is_escaped) = (false, false);
    for (index, byte) in line.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'"' => is_in_string = !is_in_string,
            _ if is_in_string => is_escaped = byte == b'\\',
            b'{' => *depth += 1,
            b'}' if *depth == 1 => {
                *depth = 0;
                return index + 1;
            }
            b'}' => *depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    line.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(input: &[u8]) -> Vec<String> {
        let compact =
            |request: Vec<u8>| String::from_utf8(request).unwrap().split_whitespace().collect();
        split(input).map(|request| compact(request.unwrap())).collect()
    }

    #[test]
    fn every_layout_gives_the_same_requests() {
        let (a, b) = (r#"{"n":4}"#, r#"{"s":"}\"{"}"#);
        let lines = format!("\u{feff}{a}\r\n\r\n\u{feff}{b}");
        let utf16: Vec<_> = lines.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let spread = format!("[\n  {{\n    \"n\": 4\n  }},\n  {b}\n]\n");
        for input in [lines.into(), utf16, spread.into(), format!("{a}{b}").into()] {
            assert_eq!(texts(&input), [a, b]);
        }
    }

    #[test]
    fn a_broken_line_is_one_request() {
        let broken = [r#"{"n":4"#, r#"{"n":"4}"#, "n=4", r#"{"n":{"a":1}}"#];
        for line in broken {
            assert_eq!(texts(format!("{{}}\n{line}\n{{}}\n").as_bytes()), ["{}", line, "{}"]);
        }
    }
}
