//! Bodies that stay in the memory ledger until they are sent, and ones that are sent as they are made.

use std::time::Duration;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::{Stream, StreamExt};

use crate::api::Media;
use crate::budget::Reservation;

/// hyper drops what it has queued when a body fails. This pause lets it write that first.
const FLUSH_BEFORE_CUT: Duration = Duration::from_millis(20);

/// Breaks the transfer, so that the client cannot take what it has for the whole.
#[derive(Debug, thiserror::Error)]
#[error("the stream was cut short")]
pub(super) struct Cut;

/// Keeps `memory` reserved until the client has taken `bytes`, so that replies cannot pile up.
pub(super) fn held(bytes: Vec<u8>, memory: Reservation) -> Bytes {
    struct Held {
        bytes: Vec<u8>,
        _memory: Reservation,
    }
    impl AsRef<[u8]> for Held {
        fn as_ref(&self) -> &[u8] {
            &self.bytes
        }
    }
    Bytes::from_owner(Held { bytes, _memory: memory })
}

/// A 200 whose body is pulled from `chunks` as fast as the client reads. It may be cut after its
/// headers have gone, so no cache may keep it.
pub(super) fn stream(
    media: Media,
    chunks: impl Stream<Item = Result<Bytes, Cut>> + Send + 'static,
) -> Response {
    let chunks = chunks.then(|chunk| async {
        if chunk.is_err() {
            tokio::time::sleep(FLUSH_BEFORE_CUT).await;
        }
        chunk
    });
    let headers =
        [(header::CONTENT_TYPE.as_str(), media.content_type), ("x-accel-buffering", "no")];
    // Compression polls a body again after its end.
    (headers, Body::from_stream(chunks.fuse())).into_response()
}
