use super::Hole;
use serde::Serialize;

/// Three holes in a line. Only a board makes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Jump {
    pub from: Hole,
    pub over: Hole,
    pub to: Hole,
}

impl Jump {
    pub fn mask(self) -> u64 {
        self.from.bit() | self.over.bit() | self.to.bit()
    }

    /// The jump along the same three holes in the other direction.
    pub fn reversed(self) -> Self {
        Self { from: self.to, over: self.over, to: self.from }
    }
}

/// Why a peg may not go from one hole to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    #[error("there is no peg to move")]
    NoPeg,
    #[error("the landing hole is taken")]
    Occupied,
    #[error("jumps follow the board's lines, never a diagonal")]
    NotInLine,
    #[error("a jump covers exactly two holes")]
    WrongDistance,
    #[error("there is no peg to jump over")]
    NothingToJump,
}

/// Consecutive jumps by one peg count as one move.
pub(crate) fn moves(jumps: &[Jump]) -> impl Iterator<Item = &[Jump]> {
    jumps.chunk_by(|earlier, later| earlier.to == later.from)
}

pub fn count_moves(jumps: &[Jump]) -> usize {
    moves(jumps).count()
}
