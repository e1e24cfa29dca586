//! The classroom recursions, each in one or more forms.
//!
//! ```
//! use queenside::budget::Budget;
//! use queenside::recursion::functions::fibonacci::Fibonacci;
//! use queenside::recursion::{Exercise, Form};
//! use queenside::trace::Window;
//!
//! let exercise = Exercise::new(Fibonacci {}, Form::Memoized, 20)?;
//! let trace = exercise.trace(Window::ALL, &Budget::default())?;
//! assert_eq!((trace.outcome.result.as_str(), trace.totals().calls), ("6765", 21));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod definition;
mod exercise;
pub mod functions;
mod run;
mod values;

pub use advice::Shape;
pub use definition::{Documented, Form, MAX_N, Recursion, Variant};
pub use exercise::{Exercise, ExerciseError, RecursionOutcome};
pub use run::Run;
pub use values::Values;

#[cfg(test)]
mod tests;
