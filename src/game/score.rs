use crate::rules::Board;
use std::cmp::Ordering;

const POINTS_PER_PEG: u32 = 1000;
/// A round of this length earns half of the time bonus.
const HALF_BONUS_MS: u64 = 180_000;

/// A finished round's result. The better finish sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub pegs_left: u8,
    pub perfect: bool,
    pub elapsed_ms: u64,
}

impl Finish {
    /// The ranking before time counts: 0 for a perfect game, otherwise the pegs left.
    pub fn tier(&self) -> u8 {
        if self.perfect { 0 } else { self.pegs_left }
    }

    /// The time bonus stays below the worth of one peg, so the score follows the ranking.
    pub fn score(&self, board: &Board) -> u32 {
        let cleared = (board.full().count() - 1).saturating_sub(self.tier());
        let most = u64::from(POINTS_PER_PEG - 1);
        let bonus = most * HALF_BONUS_MS / HALF_BONUS_MS.saturating_add(self.elapsed_ms);
        u32::from(cleared) * POINTS_PER_PEG + bonus as u32
    }
}

impl Ord for Finish {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.tier(), self.elapsed_ms).cmp(&(other.tier(), other.elapsed_ms))
    }
}

impl PartialOrd for Finish {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
