//! Why a job gave no reply, as RFC 9457 describes it.

use std::fmt::Display;
use std::io;

use serde::Serialize;
use utoipa::ToSchema;

use crate::budget::{Shortage, Stopped};
use crate::input::drawing::DrawingError;
use crate::input::{InputError, shorten};

const UNAVAILABLE: u16 = 503;

/// Why a request failed (RFC 9457).
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema, thiserror::Error)]
#[error("{detail}")]
#[schema(examples(json!({
    "type": "about:blank",
    "title": "Unprocessable Entity",
    "status": 422,
    "detail": "n: must be a whole number from 1 to 10000000, not 0"
})))]
pub struct Problem {
    /// Always `about:blank`: the status says what kind of problem it is.
    r#type: &'static str,
    /// The name of the status.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    /// The field at fault, the cause and the way out.
    detail: String,
    /// For a count that cannot finish in time: roughly how long it would take.
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate_ms: Option<f64>,
}

impl Problem {
    /// A problem of a kind that has no constructor of its own.
    pub fn new(status: u16, title: &'static str, detail: impl Display) -> Self {
        Self { r#type: "about:blank", title, status, detail: shorten(detail), estimate_ms: None }
    }

    /// The request could not be read.
    pub fn malformed(detail: impl Display) -> Self {
        Self::new(400, "Bad Request", detail)
    }

    /// The request was read, but is illegal or past a limit.
    pub fn unprocessable(detail: impl Display) -> Self {
        Self::new(422, "Unprocessable Entity", detail)
    }

    /// The drawing in `field` could not be read, or is not a board that fits.
    pub fn of_drawing(field: &str, error: DrawingError) -> Self {
        match error {
            DrawingError::Unreadable(why) => Self::malformed(format_args!("{field}: {why}")),
            DrawingError::Misfit(why) => Self::unprocessable(format_args!("{field}: {why}")),
        }
    }

    /// A solver panicked.
    pub fn fault() -> Self {
        let detail = "the solver failed; this is a fault in the server, not in the request";
        Self::new(500, "Internal Server Error", detail)
    }

    /// There is no room for more `work` of one kind.
    pub fn full(work: &str) -> Self {
        Self::unavailable(format_args!(
            "the server is running as many {work} as it admits; try again shortly"
        ))
    }

    fn unavailable(detail: impl Display) -> Self {
        Self::new(UNAVAILABLE, "Service Unavailable", detail)
    }

    /// Adds how long the refused work would take.
    #[must_use]
    pub fn with_estimate_ms(self, estimate_ms: Option<f64>) -> Self {
        Self { estimate_ms, ..self }
    }

    pub fn status(&self) -> u16 {
        self.status
    }

    /// Whether the same request may succeed later.
    pub fn is_transient(&self) -> bool {
        self.status == UNAVAILABLE
    }
}

/// Refuses a request that `is_wrong`.
pub fn refuse_if(is_wrong: bool, detail: impl Display) -> Result<(), Problem> {
    if is_wrong { Err(Problem::unprocessable(detail)) } else { Ok(()) }
}

impl From<InputError> for Problem {
    fn from(error: InputError) -> Self {
        Self::malformed(error)
    }
}

impl From<Shortage> for Problem {
    fn from(shortage: Shortage) -> Self {
        match shortage {
            Shortage::InUse => Self::unavailable(shortage),
            Shortage::TooBig { .. } => Self::unprocessable(shortage),
        }
    }
}

impl From<Stopped> for Problem {
    fn from(why: Stopped) -> Self {
        match why {
            Stopped::OutOfTime => {
                Self::unprocessable("timeout_ms: the time ran out; allow more, or ask for less")
            }
            // A client that left reads no reply, so whoever reads this one met a shutdown.
            Stopped::Cancelled => {
                Self::unavailable("the server is shutting down; try again shortly")
            }
        }
    }
}

/// A problem can come up while a reply is being written. `io::Error::downcast` gets it back.
impl From<Problem> for io::Error {
    fn from(problem: Problem) -> Self {
        Self::other(problem)
    }
}
