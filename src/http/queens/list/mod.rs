//! `GET|POST /queens/{n}`: a stream of solutions.

mod limit;
mod options;
mod page;
mod pump;

use std::time::Duration;

use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, Method, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use futures_util::stream;

use self::options::{DEFAULT_TIMEOUT, ListOptions};
use self::page::{Chunk, ListReply, Page};
use self::pump::Pump;
use super::board::set_up;
use crate::http::caching::Cacheable;
use crate::http::params::Params;
use crate::http::size::Size;
use crate::http::streaming::{self, NDJSON};
use crate::http::{App, Problem};
use crate::queens::MAX_N;
use crate::queens::list::Format;

/// Echoes the seed in every format, since only JSON has room for it in the body.
pub(in crate::http) const SEED: HeaderName = HeaderName::from_static("x-seed");

/// List solutions
///
/// Streams the solutions as they are found, for as long as the client reads. If the server has to
/// stop early, `json` closes with `complete: false` and `next`, and the other formats break the
/// transfer. To resume one of those, pass its last whole solution as `after`.
#[utoipa::path(
    method(get, post),
    path = "/queens/{n}",
    tag = "queens",
    operation_id = "list_queens",
    params(Size<1, MAX_N>),
    request_body = ListOptions,
    responses((
        status = 200,
        description = "The solutions, in the format asked for.",
        headers(("x-seed" = u64, description = "The seed, if the order is random.")),
        content(
            (ListReply = "application/json"),
            (String = "application/x-ndjson", example = "[1,3,0,2]\n[2,0,3,1]\n"),
            (String = "text/plain", example = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n\n"),
        ),
    ))
)]
pub(in crate::http) async fn list(
    State(app): State<App>,
    Size(n): Size<1, MAX_N>,
    method: Method,
    headers: HeaderMap,
    Params(mut options): Params<ListOptions>,
) -> Result<Response, Problem> {
    let timeout = app.timeout(options.timeout_ms, DEFAULT_TIMEOUT)?;
    let format = options.format(&headers);
    let repeatable = options.is_repeatable(n);
    let (fixed, blocked, level) = (options.fixed.take(), options.blocked.take(), app.config.simd);
    let page = set_up(&app, n, fixed, blocked, move |board| {
        let timeout_ms = options.timeout_ms;
        options.into_query(board, format).map(|query| Page::new(query, format, timeout_ms, level))
    })
    .await??;
    let seed = page.seed().map(|seed| [(SEED, seed)]);
    let (response, is_sure) = match method {
        // A HEAD reply has no body, so it starts no search.
        Method::HEAD => (streaming::stream(content_type(format), stream::empty()), false),
        _ => respond(app, page, timeout).await?,
    };
    let cacheable = (repeatable && is_sure).then_some(Cacheable);
    Ok((seed, cacheable, AppendHeaders([(header::VARY, "accept")]), response).into_response())
}

/// Holds the status back until the first chunk, so that a small reply goes out in one piece.
///
/// Also says whether the body, if it arrives at all, is sure to be the whole page.
async fn respond(app: App, page: Page, timeout: Duration) -> Result<(Response, bool), Problem> {
    let format = page.format();
    let mut pump = Pump::admit(app, page, timeout)?;
    Ok(match pump.next().await? {
        Chunk::Last(body) => {
            let content_type = [(header::CONTENT_TYPE, content_type(format))];
            ((content_type, pump.whole_reply(body)).into_response(), true)
        }
        first => {
            (streaming::stream(content_type(format), pump.stream(first)), format != Format::Json)
        }
    })
}

fn content_type(format: Format) -> &'static str {
    match format {
        Format::Json => "application/json",
        Format::Ndjson => NDJSON,
        Format::Text => "text/plain; charset=utf-8",
    }
}
