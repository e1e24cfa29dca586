//! The settings and the state that all requests share.

use std::sync::Arc;
use std::time::Duration;

use axum::http::HeaderValue;
use fearless_simd::Level;

use super::Problem;
use crate::game::Tables;
use crate::jobs::counts::Counts;
use crate::jobs::{Capacity, Jobs};

/// How a server is set up.
#[derive(Clone, Debug)]
pub struct Config {
    /// How much work is admitted at once.
    pub capacity: Capacity,
    /// The size of the game tables, in MiB.
    pub table_mb: usize,
    /// The instruction set of the vector kernels.
    pub simd: Level,
    /// The most that a request may ask for as `timeout_ms`.
    pub max_timeout: Duration,
    /// How long a connection may go without progress, in either direction.
    pub client_timeout: Duration,
    /// The origins that browsers may call from. Empty allows any.
    pub cors_origins: Vec<HeaderValue>,
}

/// The state behind every handler.
#[derive(Clone)]
pub struct App {
    pub config: Arc<Config>,
    pub jobs: Jobs,
    pub counts: Counts,
    pub tables: Arc<Tables>,
}

impl App {
    pub fn new(config: Config) -> Self {
        let jobs = Jobs::new(config.capacity);
        let tables = Arc::new(Tables::new(config.table_mb));
        Self {
            counts: Counts::new(jobs.clone(), config.simd),
            jobs,
            tables,
            config: Arc::new(config),
        }
    }

    /// The time limit of a request that gave `timeout_ms`, or left it to the route's `default`.
    pub(super) fn timeout(
        &self,
        timeout_ms: Option<u64>,
        default: Duration,
    ) -> Result<Duration, Problem> {
        let cap = self.config.max_timeout;
        match timeout_ms.map(Duration::from_millis) {
            None => Ok(default.min(cap)),
            Some(asked) if !asked.is_zero() && asked <= cap => Ok(asked),
            Some(asked) => Err(Problem::unprocessable(format!(
                "timeout_ms: must be from 1 to {}, not {}; the server's --max-timeout-ms sets the cap",
                cap.as_millis(),
                asked.as_millis()
            ))),
        }
    }
}
