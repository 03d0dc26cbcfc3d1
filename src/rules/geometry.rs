use super::{Board, Cell, Hole, Shape};
use serde::Serialize;

/// All that is needed to draw an empty board.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Geometry {
    pub id: &'static str,
    /// Each hole's name, x and y, in reading order. Neighbours are 1,000 apart.
    pub holes: Vec<(String, i32, i32)>,
}

impl Shape {
    pub fn geometry(self, id: &'static str) -> Geometry {
        let place = |cell: Cell| {
            let (x, y) = self.lattice.point(cell);
            (cell.name(), x, y)
        };
        Geometry { id, holes: self.cells().map(place).collect() }
    }
}

impl Board {
    pub fn geometry(&self) -> Geometry {
        self.shape().geometry(self.id())
    }

    /// The square of the distance between two holes, with neighbours 4 apart.
    pub fn distance(&self, from: Hole, to: Hole) -> u32 {
        let point = |hole| self.lattice().point(self.cell(hole));
        let ((x, y), (to_x, to_y)) = (point(from), point(to));
        ((x - to_x).pow(2) + (y - to_y).pow(2) + 125_000) as u32 / 250_000
    }

    /// Least in the middle of the board. It grows as the distance from there does.
    pub fn remoteness(&self, hole: Hole) -> u32 {
        let total: u32 = self.holes().map(|other| self.distance(hole, other)).sum();
        total / u32::from(self.full().count())
    }
}
