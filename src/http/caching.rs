//! Which replies a cache may keep.

use axum::body::HttpBody;
use axum::extract::Request;
use axum::http::{HeaderValue, Method, header};
use axum::response::IntoResponseParts;
use tower_http::set_header::SetResponseHeaderLayer;

/// Whether a cache can tell this request from all others. It goes by the URL, never by a body.
#[derive(Clone, Copy)]
pub(super) struct CacheKey {
    is_whole: bool,
}

impl CacheKey {
    pub fn of(request: &Request) -> Self {
        let is_read = matches!(*request.method(), Method::GET | Method::HEAD);
        Self { is_whole: is_read && request.body().is_end_stream() }
    }

    /// The header for a whole reply that is repeatable: the request alone determines it.
    pub fn allow_if(self, is_repeatable: bool) -> impl IntoResponseParts {
        let one_day = HeaderValue::from_static("public, max-age=86400");
        (self.is_whole && is_repeatable).then_some([(header::CACHE_CONTROL, one_day)])
    }
}

/// Keeps every other reply out of caches.
pub(super) fn no_store_by_default() -> SetResponseHeaderLayer<HeaderValue> {
    SetResponseHeaderLayer::if_not_present(
        header::CACHE_CONTROL,
        HeaderValue::from_static("no-store"),
    )
}
