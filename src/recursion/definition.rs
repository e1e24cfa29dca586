//! What a recursion says about itself.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::run::Run;
use super::values::Values;
use crate::trace::{Interrupted, Listing};

/// The largest n of any form. It bounds the height of the stack.
pub const MAX_N: u32 = 1000;

/// With the service, a type's schema documents its options.
#[cfg(feature = "service")]
pub trait Documented: utoipa::ToSchema {}
#[cfg(feature = "service")]
impl<T: utoipa::ToSchema> Documented for T {}

/// With the service, a type's schema documents its options.
#[cfg(not(feature = "service"))]
pub trait Documented {}
#[cfg(not(feature = "service"))]
impl<T> Documented for T {}

/// A classroom recursion. The type's fields are its options, and its comment describes its route.
pub trait Recursion: Default + DeserializeOwned + Documented + 'static {
    /// Its name in routes and commands.
    const NAME: &str;

    /// The forms that it has.
    const VARIANTS: &[Variant];

    /// Whether it counts its comparisons.
    const COMPARES: bool = false;

    /// Why it lacks a form, in words that can follow "because".
    fn why_not(_: Form) -> &'static str {
        "it is traced only as it is defined"
    }

    /// Where its n values come from, if it works on values.
    fn input(&self) -> Option<&Values> {
        None
    }

    /// Runs one of its forms, and returns the result as text.
    fn run(&self, form: Form, n: u32, run: &mut Run) -> Result<String, Interrupted>;
}

/// One form of one recursion.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    /// The form.
    pub form: Form,
    /// The largest n that it takes.
    pub max_n: u32,
    /// Its Python.
    pub listing: Listing,
}

impl Variant {
    /// The fields, in order.
    pub const fn new(form: Form, max_n: u32, listing: Listing) -> Self {
        Self { form, max_n, listing }
    }
}

/// The form that the algorithm takes; `recursive` by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema), schema(as = RecursionForm))]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    /// The definition, as written.
    #[default]
    Recursive,
    /// An argument carries the result so far, so nothing follows the last call.
    TailRecursive,
    /// The last call has become a jump back to the start.
    TailRemoved,
    /// A table keeps each result, so no subproblem is solved twice.
    Memoized,
    /// A loop with no stack at all.
    Iterative,
    /// A loop that keeps the recursion's pending work on a stack of its own.
    ExplicitStack,
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
