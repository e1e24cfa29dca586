//! A request id, a log line and metrics for every request.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use axum::extract::{MatchedPath, Request};
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, Uri};
use axum::middleware::Next;
use axum::response::Response;
use metrics::{counter, gauge, histogram};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};

use crate::api::milliseconds;
use crate::jobs::Jobs;

pub(super) const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

const MAX_REQUEST_ID_BYTES: usize = 128;
const MAX_LOGGED_URI_BYTES: usize = 256;
const DURATION_BUCKETS: [f64; 9] = [0.0005, 0.002, 0.01, 0.05, 0.25, 1.0, 5.0, 30.0, 300.0];

/// nginx's status for a client that left before its reply.
const CLIENT_LEFT: u16 = 499;

static PROMETHEUS: LazyLock<PrometheusHandle> = LazyLock::new(|| {
    let builder = PrometheusBuilder::new().set_buckets(&DURATION_BUCKETS);
    builder.and_then(PrometheusBuilder::install_recorder).expect("no other recorder is installed")
});

/// Starts collecting metrics, and folds samples into their buckets so that they do not pile up.
pub(super) fn collect_metrics() -> impl Future<Output = ()> {
    let prometheus = LazyLock::force(&PROMETHEUS);
    async {
        loop {
            tokio::time::sleep(Duration::from_secs(1)).await;
            prometheus.run_upkeep();
        }
    }
}

/// All metrics, in Prometheus's text format.
pub(super) fn render_metrics(jobs: &Jobs) -> String {
    gauge!("queenside_heavy_jobs").set(jobs.long_jobs() as f64);
    gauge!("queenside_waiting_jobs").set(jobs.waiting_jobs() as f64);
    gauge!("queenside_open_streams").set(jobs.open_streams() as f64);
    gauge!("queenside_memory_reserved_bytes").set(jobs.memory().reserved() as f64);
    gauge!("queenside_memory_capacity_bytes").set(jobs.memory().capacity() as f64);
    PROMETHEUS.render()
}

/// Middleware that records a request when its reply starts, or when its client leaves.
pub(super) async fn observe(request: Request, next: Next) -> Response {
    let mut record = Record::of(&request);
    let mut response = next.run(request).await;
    record.status = Some(response.status());
    response.headers_mut().insert(REQUEST_ID, record.id.clone());
    response
}

struct Record {
    id: HeaderValue,
    method: Method,
    uri: Uri,
    route: Option<MatchedPath>,
    started: Instant,
    status: Option<StatusCode>,
}

impl Record {
    fn of(request: &Request) -> Self {
        let is_plain = |id: &&HeaderValue| {
            (1..=MAX_REQUEST_ID_BYTES).contains(&id.len())
                && id.as_bytes().iter().all(u8::is_ascii_graphic)
        };
        let fresh =
            || format!("{:016x}", fastrand::u64(..)).try_into().expect("hex is a header value");
        Self {
            id: request.headers().get(REQUEST_ID).filter(is_plain).cloned().unwrap_or_else(fresh),
            method: request.method().clone(),
            uri: request.uri().clone(),
            route: request.extensions().get().cloned(),
            started: Instant::now(),
            status: None,
        }
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        let elapsed = self.started.elapsed();
        let status = self.status.map_or(CLIENT_LEFT, |status| status.as_u16());
        // Labels come from closed sets, never from the request's own text.
        let route = self.route.as_ref().map_or("other", MatchedPath::as_str).to_owned();
        let methods = ["GET", "POST", "HEAD", "OPTIONS"];
        let method = methods.into_iter().find(|&name| self.method == name).unwrap_or("other");
        histogram!("queenside_request_duration_seconds", "route" => route.clone()).record(elapsed);
        counter!("queenside_requests_total", "route" => route, "method" => method, "status" => status.to_string())
            .increment(1);
        let uri = self.uri.path_and_query().map_or("", |uri| uri.as_str());
        tracing::info!(
            request_id = self.id.to_str().unwrap_or_default(),
            method,
            uri = &uri[..uri.floor_char_boundary(MAX_LOGGED_URI_BYTES)],
            status,
            elapsed_ms = milliseconds(elapsed),
            "request"
        );
    }
}
