//! The trace routes. `/game/trace` is with the game routes, and shares [`TraceView`].

mod limit;
pub(super) mod queens;
pub(super) mod recursion;
mod reply;

pub(super) use limit::EventLimit;
pub(super) use reply::{TraceFormat, TraceReply, TraceView, timeout_schema};
