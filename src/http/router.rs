//! Every route, and the middleware around them.

use std::sync::LazyLock;
use std::time::Duration;

use axum::http::{Method, StatusCode, Uri, header};
use axum::response::IntoResponse;
use axum::{Router, middleware};
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::SizeAbove;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{App, Config, Problem, caching, game, observe, openapi, page, queens, service, trace};
use crate::jobs::JobError;

/// Replies that fit in one packet gain nothing from compression.
const COMPRESS_ABOVE_BYTES: u16 = 1400;

/// The text of `openapi.yaml`.
pub(super) static SPECIFICATION: LazyLock<String> =
    LazyLock::new(|| openapi::to_yaml(&api().into_openapi()));

fn api() -> OpenApiRouter<App> {
    OpenApiRouter::with_openapi(openapi::base())
        // Queens
        .routes(routes!(queens::list::list))
        .routes(routes!(queens::solve::solve))
        .routes(routes!(queens::check::check))
        .routes(routes!(queens::count::count))
        // Games
        .routes(routes!(game::catalogue::list_games))
        .routes(routes!(game::choose::choose_move))
        .routes(routes!(game::trace::trace_game))
        // Traces
        .routes(routes!(trace::queens::trace))
        .routes(routes!(trace::recursion::factorial))
        .routes(routes!(trace::recursion::fibonacci))
        .routes(routes!(trace::recursion::hanoi))
        // Service
        .routes(routes!(service::health))
        .routes(routes!(service::metrics))
        .routes(routes!(service::specification))
}

/// The whole service.
pub fn router(app: &App) -> Router {
    with_middleware(Router::from(api()).merge(page::routes()), app)
}

/// Gives `routes` the service's problem replies, compression, CORS, logs and metrics.
pub fn with_middleware(routes: Router<App>, app: &App) -> Router {
    let compression = CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(SizeAbove::new(COMPRESS_ABOVE_BYTES.into()));
    routes
        .fallback(not_found)
        .method_not_allowed_fallback(method_not_allowed)
        .layer((
            middleware::from_fn(observe::observe),
            cors(&app.config),
            caching::no_store_by_default(),
            compression,
            CatchPanicLayer::custom(|_| Problem::from(JobError::Panicked).into_response()),
        ))
        .with_state(app.clone())
}

fn cors(config: &Config) -> CorsLayer {
    let origins = match config.cors_origins.as_slice() {
        [] => AllowOrigin::any(),
        origins => AllowOrigin::list(origins.iter().cloned()),
    };
    CorsLayer::new()
        .allow_origin(origins)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::any())
        .expose_headers([header::RETRY_AFTER, observe::REQUEST_ID, queens::list::SEED])
        .max_age(Duration::from_hours(2))
}

async fn not_found(uri: Uri) -> Problem {
    Problem::no_route(uri.path())
}

async fn method_not_allowed(method: Method) -> Problem {
    let detail = format!(
        "this route does not take {:.20}; the Allow header lists its methods",
        method.as_str()
    );
    Problem::new(StatusCode::METHOD_NOT_ALLOWED, detail)
}
