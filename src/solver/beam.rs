//! The search that finds good lines where nothing can be proved: breadth first, keeping only the
//! most compact positions of each peg count.

use super::layout::{Layout, Node, Step, distance, remoteness};
use super::memo::spread;
use super::pace::{Budget, Pace};
use super::pagoda::Thresholds;
use super::{Rank, rank};
use crate::rules::{Hole, Jump, Position};

pub const MAX_WIDTH: usize = 1 << 15;

/// What weighing one child costs, in nodes of the exact search.
const CHILD_NODES: u32 = 1;
/// Ranks a position that is proved to miss the aim after all those that are not.
const HOPELESS: u32 = 1 << 20;

/// How a position came about: its parent's place in the level before, and the jump.
#[derive(Clone, Copy)]
struct Origin {
    parent: u16,
    step: Step,
}

#[derive(Clone, Copy)]
struct Member {
    node: Node,
    /// The sum of its pegs' burdens.
    burden: u32,
    threshold: usize,
}

pub struct Beam<'a> {
    pub layout: &'a Layout,
    /// For the rank that the search hopes for.
    pub aim: &'a Thresholds,
    pub width: usize,
    /// Varies the ranking, so that another attempt fails in another way.
    pub attempt: u32,
}

impl Beam<'_> {
    /// The best line found, to the end of the round.
    pub async fn run(&self, start: Position, budget: &mut Budget, pace: &mut Pace) -> Vec<Jump> {
        let Self { layout, width, .. } = *self;
        let burdens: Vec<_> = layout.board.holes().map(|hole| self.burden(hole)).collect();
        let burden_after = |member: &Member, step| {
            let Jump { from, over, to, .. } = layout.jump(step);
            member.burden + burdens[to.index()] - burdens[from.index()] - burdens[over.index()]
        };
        let burden = start.pegs().map(|hole| burdens[hole.index()]).sum();
        let mut level = vec![Member { node: layout.node(start), burden, threshold: 0 }];
        let mut origins: Vec<Vec<Origin>> = Vec::new();
        // Levels differ in their peg counts, so entries from earlier ones never match.
        let seen_bits = width.ilog2() + 4;
        let mut seen = vec![Position::default(); 1 << seen_bits];
        let mut candidates: Vec<u64> = Vec::new();
        let mut best = (Rank::MAX, 0, 0);

        while !level.is_empty() {
            for (parent, member) in level.iter().enumerate() {
                let mut rows = member.node.open_rows();
                if rows == 0 {
                    let rank = rank(member.node.position, layout.target);
                    best = best.min((rank, origins.len(), parent));
                }
                let cost = CHILD_NODES * (rows.count_ones() + 2);
                while rows != 0 {
                    let step = member.node.take_step(&mut rows);
                    let child = layout.after(&member.node, step);
                    let slot = &mut seen[spread(child.position, seen_bits)];
                    if std::mem::replace(slot, child.position) == child.position {
                        continue;
                    }
                    let met = self.aim.first_met(child.weights, member.threshold);
                    let score = burden_after(member, step)
                        + tune(0) * child.raggedness()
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

    /// How much a peg in `hole` stands in the way of a good ending.
    fn burden(&self, hole: Hole) -> u32 {
        let Layout { board, target, .. } = *self.layout;
        let corner = !board.jumps().iter().any(|jump| jump.over == hole);
        tune(1) * remoteness(board, hole)
            + tune(2) * distance(board, hole, target)
            + tune(3) * u32::from(corner)
            + (spread(Position(hole.bit() * 977 + u64::from(self.attempt) * 0x1234567), 16) as u32)
                % (tune(4) + 1)
    }
}
pub static mut TUNE: [u32; 8] = [16, 2, 0, 0, 0, 0, 0, 0];
fn tune(i: usize) -> u32 {
    unsafe { TUNE[i] }
}
