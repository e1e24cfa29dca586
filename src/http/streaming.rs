//! Replies that are sent as they are made.

use std::time::Duration;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::{Stream, StreamExt};

pub(super) const NDJSON: &str = "application/x-ndjson";

/// hyper drops what it has queued when a body fails. This pause lets it write that first.
const FLUSH_BEFORE_CUT: Duration = Duration::from_millis(20);

/// Breaks the transfer, so that the client cannot take what it has for the whole.
#[derive(Debug, thiserror::Error)]
#[error("the stream was cut short")]
pub(super) struct Cut;

/// A 200 whose body is pulled from `chunks` as fast as the client reads.
pub(super) fn stream(
    content_type: &'static str,
    chunks: impl Stream<Item = Result<Bytes, Cut>> + Send + 'static,
) -> Response {
    let chunks = chunks.then(|chunk| async {
        if chunk.is_err() {
            tokio::time::sleep(FLUSH_BEFORE_CUT).await;
        }
        chunk
    });
    let headers = [(header::CONTENT_TYPE.as_str(), content_type), ("x-accel-buffering", "no")];
    // Compression polls a body again after its end.
    (headers, Body::from_stream(chunks.fuse())).into_response()
}
