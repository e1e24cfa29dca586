//! A place in the random order, and its text.

use std::fmt;
use std::str::FromStr;

/// Ends the text of a cursor that is on the last level so far.
const LAST_LEVEL: &str = ".end";

/// Each level is far longer than the one before, so no list gets anywhere near this deep.
const MAX_LEVELS: usize = 1000;

/// Which tree a seed stands for. Each change to that needs a new one, and the old ones stay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Version {
    /// The root's solution comes from a search, like any other. Text without a version has this one.
    SearchedRoot = 1,
    /// On a board that is quick to count, the root's solution is a uniform draw.
    #[default]
    DrawnRoot = 2,
}

/// A place in the random order: the rank of each child on the way to the next node to try.
///
/// ```
/// use queenside::queens::list::Cursor;
///
/// assert_eq!("2.17".parse::<Cursor>()?.to_string(), "v1.2.17");
/// assert!("v3.17".parse::<Cursor>().is_err());
/// # Ok::<(), queenside::queens::list::BadCursor>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub(super) version: Version,
    pub(super) path: Vec<u32>,
    /// Nothing so far on this level leads below it. Were this lost, a list whose levels each take
    /// several pages would start empty levels for ever.
    pub(super) is_last_level: bool,
}

/// Text that is not a [`Cursor`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCursor {
    /// No version writes it.
    #[error(
        "expected a few numbers joined by dots, such as v2.3.17; copy it from the previous page's next"
    )]
    Malformed,
    /// A later version wrote it.
    #[error(
        "it comes from a later version of the service; use that version, or start the list again"
    )]
    Version,
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "v{}.{}", self.version as u8, self.path.first().unwrap_or(&0))?;
        self.path.iter().skip(1).try_for_each(|rank| write!(f, ".{rank}"))?;
        f.write_str(if self.is_last_level { LAST_LEVEL } else { "" })
    }
}

impl FromStr for Cursor {
    type Err = BadCursor;

    fn from_str(text: &str) -> Result<Self, BadCursor> {
        let text = text.trim();
        let (version, text) = match text.split_once('.') {
            Some(("v1", rest)) => (Version::SearchedRoot, rest),
            Some(("v2", rest)) => (Version::DrawnRoot, rest),
            Some((later, _)) if matches!(later.as_bytes(), [b'v', b'3'..=b'9']) => {
                return Err(BadCursor::Version);
            }
            _ => (Version::SearchedRoot, text),
        };
        let (ranks, is_last_level) =
            text.strip_suffix(LAST_LEVEL).map_or((text, false), |it| (it, true));
        // Any further levels stay in the last piece, which is then no number.
        let path = ranks.splitn(MAX_LEVELS, '.').map(str::parse).collect::<Result<Vec<u32>, _>>();
        let path = path.map_err(|_| BadCursor::Malformed)?;
        let start = Self { version, ..Self::default() };
        Ok(if path == [0] { start } else { Self { version, path, is_last_level } })
    }
}
