//! A list of moves, split into words before the game and its notation are known.

use std::fmt::{self, Write};

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};

/// Many times the longest game, so a longer list is refused for a move in the part that is kept.
const KEPT_BYTES: usize = 64 << 10;

const BRACKETS: [char; 4] = ['[', ']', '(', ')'];

/// The moves of a game so far.
#[derive(Clone, Debug, Default)]
pub struct MoveList {
    /// A comma follows each, and a pair is `row:col`.
    words: String,
    /// Whether its separators group the numbers in twos, as in `8,7;9,6`.
    pub suggests_pairs: bool,
}

impl MoveList {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.split_terminator(',')
    }

    fn from_text(text: &str) -> Result<Self, &'static str> {
        let is_gap = |symbol: char| {
            symbol.is_whitespace() || ",;:\"'".contains(symbol) || BRACKETS.contains(&symbol)
        };
        let is_nested = text.matches(['[', '(']).nth(1).is_some();
        let (mut list, mut gaps) = (Self::default(), Vec::new());
        let mut rest = text;
        while let Some(start) = rest.find(|symbol| !is_gap(symbol)) {
            let (gap, from_word) = rest.split_at(start);
            let (word, after) =
                from_word.split_at(from_word.find(is_gap).unwrap_or(from_word.len()));
            if gap.matches([',', ';']).count() > usize::from(!gaps.is_empty()) {
                return Err("has an empty item; give whole numbers with one comma between");
            }
            let joins = gap.contains(':') || is_nested && !gap.contains(BRACKETS);
            list.push(word, joins);
            gaps.push(gap);
            rest = after;
        }
        let alternates = |inside: &&str| {
            gaps.iter().enumerate().skip(1).all(|(at, gap)| (gap == inside) == (at % 2 == 1))
        };
        let is_one_pair = gaps.len() == 2 && gaps[0].contains('(');
        list.suggests_pairs = !list.words.contains(':')
            && (is_one_pair || gaps.len() > 2 && gaps.get(1).is_some_and(alternates));
        Ok(list)
    }

    /// Adds a move, or the second half of the last one.
    fn push(&mut self, word: impl fmt::Display, joins: bool) {
        if self.words.len() < KEPT_BYTES {
            if joins && self.words.pop().is_some() {
                self.words.push(':');
            }
            write!(self.words, "{word},").expect("writing to memory succeeds");
        }
    }
}

/// Asks for a string, so that `03` in a query is not taken for one move. JSON comes as it is.
impl<'de> Deserialize<'de> for MoveList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut list = Self::default();
        deserializer
            .deserialize_str(Part { list: &mut list, depth: 0, joins: false })
            .map(|()| list)
    }
}

/// Appends the whole list, a move, or half of a pair, which lie in 0, 1 and 2 arrays.
struct Part<'l> {
    list: &'l mut MoveList,
    depth: u8,
    joins: bool,
}

impl<'de> DeserializeSeed<'de> for Part<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Part<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("moves, each a whole number from 0 or a pair such as [1,2]")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        self.list.push(number, self.joins);
        Ok(())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        let text = &text[..text.floor_char_boundary(KEPT_BYTES)];
        match self.depth {
            0 if text.len() == KEPT_BYTES => return Err(E::custom("is longer than any game")),
            0 => *self.list = MoveList::from_text(text).map_err(E::custom)?,
            // One item is one move, so `"8,7"` is a pair.
            _ => self.list.push(text.trim().replace(',', ":"), self.joins),
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let (depth, mut count) = (self.depth + 1, 0);
        while depth <= 2
            && items
                .next_element_seed(Part { list: self.list, depth, joins: depth == 2 && count > 0 })?
                .is_some()
        {
            count += 1;
        }
        match depth == 1 || count == 2 {
            true => Ok(()),
            false => Err(Error::custom("a move that is an array must be two numbers, [row, col]")),
        }
    }
}
