//! The Python that a trace shows, and places in it.

use std::fmt::Display;

/// The [`Line`] of a constant [`Listing`] whose statement starts with the given text. If there is
/// none, the program does not compile.
#[macro_export]
#[doc(hidden)]
macro_rules! listing_line {
    ($listing:expr, $start:expr) => {
        const { $listing.line($start) }
    };
}

/// A line of a listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line(u8);

impl Line {
    /// Its place in [`Source::lines`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Python that does what a traced algorithm does.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    text: &'static str,
    /// Where [`Listing::line`] starts to look.
    first_searched: Line,
}

impl Listing {
    /// The whole of `text`, which has at most 256 lines.
    pub const fn new(text: &'static str) -> Self {
        Self { text, first_searched: Line(0) }
    }

    /// The listing from the statement `start` on, without the imports that only tie files together.
    #[must_use]
    pub const fn starting_at(self, start: &str) -> Self {
        Self::new(self.text.split_at(self.find(start).1).1)
    }

    /// The same listing, for finding the lines that follow the statement `start`.
    #[must_use]
    pub const fn below(self, start: &str) -> Self {
        Self { first_searched: self.line(start), ..self }
    }

    /// The first line whose statement starts with `start`.
    ///
    /// # Panics
    /// If there is none. [`at!`](super::at) finds that out at compile time.
    pub const fn line(self, start: &str) -> Line {
        self.find(start).0
    }

    /// The line, and the offset of its statement.
    const fn find(self, start: &str) -> (Line, usize) {
        let text = self.text.as_bytes();
        let (mut line, mut offset) = (0, 0);
        loop {
            assert!(offset < text.len(), "the listing has no such statement");
            while text[offset] == b' ' {
                offset += 1;
            }
            if line >= self.first_searched.0 && starts_with(text.split_at(offset).1, start) {
                return (Line(line), offset);
            }
            while offset < text.len() && text[offset] != b'\n' {
                offset += 1;
            }
            (line, offset) = (line + 1, offset + 1);
        }
    }
}

const fn starts_with(text: &[u8], start: &str) -> bool {
    let (start, mut same) = (start.as_bytes(), 0);
    while same < start.len() && same < text.len() && text[same] == start[same] {
        same += 1;
    }
    same == start.len()
}

/// The code of one run: its listings, with the run's own values for their globals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    lines: Vec<String>,
}

impl Source {
    pub(super) fn of(listings: &[Listing]) -> Self {
        let texts: Vec<_> = listings.iter().map(|listing| listing.text.trim_end()).collect();
        Self { lines: texts.join("\n\n\n").lines().map(str::to_owned).collect() }
    }

    /// Every line, with its indentation.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// The statement on `line`, without its indentation and its comment.
    pub fn statement(&self, line: Line) -> &str {
        let text = &self.lines[line.index()];
        text.split_once('#').map_or(text.as_str(), |(code, _)| code).trim()
    }

    /// The name of the function that `line` defines.
    pub(super) fn function(&self, line: Line) -> &str {
        let header = self.lines[line.index()].trim_start_matches("def ");
        header.split_once('(').map_or(header, |(name, _)| name)
    }

    pub(super) fn define(&mut self, name: &str, literal: impl Display) {
        let assigns =
            |line: &str| line.strip_prefix(name).is_some_and(|rest| rest.starts_with([' ', ':']));
        let line = self.lines.iter_mut().find(|line| assigns(line));
        let line = line.expect("the listing assigns to the global");
        let target = line.split_once(" = ").map_or(name, |(target, _)| target);
        *line = format!("{target} = {literal}");
    }
}
