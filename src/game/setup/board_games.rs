//! The options that all games of `k` in a row share.

use super::board::{Board, Mark};
use super::error::{SetupError, refuse};
use super::moves::MoveList;
use super::notation::Notation;
use super::parameter::{Given, Kind, Parameter};
use super::position::Position;
use super::registry::{Setup, replay};
use super::stones::{self, Symbol};
use crate::game::rules::Game;
use crate::input::drawing::Shape;

const BOARD: Parameter = Parameter::new(
    "board",
    "Instead of `moves`: the rows from the top, such as `X.O/.X./...`, as text, as an array of rows, \
     or as a flat or nested array of cells. An empty cell is a dot, `\"\"` or `null`.",
    Kind::Board,
);

const FIRST: Parameter = Parameter::new(
    "first",
    "Whose stones go first; `X` unless given. Red is X, and yellow is O.",
    Kind::Choice(&["X", "O", "R", "Y"]),
);

const NOTATION: Parameter = Parameter::new(
    "notation",
    "How `moves` is written. `digits`: columns from 1, as in `4453`. `coordinates`: letters from the \
     left and numbers from the bottom, as in `h8 i9`. It adds `move_text` to the reply.",
    Kind::Choice(&["digits", "coordinates"]),
);

/// Whether stones fall, which says what a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity {
    /// A move is a column.
    On,
    /// A move is a cell.
    Off,
}

impl Parameter {
    /// The options that describe a position on a board.
    pub const ON_A_BOARD: &[Self] = &[Self::MOVES, BOARD, FIRST, NOTATION];
}

impl Setup {
    /// The `board` that was given, or else an empty one. Its sides and its `k` are these options of
    /// [`Kind::Number`], though a board that shows its size needs no others.
    pub fn board(
        &self,
        [rows, cols, k]: [Parameter; 3],
        gravity: Gravity,
    ) -> Result<Board, SetupError> {
        let first = self
            .choice(FIRST)?
            .map(|first| if matches!(first, "X" | "R") { Mark::X } else { Mark::O });
        let mut board = Board {
            rows: self.number(rows)?,
            cols: self.number(cols)?,
            k: self.number(k)?,
            marks: first.unwrap_or(Mark::X).and_other(),
            has_gravity: gravity == Gravity::On,
            has_free_k: !k.is_fixed(),
            cells: Vec::new(),
        };
        if let Some(Given::Board(drawing)) = self.value(BOARD) {
            let grid = drawing.read::<Symbol>(self.shape([rows, cols], &board))?;
            let (cells, first) = stones::marks(&grid.cells, first)?;
            let (rows, cols) = (grid.rows as u16, grid.cols as u16);
            board = Board { rows, cols, cells, marks: first.and_other(), ..board };
            board.check()?;
        }
        let Board { rows, cols, k, .. } = board;
        if k > rows.max(cols) {
            refuse!(
                "k",
                "{k} in a row do not fit on {rows} x {cols} cells; lower k, or enlarge the board"
            );
        }
        board.cells.resize((rows * cols).into(), None);
        Ok(board)
    }

    /// What a drawing must fit, given the `stated` or default size.
    fn shape(&self, sides: [Parameter; 2], stated: &Board) -> Shape {
        let (rows, cols) = (stated.rows.into(), stated.cols.into());
        let told = |side: Parameter, length| self.state(side).map(|_| length);
        match sides[0].kind {
            Kind::Number { default, min, max } if min < max => {
                Shape::open(told(sides[0], rows), told(sides[1], cols), default.into())
                    .up_to(max.into())
            }
            _ => Shape::exactly(rows, cols),
        }
    }

    /// The position that `moves` reach from `start`, which has the stones of `board`.
    pub fn play_moves_on<G: Game + 'static>(
        &self,
        board: Board,
        start: G,
    ) -> Result<Position, SetupError> {
        let notation = match self.choice(NOTATION)? {
            None => Notation::Plain,
            Some("digits") if board.has_gravity => Notation::Digits,
            Some("digits") => {
                refuse!("notation", "`digits` is for moves that are columns; use `coordinates`")
            }
            Some(_) => Notation::Coordinates,
        };
        // Read as columns, pairs would be the turns of a game, which is just as sound.
        let may_be_pairs = notation == Notation::Plain && !board.has_gravity;
        if may_be_pairs && self.moves().is_some_and(|moves| moves.suggests_pairs) {
            let cause = "its separators suggest pairs, but each number may also be a cell; write pairs as \
                         row:col (8:7,9:6), and cells with only commas between";
            return Err(SetupError::unreadable("moves", cause.to_owned()));
        }
        let words = self
            .moves()
            .into_iter()
            .flat_map(MoveList::words)
            .flat_map(|word| notation.split(word));
        let mut now = board.clone();
        let (end, moves) = replay(&start, words, board.k_advice(), |_, word| {
            notation.read(word, &now).inspect(|&mv| now.play(mv))
        })?;
        Ok(Position::on_board(self.name()?, [start, end], moves, [board, now], notation))
    }
}
