//! The symbols that people use for stones, and which player each stands for.

use super::board::Mark;
use crate::input::drawing::{Cell, Drawing, DrawingError, Grid, is_blank};
use Symbol::{Black, Empty, Filler, Number, O, Red, White, X, Yellow};

/// A `board` as it was written. No game has a longer side.
pub type BoardDrawing = Drawing<20>;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Empty,
    /// Empty, on a board that has no other kind of empty cell.
    Filler,
    X,
    O,
    Red,
    Yellow,
    /// Blue too, since both are written B.
    Black,
    White,
    Number(i16),
}

const SPELLINGS: [(Symbol, &[&str]); 7] = [
    (Filler, &["*", "+"]),
    (X, &["x", "×", "✕", "✖", "✗", "✘", "❌", "х", "Х"]),
    (O, &["o", "◯", "〇", "⭕", "о", "О"]),
    (Red, &["r", "red", "🔴", "🟥"]),
    (Yellow, &["y", "yellow", "🟡", "🟨"]),
    (Black, &["b", "black", "blue", "●", "⚫", "🔵", "🟦"]),
    (White, &["w", "white", "○", "⚪"]),
];

/// The symbols that go together. The first of each stands for X, or for the first player.
const PAIRS: [[Symbol; 2]; 7] = [
    [X, O],
    [Number(1), Number(2)],
    [Number(1), Number(-1)],
    [Red, Yellow],
    [Black, White],
    [Red, Black],
    [X, White],
];

/// How a number pad numbers its keys.
const NUMBER_PAD: [i16; 9] = [7, 8, 9, 4, 5, 6, 1, 2, 3];

impl Cell<'_> for Symbol {
    const LEGEND: &'static str = "use the letters X and O, and a dot for each empty cell";

    fn read(symbol: &str) -> Option<Self> {
        let is_spelled = |(_, spellings): &(_, &[&str])| {
            spellings.iter().any(|one| one.eq_ignore_ascii_case(symbol))
        };
        // A run of digits with a leading zero is a row.
        let number = || {
            symbol
                .parse()
                .ok()
                .filter(|&number| number >= -1 && (symbol.len() == 1 || !symbol.starts_with('0')))
        };
        match is_blank(symbol) {
            true => Some(Empty),
            false => number()
                .map(Number)
                .or_else(|| SPELLINGS.into_iter().find(is_spelled).map(|(stone, _)| stone)),
        }
    }

    fn is_empty(&self) -> bool {
        matches!(self, Empty | Filler | Number(0 | 3..=9))
    }

    /// Empties the cells whose symbols stand for no stone on this board.
    fn settle(Grid { cells, .. }: &mut Grid<Self>) -> Result<(), DrawingError> {
        let (has_blanks, is_keypad, background) =
            (cells.contains(&Empty), is_keypad(cells), background(cells));
        let has_zero = cells.contains(&Number(0));
        for cell in cells.iter_mut() {
            if matches!(cell, Number(_)) && is_keypad
                || *cell == Number(0)
                || Some(*cell) == background
            {
                *cell = Empty;
            }
        }
        match pair(cells) {
            Some(pair)
                if has_zero && has_blanks && !pair.iter().all(|stone| cells.contains(stone)) =>
            {
                let cause = "`0` is not a cell beside other empty ones, as it may be a player; use X and O \
                             with dots, or 1 and 2 with 0 for every empty cell";
                Err(DrawingError::Unreadable(cause.to_owned()))
            }
            Some(_) => Ok(()),
            None => Err(match cells.iter().find(|cell| matches!(cell, Number(3..))) {
                Some(Number(number)) => {
                    DrawingError::Unreadable(format!("`{number}` is not a cell; {}", Self::LEGEND))
                }
                _ => DrawingError::Misfit(
                    "mixes kinds of stones; use X and O, or 1 and 2, or R and Y".to_owned(),
                ),
            }),
        }
    }
}

/// Whether each empty cell shows its own number, as a game in a console prompts for it.
fn is_keypad(cells: &[Symbol]) -> bool {
    let counts = |number_at: &dyn Fn(usize) -> i16| {
        cells
            .iter()
            .enumerate()
            .all(|(at, &cell)| cell == Number(number_at(at)) || !matches!(cell, Number(_) | Empty))
    };
    !cells.iter().all(|cell| matches!(cell, Number(..=2)))
        && (counts(&|at| at as i16)
            || counts(&|at| at as i16 + 1)
            || cells.len() == NUMBER_PAD.len() && counts(&|at| NUMBER_PAD[at]))
}

/// What fills the empty cells of a board without blanks. A disc does if it has a third colour, or
/// if there are too many of it.
fn background(cells: &[Symbol]) -> Option<Symbol> {
    let count = |symbol| cells.iter().filter(|&&cell| cell == symbol).count();
    let is_background = |&disc: &Symbol| {
        let others: Vec<_> = cells.iter().copied().filter(|&cell| cell != disc).collect();
        let is_third =
            pair(&others).is_some_and(|pair| pair.iter().all(|stone| others.contains(stone)));
        disc == Filler || is_third || count(disc) > cells.len().div_ceil(2)
    };
    let may_fill = |&disc: &Symbol| count(disc) > 0 && count(Empty) + count(Number(0)) == 0;
    [Filler, White, Black].into_iter().filter(may_fill).find(is_background)
}

fn pair(cells: &[Symbol]) -> Option<[Symbol; 2]> {
    PAIRS.into_iter().find(|pair| cells.iter().all(|cell| *cell == Empty || pair.contains(cell)))
}

/// The marks in settled `cells`, and the mark that began, which a request may have given as `first`.
pub fn marks(
    cells: &[Symbol],
    first: Option<Mark>,
) -> Result<(Vec<Option<Mark>>, Mark), DrawingError> {
    let pair = pair(cells).expect("settled cells have a pair");
    let [ones, others] = pair.map(|stone| cells.iter().filter(|&&cell| cell == stone).count());
    let other_began = others == ones + 1;
    let given = first.unwrap_or(Mark::X);
    let (marks, first) = match pair {
        [X, _] => ([Mark::X, Mark::O], given),
        [_, Number(2)] if other_began => {
            let cause = format!(
                "the stone counts are wrong: 1 has {ones} and 2 has {others}, but 1 is the player who moves first; swap the numbers"
            );
            return Err(DrawingError::Misfit(cause));
        }
        [Number(_), _] => (given.and_other(), given.and_other()[usize::from(other_began)]),
        // No colour begins everywhere, so the counts decide where they can.
        _ => ([Mark::X, Mark::O], first.unwrap_or(if other_began { Mark::O } else { Mark::X })),
    };
    let mark = |cell| pair.iter().position(|stone| stone == cell).map(|side| marks[side]);
    Ok((cells.iter().map(mark).collect(), first))
}
