use crate::rules::{Board, Hole};

/// Whether a full board with one hole empty can be played down to one peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// [`known_solution`](super::known_solution) has a way to `target`.
    Solvable { target: Hole },
    /// Proved by parity.
    Impossible,
    /// Parity allows it, but no solution is known. Not to be offered, nor called impossible.
    Unknown,
}

/// Every hole of the board as the empty one, in reading order.
pub fn starts(board: &Board) -> impl Iterator<Item = (Hole, Start)> {
    board.holes().map(|empty| {
        let mut finishes = board.finishes_by_parity(board.full().without(empty));
        let start = match board.target_for(empty) {
            Some(target) => Start::Solvable { target },
            None if finishes.next().is_none() => Start::Impossible,
            None => Start::Unknown,
        };
        (empty, start)
    })
}
