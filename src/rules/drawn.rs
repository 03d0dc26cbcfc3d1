//! Boards that players draw.

use super::{Board, Hole, MAX_HOLES, RuleError, Shape};
use std::sync::{Mutex, PoisonError};

/// The id of every drawn board.
pub const DRAWN: &str = "custom";

impl Board {
    /// Each shape is built once, in about a kilobyte, and kept as the listed boards are. So a
    /// setup stays a plain value that can be copied.
    pub fn drawn(shape: Shape) -> Result<&'static Board, RuleError> {
        static BUILT: Mutex<Vec<&'static Board>> = Mutex::new(Vec::new());
        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(board) = built.iter().find(|board| board.shape() == shape) {
            return Ok(board);
        }
        let count = shape.cells().count();
        if count > MAX_HOLES {
            return Err(RuleError::TooManyHoles { count, limit: MAX_HOLES });
        }
        let board = Board::new(DRAWN, shape, "");
        if board.jumps().is_empty() {
            return Err(RuleError::NoRowOfThree);
        }
        let board = Box::leak(Box::new(board));
        built.push(board);
        Ok(board)
    }

    pub fn is_drawn(&self) -> bool {
        self.id() == DRAWN
    }

    /// The start nearest the middle that has a first jump, and that parity allows if any does.
    pub(super) fn likely_start(&self) -> Hole {
        let mut best = (u32::MAX, Hole(0));
        for hole in self.holes().filter(|&hole| self.is_landing(hole)) {
            let is_hopeless = self.finishes_by_parity(self.full().without(hole)).next().is_none();
            best = best.min((u32::from(is_hopeless) << 16 | self.remoteness(hole), hole));
        }
        best.1
    }

    /// The start itself if parity allows it, or else the allowed hole nearest the middle.
    pub(super) fn likely_target(&self, empty: Hole) -> Hole {
        let mut best = (u32::MAX, empty);
        for hole in self.finishes_by_parity(self.full().without(empty)) {
            if hole == empty {
                return hole;
            } else if self.is_landing(hole) {
                best = best.min((self.remoteness(hole), hole));
            }
        }
        best.1
    }

    fn is_landing(&self, hole: Hole) -> bool {
        self.jumps().iter().any(|jump| jump.to == hole)
    }
}
