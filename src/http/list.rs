//! The list route, which streams.

use std::sync::Arc;

use axum::http::{HeaderMap, HeaderName, Method, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use futures_util::stream;
use headers::HeaderMapExt;
use headers_accept::Accept;
use mediatype::ReadParams;
use mediatype::names::Q;

use super::app::App;
use super::body::Received;
use super::{pump, streaming};
use crate::api::queens::list::{Client, Page};
use crate::api::{Answer, Media, Operation, Problem};

/// Echoes the seed in every format, since only JSON has room for it in the body.
pub(super) const SEED: HeaderName = HeaderName::from_static("x-seed");

/// What a proxy took off the front of the path. `next` puts it back.
const PREFIX: HeaderName = HeaderName::from_static("x-forwarded-prefix");

const MAX_PREFIX_BYTES: usize = 256;

/// Holds the status back until the first chunk, so that a small reply goes out in one piece.
pub(super) async fn answer(
    operation: Arc<Operation>,
    app: App,
    Received { head, input, cache }: Received,
) -> Result<Response, Problem> {
    let client =
        Client { prefers_ndjson: prefers_ndjson(&head.headers), prefix: prefix(&head.headers)? };
    // A HEAD reply has no body, so it starts no search.
    let wants_body = head.method != Method::HEAD;
    let job = app.run(move |context| {
        let (options, memory) = operation.read(input, context)?;
        let mut page = Page::open(options, client, context)?;
        drop(memory);
        let first = wants_body.then(|| page.advance(&context.budget)).transpose()?;
        Ok((page, first))
    });
    let (page, first) = job.await?;
    let (media, seed) = (page.media(), page.seed().map(|seed| [(SEED, seed)]));
    let response = match first {
        None => streaming::stream(media, stream::empty()),
        Some(whole) if whole.is_last => {
            let content_type = [(header::CONTENT_TYPE, media.content_type)];
            let body = streaming::held(whole.bytes, whole.memory);
            (cache.allow_if(page.is_repeatable()), content_type, body).into_response()
        }
        Some(first) => streaming::stream(media, pump::start(app.jobs, page, first).await?),
    };
    let vary = AppendHeaders([(header::VARY, "accept, x-forwarded-prefix")]);
    Ok((seed, vary, response).into_response())
}

/// Whether `Accept` names NDJSON, and does not rank JSON above it.
fn prefers_ndjson(headers: &HeaderMap) -> bool {
    let Some(accept) = headers.typed_get::<Accept>() else { return false };
    let quality = |media: Media| {
        let mut ranges = accept.media_types();
        let range = ranges
            .find(|range| range.essence().to_string().eq_ignore_ascii_case(media.essence()))?;
        Some(range.get_param(Q).and_then(|q| q.as_str().parse().ok()).unwrap_or(1.0_f32))
    };
    quality(Media::NDJSON)
        .is_some_and(|ndjson| ndjson > 0.0 && Some(ndjson) >= quality(Media::JSON))
}

fn prefix(headers: &HeaderMap) -> Result<String, Problem> {
    let given = headers.get(PREFIX).map_or(Ok(""), |value| value.to_str());
    let is_segment = |segment: &str| {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~%@:+=".contains(&byte);
        !segment.is_empty() && segment.bytes().all(is_plain)
    };
    // Anything but a plain path could make `next` lead to another host.
    let is_path = |prefix: &&str| {
        let mut segments = prefix.split('/');
        prefix.len() <= MAX_PREFIX_BYTES && segments.next() == Some("") && segments.all(is_segment)
    };
    let prefix = given.ok().map(|prefix| prefix.trim_end_matches('/')).filter(is_path);
    prefix.map(str::to_owned).ok_or_else(|| {
        Problem::malformed("X-Forwarded-Prefix: must be a plain path, such as /queenside")
    })
}
