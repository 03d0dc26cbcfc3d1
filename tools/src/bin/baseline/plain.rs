use peg_solitaire::rules::Position;
use peg_tools::exhaustive::{Images, SymmetricJumps, canonical, images};
use rustc_hash::FxHashMap;
use std::time::Instant;

/// Depth first, remembering each position up to symmetry, and stopping early only at one peg.
pub struct Plain {
    memo: FxHashMap<Position, u8>,
    deadline: Instant,
}

impl Plain {
    pub fn new(deadline: Instant) -> Self {
        Self { memo: FxHashMap::default(), deadline }
    }

    /// The position's best, then each jump's. `None` past the deadline.
    pub fn analyse(&mut self, position: Position) -> Option<Vec<u8>> {
        let (jumps, root) = (SymmetricJumps::default(), images(position));
        let asked = std::iter::once(root).chain(jumps.children(root));
        asked.map(|images| self.best(&jumps, images)).collect()
    }

    fn best(&mut self, jumps: &SymmetricJumps, images: Images) -> Option<u8> {
        let position = canonical(images);
        if let Some(&best) = self.memo.get(&position) {
            return Some(best);
        }
        let mut best = position.count();
        for child in jumps.children(images) {
            best = best.min(self.best(jumps, child)?);
            if best == 1 {
                break;
            }
        }
        self.memo.insert(position, best);
        let late = self.memo.len().is_multiple_of(4096) && Instant::now() > self.deadline;
        (!late).then_some(best)
    }
}
