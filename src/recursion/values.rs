//! The values that sorts, searches and walks work on.

use serde::Deserialize;

use crate::random::Rng;

/// Drawn values have two digits at most, unless there are too many for that.
const SMALL_VALUES: i32 = 99;

/// Where the n values come from.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema), schema(as = RecursionValues))]
pub struct Values {
    /// Exactly n whole numbers. Without them, n different ones follow from `seed`.
    pub values: Option<Vec<i32>>,
    /// Picks the values, if they are not given; 0 by default.
    pub seed: Option<u64>,
}

impl Values {
    /// The values that were given, however many, or else `n` that the seed picks.
    pub(super) fn given_or_drawn(&self, n: u32) -> Vec<i32> {
        self.values.clone().unwrap_or_else(|| {
            let mut values: Vec<_> = (1..=SMALL_VALUES.max(n.cast_signed())).collect();
            Rng::with_seed(self.seed.unwrap_or(0)).shuffle(&mut values);
            values.truncate(n as usize);
            values
        })
    }
}

/// A list as a result: `1,2,5`.
pub(super) fn joined(values: &[i32]) -> String {
    values.iter().map(i32::to_string).collect::<Vec<_>>().join(",")
}
