//! Seeded choices that are the same on every device. The daily puzzles rely on them.

/// One step of Steele, Lea and Flood's SplitMix64 generator.
pub fn scramble(state: u64) -> u64 {
    mix(state.wrapping_add(0x9e37_79b9_7f4a_7c15))
}

/// That generator's finaliser, which makes a good hash.
pub(crate) fn mix(bits: u64) -> u64 {
    let mixed = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = scramble(self.0);
        (self.0 % limit as u64) as usize
    }
}
