//! A stream of solutions.

mod chunks;
mod format;
mod limit;
mod next;
mod options;
mod page;

pub use self::options::Client;
pub use self::page::{Chunk, Page};
use crate::api::operation::Operation;
use crate::api::reply::Media;

pub const ID: &str = "list_queens";

pub(super) fn operation() -> Operation {
    let open = |options, context: &_| Page::open(options, Client::default(), context);
    Operation::new(ID, "/queens/{n}", open)
        .formats(&[Media::NDJSON, Media::TEXT])
        .command("list", "n=8&limit=5")
}
