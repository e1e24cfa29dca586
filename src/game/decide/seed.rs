//! Mixes a position into a seed, so that one seed serves for a whole game.
//!
//! Users store seeds, so the result must be the same in every release and on every machine. No
//! hashing crate promises that. For the keys of the released games, this is foldhash 0.2's function.

use std::hash::{Hash, Hasher};

/// Digits of pi.
const START: u64 = 0x082e_fa98_ec4e_6c89;
const MASK: u64 = 0xc0ac_29b7_c97c_50dd;
const OFFSET: u64 = 0x3f84_d5b5_b547_0917;

pub fn for_position(seed: u64, key: impl Hash) -> u64 {
    let mut mixer = Mixer { state: START, pending: 0, pending_bits: 0 };
    (seed, key).hash(&mut mixer);
    mixer.finish()
}

/// Numbers wait until 128 bits of them are together. Arrays are mixed in at once.
struct Mixer {
    state: u64,
    pending: u128,
    pending_bits: u32,
}

fn mix(state: u64, first: u64, second: u64) -> u64 {
    let product = u128::from(state ^ first) * u128::from(second ^ MASK);
    (product >> u64::BITS ^ product) as u64
}

impl Mixer {
    fn push(&mut self, number: u64, bits: u32) {
        if self.pending_bits + bits > u128::BITS {
            *self = Self { state: self.finish(), pending: 0, pending_bits: 0 };
        }
        self.pending |= u128::from(number) << self.pending_bits;
        self.pending_bits += bits;
    }
}

impl Hasher for Mixer {
    fn finish(&self) -> u64 {
        mix(self.state, self.pending as u64, (self.pending >> u64::BITS) as u64)
    }

    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(32) {
            let mut words = [[0; 8]; 4];
            words.as_flattened_mut()[..chunk.len()].copy_from_slice(chunk);
            let [a, b, c, d] = words.map(u64::from_ne_bytes);
            let state = self.state.rotate_right(32);
            self.state =
                mix(mix(state, a, c), c, a) ^ mix(mix(state.wrapping_add(OFFSET), b, d), d, b);
        }
    }

    fn write_u16(&mut self, number: u16) {
        self.push(number.into(), u16::BITS);
    }

    fn write_u64(&mut self, number: u64) {
        self.push(number, u64::BITS);
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }
}
