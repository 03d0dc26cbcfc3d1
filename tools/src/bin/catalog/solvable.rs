//! Every English position that can end on one peg in the centre, found by jumping backward.

use crate::table::{Images, Table};
use peg_solitaire::rules::{Board, Position, Setup};

pub struct Solvable {
    pub images: Images,
    /// By peg count from 1: least images in order, each with the chance that random play wins.
    layers: Vec<Vec<(Position, f64)>>,
}

impl Solvable {
    pub fn up_to(pegs: u8) -> Self {
        let won = (Position(Setup::default().target.bit()), 1.0);
        let mut solvable = Self { images: Images::english(), layers: vec![vec![won]] };
        for count in 1..pegs {
            solvable.layers.push(solvable.one_jump_before(solvable.with_pegs(count)));
        }
        solvable
    }

    pub fn with_pegs(&self, count: u8) -> &[(Position, f64)] {
        &self.layers[usize::from(count) - 1]
    }

    /// The chance that uniformly random jumps win, or `None` if no jumps do.
    pub fn chance(&self, position: Position) -> Option<f64> {
        let layer = self.with_pegs(position.count());
        let place = layer.binary_search_by_key(&self.images.least(position), |entry| entry.0);
        Some(layer[place.ok()?].1)
    }

    /// A position's chance is the mean over its jumps. Adding up the chances of all its distinct
    /// images together lets one image do the work of the rest.
    fn one_jump_before(&self, layer: &[(Position, f64)]) -> Vec<(Position, f64)> {
        let board = Board::english();
        let patterns: Vec<_> = board.jumps().iter().map(|it| (it.mask(), it.to.bit())).collect();
        let distinct_images = |position| (8 / self.images.symmetry_count(position)) as f64;
        let mut sums = Table::<f64>::default();
        for &(position, chance) in layer {
            let share = chance * distinct_images(position);
            for (mask, _) in patterns.iter().filter(|&&(mask, to)| position.0 & mask == to) {
                *sums.entry(self.images.least(Position(position.0 ^ mask))).or_default() += share;
            }
        }
        let mean = |(position, sum)| {
            let jumps = board.legal_jumps(position).count() as f64;
            (position, sum / distinct_images(position) / jumps)
        };
        let mut earlier: Vec<_> = sums.into_iter().map(mean).collect();
        earlier.sort_unstable_by_key(|entry| entry.0);
        earlier
    }
}
