//! The list of games: what each is called, which options it takes, and how it is set up.

use fearless_simd::Level;
use serde::{Deserialize, Serialize};

use super::board::{Board, Rules};
use super::moves::digits_hint;
use super::{Position, Setup, SetupError, refuse};
use crate::game::{ConnectFour, Eight, Game, Mnk, Move};

/// A game that the service plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum GameName {
    #[default]
    Eight,
    TicTacToe,
    ConnectFour,
}

impl GameName {
    pub const ALL: [Self; 3] = [Self::Eight, Self::TicTacToe, Self::ConnectFour];

    pub fn info(self) -> &'static GameInfo {
        match self {
            Self::Eight => &EIGHT,
            Self::TicTacToe => &TIC_TAC_TOE,
            Self::ConnectFour => &CONNECT_FOUR,
        }
    }
}

/// What there is to know about a game.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct GameInfo {
    /// The value of `game`.
    pub name: &'static str,
    pub rules: &'static str,
    /// What the number of a move means.
    pub r#move: &'static str,
    /// The fields that describe a position.
    #[cfg_attr(feature = "service", schema(value_type = Vec<String>))]
    pub position: &'static [&'static str],
    #[cfg_attr(feature = "service", schema(value_type = Vec<Parameter>))]
    pub options: &'static [Parameter],
    #[serde(skip)]
    pub(super) set_up: SetUp,
}

type SetUp = fn(&Setup, Level) -> Result<Position, SetupError>;

impl GameInfo {
    pub(super) fn takes(&self, field: &str) -> bool {
        self.position.contains(&field) || self.options.iter().any(|option| option.name == field)
    }
}

/// A number that varies a game.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Parameter {
    pub name: &'static str,
    pub description: &'static str,
    pub default: u16,
    pub min: u16,
    pub max: u16,
}

impl Parameter {
    pub const TARGET: Self = Self {
        name: "target",
        description: "Eight: the sum that wins.",
        default: 8,
        min: 1,
        max: Eight::MAX_TARGET,
    };
    pub const MAX_PICK: Self = Self {
        name: "max_pick",
        description: "Eight: the largest number that may be picked.",
        default: 3,
        min: 2,
        max: Eight::MAX_TARGET,
    };
    pub const ROWS: Self =
        Self::side("rows", "Tic-tac-toe: the rows. A `board` written in rows sets it.");
    pub const COLS: Self =
        Self::side("cols", "Tic-tac-toe: the columns. A `board` written in rows sets it.");
    pub const K: Self = Self::side("k", "Tic-tac-toe: how many in a row win.");

    const fn side(name: &'static str, description: &'static str) -> Self {
        Self { name, description, default: 3, min: 1, max: Mnk::MAX_SIDE }
    }

    fn read(self, given: Option<u64>) -> Result<u16, SetupError> {
        let value = given.unwrap_or(self.default.into());
        if !(self.min.into()..=self.max.into()).contains(&value) {
            refuse!(self.name, "must be from {} to {}, not {value}", self.min, self.max);
        }
        Ok(value as u16)
    }
}

static EIGHT: GameInfo = GameInfo {
    name: "eight",
    rules: "Players take turns to pick a number from 1 to max_pick, never the one just picked. \
            Bringing the sum to exactly target wins; taking it past target loses.",
    r#move: "The number picked.",
    position: &["moves", "sum", "last"],
    options: &[Parameter::TARGET, Parameter::MAX_PICK],
    set_up: eight,
};

/// Eight has no more positions than its distance to go times `max_pick`.
const TINY_EIGHT_POSITIONS: u64 = 100;

fn eight(setup: &Setup, _: Level) -> Result<Position, SetupError> {
    let target = Parameter::TARGET.read(setup.target)?;
    let max_pick = Parameter::MAX_PICK.read(setup.max_pick)?;
    let sum = setup.sum.unwrap_or(0);
    if sum >= target.into() {
        refuse!(
            "sum",
            "must be below the target, {target}, not {sum}; give a finished game by `moves`"
        );
    }
    let is_pick = |number| (1..=max_pick.into()).contains(&number);
    if let Some(last) = setup.last.filter(|&last| !is_pick(last)) {
        refuse!(
            "last",
            "must be from 1 to {max_pick}, not {last}; leave it out if nothing was picked"
        );
    }
    let to_go = target - sum as u16;
    let mut game = Eight::new(to_go, max_pick, setup.last.map(|last| last as Move));
    let played = setup.play_moves(&mut game, |pick| match is_pick(pick) {
        true => "repeats the move before it; pick another number".to_owned(),
        false => format!("is out of range; pick from 1 to {max_pick}"),
    })?;
    let is_tiny = u64::from(to_go) * u64::from(max_pick) <= TINY_EIGHT_POSITIONS;
    Ok(Position { is_tiny, ..Position::new(game, played, None) })
}

static TIC_TAC_TOE: GameInfo = GameInfo {
    name: "tic-tac-toe",
    rules: "Players take turns to mark an empty cell. The first with k or more in a row, \
            a column or a diagonal wins.",
    r#move: "A cell: row * cols + col, with row 0 at the top.",
    position: &["moves", "board", "first"],
    options: &[Parameter::ROWS, Parameter::COLS, Parameter::K],
    set_up: tic_tac_toe,
};

fn tic_tac_toe(setup: &Setup, _: Level) -> Result<Position, SetupError> {
    let written = setup.board.as_ref().and_then(|board| board.size());
    let rows = Parameter::ROWS.read(setup.rows.or(written.map(|(rows, _)| rows as u64)))?;
    let cols = Parameter::COLS.read(setup.cols.or(written.map(|(_, cols)| cols as u64)))?;
    let k = Parameter::K.read(setup.k)?;
    let board = Board::read(setup, Rules { rows, cols, k, gravity: false })?;
    if k > rows.max(cols) {
        refuse!(
            "k",
            "{k} in a row do not fit on {rows} x {cols} cells; lower k, or enlarge the board"
        );
    }
    let mut game = Mnk::new(rows, cols, k);
    let stones = board.in_turns().inspect(|&cell| game.play(cell)).count();
    let played = setup.play_moves(&mut game, |cell| match cell < u64::from(rows * cols) {
        true => "is a cell that is already taken; choose an empty one".to_owned(),
        false => format!(
            "is off the board; cells run from 0 to {}, with commas between",
            rows * cols - 1
        ),
    })?;
    Ok(Position::new(game, stones + played, Some(setup.marks())))
}

static CONNECT_FOUR: GameInfo = GameInfo {
    name: "connect-four",
    rules: "Players take turns to drop a stone into one of 7 columns of 6 cells. The first with \
            four in a row, a column or a diagonal wins.",
    r#move: "A column, from 0 on the left.",
    position: &["moves", "board", "first"],
    options: &[],
    set_up: connect_four,
};

fn connect_four(setup: &Setup, simd: Level) -> Result<Position, SetupError> {
    let (rows, cols) = (ConnectFour::ROWS, ConnectFour::COLS);
    let board = Board::read(setup, Rules { rows, cols, k: 4, gravity: true })?;
    let cells: Vec<Move> = board.in_turns().collect();
    let stones = cells.iter().map(|cell| (cell % cols, rows - 1 - cell / cols));
    let mut game = ConnectFour::with_stones(simd, stones);
    let played = setup.play_moves(&mut game, |col| match col < cols.into() {
        true => "is a column that is full; choose another".to_owned(),
        false => format!(
            "is off the board; columns run from 0 to {}{}",
            cols - 1,
            digits_hint(&col.to_string())
        ),
    })?;
    Ok(Position::new(game, cells.len() + played, Some(setup.marks())))
}
