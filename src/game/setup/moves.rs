//! A list of moves, read so that the habits of other solvers get a helpful answer.

use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};

use crate::game::{ConnectFour, MAX_PLIES};

/// Longer runs of digits are no game of Connect Four.
const MAX_DIGITS: usize = (ConnectFour::ROWS * ConnectFour::COLS) as usize;

/// The moves of a game so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveList(pub Vec<u64>);

/// What to write instead of Connect Four columns run together, if `text` looks like them.
pub(super) fn digits_hint(text: &str) -> String {
    let all_within =
        |digits: std::ops::RangeInclusive<u8>| text.bytes().all(|byte| digits.contains(&byte));
    let (reading, first) = match text.len() {
        2..=MAX_DIGITS if all_within(b'1'..=b'7') => ("Connect Four columns counted from 1", b'1'),
        2..=MAX_DIGITS if all_within(b'0'..=b'9') => ("moves of one digit each", b'0'),
        _ => return String::new(),
    };
    let moves: Vec<_> = text.bytes().map(|digit| (digit - first).to_string()).collect();
    format!("; if these are {reading}, write moves={}", moves.join(","))
}

impl<'de> Deserialize<'de> for MoveList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(MovesVisitor)
    }
}

struct MovesVisitor;

impl<'de> Visitor<'de> for MovesVisitor {
    type Value = MoveList;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array of moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<MoveList, A::Error> {
        let mut moves = Vec::new();
        // A query's list, unlike a JSON array, has been split beforehand.
        let is_text = items.size_hint().is_some();
        while let Some(mv) = items.next_element_seed(MoveVisitor { is_text })? {
            // No game is this long, so the list is refused whatever follows.
            if moves.len() <= MAX_PLIES.into() {
                moves.push(mv);
            }
        }
        Ok(MoveList(moves))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<MoveList, E> {
        Err(E::custom(format!(
            "must be an array such as [1,3], not \"{text:.50}\"{}",
            digits_hint(text)
        )))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<MoveList, E> {
        Err(E::custom(format!(
            "must be an array such as [1,3], not {number}{}",
            digits_hint(&number.to_string())
        )))
    }
}

/// Reads a move. Text is taken as it is, so that `03` is not mistaken for one move.
struct MoveVisitor {
    is_text: bool,
}

impl<'de> DeserializeSeed<'de> for MoveVisitor {
    type Value = u64;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<u64, D::Error> {
        if self.is_text {
            deserializer.deserialize_str(self)
        } else {
            deserializer.deserialize_u64(self)
        }
    }
}

impl Visitor<'_> for MoveVisitor {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a move, which is a whole number from 0")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<u64, E> {
        Ok(number)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<u64, E> {
        let number = text.parse().ok().filter(|_| text == "0" || !text.starts_with('0'));
        number.ok_or_else(|| {
            E::custom(format!(
                "`{text:.50}` is not a move; give whole numbers with commas between{}",
                digits_hint(text)
            ))
        })
    }
}
