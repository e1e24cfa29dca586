//! Which pages may call the service from a browser.

use std::str::FromStr;
use std::time::Duration;

use axum::http::{HeaderName, Method, Uri};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

/// An origin as browsers send it, or all those below a domain.
#[derive(Clone, Debug)]
pub enum Origin {
    Exactly(String),
    /// What stands before and after the `*` of `https://*.example.com`.
    Subdomains(String, String),
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let as_sent = || {
            let uri: Uri = text.trim().to_ascii_lowercase().parse().ok()?;
            let (scheme, authority) = (uri.scheme_str()?, uri.authority()?.as_str());
            if uri.path_and_query()? != "/" || authority.contains('@') || !authority.is_ascii() {
                return None;
            }
            let host = match (scheme, uri.port_u16()) {
                ("http", Some(80)) | ("https", Some(443)) => uri.host()?,
                _ => authority,
            };
            match host.split_once('*') {
                None => Some(Self::Exactly(format!("{scheme}://{host}"))),
                Some(("", domain)) if domain.starts_with('.') && !domain.contains('*') => {
                    Some(Self::Subdomains(format!("{scheme}://"), domain.to_owned()))
                }
                Some(_) => None,
            }
        };
        as_sent().ok_or(
            "expected an origin with no path, such as https://example.com or https://*.example.com; \
             leave the setting out to allow any",
        )
    }
}

impl Origin {
    fn allows(&self, origin: &str) -> bool {
        match self {
            Self::Exactly(allowed) => origin == allowed,
            Self::Subdomains(scheme, domain) => {
                origin.strip_prefix(scheme).is_some_and(|host| host.ends_with(domain))
            }
        }
    }
}

pub(super) fn layer(allowed: Vec<Origin>, exposed: impl Into<Vec<HeaderName>>) -> CorsLayer {
    let origins = if allowed.is_empty() {
        AllowOrigin::any()
    } else {
        AllowOrigin::predicate(move |origin, _| {
            origin.to_str().is_ok_and(|origin| allowed.iter().any(|each| each.allows(origin)))
        })
    };
    CorsLayer::new()
        .allow_origin(origins)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::any())
        .expose_headers(exposed.into())
        .max_age(Duration::from_hours(2))
}
