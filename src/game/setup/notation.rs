//! The ways to write one move.

use super::board::Board;
use crate::game::rules::Move;

/// What is wrong with a move, as it follows "move 2 (5)".
pub enum Misplay {
    Unreadable(String),
    Illegal(String),
}

/// How the moves of a board game are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// The number of the move, or `row:col`.
    Plain,
    /// Columns from 1, run together: `4453`.
    Digits,
    /// A letter from the left and a number from the bottom: `h8`.
    Coordinates,
}

impl Notation {
    /// The moves in `word`, in which this notation may run them together.
    pub fn split(self, word: &str) -> impl Iterator<Item = &str> {
        let starts_move = move |symbol: char| {
            self == Self::Digits || self == Self::Coordinates && symbol.is_alphabetic()
        };
        let cuts = word.match_indices(starts_move).map(|(at, _)| at).filter(|&at| at > 0);
        cuts.chain([word.len()])
            .scan(0, |start, end| Some(&word[std::mem::replace(start, end)..end]))
    }

    /// The move that `word` is on `board`, if there is room for it.
    pub fn read(self, word: &str, board: &Board) -> Result<Move, Misplay> {
        let (rows, cols) = (u64::from(board.rows), u64::from(board.cols));
        let (row, col) = match (self, word.split_once(':')) {
            (Self::Plain, Some((row, col))) => (Some(read_number(row)?), read_number(col)?),
            (Self::Plain, None) if board.has_gravity => (None, read_number(word)?),
            (Self::Plain, None) => {
                read_number(word).map(|cell| (Some(cell / cols), cell % cols))?
            }
            (Self::Digits, _) => (None, read_number(word)?.wrapping_sub(1)),
            (Self::Coordinates, _) => read_coordinates(word, board)?,
        };
        if col >= cols || row.is_some_and(|row| row >= rows) {
            return Err(Misplay::Illegal(format!("is off the board; {}", self.range(word, board))));
        }
        let mv = if board.has_gravity { col } else { row.unwrap_or(0) * cols + col } as Move;
        let cause = match board.cell_of(mv) {
            Some(cell) if row.is_none_or(|row| row == u64::from(cell) / cols) => return Ok(mv),
            Some(_) => "is not where a stone in that column comes to rest; give only the column",
            None if board.has_gravity => "is a column that is full; choose another",
            None => "is a cell that is already taken; choose an empty one",
        };
        Err(Misplay::Illegal(cause.to_owned()))
    }

    /// A legal move on `board`, as text.
    pub fn write(self, mv: Move, board: &Board) -> String {
        match self {
            Self::Plain => mv.to_string(),
            Self::Digits => (mv + 1).to_string(),
            Self::Coordinates => {
                let cell = board.cell_of(mv).expect("a legal move has room");
                format!("{}{}", letter(cell % board.cols), board.rows - cell / board.cols)
            }
        }
    }

    fn range(self, word: &str, &Board { rows, cols, has_gravity, .. }: &Board) -> String {
        match self {
            Self::Plain if word.contains(':') => {
                format!("[row, col] runs from [0, 0] to [{}, {}]", rows - 1, cols - 1)
            }
            Self::Plain if has_gravity => {
                format!("columns run from 0 to {}{}", cols - 1, digits_hint(word))
            }
            Self::Plain => format!("cells run from 0 to {}, with commas between", rows * cols - 1),
            Self::Digits => format!("in this notation, columns run from 1 to {cols}"),
            Self::Coordinates => format!("cells run from a1 to {}{rows}", letter(cols - 1)),
        }
    }
}

fn letter(col: u16) -> char {
    char::from(b'a' + col as u8)
}

/// The row from the top, and the column. Where stones fall, the letter is enough.
fn read_coordinates(word: &str, board: &Board) -> Result<(Option<u64>, u64), Misplay> {
    let unreadable =
        || Misplay::Unreadable("is not a move; write a letter and a number, such as c2".to_owned());
    let col = word.bytes().next().filter(u8::is_ascii_alphabetic).ok_or_else(unreadable)?;
    let row = match word[1..].parse::<u16>() {
        Ok(height) => Some(u64::from(board.rows).wrapping_sub(height.into())),
        Err(_) if word.len() == 1 && board.has_gravity => None,
        Err(_) => return Err(unreadable()),
    };
    Ok((row, (col.to_ascii_lowercase() - b'a').into()))
}

/// A whole number. With a leading zero it is more likely several moves.
pub fn read_number(word: &str) -> Result<u64, Misplay> {
    let number = word.parse().ok().filter(|_| word == "0" || !word.starts_with('0'));
    number.ok_or_else(|| {
        let is_coordinate = matches!(word.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'1'..=b'9', ..]);
        let hint = if is_coordinate {
            "; on a board, you can also set notation=coordinates".to_owned()
        } else {
            digits_hint(word)
        };
        Misplay::Unreadable(format!("is not a move; give whole numbers with commas between{hint}"))
    })
}

/// What to write instead, if `word` looks like moves that were run together.
fn digits_hint(word: &str) -> String {
    /// Longer runs of digits are no game of columns.
    const MAX_DIGITS: usize = 42;
    let is_within =
        |digits: std::ops::RangeInclusive<u8>| word.bytes().all(|byte| digits.contains(&byte));
    let (reading, first) = match word.len() {
        2..=MAX_DIGITS if is_within(b'1'..=b'7') => {
            ("columns counted from 1, set notation=digits or", b'1')
        }
        2..=MAX_DIGITS if is_within(b'0'..=b'9') => ("moves of one digit each,", b'0'),
        _ => return String::new(),
    };
    let moves: Vec<_> = word.bytes().map(|digit| (digit - first).to_string()).collect();
    format!("; if these are {reading} write moves={}", moves.join(","))
}
