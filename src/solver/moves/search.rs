//! The exact search for a perfect game within a number of moves: depth first, like its sibling.

use super::{NEVER, Start, Terrain};
use crate::rules::Jump;
use crate::solver::layout::{Node, Step};
use crate::solver::memo::Memo;
use crate::solver::pace::{Budget, Pace, Resume};
use crate::solver::pagoda::Thresholds;
use crate::solver::rows::Rows;

/// With fewer pegs, full regions are too rare to be worth looking for.
const CROWDED: u8 = 17;

pub enum Outcome {
    Found(Vec<Jump>),
    Refuted,
    OutOfBudget,
}

/// A position on the path from the root.
#[derive(Clone, Copy)]
struct Frame<R> {
    node: Node<R>,
    arrived_by: Step,
    untried_rows: R,
    /// The rows along which the move under way can go on.
    onward_rows: R,
    /// The moves that may still begin.
    allowed: u8,
    /// Whether new moves are tried here. If not, `anew` is already known to be too high.
    opens: bool,
    /// The least floor among the jumps tried, were each to begin a move.
    anew: u8,
    /// The least floor among those that go on with the move.
    onward: u8,
    threshold: usize,
}

struct Run<'a, R> {
    terrain: &'a Terrain<'a>,
    memo: &'a mut Memo,
    path: Vec<Frame<R>>,
}

/// Looks for a perfect game that begins at most `allowed` moves. Without a budget it runs to a proof.
pub async fn run(
    terrain: &Terrain<'_>,
    memo: &mut Memo,
    start: Start,
    allowed: u8,
    mut budget: Option<&mut Budget>,
    pace: &mut Pace,
) -> Outcome {
    let begin = if terrain.layout.is_wide() { begin::<u128> } else { begin::<u64> };
    let Some(resume) = begin(terrain, memo, start, allowed) else { return Outcome::Refuted };
    pace.drive(&mut budget, resume).await.unwrap_or(Outcome::OutOfBudget)
}

/// `None` if it is refuted at a glance.
fn begin<'a, R: Rows>(
    terrain: &'a Terrain<'a>,
    memo: &'a mut Memo,
    start: Start,
    allowed: u8,
) -> Option<Resume<'a, Outcome>> {
    let node = terrain.layout.node(start.position);
    let ends = start.moving.map_or(R::NONE, |hole| terrain.layout.rows_ending(hole));
    let anew = memo.moves(start.position).max(terrain.needs.of(start.position, 0)).max(1);
    let root = Frame::new(node, Step::default(), ends, allowed, anew, 0);
    if !root.untried_rows.any() || anew > allowed + 1 {
        return None;
    }
    let mut run = Run { terrain, memo, path: vec![root] };
    Some(Box::new(move |fuel| run.resume(fuel)))
}

impl<R: Rows> Frame<R> {
    /// `ends` are the rows that end at the moving peg, and `anew` is a floor for beginning a move.
    #[inline(always)]
    fn new(
        node: Node<R>,
        arrived_by: Step,
        ends: R,
        allowed: u8,
        anew: u8,
        threshold: usize,
    ) -> Self {
        let (onward_rows, opens) = (node.open_rows() & ends, anew <= allowed);
        let (untried_rows, anew) =
            if opens { (node.open_rows(), NEVER) } else { (onward_rows, anew) };
        let onward = NEVER;
        Self {
            node,
            arrived_by,
            untried_rows,
            onward_rows,
            allowed,
            opens,
            anew,
            onward,
            threshold,
        }
    }

    /// Notes that `floor` moves must begin after a jump.
    #[inline(always)]
    fn note(&mut self, step: Step, floor: u8) {
        if step.is_among(self.onward_rows) {
            self.onward = self.onward.min(floor);
        }
        if self.opens {
            self.anew = self.anew.min(floor + 1);
        }
    }
}

impl<R: Rows> Run<'_, R> {
    fn resume(&mut self, fuel: &mut u32) -> Option<Outcome> {
        let Terrain { layout, thresholds, needs } = self.terrain;
        while *fuel > 0 {
            let frame = self.path.last_mut()?;
            if !frame.untried_rows.any() {
                let (step, floor) = (frame.arrived_by, frame.anew.min(frame.onward));
                if frame.opens {
                    self.memo.raise_moves(frame.node.position, frame.anew);
                }
                self.path.pop();
                let Some(parent) = self.path.last_mut() else { return Some(Outcome::Refuted) };
                parent.note(step, floor);
                continue;
            }

            *fuel -= 1;
            let step = frame.node.take_preferred(&mut frame.untried_rows, frame.onward_rows);
            let child = layout.after(&frame.node, step);
            let (position, to) = (child.position, layout.jump(step).to);
            let allowed = frame.allowed - u8::from(!step.is_among(frame.onward_rows));
            if position.0 == layout.target.bit() {
                let steps = self.path[1..].iter().map(|frame| frame.arrived_by).chain([step]);
                return Some(Outcome::Found(steps.map(|step| layout.jump(step)).collect()));
            }
            let threshold = if position.count() > Thresholds::ENDGAME {
                thresholds.first_met(child.weights, frame.threshold)
            } else {
                Some(0)
            };
            let Some(threshold) = threshold.filter(|_| child.open_rows().any()) else { continue };

            let ends = layout.rows_ending::<R>(to) & child.open_rows();
            let moving = if ends.any() { to.bit() } else { 0 };
            let mut floor = needs.by_kinds(position, moving);
            if floor <= allowed && position.count() >= CROWDED {
                floor = floor.max(needs.by_regions(position, moving));
            }
            if floor > allowed {
                frame.note(step, floor);
                continue;
            }
            let mut anew = if ends.any() { needs.by_kinds(position, 0) } else { floor }.max(1);
            if anew <= allowed {
                anew = anew.max(self.memo.moves(position));
            }
            // Going on with a move saves one at most.
            let floor = if anew == NEVER { NEVER } else { anew - u8::from(ends.any()) };
            if floor > allowed {
                frame.note(step, floor);
                continue;
            }
            self.path.push(Frame::new(child, step, ends, allowed, anew, threshold));
        }
        None
    }
}
