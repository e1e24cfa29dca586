//! Files that change only with a release.

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use sha2::{Digest, Sha256};

/// A text file. A cache may keep it but must ask before using it, so an upgrade shows at once.
#[derive(Clone)]
pub(super) struct Asset {
    content_type: String,
    tag: ETag,
    bytes: Bytes,
}

impl Asset {
    pub fn new(media_type: &str, bytes: Bytes) -> Self {
        Self::hashed(media_type, Sha256::digest(&bytes).into(), bytes)
    }

    pub fn hashed(media_type: &str, sha256: [u8; 32], bytes: Bytes) -> Self {
        let start = u64::from_be_bytes(*sha256.first_chunk().expect("8 of 32 bytes"));
        // The tag is weak because the compressed and the plain file share it.
        let tag = format!("W/\"{start:016x}\"").parse().expect("hex is a tag");
        Self { content_type: format!("{media_type}; charset=utf-8"), tag, bytes }
    }

    pub fn reply(self, request: &HeaderMap) -> Response {
        let mut response = match request.typed_get::<IfNoneMatch>() {
            Some(known) if !known.precondition_passes(&self.tag) => {
                StatusCode::NOT_MODIFIED.into_response()
            }
            _ => ([(header::CONTENT_TYPE, self.content_type)], self.bytes).into_response(),
        };
        response.headers_mut().typed_insert(self.tag);
        ([(header::CACHE_CONTROL, "no-cache")], response).into_response()
    }
}
