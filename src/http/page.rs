//! The page at `/`, the API explorer at `/docs`, and their files. All are in the binary.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use bytes::Bytes;
use include_dir::{Dir, include_dir};

use super::App;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/public");

/// The files of Swagger UI that `/docs` loads.
const SWAGGER_UI_FILES: [&str; 2] = ["swagger-ui-bundle.js", "swagger-ui.css"];

/// Nothing inline runs and nothing loads from elsewhere. Swagger UI's icons are `data:` images.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    (header::REFERRER_POLICY, "no-referrer"),
    // A cache may keep a file but must ask before using it, so an upgrade shows at once.
    (header::CACHE_CONTROL, "no-cache"),
];

/// A route for each file, so that any other path gets the router's own 404.
pub(super) fn routes() -> Router<App> {
    let swagger_ui = SWAGGER_UI_FILES.map(|name| (name, swagger_ui_file(name)));
    let files = own_files(&FILES).into_iter().chain(swagger_ui);
    let router = files.fold(Router::new(), |router, (name, bytes)| {
        let path = match name {
            "index.html" => "/".to_owned(),
            "docs/index.html" => "/docs".to_owned(),
            name => format!("/assets/{name}"),
        };
        let asset = Asset::new(name, bytes);
        router.route(&path, get(async move |request: HeaderMap| asset.reply(&request)))
    });
    router.route("/docs/", get(Redirect::permanent("../docs")))
}

fn own_files(folder: &'static Dir) -> Vec<(&'static str, Bytes)> {
    let files = folder.files().map(|file| {
        let name = file.path().to_str().expect("the page's files have ASCII names");
        (name, Bytes::from_static(file.contents()))
    });
    files.chain(folder.dirs().flat_map(own_files)).collect()
}

fn swagger_ui_file(name: &str) -> Bytes {
    let file = utoipa_swagger_ui::serve(name, Arc::default()).ok().flatten();
    Bytes::from_owner(file.expect("Swagger UI has this file").bytes)
}

#[derive(Clone)]
struct Asset {
    bytes: Bytes,
    content_type: String,
    /// A hash of the content, in quotes.
    tag: String,
}

impl Asset {
    fn new(name: &str, bytes: Bytes) -> Self {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        let media_type = mime_guess::from_path(name).first_or_text_plain();
        let content_type = format!("{media_type}; charset=utf-8");
        Self { bytes, content_type, tag: format!("\"{:016x}\"", hasher.finish()) }
    }

    fn reply(self, request: &HeaderMap) -> Response {
        // The tag is weak because the compressed and the plain file share it.
        let etag = [(header::ETAG, format!("W/{}", self.tag))];
        let known = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
        if known.is_some_and(|tags| tags == "*" || tags.contains(&self.tag)) {
            (StatusCode::NOT_MODIFIED, HEADERS, etag).into_response()
        } else {
            (HEADERS, etag, [(header::CONTENT_TYPE, self.content_type)], self.bytes).into_response()
        }
    }
}
