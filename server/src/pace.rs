//! Which times a round can have. The device claims its time, and a replay cannot prove it.

use crate::Refusal;
use crate::calendar::DAY_MS;
use peg_solitaire::game::{GIVEN_JUMP_MS, LEAST_HUMAN_MS_PER_JUMP};

pub(crate) const MAX_ELAPSED_DAYS: i64 = 30;
/// Jumps that come quicker than this were not played at all, but pasted or loaded.
const LEAST_MS_PER_JUMP: u64 = 20;

/// The clock starts with the first jump.
fn timed(jumps: usize) -> u64 {
    jumps.saturating_sub(1) as u64
}

pub(crate) fn check_time(elapsed_ms: f64, jumps: usize) -> Result<(), Refusal> {
    let least_ms = timed(jumps) * LEAST_MS_PER_JUMP;
    let possible = least_ms as f64..=(MAX_ELAPSED_DAYS * DAY_MS) as f64;
    possible.contains(&elapsed_ms).then_some(()).ok_or(Refusal::ImpossibleTime { least_ms })
}

/// The time that is ranked. A program's jumps cost what the game charges for a link's.
pub(crate) fn counted_ms(elapsed_ms: u64, jumps: usize) -> u64 {
    let is_human = elapsed_ms >= timed(jumps) * LEAST_HUMAN_MS_PER_JUMP;
    if is_human { elapsed_ms } else { jumps as u64 * GIVEN_JUMP_MS }
}
