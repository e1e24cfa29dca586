//! Watching a recursion as it runs.
//!
//! An algorithm tells a [`Recorder`] of each call, step and return, and of the line of its Python
//! [`Listing`] that does the same. The recorder counts every event and keeps one [`Window`] of
//! them. The resulting [`Trace`] can be replayed, or written as JSON, text, Graphviz or SVG.
//!
//! ```
//! use queenside::budget::Budget;
//! use queenside::trace::{Interrupted, Listing, Recorder, Window, at, record};
//!
//! const LISTING: Listing = Listing::new(
//!     "def triangle(n: int) -> int:
//!     return n + triangle(n - 1) if n else 0",
//! );
//!
//! fn triangle(recorder: &mut Recorder, n: u32) -> Result<u32, Interrupted> {
//!     recorder.call(at!(LISTING, "def triangle"), |args| args.set("n", n))?;
//!     let last = at!(LISTING, "return");
//!     let sum = if n > 0 { n + triangle(recorder.waiting_at(last), n - 1)? } else { 0 };
//!     recorder.returns(last, sum)
//! }
//!
//! let trace = record(&[LISTING], Window::ALL, &Budget::default(), |to| triangle(to, 3))?;
//! assert_eq!((trace.outcome, trace.totals().calls, trace.events().count()), (6, 4, 8));
//! # Ok::<(), queenside::trace::TraceError>(())
//! ```

mod bindings;
mod event;
mod meter;
mod page;
mod recorder;
mod source;
mod write;

pub use bindings::{Bindings, Setter, Value};
pub use event::{Event, EventKind};
pub use meter::TraceError;
pub use page::{Totals, Trace, Window};
pub use recorder::{Interrupted, Recorder, record};
pub use source::{Line, Listing, Source};
pub use write::{Graph, Summary};

#[doc(inline)]
pub use crate::listing_line as at;

#[cfg(test)]
mod tests;
