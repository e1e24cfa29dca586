//! The page at `/`, the API explorer at `/docs`, and their files.

use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::extract::{Path, Request};
use axum::http::{HeaderName, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use bytes::Bytes;
use rust_embed::Embed;

use super::asset::Asset;
use super::problem::no_route;
use crate::api::Problem;

/// A release build holds the files. A debug build reads them afresh, so edits show at once.
#[derive(Embed)]
#[folder = "web/public"]
struct Files;

/// The files of Swagger UI that `/docs` loads.
const SWAGGER_UI_FILES: [&str; 2] = ["swagger-ui-bundle.js", "swagger-ui.css"];

/// Nothing inline runs and nothing loads from elsewhere. Swagger UI's icons are `data:` images.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    (header::REFERRER_POLICY, "no-referrer"),
];

static SWAGGER_UI: LazyLock<[Asset; 2]> = LazyLock::new(|| {
    SWAGGER_UI_FILES.map(|name| {
        let file = utoipa_swagger_ui::serve(name, Arc::default()).ok().flatten();
        let file = file.expect("Swagger UI has this file");
        Asset::new(&file.content_type, Bytes::from_owner(file.bytes))
    })
});

pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/", get(async |request| file("index.html", request)))
        .route("/docs", get(async |request| file("docs/index.html", request)))
        .route("/docs/", get(Redirect::permanent("../docs")))
        .route("/assets/{*name}", get(async |Path::<String>(name), request| file(&name, request)))
}

fn file(name: &str, request: Request) -> Result<Response, Problem> {
    let own = Files::get(name).map(|file| {
        let (media_type, hash) = (file.metadata.mimetype(), file.metadata.sha256_hash());
        Asset::hashed(media_type, hash, Bytes::from_owner(file.data))
    });
    let swagger_ui = SWAGGER_UI_FILES.iter().position(|&file| file == name);
    let asset = own.or_else(|| Some(SWAGGER_UI[swagger_ui?].clone()));
    let asset = asset.ok_or_else(|| no_route(request.uri().path()))?;
    Ok((HEADERS, asset.reply(request.headers())).into_response())
}
