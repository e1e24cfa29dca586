//! Routes about the service itself.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;

use super::caching::Cacheable;
use super::{App, observe, router};

#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"status": "ok", "version": "0.1.0"})))]
pub(super) struct Health {
    /// Always `ok`.
    status: &'static str,
    /// The server's version.
    version: &'static str,
}

/// Check that the server is up
#[utoipa::path(get, path = "/healthz", tag = "service",
    responses((status = 200, description = "The server is up.", body = Health)))]
pub(super) async fn health() -> Json<Health> {
    Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION") })
}

/// Read the metrics
#[utoipa::path(get, path = "/metrics", tag = "service",
    responses((status = 200, description = "Prometheus's text format.", body = String, content_type = "text/plain")))]
pub(super) async fn metrics(State(app): State<App>) -> impl IntoResponse {
    let content_type = [(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")];
    (content_type, observe::render_metrics(&app.jobs))
}

/// Read this description of the API
#[utoipa::path(get, path = "/openapi.yaml", tag = "service",
    responses((status = 200, description = "OpenAPI 3.1.", content_type = "application/yaml")))]
pub(super) async fn specification() -> impl IntoResponse {
    (Cacheable, [(header::CONTENT_TYPE, "application/yaml")], router::SPECIFICATION.as_str())
}
