//! Boards that players draw.

use super::{Board, Hole, MAX_HOLES, Position, RuleError, Shape};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

/// The id of every drawn board.
pub const DRAWN: &str = "custom";

/// How many more drawn boards may be built.
static ROOM: AtomicUsize = AtomicUsize::new(usize::MAX);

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
        if !Self::has_room_for_drawn() {
            return Err(RuleError::TooManyBoards);
        }
        ROOM.fetch_sub(1, Relaxed);
        let board = Box::leak(Box::new(board));
        built.push(board);
        Ok(board)
    }

    /// A board is never freed, so a program that reads strangers' boards must bound their number.
    pub fn limit_drawn(most: usize) {
        ROOM.store(most, Relaxed);
    }

    pub(crate) fn has_room_for_drawn() -> bool {
        ROOM.load(Relaxed) > 0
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

    /// As far as parity can tell.
    pub(super) fn likely_target(&self, empty: Hole) -> Hole {
        let allowed = self.finishes_by_parity(self.full().without(empty));
        let finishes = allowed.filter(|&hole| hole == empty || self.is_landing(hole));
        self.favourite(empty, finishes.collect()).unwrap_or(empty)
    }

    /// The `wanted` hole if it is among these, or else the one nearest the middle.
    pub fn favourite(&self, wanted: Hole, among: Position) -> Option<Hole> {
        among.pegs().min_by_key(|&hole| (hole != wanted, self.remoteness(hole)))
    }

    /// Some jump ends in this hole.
    pub fn is_landing(&self, hole: Hole) -> bool {
        self.jumps().iter().any(|jump| jump.to == hole)
    }
}
