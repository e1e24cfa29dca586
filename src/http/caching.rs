//! Which replies a cache may keep.

use std::convert::Infallible;

use axum::http::{HeaderValue, header};
use axum::response::{IntoResponseParts, ResponseParts};
use tower_http::set_header::SetResponseHeaderLayer;

/// Marks a reply that the request alone determines, apart from its timings.
pub(super) struct Cacheable;

impl IntoResponseParts for Cacheable {
    type Error = Infallible;

    fn into_response_parts(self, mut parts: ResponseParts) -> Result<ResponseParts, Infallible> {
        let one_day = HeaderValue::from_static("public, max-age=86400");
        parts.headers_mut().insert(header::CACHE_CONTROL, one_day);
        Ok(parts)
    }
}

/// Keeps every other reply out of caches.
pub(super) fn no_store_by_default() -> SetResponseHeaderLayer<HeaderValue> {
    SetResponseHeaderLayer::if_not_present(
        header::CACHE_CONTROL,
        HeaderValue::from_static("no-store"),
    )
}
