//! A ribbon retrieval structure (Dillinger and Walzer): one bit for each of a fixed set of keys,
//! in little more than one bit of space each. The keys are not stored, so any other key reads
//! noise.
//!
//! Each key hashes to an equation over a short window of the stored bits, whose parity is its
//! value. Building solves the equations; reading evaluates one, straight from the bytes.

use crate::random::mix;

const WINDOW_BYTES: usize = 16;
const WINDOW_BITS: usize = 8 * WINDOW_BYTES;

pub fn read(bytes: &[u8], key: u64) -> bool {
    let (start, coefficients) = equation(key, bytes.len());
    parity(bytes, start, coefficients)
}

/// Bytes from which [`read`] gives each key's bit. The keys must differ.
pub fn build(bits: &[(u64, bool)]) -> Vec<u8> {
    // Every size hashes differently, so trying the next one is also trying another seed.
    let sizes = (bits.len() / 8 + 2 * WINDOW_BYTES..).step_by(bits.len() / 4096 + 1);
    sizes.into_iter().find_map(|size| solve(bits, size)).expect("the sizes never run out")
}

fn solve(bits: &[(u64, bool)], size: usize) -> Option<Vec<u8>> {
    let mut pivots = vec![(0, false); 8 * size];
    for &(key, mut value) in bits {
        let (mut start, mut coefficients) = equation(key, size);
        while coefficients != 0 {
            start += coefficients.trailing_zeros() as usize;
            coefficients >>= coefficients.trailing_zeros();
            if pivots[start].0 == 0 {
                pivots[start] = (coefficients, value);
            }
            coefficients ^= pivots[start].0;
            value ^= pivots[start].1;
        }
        if value {
            return None;
        }
    }
    let mut bytes = vec![0; size];
    let mut window = 0u128;
    for (place, &(coefficients, value)) in pivots.iter().enumerate().rev() {
        window <<= 1;
        let bit = value ^ ((window & coefficients).count_ones() % 2 == 1);
        window |= u128::from(bit);
        bytes[place / 8] |= u8::from(bit) << (place % 8);
    }
    Some(bytes)
}

/// The first bit of the key's window, which starts on a byte, and which of its bits count.
fn equation(key: u64, size: usize) -> (usize, u128) {
    let place = mix(mix(key) ^ size as u64);
    let (low, high) = (mix(place), mix(!place));
    let start = 8 * (place % (size - WINDOW_BYTES + 1) as u64) as usize;
    (start, u128::from(high) << (WINDOW_BITS / 2) | u128::from(low))
}

fn parity(bytes: &[u8], start: usize, coefficients: u128) -> bool {
    let window = bytes[start / 8..].first_chunk().expect("windows lie within the bytes");
    (u128::from_le_bytes(*window) & coefficients).count_ones() % 2 == 1
}
