use super::{PERFECT, Rank};
use crate::rules::{Board, Position};

/// The parts of a board between which no jump leads.
pub struct Pieces(Vec<u64>);

impl Pieces {
    pub fn new(board: &Board) -> Self {
        let mut pieces: Vec<u64> = board.holes().map(|hole| hole.bit()).collect();
        for jump in board.jumps() {
            let joined = pieces.extract_if(.., |piece| *piece & jump.mask() != 0).sum();
            pieces.push(joined);
        }
        Self(pieces)
    }

    /// Each piece that has a peg keeps one, or two where parity allows no single peg in it.
    pub fn floor(&self, board: &Board, position: Position) -> Rank {
        if self.0.len() == 1 {
            return PERFECT;
        }
        let kept = |&piece: &u64| match Position(position.0 & piece) {
            Position(0) => 0,
            pegs if board.finishes_by_parity(pegs).any(|hole| piece & hole.bit() != 0) => 1,
            _ => 2,
        };
        Some(self.0.iter().map(kept).sum()).filter(|&pegs| pegs > 1).unwrap_or(PERFECT)
    }
}
