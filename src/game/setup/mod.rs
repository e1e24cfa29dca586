//! From a position as users describe it to one that can be searched.

mod board;
mod moves;
mod notation;
mod position;
mod registry;

use serde::{Deserialize, Serialize};

use super::rules::Game;
pub use moves::MoveList;
pub use notation::{MAX_BOARD_BYTES, MAX_BOARD_CELLS, WrittenBoard};
pub use position::{AnyGame, Position};
pub use registry::{GameInfo, GameName, Parameter};

/// A kind of stone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub enum Mark {
    #[default]
    X,
    O,
}

impl Mark {
    fn other(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }
}

/// A game, its options and a position. What is left out takes its default.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub game: GameName,
    pub moves: Option<MoveList>,
    pub board: Option<WrittenBoard>,
    /// Whose stones go first.
    pub first: Option<Mark>,
    pub target: Option<u64>,
    pub max_pick: Option<u64>,
    pub sum: Option<u64>,
    pub last: Option<u64>,
    pub rows: Option<u64>,
    pub cols: Option<u64>,
    pub k: Option<u64>,
}

/// Why a position cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {cause}")]
pub struct SetupError {
    pub field: &'static str,
    pub cause: String,
}

/// Fails with a field's name and a formatted cause.
macro_rules! refuse {
    ($field:expr, $($cause:tt)+) => {
        return Err($crate::game::SetupError { field: $field, cause: format!($($cause)+) })
    };
}
use refuse;

impl Setup {
    /// The position, if it is legal. `simd` is the instruction set to search it with.
    pub fn position(&self, simd: fearless_simd::Level) -> Result<Position, SetupError> {
        let info = self.game.info();
        if let Some(field) = self.given().find(|field| !info.takes(field)) {
            let owners =
                GameName::ALL.map(GameName::info).into_iter().filter(|info| info.takes(field));
            let owners: Vec<_> = owners.map(|info| format!("game={}", info.name)).collect();
            refuse!(
                field,
                "does not apply to {}; leave it out, or set {}",
                info.name,
                owners.join(" or ")
            );
        }
        let is_ready_made = |field: &&str| ["board", "sum", "last"].contains(field);
        if let Some(field) = self.given().find(is_ready_made).filter(|_| self.moves.is_some()) {
            refuse!(field, "give the position either by `moves` or by `{field}`, not by both");
        }
        (info.set_up)(self, simd)
    }

    fn given(&self) -> impl Iterator<Item = &'static str> {
        let fields = [
            ("moves", self.moves.is_some()),
            ("board", self.board.is_some()),
            ("first", self.first.is_some()),
            ("target", self.target.is_some()),
            ("max_pick", self.max_pick.is_some()),
            ("sum", self.sum.is_some()),
            ("last", self.last.is_some()),
            ("rows", self.rows.is_some()),
            ("cols", self.cols.is_some()),
            ("k", self.k.is_some()),
        ];
        fields.into_iter().filter_map(|(field, given)| given.then_some(field))
    }

    /// Plays `moves` on `game`, and returns how many they were. `why_not` explains an illegal one.
    fn play_moves<G: Game>(
        &self,
        game: &mut G,
        why_not: impl Fn(u64) -> String,
    ) -> Result<usize, SetupError> {
        let moves = self.moves.as_ref().map_or(&[][..], |list| &list.0);
        for (before, &mv) in moves.iter().enumerate() {
            let number = before + 1;
            if game.result().is_some() {
                refuse!(
                    "moves",
                    "move {number} ({mv}) comes after the game is over; end the list at move {before}"
                );
            }
            let Some(legal) = game.moves().find(|&legal| u64::from(legal) == mv) else {
                refuse!("moves", "move {number} ({mv}) {}", why_not(mv));
            };
            game.play(legal);
        }
        Ok(moves.len())
    }

    /// The marks of the first player and of the second.
    fn marks(&self) -> [Mark; 2] {
        let first = self.first.unwrap_or_default();
        [first, first.other()]
    }
}
