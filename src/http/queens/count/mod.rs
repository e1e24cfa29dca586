//! `/queens/{n}/count`.

mod watch;

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::{ObjectBuilder, Type};

use self::watch::{ProgressLine, Update, Watch};
use super::board;
use crate::http::caching::Cacheable;
use crate::http::params::Params;
use crate::http::size::Size;
use crate::http::streaming::{self, Cut, NDJSON};
use crate::http::{App, Problem, openapi};
use crate::jobs::counts::CountRequest;
use crate::queens::count::{MAX_SHARDS, Report, Shard, ShardError};
use crate::queens::{MAX_N, Square};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"fixed": [[4, 1]], "blocked": [[0, 0]]})))]
pub(in crate::http) struct CountOptions {
    /// Queens that are already placed.
    fixed: Option<Vec<Square>>,
    /// Squares where no queen may stand.
    blocked: Option<Vec<Square>>,
    #[schema(schema_with = shard_schema)]
    shard: Option<String>,
    /// Streams NDJSON lines of progress, and then the result.
    progress: Option<bool>,
    #[schema(schema_with = timeout_schema)]
    timeout_ms: Option<u64>,
}

fn shard_schema() -> ObjectBuilder {
    let description = format!(
        "`I/K` counts only shard I of K, with I from 0 and K up to {MAX_SHARDS}. The K totals add up to the whole."
    );
    ObjectBuilder::new()
        .schema_type(Type::String)
        .pattern(Some("^ *[+]?[0-9]{1,19} */ *[+]?[0-9]{1,19} *$"))
        .examples(["0/4"])
        .description(Some(description))
}

fn timeout_schema() -> ObjectBuilder {
    openapi::timeout_ms(DEFAULT_TIMEOUT, "How long to wait for the count.")
}

/// Count the solutions
///
/// The count is always computed. Finished counts are cached, and `Cache-Control: no-cache`
/// computes again. One that runs out of time, or plainly will, is a 422 with an estimate.
#[utoipa::path(method(get, post), path = "/queens/{n}/count", tag = "queens", operation_id = "count_queens",
    params(Size<1, MAX_N>), request_body = CountOptions,
    responses((status = 200, description = "The count. With `progress`, lines of progress and then the count.",
        content((Report = "application/json"), (ProgressLine = "application/x-ndjson")))))]
pub(in crate::http) async fn count(
    State(app): State<App>,
    Size(n): Size<1, MAX_N>,
    headers: HeaderMap,
    Params(options): Params<CountOptions>,
) -> Result<Response, Problem> {
    let timeout = app.timeout(options.timeout_ms, DEFAULT_TIMEOUT)?;
    let shard = options.shard.as_deref().map(str::parse::<Shard>).transpose()?;
    let name = move |board| CountRequest::new(board, shard);
    let request = board::set_up(&app, n, options.fixed, options.blocked, name).await?;
    let flight = app.counts.start(request, allows_cache(&headers))?;
    let watch = Watch::new(flight, timeout, app);
    if options.progress == Some(true) {
        with_progress(watch).await
    } else {
        Ok((Cacheable, Json(watch.report().await?)).into_response())
    }
}

fn allows_cache(headers: &HeaderMap) -> bool {
    let values =
        headers.get_all(header::CACHE_CONTROL).iter().filter_map(|value| value.to_str().ok());
    !values
        .flat_map(|value| value.split(','))
        .any(|directive| directive.trim().eq_ignore_ascii_case("no-cache"))
}

async fn with_progress(watch: Watch) -> Result<Response, Problem> {
    // The status is held back until the count looks feasible, so an early refusal is a true 422.
    let first = watch.first_hopeful_update().await?;
    let updates = stream::unfold(Some((watch, Some(first))), |state| async {
        let (watch, held) = state?;
        let update = match held {
            Some(update) => Ok(update),
            None => watch.next_update().await,
        };
        let goes_on = matches!(update, Ok(Update::Progress(_)));
        Some((lines(update), goes_on.then_some((watch, None))))
    });
    Ok(streaming::stream(NDJSON, updates.flat_map(stream::iter)))
}

fn lines(update: Result<Update, Problem>) -> Vec<Result<Bytes, Cut>> {
    match update {
        Ok(Update::Progress(progress)) => vec![Ok(line(&progress))],
        Ok(Update::Finished(report)) => vec![Ok(line(&ProgressLine::FINISHED)), Ok(line(&report))],
        Err(problem) => vec![Ok(line(&problem)), Err(Cut)],
    }
}

fn line(value: &impl Serialize) -> Bytes {
    let mut line = serde_json::to_vec(value).expect("replies are plain data");
    line.push(b'\n');
    line.into()
}

impl From<ShardError> for Problem {
    fn from(error: ShardError) -> Self {
        let detail = format!("shard: {error}");
        if error == ShardError::Malformed {
            Self::malformed(detail)
        } else {
            Self::unprocessable(detail)
        }
    }
}
