//! Which parts of a count belong to which shard, and in what order they are counted.

use std::fmt;
use std::str::FromStr;

use num_integer::gcd;
use serde::{Deserialize, Serialize};

/// The most shards that a count can be split into.
pub const MAX_SHARDS: u32 = 10_000_000;

/// 2^64 divided by the golden ratio.
const GOLDEN_FRACTION: u128 = 0x9E37_79B9_7F4A_7C15;

/// Shard `index` of `count`, written `I/K`, with `I` from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    index: u32,
    count: u32,
}

/// Why text does not name a shard.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShardError {
    /// It is not two numbers with a slash between them.
    #[error("expected I/K, such as 0/64 for the first of 64 shards")]
    Malformed,
    /// There are no shards, or too many.
    #[error("K must be from 1 to {MAX_SHARDS}, not {0}")]
    Count(u64),
    /// The shard is past the last.
    #[error("shards count from 0, so the last of {count} is {}, and there is no {index}", count - 1)]
    Index {
        /// `I`.
        index: u64,
        /// `K`.
        count: u64,
    },
}

impl Shard {
    /// The one shard that holds everything.
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// Shard `index` of `count`.
    pub fn new(index: u64, count: u64) -> Result<Self, ShardError> {
        if !(1..=MAX_SHARDS.into()).contains(&count) {
            Err(ShardError::Count(count))
        } else if index >= count {
            Err(ShardError::Index { index, count })
        } else {
            Ok(Self { index: index as u32, count: count as u32 })
        }
    }

    /// Which shard this is, from 0.
    pub fn index(self) -> u32 {
        self.index
    }

    /// How many shards there are.
    pub fn count(self) -> u32 {
        self.count
    }

    /// This shard's walk through `parts` parts.
    pub(super) fn walk(self, parts: u64) -> Walk {
        let parts = u128::from(parts);
        let boundary = |index: u32| parts * u128::from(index) / u128::from(self.count);
        let golden = (parts * GOLDEN_FRACTION) >> 64;
        let stride =
            (golden..).find(|&stride| gcd(stride, parts) == 1).expect("parts + 1 is coprime");
        let first = boundary(self.index);
        Walk { parts, stride, first, len: (boundary(self.index + 1) - first) as u64 }
    }
}

/// A run of steps around the circle of parts, each step the golden section of the circle.
///
/// Neighbouring parts cost about the same, and any such run is spread evenly over the circle.
/// So shards are balanced, and the parts done so far are a fair sample of the rest.
pub(super) struct Walk {
    parts: u128,
    stride: u128,
    first: u128,
    len: u64,
}

impl Walk {
    pub fn len(&self) -> u64 {
        self.len
    }

    /// The part to count at `position`, until the walk ends.
    pub fn part(&self, position: u64) -> Option<u64> {
        (position < self.len)
            .then(|| ((self.first + u128::from(position)) * self.stride % self.parts) as u64)
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let number = |text: &str| text.trim().parse().map_err(|_| ShardError::Malformed);
        let (index, count) = text.split_once('/').ok_or(ShardError::Malformed)?;
        Self::new(number(index)?, number(count)?)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl TryFrom<String> for Shard {
    type Error = ShardError;

    fn try_from(text: String) -> Result<Self, ShardError> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shards_hold_every_part_once() {
        for (parts, count) in
            (0..200).flat_map(|parts| [1, 2, 7, 64, 300].map(|count| (parts, count)))
        {
            let walks = (0..count).map(|index| Shard::new(index, count).unwrap().walk(parts));
            let mut seen: Vec<_> =
                walks.flat_map(|walk| (0..).map_while(move |at| walk.part(at))).collect();
            seen.sort_unstable();
            assert!(seen.into_iter().eq(0..parts), "{parts} parts in {count} shards");
        }
    }

    #[test]
    fn text_is_read_or_refused_with_its_cause() {
        assert_eq!(" 3 / 64 ".parse(), Shard::new(3, 64));
        assert_eq!("3".parse::<Shard>(), Err(ShardError::Malformed));
        assert_eq!("0/0".parse::<Shard>(), Err(ShardError::Count(0)));
        assert_eq!("4/4".parse::<Shard>(), Err(ShardError::Index { index: 4, count: 4 }));
    }
}
