//! Reading a request's options within limits of size, pace and memory.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, RawPathParams, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use futures_util::StreamExt;
use tokio::time::{Instant, timeout_at};

use super::app::App;
use super::caching::CacheKey;
use super::problem::with_status;
use crate::api::{Input, Problem};
use crate::budget::{MIB, Reservation};

/// The largest body. It holds a solution for the largest board, to be checked.
pub(super) const MAX_BODY_BYTES: usize = 96 * MIB;

/// The slowest upload. A sender may fall behind this pace by the client timeout, and no further.
const MIN_BYTES_PER_SECOND: u32 = 16 * 1024;

/// A request that has arrived whole. Its body is JSON, whatever its Content-Type.
pub(super) struct Received {
    pub head: Parts,
    pub input: Input,
    pub cache: CacheKey,
}

impl FromRequest<App> for Received {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &App) -> Result<Self, Problem> {
        let cache = CacheKey::of(&request);
        let (mut head, body) = request.into_parts();
        let path =
            RawPathParams::from_request_parts(&mut head, app).await.map_err(Problem::malformed)?;
        let (body, memory) = read(body, app).await?;
        let query = form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes());
        let path = path.iter().map(|(name, text)| (name.to_owned(), text.to_owned()));
        let texts = path.chain(query.into_owned().take(Input::MAX_TEXTS)).collect();
        Ok(Self { head, input: Input { texts, body, memory }, cache })
    }
}

async fn read(body: Body, app: &App) -> Result<(Vec<u8>, Reservation), Problem> {
    let (mut bytes, mut memory) = (Vec::new(), Reservation::default());
    if body.is_end_stream() {
        return Ok((bytes, memory));
    }
    check_size(body.size_hint().lower(), app)?;
    let (account, patience) = (app.jobs.memory().new_account(), app.config.client_timeout);
    let mut deadline = Instant::now() + patience;
    let mut chunks = body.into_data_stream();
    while let Some(chunk) =
        timeout_at(deadline, chunks.next()).await.map_err(|_| too_slow(patience))?
    {
        let chunk = chunk.map_err(|error| Problem::malformed(format!("body: {error}")))?;
        let size = bytes.len() + chunk.len();
        check_size(size as u64, app)?;
        // Memory is reserved as data arrives, so that announcing a large body costs nothing.
        if size > Input::SMALL_BODY_BYTES {
            memory.merge(app.jobs.reserve_input(&account, size - memory.bytes()).await?);
        }
        bytes.extend_from_slice(&chunk);
        // A fast start earns no more credit than the timeout.
        let earned = Duration::from_secs(chunk.len() as u64) / MIN_BYTES_PER_SECOND;
        deadline = (deadline + earned).min(Instant::now() + patience);
    }
    Ok((bytes, memory))
}

fn too_slow(patience: Duration) -> Problem {
    let detail = format!(
        "body: it fell {} ms behind the slowest pace allowed, {} KiB a second; send it again",
        patience.as_millis(),
        MIN_BYTES_PER_SECOND / 1024
    );
    with_status(StatusCode::REQUEST_TIMEOUT, detail)
}

fn check_size(bytes: u64, app: &App) -> Result<(), Problem> {
    if bytes <= MAX_BODY_BYTES as u64 {
        return Ok(app.jobs.ensure_possible(Input::bytes_to_read(bytes as usize))?);
    }
    let detail = format!("body: larger than the limit of {} MiB; send less", MAX_BODY_BYTES / MIB);
    Err(with_status(StatusCode::PAYLOAD_TOO_LARGE, detail))
}
