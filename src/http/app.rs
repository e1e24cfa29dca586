//! The settings and the state that all requests share.

use std::sync::Arc;
use std::time::Duration;

use super::cors::Origin;
use crate::api::{Context, Problem};
use crate::game::Tables;
use crate::jobs::{Capacity, Counts, Jobs, Lane};

/// How a server is set up.
#[derive(Clone, Debug)]
pub struct Config {
    /// How much work is admitted at once.
    pub capacity: Capacity,
    /// How many connections may be open.
    pub connections: usize,
    /// The size of the game tables, in MiB.
    pub table_mb: usize,
    /// The most that a request may ask for as `timeout_ms`.
    pub max_timeout: Duration,
    /// How long a connection may go without progress, in either direction.
    pub client_timeout: Duration,
    /// The origins that browsers may call from. Empty allows any.
    pub cors_origins: Vec<Origin>,
}

/// The state behind every handler.
#[derive(Clone)]
pub struct App {
    pub(super) config: Arc<Config>,
    pub(super) jobs: Jobs,
    pub(super) counts: Counts,
    tables: Arc<Tables>,
}

impl App {
    pub fn new(config: Config) -> Self {
        let jobs = Jobs::new(config.capacity);
        let tables = Arc::new(Tables::new(config.table_mb));
        Self { counts: Counts::new(jobs.clone()), jobs, tables, config: Arc::new(config) }
    }

    /// Runs `job` in `spawn_blocking`.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Context) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let (tables, max_timeout) = (self.tables.clone(), Some(self.config.max_timeout));
        let work = move |budget| job(&Context { budget, tables, max_timeout, observer: None });
        self.jobs.run(Lane::Light, work).await
    }
}
