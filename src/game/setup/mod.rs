//! From a position as users describe it to one that can be searched.
//!
//! Nothing here knows any one game. Each declares a [`GameInfo`] in its own file.

mod board;
mod board_games;
mod error;
mod moves;
mod notation;
mod parameter;
mod position;
mod registry;
mod stones;

pub use board::{Board, Mark};
pub use board_games::Gravity;
pub use error::SetupError;
pub(super) use error::refuse;
pub use parameter::{Kind, Parameter};
pub use position::{AnyGame, GameName, Position};
pub use registry::{GameInfo, Setup};
pub use stones::BoardDrawing;
