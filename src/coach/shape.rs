//! What a player sees in a position without any search.

use super::Purpose;
use crate::rules::{Board, Hole, Jump, Position, moves};

/// The fewest jumps in a row by one peg that count as a sweep.
const SWEEP: usize = 3;

/// What the first jump of `line` does for the rest of it, if that has a name.
pub(super) fn purpose(board: &Board, position: Position, line: &[Jump]) -> Option<Purpose> {
    let (&jump, rest) = line.split_first()?;
    let is_lone = |hole| board.neighbours(hole).0 & position.0 == 0;
    let is_used = |hole: Hole| rest.iter().any(|later| later.mask() & hole.bit() != 0);
    let beside = Position(board.neighbours(jump.to).0 & position.after(jump).0);
    if let Some(peg) = beside.pegs().find(|&peg| is_lone(peg) && is_used(peg)) {
        return Some(Purpose::Rescue { peg: board.name(peg) });
    }
    if board.corners().has(jump.from) && !board.corners().has(jump.to) {
        return Some(Purpose::Corner);
    }
    let (own, next) = (first_move(line), first_move(rest));
    if own.len() >= SWEEP {
        return Some(Purpose::Sweep { jumps: own.len() });
    }
    let needs_jump = next.iter().try_fold(position, |at, &it| at.allows(it).then(|| at.after(it)));
    (next.len() >= SWEEP && needs_jump.is_none())
        .then(|| Purpose::SetUp { peg: board.name(next[0].from), jumps: next.len() })
}

/// The jumps by one peg with which `line` begins.
fn first_move(line: &[Jump]) -> &[Jump] {
    moves(line).next().unwrap_or_default()
}
