//! The search that finds good lines where nothing can be proved: breadth first, keeping only the
//! most compact positions of each peg count.

use super::layout::{Layout, Node, Step};
use super::memo::spread;
use super::pace::{Budget, Pace};
use super::pagoda::Thresholds;
use super::rows::Rows;
use super::{Rank, rank};
use crate::rules::{Jump, Position};

pub const MAX_WIDTH: usize = 1 << 14;

/// What an edge between a peg and an empty hole counts for, beside the pegs' remoteness.
const RAGGED_EDGE: u32 = 8;
/// Ranks a position that is proved to miss the aim after all those that are not.
const HOPELESS: u32 = 1 << 20;

/// How a position came about: its parent's place in the level before, and the jump.
#[derive(Clone, Copy)]
struct Origin {
    parent: u16,
    step: Step,
}

#[derive(Clone, Copy)]
struct Member<R> {
    node: Node<R>,
    /// The sum of its pegs' remoteness.
    burden: u32,
    threshold: usize,
}

pub struct Beam<'a> {
    pub layout: &'a Layout,
    /// For the rank that the search hopes for.
    pub aim: &'a Thresholds,
    pub width: usize,
}

impl Beam<'_> {
    /// The best line found, to the end of the round.
    pub async fn run(&self, start: Position, budget: &mut Budget, pace: &mut Pace) -> Vec<Jump> {
        if self.layout.is_wide() {
            self.search::<u128>(start, budget, pace).await
        } else {
            self.search::<u64>(start, budget, pace).await
        }
    }

    async fn search<R: Rows>(
        &self,
        start: Position,
        budget: &mut Budget,
        pace: &mut Pace,
    ) -> Vec<Jump> {
        let Self { layout, width, .. } = *self;
        let burdens = &layout.remoteness;
        let burden_after = |member: &Member<R>, step| {
            let Jump { from, over, to, .. } = layout.jump(step);
            member.burden + burdens[to.index()] - burdens[from.index()] - burdens[over.index()]
        };
        let burden = start.pegs().map(|hole| burdens[hole.index()]).sum();
        let mut level = vec![Member { node: layout.node::<R>(start), burden, threshold: 0 }];
        let mut origins: Vec<Vec<Origin>> = Vec::new();
        // Levels differ in their peg counts, so entries from earlier ones never match.
        let seen_bits = width.ilog2() + 4;
        let mut seen = vec![Position::default(); 1 << seen_bits];
        let mut candidates: Vec<u64> = Vec::new();
        let mut best = (Rank::MAX, 0, 0);

        while !level.is_empty() {
            for (parent, member) in level.iter().enumerate() {
                let mut rows = member.node.open_rows();
                if !rows.any() {
                    let rank = rank(member.node.position, layout.target);
                    best = best.min((rank, origins.len(), parent));
                }
                // A child here costs about half as much as a node of the exact search.
                let cost = rows.count() / 2 + 1;
                while rows.any() {
                    let step = member.node.take_step(&mut rows);
                    let child = layout.after(&member.node, step);
                    let slot = &mut seen[spread(child.position, seen_bits)];
                    if std::mem::replace(slot, child.position) == child.position {
                        continue;
                    }
                    let met = self.aim.first_met(child.weights, member.threshold);
                    let score = burden_after(member, step)
                        + RAGGED_EDGE * child.raggedness()
                        + met.map_or(HOPELESS, |_| 0);
                    candidates
                        .push(u64::from(score) << 32 | (parent as u64) << 8 | u64::from(step.0));
                }
                budget.spend(cost);
                pace.spend(cost).await;
            }

            if candidates.len() > width {
                candidates.select_nth_unstable(width);
                candidates.truncate(width);
            }
            let origin = |key: u64| Origin { parent: (key >> 8) as u16, step: Step(key as u8) };
            let chosen: Vec<_> = candidates.drain(..).map(origin).collect();
            let member = |&Origin { parent, step }: &Origin| {
                let parent = &level[usize::from(parent)];
                let node = layout.after(&parent.node, step);
                let met = self.aim.first_met(node.weights, parent.threshold);
                let threshold = met.unwrap_or(usize::MAX);
                Member { node, burden: burden_after(parent, step), threshold }
            };
            level = chosen.iter().map(member).collect();
            origins.push(chosen);
        }

        let (_, length, mut place) = best;
        let mut line = Vec::new();
        for level in origins[..length].iter().rev() {
            line.push(layout.jump(level[place].step));
            place = usize::from(level[place].parent);
        }
        line.reverse();
        line
    }
}
