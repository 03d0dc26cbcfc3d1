//! Finds the positions that are hardest for the plain search without running it on them all.
//!
//! The plain search visits every descendant of each position that it meets and that cannot end
//! on one peg. One sweep over the game counts those descendants for a batch of questions at once.

use anyhow::Result;
use peg_solitaire::coach::Coach;
use peg_solitaire::rules::Position;
use peg_tools::exhaustive::{Images, SymmetricJumps, canonical, images};
use peg_tools::proved_best;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;

/// One bit for each question of a batch.
type Batch = u64;
const BATCH: usize = Batch::BITS as usize;
/// The shortlist is drawn up by counting only the positions with at least this many pegs.
const SHORTLIST_PEGS: usize = 21;

#[derive(Default)]
struct Walk {
    coach: Coach,
    jumps: SymmetricJumps,
}

/// A shortlist of `positions`, by how many positions the plain search visits for each.
pub fn hardest_first(positions: &[Position]) -> Result<Vec<Position>> {
    let mut walk = Walk::default();
    let mut questions = Vec::new();
    for &position in positions.iter().filter(|it| usize::from(it.count()) >= SHORTLIST_PEGS) {
        let (mut seen, mut lost) = (FxHashSet::default(), Vec::new());
        let root = images(position);
        for asked in std::iter::once(root).chain(walk.jumps.children(root)).collect::<Vec<_>>() {
            walk.follow(asked, &mut seen, &mut lost)?;
        }
        questions.push((position, lost));
    }
    for fewest_pegs in [SHORTLIST_PEGS, 1] {
        let counts = questions.chunks(BATCH).flat_map(|batch| walk.count(batch, fewest_pegs));
        let mut ranked: Vec<_> = counts.zip(questions.iter().cloned()).collect();
        ranked.sort_by_key(|&(count, _)| Reverse(count));
        questions = ranked.into_iter().take(BATCH).map(|(_, question)| question).collect();
    }
    Ok(questions.into_iter().map(|(position, _)| position).collect())
}

impl Walk {
    /// Retraces the plain search among the positions that can end on one peg, and lists the
    /// others that it steps into. Returns whether `images` is of the first kind.
    fn follow(
        &mut self,
        images: Images,
        seen: &mut FxHashSet<Position>,
        lost: &mut Vec<Position>,
    ) -> Result<bool> {
        let position = canonical(images);
        let wins = proved_best(&mut self.coach, position)? == Some(1);
        if !wins {
            lost.push(position);
        } else if seen.insert(position) {
            for child in self.jumps.children(images).collect::<Vec<_>>() {
                if self.follow(child, seen, lost)? {
                    break;
                }
            }
        }
        Ok(wins)
    }

    /// For each question, the descendants of its lost positions, down to `fewest_pegs`.
    fn count(&self, batch: &[(Position, Vec<Position>)], fewest_pegs: usize) -> Vec<u32> {
        let mut levels = vec![FxHashMap::<Position, Batch>::default(); 33];
        for (question, (_, lost)) in batch.iter().enumerate() {
            for &position in lost {
                *levels[usize::from(position.count())].entry(position).or_default() |=
                    1 << question;
            }
        }
        let mut counts = vec![0; batch.len()];
        for pegs in (fewest_pegs..levels.len()).rev() {
            for (position, questions) in std::mem::take(&mut levels[pegs]) {
                for (question, count) in counts.iter_mut().enumerate() {
                    *count += (questions >> question & 1) as u32;
                }
                for child in self.jumps.children(images(position)).filter(|_| pegs > fewest_pegs) {
                    *levels[pegs - 1].entry(canonical(child)).or_default() |= questions;
                }
            }
        }
        counts
    }
}
