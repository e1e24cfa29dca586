//! A position in any game. The game is looked up once a request, never during the search.

use std::fmt::Display;

use serde::Serialize;

use super::board::Board;
use super::notation::Notation;
use crate::budget::Budget;
use crate::game::decide::{Decision, Request, Review, decide, review};
use crate::game::rules::{Game, Move};
use crate::game::score::{Plies, Score};
use crate::game::table::Tables;
use crate::game::textbook::{Lookahead, Traced, trace};
use crate::trace::{Trace, TraceError, Window};

/// A game's name, as `game` takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct GameName(pub &'static str);

/// A legal position, perhaps of a finished game, and the moves that were given for it.
pub struct Position {
    /// Which game it is.
    pub name: GameName,
    /// The position, to be searched.
    pub game: Box<dyn AnyGame>,
    /// The moves since the start, or since the position that was set up.
    pub moves: Vec<Move>,
    /// In a board game, the board before those moves and after them.
    boards: Option<[Board; 2]>,
    notation: Notation,
}

impl Position {
    pub(super) fn without_board<G: Game + Display + 'static>(
        name: GameName,
        [start, end]: [G; 2],
        moves: Vec<Move>,
    ) -> Self {
        let game = Box::new(Played { start, end, text: G::to_string });
        Self { name, game, moves, boards: None, notation: Notation::Plain }
    }

    pub(super) fn on_board<G: Game + 'static>(
        name: GameName,
        [start, end]: [G; 2],
        moves: Vec<Move>,
        boards: [Board; 2],
        notation: Notation,
    ) -> Self {
        let game = Box::new(Played { start, end, text: |_| String::new() });
        Self { name, game, moves, boards: Some(boards), notation }
    }

    /// The board, in a game that has one.
    pub fn board(&self) -> Option<&Board> {
        self.boards.as_ref().map(|[_, now]| now)
    }

    /// 1 for the player who moved first, or 2.
    pub fn to_move(&self) -> u8 {
        1 + self.board().map_or(self.moves.len() % 2, Board::mover) as u8
    }

    /// The player who has won, if the game is over and not drawn.
    pub fn winner(&self) -> Option<u8> {
        let result = self.game.final_score().filter(|&score| score != 0)?;
        Some(if result > 0 { self.to_move() } else { 3 - self.to_move() })
    }

    /// Makes a legal move.
    pub fn play(&mut self, mv: Move) {
        self.game.make_move(mv);
        self.moves.push(mv);
        self.boards.iter_mut().for_each(|[_, now]| now.play(mv));
    }

    /// Judges each of its `moves`. See [`review`].
    pub fn review(&self, tables: &Tables, budget: &Budget) -> Review {
        self.game.review(&self.moves, tables, budget)
    }

    /// Whether a `notation` was given.
    pub fn has_notation(&self) -> bool {
        self.notation != Notation::Plain
    }

    /// A move that was legal after the first `played` of its `moves`, in the notation if it has one.
    pub fn move_text(&self, played: usize, mv: Move) -> Option<String> {
        let [start, _] = self.boards.as_ref().filter(|_| self.has_notation())?;
        Some(self.notation.write(mv, &after(start, &self.moves[..played])))
    }

    /// The position after `further` legal moves, on one line: `X.O/.X./...` or `sum 5`.
    pub fn text_after(&self, further: &[Move]) -> String {
        match self.board() {
            Some(board) => after(board, further).row_texts().collect::<Vec<_>>().join("/"),
            None => self.game.text_after(further),
        }
    }
}

fn after(board: &Board, moves: &[Move]) -> Board {
    let mut board = board.clone();
    moves.iter().for_each(|&mv| board.play(mv));
    board
}

/// What callers need of a [`Game`] whose type they do not know.
pub trait AnyGame: Send {
    /// See [`Game::result`].
    fn final_score(&self) -> Option<Score>;

    /// See [`Game::plies_left`].
    fn longest_play(&self) -> Plies;

    /// The legal moves in rising order, which are none once the game is over.
    fn legal_moves(&self) -> Vec<Move>;

    /// See [`decide`].
    fn decide(&self, request: Request, tables: &Tables, budget: &Budget) -> Decision;

    /// See [`trace`].
    fn trace(
        &self,
        lookahead: Lookahead,
        window: Window,
        budget: &Budget,
    ) -> Result<Trace<Traced<Score>>, TraceError>;

    /// For [`Position::play`].
    fn make_move(&mut self, mv: Move);

    /// For [`Position::review`].
    fn review(&self, moves: &[Move], tables: &Tables, budget: &Budget) -> Review;

    /// For [`Position::text_after`], in a game without a board.
    fn text_after(&self, further: &[Move]) -> String;
}

/// A game before the moves that were given, and after them.
struct Played<G> {
    start: G,
    end: G,
    text: fn(&G) -> String,
}

impl<G: Game> AnyGame for Played<G> {
    fn final_score(&self) -> Option<Score> {
        self.end.result()
    }

    fn longest_play(&self) -> Plies {
        self.end.plies_left()
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.end.result().map_or_else(|| self.end.moves().collect(), |_| Vec::new())
    }

    fn decide(&self, request: Request, tables: &Tables, budget: &Budget) -> Decision {
        decide(&self.end, request, tables, budget)
    }

    fn trace(
        &self,
        lookahead: Lookahead,
        window: Window,
        budget: &Budget,
    ) -> Result<Trace<Traced<Score>>, TraceError> {
        trace(&self.end, lookahead, window, budget)
    }

    fn make_move(&mut self, mv: Move) {
        self.end.play(mv);
    }

    fn review(&self, moves: &[Move], tables: &Tables, budget: &Budget) -> Review {
        review(&self.start, moves, tables, budget)
    }

    fn text_after(&self, further: &[Move]) -> String {
        (self.text)(&further.iter().fold(self.end.clone(), |game, &mv| game.after(mv)))
    }
}
