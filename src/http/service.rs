//! Routes about the service itself.

use std::sync::LazyLock;

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde::Serialize;
use utoipa::{OpenApi, ToSchema};

use super::admission::HEALTH_CHECK;
use super::app::App;
use super::asset::Asset;
use super::{observe, openapi};

#[derive(OpenApi)]
#[openapi(
    paths(health, metrics, specification, specification_as_json),
    tags((name = "service", description = "Health, metrics and this description."))
)]
struct ServiceRoutes;

/// The description as YAML and as JSON.
static SPECIFICATION: LazyLock<[Asset; 2]> = LazyLock::new(|| {
    let document = openapi::document(ServiceRoutes::openapi());
    let yaml = yaml_serde::to_string(&document).expect("a YAML value can be written");
    let json = serde_json::to_string(&document).expect("its keys are strings");
    [Asset::new("application/yaml", yaml.into()), Asset::new("application/json", json.into())]
});

pub(super) fn routes() -> Router<App> {
    Router::new()
        .route(HEALTH_CHECK, get(health))
        .route("/metrics", get(metrics))
        .route("/openapi.yaml", get(specification))
        .route("/openapi.json", get(specification_as_json))
}

#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"status": "ok", "version": "0.1.0"})))]
struct Health {
    /// Always `ok`.
    status: &'static str,
    /// The server's version.
    version: &'static str,
}

/// Check that the server is up
#[utoipa::path(get, path = HEALTH_CHECK, tag = "service",
    responses((status = 200, description = "The server is up.", body = Health)))]
async fn health() -> Json<Health> {
    Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION") })
}

/// Read the metrics
#[utoipa::path(get, path = "/metrics", tag = "service",
    responses((status = 200, description = "Prometheus's text format.", body = String, content_type = "text/plain")))]
async fn metrics(State(app): State<App>) -> impl IntoResponse {
    let content_type = [(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")];
    (content_type, observe::render_metrics(&app.jobs))
}

/// Read this description of the API
#[utoipa::path(get, path = "/openapi.yaml", tag = "service",
    responses((status = 200, description = "OpenAPI 3.1.", content_type = "application/yaml")))]
async fn specification(request: HeaderMap) -> Response {
    SPECIFICATION[0].clone().reply(&request)
}

/// Read this description as JSON
#[utoipa::path(get, path = "/openapi.json", tag = "service",
    responses((status = 200, description = "OpenAPI 3.1.", content_type = "application/json")))]
async fn specification_as_json(request: HeaderMap) -> Response {
    SPECIFICATION[1].clone().reply(&request)
}
