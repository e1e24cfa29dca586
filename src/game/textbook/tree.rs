//! A game tree that is written out, as an exercise gives it.

use std::str::FromStr;

use serde::{Serialize, Serializer};

/// A leaf's value for MAX. It may be infinite, which JSON writes as `"inf"` or `"-inf"`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Utility(pub f64);

impl Utility {
    pub(super) const WORST: Self = Self(f64::NEG_INFINITY);
    pub(super) const BEST: Self = Self(f64::INFINITY);

    /// Up to here, a double holds every whole number.
    const MAX_FINITE: f64 = 1e15;
}

impl From<i32> for Utility {
    fn from(score: i32) -> Self {
        Self(score.into())
    }
}

impl Serialize for Utility {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            value if value.is_infinite() => serializer.collect_str(&value),
            value if value.fract() == 0.0 => serializer.serialize_i64(value as i64),
            value => serializer.serialize_f64(value),
        }
    }
}

/// A tree whose levels are MAX's and MIN's in turn. As text and in JSON it is nested arrays.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum GameTree {
    /// The game is over.
    Leaf(Utility),
    /// A player picks one of these, which are never none.
    Choice(Vec<GameTree>),
}

/// Why text is not a [`GameTree`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeError {
    /// It is not nested lists of numbers.
    #[error("{0}; write nested lists of numbers, such as [[3,12,8],[2,4,6]]")]
    Unreadable(String),
    /// It has too many nodes.
    #[error("it has more than {} nodes; trace a part of it", GameTree::MAX_NODES)]
    TooLarge,
    /// It has too many levels.
    #[error("it is more than {} moves deep; trace a part of it", GameTree::MAX_DEPTH)]
    TooDeep,
}

impl GameTree {
    /// The most nodes that text may have, leaves included.
    pub const MAX_NODES: usize = 10_000;

    /// The most moves from its root to a leaf.
    pub const MAX_DEPTH: usize = 32;

    /// The moves from the root to the deepest leaf.
    pub fn depth(&self) -> usize {
        match self {
            Self::Leaf(_) => 0,
            Self::Choice(children) => 1 + children.iter().map(Self::depth).max().unwrap_or(0),
        }
    }
}

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || [',', ';'].contains(&letter)
}

/// Takes any kind of brackets, with commas or spaces between items. The root's may be left out.
impl FromStr for GameTree {
    type Err = TreeError;

    fn from_str(text: &str) -> Result<Self, TreeError> {
        let mut reader = Reader { rest: text, nodes: 0 };
        let tree = match <[_; 1]>::try_from(reader.items(None, 0)?) {
            Ok([root]) => root,
            Err(children) => reader.node(Self::Choice(children))?,
        };
        if tree.depth() > Self::MAX_DEPTH { Err(TreeError::TooDeep) } else { Ok(tree) }
    }
}

struct Reader<'a> {
    rest: &'a str,
    nodes: usize,
}

impl<'a> Reader<'a> {
    /// Reads up to and including `closer`, or to the end of the text.
    fn items(&mut self, closer: Option<char>, depth: usize) -> Result<Vec<GameTree>, TreeError> {
        if depth > GameTree::MAX_DEPTH {
            return Err(TreeError::TooDeep);
        }
        let mut items = Vec::new();
        loop {
            let gap = self.take_while(is_separator);
            if gap.matches([',', ';']).count() > usize::from(!items.is_empty()) {
                return unreadable("a value is missing before a comma");
            }
            let mut letters = self.rest.chars();
            let next = letters.next();
            let item = match (next, OPENERS.iter().position(|&opener| Some(opener) == next)) {
                (_, Some(kind)) => {
                    self.rest = letters.as_str();
                    GameTree::Choice(self.items(Some(CLOSERS[kind]), depth + 1)?)
                }
                _ if next == closer => {
                    self.rest = letters.as_str();
                    return if items.is_empty() {
                        unreadable("a list is empty")
                    } else {
                        Ok(items)
                    };
                }
                (None, _) => return unreadable("a bracket is never closed"),
                (Some(stray), _) if CLOSERS.contains(&stray) => {
                    return unreadable(format!("a `{stray}` closes nothing"));
                }
                _ => GameTree::Leaf(self.number()?),
            };
            items.push(self.node(item)?);
        }
    }

    fn node(&mut self, node: GameTree) -> Result<GameTree, TreeError> {
        self.nodes += 1;
        if self.nodes > GameTree::MAX_NODES { Err(TreeError::TooLarge) } else { Ok(node) }
    }

    fn number(&mut self) -> Result<Utility, TreeError> {
        let is_bracket = |letter| OPENERS.contains(&letter) || CLOSERS.contains(&letter);
        let word = self.take_while(|letter| !is_separator(letter) && !is_bracket(letter));
        // Text that is copied from a book has its own minus signs.
        let plain = word.trim_matches('"').replace(['−', '–'], "-").replace('∞', "inf");
        match plain.parse::<f64>() {
            Ok(value) if value.abs() <= Utility::MAX_FINITE => Ok(Utility(value)),
            Ok(value) if value.is_infinite() && plain.contains(['n', 'N']) => Ok(Utility(value)),
            _ => {
                unreadable(format!("`{word:.20}` is not a number from -1e15 to 1e15, inf or -inf"))
            }
        }
    }

    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let taken;
        let end = self.rest.find(|letter| !is_wanted(letter)).unwrap_or(self.rest.len());
        (taken, self.rest) = self.rest.split_at(end);
        taken
    }
}

fn unreadable<T>(cause: impl Into<String>) -> Result<T, TreeError> {
    Err(TreeError::Unreadable(cause.into()))
}
