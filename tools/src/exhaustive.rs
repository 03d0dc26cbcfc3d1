//! Every position of the English central game and its best result, by plain enumeration.
//! It shares only the rules with the solver, so that each checks the other.

use peg_solitaire::rules::{Board, Position, Setup};
use rustc_hash::FxHashMap;

/// A position under each of the English board's symmetries.
pub type Images = [u64; 8];

/// The English board's jumps, applied to all of a position's images at once.
pub struct SymmetricJumps(Vec<Images>);

impl Default for SymmetricJumps {
    fn default() -> Self {
        Self(Board::english().jumps().iter().map(|jump| images(Position(jump.mask()))).collect())
    }
}

impl SymmetricJumps {
    pub fn children(&self, parent: Images) -> impl Iterator<Item = Images> {
        let jumps = Board::english().jumps().iter().zip(&self.0);
        jumps
            .filter(move |&(&jump, _)| Position(parent[0]).allows(jump))
            .map(move |(_, masks)| std::array::from_fn(|image| parent[image] ^ masks[image]))
    }
}

pub fn images(position: Position) -> Images {
    let symmetries = Board::english().symmetries();
    std::array::from_fn(|image| symmetries[image].position(position).0)
}

pub fn canonical(images: Images) -> Position {
    Position(images.into_iter().fold(u64::MAX, u64::min))
}

/// Each reachable position, up to symmetry, with its best result. The fewest pegs come first.
pub fn central_game() -> Vec<(Position, u8)> {
    let jumps = SymmetricJumps::default();
    let children = |position| jumps.children(images(position)).map(canonical);

    let mut levels = Vec::new();
    let mut level = vec![Setup::default().start];
    while !level.is_empty() {
        let mut next: Vec<_> = level.iter().flat_map(|&position| children(position)).collect();
        next.sort_unstable();
        next.dedup();
        next.shrink_to_fit();
        levels.push(std::mem::replace(&mut level, next));
    }

    let mut solved = Vec::new();
    let mut below = FxHashMap::default();
    for level in levels.into_iter().rev() {
        let first = solved.len();
        solved.extend(level.into_iter().map(|position| {
            let best = children(position).map(|child| below[&child]).min();
            (position, best.unwrap_or(position.count()))
        }));
        below = solved[first..].iter().copied().collect();
    }
    solved
}
