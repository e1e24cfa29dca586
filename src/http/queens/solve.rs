//! `GET|POST /queens/{n}/solve`: one solution, or a proof that there is none.

use std::convert::identity;
use std::io;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::ObjectBuilder;

use super::board::set_up;
use crate::budget::{Budget, Stopped};
use crate::http::caching::Cacheable;
use crate::http::params::Params;
use crate::http::size::Size;
use crate::http::{App, Problem, openapi};
use crate::jobs::{Load, milliseconds};
use crate::queens::{self, Board, MAX_N, Square};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// An empty board up to this size is solved in a fraction of a millisecond.
const LIGHT_N: u32 = 4096;

/// Room for all of a reply but its solution.
const ENVELOPE_BYTES: usize = 128;

/// The board to complete.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"fixed": [[4, 1], [3, 3]], "blocked": [[1, 6]]})))]
pub(in crate::http) struct SolveOptions {
    /// Queens already placed.
    fixed: Option<Vec<Square>>,
    /// Squares where no queen may go.
    blocked: Option<Vec<Square>>,
    /// Picks a random solution. The same board and seed give the same one.
    seed: Option<u64>,
    #[schema(schema_with = timeout_schema)]
    timeout_ms: Option<u64>,
}

fn timeout_schema() -> ObjectBuilder {
    openapi::timeout_ms(DEFAULT_TIMEOUT, "How long to search before answering `unknown`.")
}

/// `impossible` is proved. `unknown` means that the time ran out.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum SolveStatus {
    Solved,
    Impossible,
    Unknown,
}

/// What the search found.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({
    "n": 8, "status": "solved", "solution": [4, 0, 7, 3, 1, 6, 2, 5], "elapsed_ms": 0.02
})))]
struct SolveReply {
    n: u32,
    status: SolveStatus,
    /// The column of each row's queen, fixed ones included. Null unless solved.
    #[schema(required)]
    solution: Option<Vec<u32>>,
    /// The request's seed, if it gave one.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    /// The time spent searching.
    elapsed_ms: f64,
}

/// Complete a board
///
/// Finds one solution, or proves that there is none. The service chooses between a complete search
/// and local search, and checks each solution before it is sent.
#[utoipa::path(
    method(get, post),
    path = "/queens/{n}/solve",
    tag = "queens",
    operation_id = "solve_queens",
    params(Size<1, MAX_N>),
    request_body = SolveOptions,
    responses((status = 200, description = "A solution, or why there is none.", body = SolveReply))
)]
pub(in crate::http) async fn solve(
    State(app): State<App>,
    Size(n): Size<1, MAX_N>,
    Params(options): Params<SolveOptions>,
) -> Result<impl IntoResponse, Problem> {
    let timeout = app.timeout(options.timeout_ms, DEFAULT_TIMEOUT)?;
    let board = set_up(&app, n, options.fixed, options.blocked, identity).await?;
    let (seed, level) = (options.seed, app.config.simd);
    let ticket = app.jobs.admit(load(&board, app.jobs.threads()))?;
    let search = ticket.clone().run(timeout, move |budget| {
        let started = Instant::now();
        let (status, solution) =
            match queens::solve::solve(&board, seed.unwrap_or(0), level, budget) {
                Ok(Some(solution)) => (SolveStatus::Solved, Some(solution)),
                Ok(None) => (SolveStatus::Impossible, None),
                Err(Stopped::OutOfTime) => (SolveStatus::Unknown, None),
                Err(cancelled) => return Err(cancelled),
            };
        let elapsed_ms = milliseconds(started.elapsed());
        let mut body = Vec::with_capacity(reply_bytes(solution.as_ref().map_or(0, |_| n)));
        let reply = SolveReply { n, status, solution, seed, elapsed_ms };
        serde_json::to_writer(UntilCancelled(&mut body, budget), &reply)
            .map_err(|_| Stopped::Cancelled)?;
        Ok((status, body))
    });
    let (status, body) = search.await??;
    let decided = (status != SolveStatus::Unknown).then_some(Cacheable);
    Ok((decided, [(header::CONTENT_TYPE, "application/json")], ticket.reply(body)))
}

/// Writing out a huge solution is work too, and stops when nobody is waiting for it.
struct UntilCancelled<'a>(&'a mut Vec<u8>, &'a Budget);

impl io::Write for UntilCancelled<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1.is_cancelled() { Err(io::ErrorKind::Other.into()) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn load(board: &Board, threads: usize) -> Load {
    if board.is_plain() && board.n() <= LIGHT_N {
        return Load::Light;
    }
    // The search has given its memory back by the time that the reply is written.
    let replying = board.n() as usize * size_of::<u32>() + reply_bytes(board.n());
    Load::Heavy {
        bytes: board.bytes() + replying.max(queens::solve::memory_needed(board, threads)),
    }
}

/// The most bytes of a reply whose solution has `n` columns, each with its comma.
fn reply_bytes(n: u32) -> usize {
    let digits = n.saturating_sub(1).checked_ilog10().unwrap_or(0) + 1;
    n as usize * (digits as usize + 1) + ENVELOPE_BYTES
}
