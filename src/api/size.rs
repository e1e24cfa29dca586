//! The option `n`.

use std::fmt;

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::problem::Problem;
use super::schema::integer;

/// An `n` from `MIN` to `MAX`. The one type both checks the range and documents it.
///
/// Give it a name with `type`, and mark the field `#[schema(inline)]`.
#[derive(Clone, Debug)]
pub(super) struct Size<const MIN: u32, const MAX: u32>(Result<u32, String>);

impl<const MIN: u32, const MAX: u32> Size<MIN, MAX> {
    /// A whole number can always be read, so one that is out of range is only refused here.
    pub fn get(&self) -> Result<u32, Problem> {
        self.at_most(MAX)
    }

    /// Like [`Size::get`], for a job whose limit is below that of its type.
    pub fn at_most(&self, max: u32) -> Result<u32, Problem> {
        let given = match &self.0 {
            Ok(n) if *n <= max => return Ok(*n),
            Ok(n) => &n.to_string(),
            Err(given) => given,
        };
        Err(Problem::unprocessable(format_args!(
            "n: must be a whole number from {MIN} to {max}, not {given:.40}"
        )))
    }
}

impl<'de, const MIN: u32, const MAX: u32> Deserialize<'de> for Size<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SizeVisitor)
    }
}

struct SizeVisitor<const MIN: u32, const MAX: u32>;

impl<const MIN: u32, const MAX: u32> Visitor<'_> for SizeVisitor<MIN, MAX> {
    type Value = Size<MIN, MAX>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a whole number from {MIN} to {MAX}")
    }

    fn visit_u64<E: Error>(self, given: u64) -> Result<Self::Value, E> {
        let n = u32::try_from(given).ok().filter(|n| (MIN..=MAX).contains(n));
        Ok(Size(n.ok_or_else(|| given.to_string())))
    }

    fn visit_i64<E: Error>(self, negative: i64) -> Result<Self::Value, E> {
        Ok(Size(Err(negative.to_string())))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        use std::num::IntErrorKind::{NegOverflow, PosOverflow};
        match text.parse::<i64>().map_err(|error| *error.kind()) {
            Err(PosOverflow | NegOverflow) => Ok(Size(Err(text.to_owned()))),
            _ => Err(E::invalid_type(Unexpected::Str(text), &self)),
        }
    }
}

impl<const MIN: u32, const MAX: u32> PartialSchema for Size<MIN, MAX> {
    fn schema() -> RefOr<Schema> {
        integer(MIN.into()..=MAX.into(), "The size of the problem.").into()
    }
}

impl<const MIN: u32, const MAX: u32> ToSchema for Size<MIN, MAX> {}
