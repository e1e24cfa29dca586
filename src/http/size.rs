//! The `{n}` in a path.

use std::num::IntErrorKind;

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::request::Parts;
use utoipa::IntoParams;
use utoipa::openapi::Required;
use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};

use super::Problem;
use super::openapi::integer;

/// The path's `{n}`, from `MIN` to `MAX`. The one type both checks the range and documents it.
pub(super) struct Size<const MIN: u32, const MAX: u32>(pub u32);

impl<S: Sync + Send, const MIN: u32, const MAX: u32> FromRequestParts<S> for Size<MIN, MAX> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let params =
            RawPathParams::from_request_parts(parts, state).await.map_err(Problem::malformed)?;
        let (_, text) = params.iter().find(|&(name, _)| name == "n").expect("the route has an {n}");
        let detail = || format!("n: must be a whole number from {MIN} to {MAX}, not {text:.40}");
        match text.trim().parse::<i64>().map_err(|error| *error.kind()) {
            Ok(n) if (MIN.into()..=MAX.into()).contains(&n) => Ok(Self(n as u32)),
            Ok(_) | Err(IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => {
                Err(Problem::unprocessable(detail()))
            }
            Err(_) => Err(Problem::malformed(detail())),
        }
    }
}

impl<const MIN: u32, const MAX: u32> IntoParams for Size<MIN, MAX> {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let n = ParameterBuilder::new()
            .name("n")
            .parameter_in(ParameterIn::Path)
            .required(Required::True)
            .schema(Some(integer(MIN.into()..=MAX.into(), "The size of the problem.")))
            .example(Some(8.into()));
        vec![n.build()]
    }
}
