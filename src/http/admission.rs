//! The limit on connections, kept so that the health check always gets one.
//!
//! Fewer requests are admitted than connections. So when all connections are open, some of them
//! are idle, and the one that has been idle longest makes room for a newcomer.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::http::Request;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::connection::Connection;
use crate::api::Problem;

/// The one route that needs no place among the requests.
pub(super) const HEALTH_CHECK: &str = "/healthz";

/// Connections that requests cannot hold on to.
const SPARE_CONNECTIONS: usize = 16;

/// A connection that has been idle for less may be about to send its request.
const GRACE: Duration = Duration::from_millis(250);

const LOOK_EVERY: Duration = Duration::from_millis(10);

/// Marks a request that must be answered with this problem.
#[derive(Clone)]
pub(super) struct Refused(pub Problem);

pub(super) struct Admission {
    connections: Arc<Semaphore>,
    requests: Arc<Semaphore>,
    /// By their addresses in memory.
    open: Mutex<HashMap<usize, Arc<Connection>>>,
}

/// A connection's place, given up when this is dropped.
pub(super) struct Admitted {
    pub connection: Arc<Connection>,
    admission: Arc<Admission>,
    _place: OwnedSemaphorePermit,
}

impl Admission {
    pub fn new(connections: usize) -> Self {
        Self {
            connections: Arc::new(Semaphore::new(connections)),
            requests: Arc::new(Semaphore::new(connections.saturating_sub(SPARE_CONNECTIONS))),
            open: Mutex::default(),
        }
    }

    /// Waits for a place, and makes one if it has to.
    pub async fn admit(self: &Arc<Self>, connection: Connection) -> Admitted {
        let place = loop {
            if self.connections.available_permits() == 0 {
                self.evict_longest_idle();
            }
            if let Ok(place) = timeout(LOOK_EVERY, self.connections.clone().acquire_owned()).await {
                break place.expect("it is never closed");
            }
        };
        let connection = Arc::new(connection);
        self.open().insert(Arc::as_ptr(&connection).addr(), connection.clone());
        Admitted { connection, admission: self.clone(), _place: place }
    }

    /// Gives the request a place on its connection, or marks it as [`Refused`].
    pub fn begin<B>(&self, connection: &Connection, request: &mut Request<B>) {
        // A request that was sent without waiting for the last reply takes over its place.
        connection.begin_request(None);
        if request.uri().path() == HEALTH_CHECK {
            return;
        }
        match self.requests.clone().try_acquire_owned() {
            Ok(place) => connection.begin_request(Some(place)),
            Err(_) => _ = request.extensions_mut().insert(Refused(Problem::full("requests"))),
        }
    }

    fn evict_longest_idle(&self) {
        let open = self.open();
        let idle =
            open.values().filter_map(|connection| Some((connection.idle_since()?, connection)));
        if let Some((since, connection)) = idle.min_by_key(|&(since, _)| since)
            && since.elapsed() >= GRACE
        {
            connection.evicted.notify_one();
        }
    }

    fn open(&self) -> MutexGuard<'_, HashMap<usize, Arc<Connection>>> {
        self.open.lock().expect("no panic under the lock")
    }
}

impl Drop for Admitted {
    fn drop(&mut self) {
        self.admission.open().remove(&Arc::as_ptr(&self.connection).addr());
    }
}
