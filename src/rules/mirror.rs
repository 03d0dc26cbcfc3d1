use super::{Cell, Lattice, Shape};
use serde::Deserialize;

const MIDDLE: Cell = Cell { column: Cell::SIDE / 2, row: Cell::SIDE / 2 };

/// The symmetry that a drawing keeps, about the middle of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Mirror {
    Off,
    /// Left and right.
    Sides,
    /// Top and bottom too.
    Quarters,
    /// Every turn and reflection of the lattice.
    All,
}

impl Mirror {
    /// The cell and its images, some perhaps twice. On the triangular lattice, those of a cell near
    /// a sharp corner of the grid lie off it.
    pub fn images(self, lattice: Lattice, cell: Cell) -> Vec<Cell> {
        let turns = lattice.steps().len();
        let step = match self {
            Self::Off => return vec![cell],
            Self::Sides => turns,
            Self::Quarters => turns / 2,
            Self::All => 1,
        };
        let centred = cell.moved((MIDDLE.column, MIDDLE.row), -1);
        let turned = std::iter::successors(Some(centred), |&cell| Some(lattice.turn(cell)));
        let images = turned.take(turns).step_by(step).flat_map(|it| [it, lattice.flip(it)]);
        images.map(|cell| cell.moved((MIDDLE.column, MIDDLE.row), 1)).collect()
    }

    /// Whether all the cell's images lie on the grid.
    pub fn fits(self, lattice: Lattice, cell: Cell) -> bool {
        self.images(lattice, cell).iter().all(|it| it.is_on_grid())
    }
}

impl Shape {
    /// Moved to the middle of the grid, where the mirrors are, if it fits there.
    pub fn centred(self) -> Self {
        let count = self.cells().count() as i32;
        let shift = |part: fn(Cell) -> i8| {
            let sum: i32 = self.cells().map(|cell| i32::from(part(cell))).sum();
            part(MIDDLE) - ((2 * sum + count) / (2 * count).max(1)) as i8
        };
        let step = (shift(|cell| cell.column), shift(|cell| cell.row));
        let moved = Self::new(self.lattice, self.cells().map(|cell| cell.moved(step, 1)));
        if moved.cells().count() == count as usize { moved } else { self }
    }
}
