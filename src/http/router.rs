//! Every route, and the middleware around them.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, MethodRouter, on};
use axum::{Router, middleware};
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::SizeAbove;

use super::app::App;
use super::body::Received;
use super::problem::{no_route, with_status};
use super::{admission, caching, cors, count, handler, list, observe, page, service};
use crate::api::{self, Methods, Operation, Problem, queens};

/// Replies that fit in one packet gain nothing from compression.
const COMPRESS_ABOVE_BYTES: u16 = 1400;

/// The whole service.
pub(super) fn router(app: &App) -> Router {
    let operations = api::groups().into_iter().flat_map(|group| group.operations);
    let routes = operations.fold(Router::new(), |routes, operation| {
        routes.route(&operation.path.clone(), route(operation))
    });
    let exposed = [header::RETRY_AFTER, observe::REQUEST_ID, list::SEED];
    let compression = CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(SizeAbove::new(COMPRESS_ABOVE_BYTES.into()));
    routes
        .merge(service::routes())
        .merge(page::routes())
        .fallback(async |uri: Uri| no_route(uri.path()))
        .method_not_allowed_fallback(method_not_allowed)
        .layer((
            middleware::from_fn(observe::observe),
            cors::layer(app.config.cors_origins.clone(), exposed),
            caching::no_store_by_default(),
            middleware::from_fn(explain_refusals),
            compression,
            CatchPanicLayer::custom(|_| Problem::fault().into_response()),
        ))
        .with_state(app.clone())
}

fn route(operation: Operation) -> MethodRouter<App> {
    match operation.id.as_str() {
        queens::list::ID => handled_by(operation, list::answer),
        queens::count::ID => handled_by(operation, count::answer),
        _ => handled_by(operation, handler::answer),
    }
}

fn handled_by<Reply: Future<Output = Result<Response, Problem>> + Send + 'static>(
    operation: Operation,
    answer: fn(Arc<Operation>, App, Received) -> Reply,
) -> MethodRouter<App> {
    let methods = match operation.methods {
        Methods::Get => MethodFilter::GET,
        Methods::Post => MethodFilter::POST,
        Methods::Both => MethodFilter::GET.or(MethodFilter::POST),
    };
    let operation = Arc::new(operation);
    on(methods, move |State(app), received| answer(operation, app, received))
}

/// Turns two refusals that other layers only mark into problems.
async fn explain_refusals(request: Request, next: middleware::Next) -> Response {
    if let Some(admission::Refused(problem)) = request.extensions().get() {
        return ([(header::CONNECTION, "close")], problem.clone()).into_response();
    }
    let response = next.run(request).await;
    // The compression layer sets this status, but leaves the reply as it was.
    if response.status() == StatusCode::NOT_ACCEPTABLE {
        let detail = "Accept-Encoding: rules out both gzip and identity; allow one of them";
        return with_status(StatusCode::NOT_ACCEPTABLE, detail).into_response();
    }
    response
}

async fn method_not_allowed(method: Method) -> Problem {
    let detail = format!(
        "this route does not take {:.20}; the Allow header lists its methods",
        method.as_str()
    );
    with_status(StatusCode::METHOD_NOT_ALLOWED, detail)
}
