//! A game's options, as data. Queries, bodies, flags and `openapi.yaml` all follow from them.

use serde::de::{Deserialize, DeserializeSeed, Deserializer};

use super::moves::MoveList;
use super::stones::BoardDrawing;

/// One option. Games may share a name, if they give it the same [`Kind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Its name in a request.
    pub name: &'static str,
    /// What it means, as a sentence.
    pub description: &'static str,
    /// The values that it takes.
    pub kind: Kind,
}

/// The values of an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole number within limits.
    Number {
        /// Its value unless given.
        default: u16,
        /// The least that it may be.
        min: u16,
        /// The most that it may be.
        max: u16,
    },
    /// One of these words.
    Choice(&'static [&'static str]),
    /// A whole number that describes a position in place of `moves`. The game checks it.
    State,
    /// A drawn board, in place of `moves`.
    Board,
    /// A list of moves.
    Moves,
}

impl Parameter {
    /// The moves that lead to the position, which every game takes.
    pub const MOVES: Self = Self::new(
        "moves",
        "The moves so far, from the start of the game. A cell may also be `[row, col]`.",
        Kind::Moves,
    );

    /// An option of any kind.
    pub const fn new(name: &'static str, description: &'static str, kind: Kind) -> Self {
        Self { name, description, kind }
    }

    /// A number that is `default` unless given, and lies from `min` to `max`.
    pub const fn number(
        name: &'static str,
        description: &'static str,
        default: u16,
        [min, max]: [u16; 2],
    ) -> Self {
        Self::new(name, description, Kind::Number { default, min, max })
    }

    /// A number that the game does not vary, but that clients may still state.
    pub const fn fixed(name: &'static str, value: u16) -> Self {
        Self::number(name, "Cannot be changed.", value, [value, value])
    }

    /// Whether it has only one value.
    pub fn is_fixed(&self) -> bool {
        matches!(self.kind, Kind::Number { min, max, .. } if min == max)
    }
}

/// An option's value, before any game has checked it.
#[derive(Clone, Debug)]
pub enum Given {
    Number(u64),
    Word(String),
    Board(BoardDrawing),
    Moves(MoveList),
}

/// Reads a value of one kind.
pub struct GivenAs(pub Kind);

impl<'de> DeserializeSeed<'de> for GivenAs {
    type Value = Given;

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<Given, D::Error> {
        match self.0 {
            Kind::Number { .. } | Kind::State => u64::deserialize(value).map(Given::Number),
            Kind::Choice(_) => String::deserialize(value).map(Given::Word),
            Kind::Board => BoardDrawing::deserialize(value).map(Given::Board),
            Kind::Moves => MoveList::deserialize(value).map(Given::Moves),
        }
    }
}
