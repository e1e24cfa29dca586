//! The opening book: the proved scores of early positions, in a file that is searched where it lies.
//!
//! | Bytes | Content, little-endian |
//! |---|---|
//! | 4 | The CRC-32 of the rest |
//! | 4 for each bucket, and 4 more | The number of entries before the bucket |
//! | 3 for each entry, in order of [`code`] | The code's low 16 bits, and the plies to the end |
//!
//! A code's high bits are the number of its bucket, so an entry identifies its position in full.

mod code;

use std::sync::LazyLock;

use super::position::ConnectFour;
use crate::game::rules::Game;
use crate::game::score::{Plies, Score, loss_in, plies_to_end, win_in};

const BUCKETS: usize = (code::LIMIT >> u16::BITS) as usize + 1;

/// Why some bytes are not an opening book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the opening book is damaged")]
pub struct DamagedBook;

/// The proved scores of early Connect Four positions.
#[derive(Clone, Copy)]
pub struct OpeningBook<'a> {
    starts: &'a [[u8; 4]],
    entries: &'a [[u8; 3]],
}

impl<'a> OpeningBook<'a> {
    /// No position in a book has more stones.
    pub const MAX_STONES: Plies = code::MAX_STONES;

    /// The book that is part of the crate. The first call checks it, in under a millisecond.
    pub fn built_in() -> OpeningBook<'static> {
        static BOOK: LazyLock<OpeningBook> = LazyLock::new(|| {
            OpeningBook::parse(include_bytes!("book.bin")).expect("the build has a damaged book")
        });
        *BOOK
    }

    /// Opens what [`OpeningBook::encode`] wrote.
    pub fn parse(file: &'a [u8]) -> Result<Self, DamagedBook> {
        let (checksum, body) = file.split_first_chunk().ok_or(DamagedBook)?;
        let (starts, entries) = body.split_at_checked(4 * (BUCKETS + 1)).ok_or(DamagedBook)?;
        let book = Self { starts: starts.as_chunks().0, entries: entries.as_chunks().0 };
        let is_whole = crc32fast::hash(body) == u32::from_le_bytes(*checksum)
            && (0..=BUCKETS).map(|bucket| book.start(bucket)).is_sorted()
            && book.start(BUCKETS) == book.entries.len();
        is_whole.then_some(book).ok_or(DamagedBook)
    }

    /// The file for some unfinished positions and their scores. Mirror images share an entry.
    ///
    /// # Panics
    ///
    /// If a position has more than [`OpeningBook::MAX_STONES`].
    pub fn encode(scores: impl IntoIterator<Item = (ConnectFour, Score)>) -> Vec<u8> {
        let entry = |(game, score): (ConnectFour, Score)| {
            assert!(game.stones() <= Self::MAX_STONES, "too late for an opening book");
            (code::of(game.key()), plies_to_end(score).unwrap_or(0) as u8)
        };
        let mut entries: Vec<_> = scores.into_iter().map(entry).collect();
        entries.sort_unstable();
        entries.dedup();
        let mut body = Vec::new();
        for bucket in 0..=BUCKETS as u32 {
            let start = entries.partition_point(|(code, _)| code >> u16::BITS < bucket);
            body.extend((start as u32).to_le_bytes());
        }
        for (code, plies) in entries {
            body.extend((code as u16).to_le_bytes());
            body.push(plies);
        }
        [&crc32fast::hash(&body).to_le_bytes(), body.as_slice()].concat()
    }

    /// The score of a position, if the book has it.
    pub fn get(&self, game: &ConnectFour) -> Option<Score> {
        (game.stones() <= Self::MAX_STONES).then(|| self.find(game.key())).flatten()
    }

    /// Every position, or its mirror image, with its score.
    pub fn entries(self) -> impl Iterator<Item = (ConnectFour, Score)> {
        (0..BUCKETS).flat_map(move |bucket| {
            self.bucket(bucket).iter().map(move |entry| {
                let code = (bucket as u32) << u16::BITS | u32::from(low_bits(entry));
                (code::position(code), score(entry))
            })
        })
    }

    fn find(&self, key: u64) -> Option<Score> {
        let code = code::of(key);
        let bucket = self.bucket((code >> u16::BITS) as usize);
        bucket.binary_search_by_key(&(code as u16), low_bits).ok().map(|at| score(&bucket[at]))
    }

    fn start(&self, bucket: usize) -> usize {
        u32::from_le_bytes(self.starts[bucket]) as usize
    }

    fn bucket(&self, bucket: usize) -> &'a [[u8; 3]] {
        &self.entries[self.start(bucket)..self.start(bucket + 1)]
    }
}

/// Nearly all of a search lies beyond the book, so this stays out of its inner loop.
#[cold]
pub fn built_in_score(key: u64) -> Option<Score> {
    OpeningBook::built_in().find(key)
}

fn low_bits(&[low, high, _]: &[u8; 3]) -> u16 {
    u16::from_le_bytes([low, high])
}

/// Whoever moves last wins, and 0 stands for a draw.
fn score(&[.., plies]: &[u8; 3]) -> Score {
    match Plies::from(plies) {
        0 => 0,
        plies if plies % 2 == 1 => win_in(plies),
        plies => loss_in(plies),
    }
}
