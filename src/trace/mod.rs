//! Watching a recursion as it runs.
//!
//! An algorithm reports to a [`Recorder`], which counts every event and keeps one [`Window`] of
//! them. The resulting [`Trace`] serialises to JSON, or is drawn by [`text`] or [`dot`].

mod dot;
mod event;
mod recorder;
mod text;

pub use dot::dot;
pub use event::{Bindings, Event, Plain};
pub use recorder::{CallSite, Recorder, Totals, Trace, Window};
pub use text::text;
