//! Makes up a symmetric board that has a solvable start.

use crate::random::Random;
use crate::rules::{Board, Cell, Goal, Lattice, Mirror, Setup, Shape};
use crate::solver::{Budget, Solver};

const MIRRORS: [Mirror; 4] = [Mirror::All, Mirror::All, Mirror::Quarters, Mirror::Sides];
const FEWEST_HOLES: usize = 24;
const MOST_HOLES: usize = 49;
/// A board that needs more is too hard to be a pleasant surprise.
const EFFORT: Budget = Budget(100_000);

pub(super) async fn board(lattice: Lattice, seed: u32) -> Setup {
    let mut random = Random(seed.into());
    loop {
        let Ok(board) = Board::drawn(shape(lattice, &mut random)) else { continue };
        let Setup { start, target, .. } = Setup::standard(board);
        let mut solver = Solver::new(board, target);
        let (mut bounds, mut budget) = (solver.glance(start).await, EFFORT);
        solver.narrow_to(start, &mut bounds, 1, &mut budget).await;
        let end = bounds.line.map(|line| start.after_all(&line)).filter(|end| end.count() == 1);
        if let Some(target) = end.and_then(|end| end.pegs().next()) {
            return Setup { board, goal: Goal::default(), start, target };
        }
    }
}

/// Grows outward from near the middle, mostly where it is already thick, and then loses a few holes.
fn shape(lattice: Lattice, random: &mut Random) -> Shape {
    loop {
        let mirror = MIRRORS[random.below(MIRRORS.len())];
        let wanted = FEWEST_HOLES + random.below(MOST_HOLES - FEWEST_HOLES);
        let seed = Cell { column: 4 + random.below(5) as i8 / 3, row: 4 };
        let mut shape = Shape::new(lattice, mirror.images(lattice, seed));
        while shape.cells().count() < wanted {
            let fits = |&cell: &Cell| !shape.has(cell) && mirror.fits(lattice, cell);
            let appeal = |&cell: &Cell| match neighbours(shape, cell) {
                0 => 0,
                count => 3 * count.min(2) + random.below(8),
            };
            let added = Cell::all().filter(fits).max_by_key(appeal).unwrap_or(seed);
            shape = Shape::new(lattice, shape.cells().chain(mirror.images(lattice, added)));
        }
        for _ in 0..1 + random.below(2) {
            let lost = shape.cells().nth(random.below(wanted)).unwrap_or(seed);
            let lost = mirror.images(lattice, lost);
            shape = Shape::new(lattice, shape.cells().filter(|cell| !lost.contains(cell)));
        }
        let is_sound = shape.cells().all(|cell| neighbours(shape, cell) > 1);
        let is_listed = Board::all().iter().any(|it| it.shape().centred() == shape);
        if is_sound && !is_listed && (FEWEST_HOLES..=MOST_HOLES).contains(&shape.cells().count()) {
            return shape;
        }
    }
}

fn neighbours(shape: Shape, cell: Cell) -> usize {
    shape.lattice.steps().iter().filter(|&&step| shape.has(cell.moved(step, 1))).count()
}
