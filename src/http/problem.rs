//! Problems as HTTP replies.

use std::fmt::Display;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::api::Problem;

pub(super) const CONTENT_TYPE: &str = "application/problem+json";

/// Most jobs end within a second, and a replica that is stopping is replaced about as fast.
const RETRY_AFTER_SECONDS: u16 = 1;

/// A problem that only HTTP can have.
pub(super) fn with_status(status: StatusCode, detail: impl Display) -> Problem {
    Problem::new(status.as_u16(), status.canonical_reason().unwrap_or_default(), detail)
}

pub(super) fn no_route(path: &str) -> Problem {
    let detail = format!("there is no route {path:.100}; /docs lists the routes");
    with_status(StatusCode::NOT_FOUND, detail)
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status()).expect("a problem has an HTTP status");
        let retry = self.is_transient().then_some([(header::RETRY_AFTER, RETRY_AFTER_SECONDS)]);
        (status, retry, [(header::CONTENT_TYPE, CONTENT_TYPE)], Json(self)).into_response()
    }
}
