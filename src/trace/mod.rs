//! Watching a recursion as it runs.

mod tracer;

pub use tracer::{NoTrace, Tracer, Vars};
