//! Error replies, as RFC 9457 describes them.

use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::budget::Stopped;
use crate::input::InputError;
use crate::jobs::JobError;
use crate::queens::BoardError;

pub(super) const CONTENT_TYPE: &str = "application/problem+json";

/// Most jobs end within a second, and a replica that is stopping is replaced about as fast.
const RETRY_AFTER_SECONDS: u16 = 1;

/// Why a request failed (RFC 9457).
#[derive(Clone, Debug, Serialize, ToSchema)]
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
    pub fn new(status: StatusCode, detail: impl Display) -> Self {
        Self {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            detail: detail.to_string(),
            estimate_ms: None,
        }
    }

    /// There is nothing at `path`.
    pub fn no_route(path: &str) -> Self {
        Self::new(
            StatusCode::NOT_FOUND,
            format!("there is no route {path:.100}; /docs lists the routes"),
        )
    }

    /// The request could not be read.
    pub fn malformed(detail: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, detail)
    }

    /// The request was read, but is illegal or past a limit.
    pub fn unprocessable(detail: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, detail)
    }

    /// Adds how long the refused work would take.
    #[must_use]
    pub fn with_estimate_ms(self, estimate_ms: Option<f64>) -> Self {
        Self { estimate_ms, ..self }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).expect("made from a StatusCode");
        let mut response =
            (status, [(header::CONTENT_TYPE, CONTENT_TYPE)], Json(self)).into_response();
        if status == StatusCode::SERVICE_UNAVAILABLE {
            response
                .headers_mut()
                .insert(header::RETRY_AFTER, HeaderValue::from(RETRY_AFTER_SECONDS));
        }
        response
    }
}

impl From<InputError> for Problem {
    fn from(error: InputError) -> Self {
        Self::malformed(error)
    }
}

impl From<BoardError> for Problem {
    fn from(error: BoardError) -> Self {
        Self::unprocessable(error)
    }
}

impl From<JobError> for Problem {
    fn from(error: JobError) -> Self {
        let status = match error {
            JobError::Full(_) | JobError::MemoryInUse => StatusCode::SERVICE_UNAVAILABLE,
            JobError::TooBig { .. } => StatusCode::UNPROCESSABLE_ENTITY,
            JobError::Panicked => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self::new(status, error)
    }
}

impl From<Stopped> for Problem {
    fn from(why: Stopped) -> Self {
        match why {
            Stopped::OutOfTime => {
                Self::unprocessable("timeout_ms: the time ran out; allow more, or ask for less")
            }
            // A client that left reads no reply, so whoever reads this one met a shutdown.
            Stopped::Cancelled => Self::new(
                StatusCode::SERVICE_UNAVAILABLE,
                "the server is shutting down; try again shortly",
            ),
        }
    }
}
