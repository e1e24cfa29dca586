//! The one extractor for a route's options.

use axum::extract::{FromRequest, Request};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::body::WholeBody;
use super::{App, Problem};
use crate::input;
use crate::jobs::Load;

/// Options from the query, from a JSON body of any Content-Type, or from both.
pub(super) struct Params<T>(pub T);

/// For routes that take no options, and so refuse any.
#[derive(Deserialize)]
pub(super) struct NoOptions {}

impl<T: DeserializeOwned + Send + 'static> FromRequest<App> for Params<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &App) -> Result<Self, Problem> {
        let (head, body) = request.into_parts();
        let body = WholeBody::read(body, app).await?;
        let is_small = body.is_small();
        let parse =
            move || input::from_request(head.uri.query().unwrap_or_default(), body.as_ref());
        let parsed = if is_small {
            parse()
        } else {
            app.jobs.run(Load::Heavy { bytes: 0 }, app.config.max_timeout, move |_| parse()).await?
        };
        Ok(Self(parsed?))
    }
}
