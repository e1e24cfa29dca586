//! A set of small numbers in `W` machine words.

use std::array::from_fn;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of numbers below `64 * W`. `-` is the difference of two sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<const W: usize>([u64; W]);

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);

    /// The set of `item` alone.
    #[inline]
    pub fn only(item: usize) -> Self {
        Self(from_fn(|word| u64::from(word == item / 64) << (item % 64)))
    }

    #[inline]
    pub fn insert(&mut self, item: usize) {
        *self |= Self::only(item);
    }

    #[inline]
    pub fn remove(&mut self, item: usize) {
        *self -= Self::only(item);
    }

    #[inline]
    pub fn contains(self, item: usize) -> bool {
        self.0[item / 64] >> (item % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(self) -> Option<usize> {
        self.into_iter().next()
    }
}

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const W: usize> $Op for Bits<W> {
            type Output = Self;

            #[inline]
            fn $op(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }

        impl<const W: usize> $Assign for Bits<W> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                for index in 0..W {
                    let ($a, $b) = (self.0[index], other.0[index]);
                    self.0[index] = $word;
                }
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

/// The items of a set, in rising order.
#[derive(Clone)]
pub struct Items<const W: usize> {
    words: [u64; W],
    index: usize,
    /// What is left of the word at `index`.
    rest: u64,
}

impl<const W: usize> Iterator for Items<W> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.rest == 0 {
            self.index += 1;
            self.rest = *self.words.get(self.index)?;
        }
        let bit = self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some(self.index * 64 + bit)
    }
}

impl<const W: usize> IntoIterator for Bits<W> {
    type Item = usize;
    type IntoIter = Items<W>;

    #[inline]
    fn into_iter(self) -> Items<W> {
        Items { words: self.0, index: 0, rest: self.0[0] }
    }
}

impl<const W: usize> FromIterator<usize> for Bits<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(items: I) -> Self {
        items.into_iter().fold(Self::EMPTY, |set, item| set | Self::only(item))
    }
}

/// The union of the sets.
impl<const W: usize> FromIterator<Self> for Bits<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}
