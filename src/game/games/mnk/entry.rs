//! Tic-tac-toe's entry in the registry.

use super::Mnk;
use crate::game::rules::Game;
use crate::game::setup::{GameInfo, Gravity, Parameter, Position, Setup, SetupError};

const SIDES: [u16; 2] = [1, Mnk::MAX_SIDE];

const SIZE: [Parameter; 3] = [
    Parameter::number("rows", "The rows. A `board` written in rows sets it.", 3, SIDES),
    Parameter::number("cols", "The columns. A `board` written in rows sets it.", 3, SIDES),
    Parameter::number("k", "How many in a row win.", 3, SIDES),
];

inventory::submit! {
    GameInfo {
        name: "tic-tac-toe",
        aliases: &["noughts-and-crosses", "mnk"],
        rank: 2,
        rules: "Players take turns to mark an empty cell. The first with k or more in a row, \
                a column or a diagonal wins.",
        r#move: "A cell: row * cols + col, with row 0 at the top.",
        position: Parameter::ON_A_BOARD,
        options: &SIZE,
        set_up,
    }
}

fn set_up(setup: &Setup) -> Result<Position, SetupError> {
    let board = setup.board(SIZE, Gravity::Off)?;
    let mut start = Mnk::new(board.rows, board.cols, board.k);
    board.in_turns().for_each(|cell| start.play(cell));
    setup.play_moves_on(board, start)
}
