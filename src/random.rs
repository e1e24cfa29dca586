//! Random numbers that follow from their seed alone, in every release and on every machine.
//!
//! Users store seeds, cursors and shards, and each depends on these exact sequences. No crate
//! promises to keep its own, so the generator lives here: WyRand 4.2, with Lemire's method for
//! ranges. Add methods freely, but never change what one returns or how many numbers it draws.

/// A small, fast generator. It is not fit for secrets.
///
/// ```
/// use queenside::random::{Rng, seed_from_text};
///
/// let roll = |seed| Rng::with_seed(seed).below(6);
/// assert_eq!(roll(7), roll(seed_from_text("7")));
/// assert!(roll(seed_from_text("2027-01-04")) < 6);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(u64);

impl Rng {
    /// The generator that `seed` picks.
    pub const fn with_seed(seed: u64) -> Self {
        Self(seed)
    }

    /// Any 64 bits.
    #[inline]
    pub const fn u64(&mut self) -> u64 {
        const INCREMENT: u64 = 0x2d35_8dcc_aa6c_78a5;
        const MASK: u64 = 0x8bb8_4b93_962e_acc9;
        self.0 = self.0.wrapping_add(INCREMENT);
        let product = self.0 as u128 * (self.0 ^ MASK) as u128;
        (product >> u64::BITS ^ product) as u64
    }

    /// A number from 0 up to `end`, which is left out and must not be 0.
    #[inline]
    pub fn below(&mut self, end: usize) -> usize {
        self.below_u64(end as u64) as usize
    }

    /// As [`Rng::below`], with the same sequence, for ranges that may not fit a `usize`.
    #[inline]
    pub fn below_u64(&mut self, end: u64) -> u64 {
        self.uniform::<{ u64::BITS }>(end)
    }

    /// As [`Rng::below`], but from the low half of each draw, and so a different sequence.
    #[inline]
    pub fn below_u32(&mut self, end: u32) -> u32 {
        self.uniform::<{ u32::BITS }>(end.into()) as u32
    }

    /// A number from 0 up to 1, which is left out.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.u64() >> (u64::BITS - f64::MANTISSA_DIGITS)) as f64
            / (1_u64 << f64::MANTISSA_DIGITS) as f64
    }

    /// One of `items`, unless there are none.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// Puts `items` in a random order.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Scales a draw of `BITS` bits to `0..end`, and rejects the few that would bias the result.
    #[inline]
    fn uniform<const BITS: u32>(&mut self, end: u64) -> u64 {
        assert!(end > 0, "no number is below 0");
        let mask = u64::MAX >> (u64::BITS - BITS);
        loop {
            let scaled = u128::from(self.u64() & mask) * u128::from(end);
            let rest = scaled as u64 & mask;
            // The first test nearly always passes, and saves the division.
            if rest >= end || rest >= (end.wrapping_neg() & mask) % end {
                return (scaled >> BITS) as u64;
            }
        }
    }
}

/// A seed for the part of some work that `key` names, such as a position or a branch.
pub const fn derive_seed(seed: u64, key: u64) -> u64 {
    Rng::with_seed(seed).u64().wrapping_add(key)
}

/// The seed that `text` names. A whole number names itself, and spaces around it do not count.
pub fn seed_from_text(text: &str) -> u64 {
    let text = text.trim();
    text.parse().unwrap_or_else(|_| text.bytes().map(u64::from).fold(0, derive_seed))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draws<T>(mut draw: impl FnMut(&mut Rng) -> T) -> [T; 4] {
        let mut rng = Rng::with_seed(1);
        std::array::from_fn(|_| draw(&mut rng))
    }

    /// Version 0.1.0 drew these from fastrand 2.5.0, on 64 bits.
    #[test]
    fn the_released_sequences_never_change() {
        assert_eq!(
            draws(Rng::u64),
            [12120239713417281201, 9861924296701902397, 4420488659902023302, 14367571835928699312]
        );
        assert_eq!(draws(|rng| rng.below(1000)), [657, 534, 239, 778]);
        assert_eq!(draws(|rng| rng.below_u32(1000)), [714, 666, 949, 302]);
        // Nearly half of all draws are rejected for this one.
        assert_eq!(
            draws(|rng| rng.below_u32(2_200_000_000)),
            [1571103496, 2089163300, 665474540, 841101107]
        );
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        Rng::with_seed(1).shuffle(&mut items);
        assert_eq!(items, [5, 2, 1, 4, 0, 6, 7, 3]);
    }

    #[test]
    fn derived_seeds_and_fractions_never_change() {
        assert_eq!(derive_seed(1, 2), 12120239713417281203);
        assert_eq!(seed_from_text(" 2027-01-04\n"), 2179267721956470266);
        assert_eq!(seed_from_text("18446744073709551615"), u64::MAX);
        assert_eq!(Rng::with_seed(1).fraction(), 0.6570395114166051);
    }
}
