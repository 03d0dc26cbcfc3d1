use super::{Board, Cell, Hole, Jump, Position};

/// A turn or a reflection that maps a board onto itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symmetry(Vec<Hole>);

impl Symmetry {
    pub(super) fn all_of(board: &Board) -> Vec<Self> {
        let lattice = board.lattice();
        let mut cells: Vec<Cell> = board.holes().map(|hole| board.cell(hole)).collect();
        let (corner, mut found) = (top_left(&cells), Vec::new());
        for _side in 0..2 {
            for _turn in lattice.steps() {
                found.extend(Self::fitting(board, corner, &cells));
                cells.iter_mut().for_each(|cell| *cell = lattice.turn(*cell));
            }
            cells.iter_mut().for_each(|cell| std::mem::swap(&mut cell.column, &mut cell.row));
        }
        found
    }

    /// Slides `cells` into the board's `corner` and sees whether each lands on a hole.
    fn fitting(board: &Board, corner: (i8, i8), cells: &[Cell]) -> Option<Self> {
        let own = top_left(cells);
        let holes = cells.iter().map(|cell| board.hole_at(cell.moved(own, -1).moved(corner, 1)));
        holes.collect::<Option<_>>().map(Self)
    }

    pub fn hole(&self, hole: Hole) -> Hole {
        self.0[hole.index()]
    }

    pub fn jump(&self, jump: Jump) -> Jump {
        Jump { from: self.hole(jump.from), over: self.hole(jump.over), to: self.hole(jump.to) }
    }

    pub fn position(&self, position: Position) -> Position {
        position.pegs().map(|hole| self.hole(hole)).collect()
    }
}

fn top_left(cells: &[Cell]) -> (i8, i8) {
    cells.iter().fold((i8::MAX, i8::MAX), |(left, top), it| (left.min(it.column), top.min(it.row)))
}
