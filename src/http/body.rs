//! Reading a request body within limits of size, time and memory.

use axum::body::{Body, HttpBody};
use axum::http::StatusCode;
use futures_util::StreamExt;
use tokio::time::timeout;

use super::{App, Problem};
use crate::jobs::{MIB, Reservation};

/// The largest body. It holds a solution for the largest board, to be checked.
pub(super) const MAX_BODY_BYTES: usize = 96 * MIB;

/// Bodies up to this size are not worth a place in the memory ledger or a blocking thread.
const SMALL_BODY_BYTES: usize = 16 * 1024;

/// Memory per byte of a body: the byte itself, and two for the numbers parsed from it.
const MEMORY_PER_BYTE: usize = 3;

/// A body that has arrived whole.
pub(super) struct WholeBody {
    bytes: Vec<u8>,
    _memory: Reservation,
}

impl WholeBody {
    pub async fn read(body: Body, app: &App) -> Result<Self, Problem> {
        check_size(body.size_hint().lower())?;
        // Memory is reserved as data arrives, so that announcing a large body costs nothing.
        let mut memory = app.jobs.memory().reserve(0)?;
        let mut bytes = Vec::new();
        let mut chunks = body.into_data_stream();
        let patience = app.config.client_timeout;
        while let Some(chunk) = timeout(patience, chunks.next()).await.map_err(|_| {
            let detail =
                format!("body: nothing arrived for {} ms; send it again", patience.as_millis());
            Problem::new(StatusCode::REQUEST_TIMEOUT, detail)
        })? {
            let chunk = chunk.map_err(|error| Problem::malformed(format!("body: {error}")))?;
            let size = bytes.len() + chunk.len();
            check_size(size as u64)?;
            if size > SMALL_BODY_BYTES {
                memory.grow(chunk.len() * MEMORY_PER_BYTE)?;
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(Self { bytes, _memory: memory })
    }

    pub fn is_small(&self) -> bool {
        self.bytes.len() <= SMALL_BODY_BYTES
    }
}

impl AsRef<[u8]> for WholeBody {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

fn check_size(bytes: u64) -> Result<(), Problem> {
    if bytes <= MAX_BODY_BYTES as u64 {
        return Ok(());
    }
    let detail = format!("body: larger than the limit of {} MiB; send less", MAX_BODY_BYTES / MIB);
    Err(Problem::new(StatusCode::PAYLOAD_TOO_LARGE, detail))
}
