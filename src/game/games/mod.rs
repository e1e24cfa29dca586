//! The games: their rules, evaluation functions and knowledge.

mod connect_four;
mod eight;
mod mnk;

pub use connect_four::{ConnectFour, DamagedBook, OpeningBook};
pub use eight::Eight;
pub use mnk::Mnk;
