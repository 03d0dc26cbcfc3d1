use super::{PERFECT, Rank};
use crate::rules::Position;

const WAYS: usize = 4;
const FIRST_BITS: u32 = 10;
/// 8 MiB.
const LAST_BITS: u32 = 18;

/// Proved floors by position. It starts small, so that easy questions stay cheap, and once it is
/// full it forgets the positions that are quickest to search again.
pub struct Memo {
    /// An entry is a position above a byte for its floor, or 0.
    buckets: Vec<[u64; WAYS]>,
    bits: u32,
    stored: usize,
}

impl Default for Memo {
    fn default() -> Self {
        Self::with_bits(FIRST_BITS)
    }
}

impl Memo {
    fn with_bits(bits: u32) -> Self {
        Self { buckets: vec![[0; WAYS]; 1 << bits], bits, stored: 0 }
    }

    pub fn floor(&self, position: Position) -> Rank {
        let bucket = &self.buckets[spread(position, self.bits)];
        let floor = |entry: u64| if entry >> 8 == position.0 { entry as Rank } else { PERFECT };
        bucket.iter().fold(PERFECT, |found, &entry| found | floor(entry))
    }

    pub fn raise(&mut self, position: Position, floor: Rank) {
        // Growing late loses a few entries, which costs less than leaving the cache early.
        if self.bits < LAST_BITS && self.stored > self.buckets.len() * WAYS * 7 / 8 {
            self.grow();
        }
        let bucket = &mut self.buckets[spread(position, self.bits)];
        let own = bucket.iter().position(|&entry| entry == 0 || entry >> 8 == position.0);
        let way = own.or_else(|| (0..WAYS).min_by_key(|&way| (bucket[way] >> 8).count_ones()));
        let entry = &mut bucket[way.unwrap_or(0)];
        self.stored += usize::from(*entry == 0);
        *entry = position.0 << 8 | u64::from(floor);
    }

    #[cold]
    fn grow(&mut self) {
        let old = std::mem::replace(self, Self::with_bits(self.bits + 2));
        for &entry in old.buckets.as_flattened().iter().filter(|&&entry| entry != 0) {
            self.raise(Position(entry >> 8), entry as Rank);
        }
    }
}

/// Fibonacci hashing, to an index of `bits` bits.
pub fn spread(position: Position, bits: u32) -> usize {
    (position.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize
}
