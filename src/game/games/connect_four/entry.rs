//! Connect Four's entry in the registry.

use super::position::ConnectFour;
use crate::game::setup::{GameInfo, Gravity, Parameter, Position, Setup, SetupError};

const SIZE: [Parameter; 3] = [
    Parameter::fixed("rows", ConnectFour::ROWS),
    Parameter::fixed("cols", ConnectFour::COLS),
    Parameter::fixed("k", 4),
];

inventory::submit! {
    GameInfo {
        name: "connect-four",
        aliases: &["connect-4", "c4", "four-in-a-row"],
        rank: 3,
        rules: "Players take turns to drop a stone into one of 7 columns of 6 cells. The first with \
                four in a row, a column or a diagonal wins.",
        r#move: "A column, from 0 on the left.",
        position: Parameter::ON_A_BOARD,
        options: &SIZE,
        set_up,
    }
}

fn set_up(setup: &Setup) -> Result<Position, SetupError> {
    let board = setup.board(SIZE, Gravity::On)?;
    let stones =
        board.in_turns().map(|cell| (cell % board.cols, board.rows - 1 - cell / board.cols));
    let start = ConnectFour::from_stones(stones);
    setup.play_moves_on(board, start)
}
