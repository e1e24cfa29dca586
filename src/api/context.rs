//! What a job is given besides its options.

use std::sync::Arc;
use std::time::Duration;

use super::problem::Problem;
use crate::budget::Budget;
use crate::game::Tables;

/// Told how much of a long job is done, from 0 to 1, and how long the rest may take.
pub type Observer = dyn Fn(f64, Option<Duration>) + Send + Sync;

/// One job's means and limits.
#[derive(Clone)]
pub struct Context {
    /// It has no deadline: the job sets one from its options.
    pub budget: Budget,
    pub tables: Arc<Tables>,
    /// A server's cap on `timeout_ms`. A command has none.
    pub max_timeout: Option<Duration>,
    pub observer: Option<Arc<Observer>>,
}

impl Context {
    /// How long a job may take. The `default` protects a server, so a command has no limit.
    pub fn time_limit(
        &self,
        timeout_ms: Option<u64>,
        default: Duration,
    ) -> Result<Duration, Problem> {
        self.time_to_use(timeout_ms, self.max_timeout.map_or(Duration::MAX, |_| default))
    }

    /// The time for a job that may use all that it gets, so that a command needs the `default` too.
    pub fn time_to_use(
        &self,
        timeout_ms: Option<u64>,
        default: Duration,
    ) -> Result<Duration, Problem> {
        match (timeout_ms.map(Duration::from_millis), self.max_timeout) {
            (None, cap) => Ok(cap.map_or(default, |cap| cap.min(default))),
            (Some(asked), Some(cap)) if asked.is_zero() || asked > cap => {
                Err(Problem::unprocessable(format_args!(
                    "timeout_ms: must be from 1 to {}, not {}; the server's --max-timeout-ms sets the cap",
                    cap.as_millis(),
                    asked.as_millis()
                )))
            }
            (Some(Duration::ZERO), None) => {
                Err(Problem::unprocessable("timeout_ms: must be at least 1, or left out"))
            }
            (Some(asked), _) => Ok(asked),
        }
    }
}

/// A seed for a request that gave none. It is small enough for JavaScript to read.
pub fn fresh_seed() -> u64 {
    fastrand::u32(..).into()
}

/// A duration as the API's `_ms` fields give it: milliseconds, to three places.
pub fn milliseconds(duration: Duration) -> f64 {
    duration.as_micros() as f64 / 1e3
}
