//! Finds short perfect games without proof: breadth first, keeping the positions of each peg
//! count that are compact and have cost few moves.

use super::{Start, Terrain};
use crate::rules::{Jump, Position};
use crate::solver::layout::{Node, Step};
use crate::solver::memo::spread;
use crate::solver::pace::{Budget, Pace};
use crate::solver::pagoda::Thresholds;
use crate::solver::rows::Rows;

/// What an edge between a peg and an empty hole counts for, beside the pegs' remoteness.
const RAGGED_EDGE: u32 = 12;

#[derive(Clone, Copy)]
struct Member<R> {
    node: Node<R>,
    /// The rows along which the move under way can go on.
    onward_rows: R,
    /// The sum of its pegs' remoteness.
    burden: u32,
    threshold: u16,
    moves: u8,
}

/// How a position came about: its parent's place in the level before, above a byte for the jump.
#[derive(Clone, Copy)]
struct Origin(u32);

impl Origin {
    fn parent(self) -> usize {
        (self.0 >> 8) as usize
    }

    fn step(self) -> Step {
        Step(self.0 as u8)
    }
}

pub struct Beam {
    pub width: usize,
    /// What a move counts for, beside the pegs' remoteness.
    pub move_cost: u32,
    /// The most moves that may begin.
    pub allowed: u8,
}

impl Beam {
    pub async fn run(
        &self,
        terrain: &Terrain<'_>,
        start: Start,
        budget: &mut Budget,
        pace: &mut Pace,
    ) -> Option<Vec<Jump>> {
        if terrain.layout.is_wide() {
            self.search::<u128>(terrain, start, budget, pace).await
        } else {
            self.search::<u64>(terrain, start, budget, pace).await
        }
    }

    async fn search<R: Rows>(
        &self,
        &Terrain { layout, thresholds, needs }: &Terrain<'_>,
        start: Start,
        budget: &mut Budget,
        pace: &mut Pace,
    ) -> Option<Vec<Jump>> {
        let burdens = &layout.remoteness;
        let after = |member: &Member<R>, step: Step| {
            let Jump { from, over, to, .. } = layout.jump(step);
            let node = layout.after(&member.node, step);
            let mut threshold = 0;
            if node.position.count() > Thresholds::ENDGAME {
                threshold = thresholds.first_met(node.weights, member.threshold.into())? as u16;
            }
            let cleared = burdens[from.index()] + burdens[over.index()];
            Some(Member {
                node,
                onward_rows: node.open_rows() & layout.rows_ending::<R>(to),
                burden: member.burden + burdens[to.index()] - cleared,
                threshold,
                moves: member.moves + u8::from(!step.is_among(member.onward_rows)),
            })
        };
        let mut level = vec![Member {
            node: layout.node(start.position),
            onward_rows: start.moving.map_or(R::NONE, |hole| layout.rows_ending(hole)),
            burden: start.position.pegs().map(|hole| burdens[hole.index()]).sum(),
            threshold: 0,
            moves: 0,
        }];
        let mut origins: Vec<Vec<Origin>> = Vec::new();
        // A position and its moving peg, above a byte for the moves that it took.
        let seen_bits = self.width.ilog2() + 4;
        let mut seen = vec![0u64; 1 << seen_bits];
        // A score above an origin.
        let mut candidates: Vec<u64> = Vec::new();

        for pegs in (1..start.position.count()).rev() {
            for (parent, member) in level.iter().enumerate() {
                let mut rows = member.node.open_rows();
                let cost = rows.count() + 1;
                while rows.any() {
                    let step = member.node.take_step(&mut rows);
                    let Some(child) = after(member, step) else { continue };
                    let (position, to) = (child.node.position, layout.jump(step).to);
                    let moving = if child.onward_rows.any() { to.bit() } else { 0 };
                    let key = (position.0 ^ moving.wrapping_mul(0x2545_f491_4f6c_dd1d) >> 8) << 8;
                    let slot = &mut seen[spread(Position(key >> 8), seen_bits)];
                    if *slot >> 8 == key >> 8 && *slot as u8 <= child.moves {
                        continue;
                    }
                    *slot = key | u64::from(child.moves);
                    let mut floors = [0, 0];
                    if pegs > 1 {
                        floors =
                            [needs.by_kinds(position, moving), needs.by_regions(position, moving)];
                    } else if to != layout.target {
                        continue;
                    }
                    if child.moves + floors[0].max(floors[1]) > self.allowed {
                        continue;
                    }
                    // The mean of the floors foretells the moves better than the higher one does.
                    let half_moves = u32::from(2 * child.moves + floors[0] + floors[1]);
                    let shape = child.burden + RAGGED_EDGE * child.node.raggedness();
                    let score = u64::from(shape + self.move_cost * half_moves / 2);
                    let origin = (parent as u64) << 8 | u64::from(step.0);
                    candidates.push(score << 32 | origin);
                }
                budget.spend(cost);
                pace.spend(cost).await;
            }

            if candidates.len() > self.width {
                candidates.select_nth_unstable(self.width);
                candidates.truncate(self.width);
            }
            // The best come first, so that a position is mostly seen first by its shortest way.
            candidates.sort_unstable();
            let chosen: Vec<_> = candidates.drain(..).map(|it| Origin(it as u32)).collect();
            level = chosen.iter().filter_map(|it| after(&level[it.parent()], it.step())).collect();
            origins.push(chosen);
        }

        let mut place = 0;
        let mut line = Vec::new();
        for level in origins.iter().rev() {
            let origin = level.get(place)?;
            line.push(layout.jump(origin.step()));
            place = origin.parent();
        }
        line.reverse();
        Some(line)
    }
}
