//! How a game stands, without any search.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::context::Context;
use crate::api::operation::Operation;
use crate::api::problem::Problem;
use crate::api::reply::Reply;
use crate::game::{Board, GameName, Mark, Move, Position, Setup};

pub(super) fn operation() -> Operation {
    Operation::new("describe_position", "/game/position", describe_position)
        .command("position", "game=connect-four&moves=4453&notation=digits")
}

/// Describe a position
///
/// Says whether the game is over, who has won, whose turn it is and which moves are legal, and
/// shows the board. It does not search.
#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({"game": "tic-tac-toe", "moves": [[0, 0], [2, 0], [1, 1], [2, 1], [2, 2]]})))]
struct PositionOptions {
    #[serde(rename = "..position")]
    setup: Setup,
}

/// The position as it was read, which every game reply shows.
#[derive(Serialize, ToSchema)]
pub(in crate::api) struct Standing {
    game: GameName,
    /// Whether the game has ended.
    over: bool,
    /// Who won, if the game is over and not drawn.
    #[schema(required)]
    winner: Option<u8>,
    /// 1 for the player who moved first, or 2.
    to_move: u8,
    /// Board games: the marks of players 1 and 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<[Mark; 2]>,
    /// Board games: the rows from the top, with a dot for an empty cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
    /// Board games: the height.
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<u16>,
    /// Board games: the width.
    #[serde(skip_serializing_if = "Option::is_none")]
    cols: Option<u16>,
    /// Board games: how many in a row win.
    #[serde(skip_serializing_if = "Option::is_none")]
    k: Option<u16>,
    /// Board games: the `[row, col]` of each stone in a winning line.
    #[serde(skip_serializing_if = "Option::is_none")]
    winning_cells: Option<Vec<[u16; 2]>>,
}

impl From<&Position> for Standing {
    fn from(position: &Position) -> Self {
        let (board, winner) = (position.board(), position.winner());
        Self {
            game: position.name,
            over: position.game.final_score().is_some(),
            winner,
            to_move: position.to_move(),
            marks: board.map(|board| board.marks),
            board: board.map(|board| board.row_texts().collect()),
            rows: board.map(|board| board.rows),
            cols: board.map(|board| board.cols),
            k: board.map(|board| board.k),
            winning_cells: board.map(Board::winning_cells),
        }
    }
}

/// How the game stands, and what may be played.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({
    "game": "tic-tac-toe", "over": true, "winner": 1, "to_move": 2, "marks": ["X", "O"],
    "board": ["X..", ".X.", "OOX"], "rows": 3, "cols": 3, "k": 3,
    "winning_cells": [[0, 0], [1, 1], [2, 2]], "legal_moves": []
})))]
pub(super) struct PositionReply {
    #[serde(flatten)]
    #[schema(inline)]
    standing: Standing,
    /// In rising order. There are none once the game is over.
    legal_moves: Vec<Move>,
}

impl From<&Position> for PositionReply {
    fn from(position: &Position) -> Self {
        Self { standing: position.into(), legal_moves: position.game.legal_moves() }
    }
}

fn describe_position(
    options: PositionOptions,
    _: &Context,
) -> Result<Reply<PositionReply>, Problem> {
    Ok(Reply::json(PositionReply::from(&options.setup.position()?)))
}
