//! Proofs that a position cannot end on one peg, or on two.
//!
//! A pagoda function weighs the holes so that no jump adds weight. A position that is lighter
//! than an ending cannot reach it. Parity leaves only a few endings to compare with.

use super::{PERFECT, Rank};
use crate::rules::{Board, Cell, Hole, Jump, Position};

const LANES: usize = 16;
/// Added to every lane, so that negative weights never borrow from the next one.
const BIAS: u128 = u128::from_le_bytes([24; LANES]);
const TOP_BITS: u128 = u128::from_le_bytes([0x80; LANES]);

/// A position's weight under every pagoda function, seven bits to each.
#[derive(Clone, Copy)]
pub struct Weights(u128);

impl Weights {
    #[inline(always)]
    pub fn minus(self, cost: Self) -> Self {
        Self(self.0.wrapping_sub(cost.0))
    }

    #[inline(always)]
    fn covers(self, other: Self) -> bool {
        (self.0 | TOP_BITS).wrapping_sub(other.0) & TOP_BITS == TOP_BITS
    }
}

/// Each hole's weights.
pub struct Pagodas(Vec<u128>);

impl Pagodas {
    pub fn new(board: &Board) -> Self {
        let mut holes = vec![0u128; board.holes().count()];
        let functions = patterns().filter_map(|pattern| fit(board, pattern));
        for (lane, function) in functions.take(LANES).enumerate() {
            for (packed, weight) in holes.iter_mut().zip(function) {
                *packed = packed.wrapping_add((i128::from(weight) << (8 * lane)) as u128);
            }
        }
        Self(holes)
    }

    pub fn weigh(&self, position: Position) -> Weights {
        Weights(position.pegs().fold(BIAS, |sum, hole| sum.wrapping_add(self.0[hole.index()])))
    }

    /// Under each function alone, the least weight one jump before an ending of `pegs` or fewer.
    fn lightest(&self, board: &Board, pegs: u8) -> Weights {
        Weights(u128::from_le_bytes(std::array::from_fn(|lane| {
            let weight = |hole: Hole| {
                let biased = self.weigh(Position(hole.bit())).0.to_le_bytes()[lane];
                biased as i8 - BIAS as i8
            };
            let pairs = board.jumps().iter().map(|jump| weight(jump.from) + weight(jump.over));
            // No hole weighs less than -1.
            let light = board.holes().filter(|&hole| weight(hole) < 0).count() as i8;
            (BIAS as i8 + pairs.min().unwrap_or(0) - light.min(pegs as i8 - 1)).max(0) as u8
        })))
    }

    pub fn cost(&self, jump: Jump) -> Weights {
        let weight = |hole: Hole| self.0[hole.index()];
        Weights(weight(jump.from).wrapping_add(weight(jump.over)).wrapping_sub(weight(jump.to)))
    }
}

/// Weights that repeat every two columns and rows.
type Pattern = [[i8; 2]; 2];

fn patterns() -> impl Iterator<Item = Pattern> {
    let binary = (1..15).map(|bits| [[bits & 1, bits >> 1 & 1], [bits >> 2 & 1, bits >> 3]]);
    binary.chain([[[0, 1], [1, 2]], [[2, 1], [1, 0]]])
}

/// Lays `pattern` over the board and lightens the corners and the heaviest holes. `None` if the
/// result is not a pagoda function, or could fall below its lane.
fn fit(board: &Board, pattern: Pattern) -> Option<Vec<i8>> {
    let jumped = Position(board.full().0 ^ board.corners().0);
    let weight = |Cell { column, row }| pattern[row as usize % 2][column as usize % 2];
    let mut weights: Vec<i8> = board
        .holes()
        .map(|hole| if jumped.has(hole) { weight(board.cell(hole)) } else { -1 })
        .collect();
    let gain = |weights: &[i8], jump: &Jump| {
        weights[jump.to.index()] - weights[jump.from.index()] - weights[jump.over.index()]
    };
    while let Some(jump) = board.jumps().iter().find(|jump| gain(&weights, jump) > 0) {
        if jumped.has(jump.from) {
            return None;
        }
        weights[jump.from.index()] += 1;
    }
    for hole in jumped.pegs().map(Hole::index) {
        if weights[hole] > 1 {
            weights[hole] -= 1;
            weights[hole] += i8::from(board.jumps().iter().any(|jump| gain(&weights, jump) > 0));
        }
    }
    (weights.iter().filter(|&&weight| weight < 0).count() <= usize::from(BIAS as u8))
        .then_some(weights)
}

/// The weights that a position needs, one jump before each ending that parity allows.
pub struct Thresholds(Vec<Weights>);

impl Thresholds {
    /// Positions with this many pegs or fewer may already be past the last jump but one.
    pub const ENDGAME: u8 = 2;

    /// For endings of rank `limit` or better, from `start` or any position that follows it.
    pub fn new(
        board: &Board,
        pagodas: &Pagodas,
        start: Position,
        target: Hole,
        limit: Rank,
    ) -> Self {
        if limit > Self::ENDGAME {
            return Self(vec![pagodas.lightest(board, limit)]);
        }
        let singles = board.finishes_by_parity(start);
        let singles = singles.filter(|&hole| limit != PERFECT || hole == target);
        let mut endings: Vec<_> = singles.map(|hole| Position(hole.bit())).collect();
        for first in board.holes().filter(|_| limit == 2) {
            let toggled = Position(start.0 ^ first.bit());
            let seconds = board.finishes_by_parity(toggled).filter(|&second| second > first);
            endings.extend(seconds.map(|second| Position(first.bit() | second.bit())));
        }

        let mut lightest: Vec<Weights> = Vec::new();
        for ending in endings {
            for &jump in board.jumps().iter().filter(|jump| ending.0 & jump.mask() == jump.to.bit())
            {
                let weights = pagodas.weigh(ending.after(jump));
                if !lightest.iter().any(|&kept| weights.covers(kept)) {
                    lightest.retain(|kept| !kept.covers(weights));
                    lightest.push(weights);
                }
            }
        }
        Self(lightest)
    }

    /// The first threshold that `weights` meets, if any. Weights only fall, so a child may start
    /// looking `from` its parent's answer.
    #[inline(always)]
    pub fn first_met(&self, weights: Weights, from: usize) -> Option<usize> {
        (from..self.0.len()).find(|&index| weights.covers(self.0[index]))
    }
}
