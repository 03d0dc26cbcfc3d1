/// A hole's column and row, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: i8,
    pub row: i8,
}

impl Cell {
    pub(super) fn moved(self, (columns, rows): Step, times: i8) -> Self {
        Self { column: self.column + columns * times, row: self.row + rows * times }
    }
}

/// A difference in columns and rows.
pub(super) type Step = (i8, i8);

/// The grid that a board's holes lie on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lattice {
    Square,
    /// Each row starts half a hole to the left of the row above.
    Triangular,
}

impl Lattice {
    /// The steps to a hole's neighbours, going round it.
    pub fn steps(self) -> &'static [(i8, i8)] {
        match self {
            Self::Square => &[(0, -1), (1, 0), (0, 1), (-1, 0)],
            Self::Triangular => &[(0, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1)],
        }
    }

    /// Where a hole is drawn, in thousandths of the distance between neighbours.
    pub fn point(self, cell: Cell) -> (i32, i32) {
        let (column, row) = (i32::from(cell.column), i32::from(cell.row));
        match self {
            Self::Square => (column * 1000, row * 1000),
            Self::Triangular => (column * 1000 - row * 500, row * 866),
        }
    }

    /// The smallest turn about the origin that maps the grid onto itself.
    pub(super) fn turn(self, Cell { column, row }: Cell) -> Cell {
        match self {
            Self::Square => Cell { column: -row, row: column },
            Self::Triangular => Cell { column: column - row, row: column },
        }
    }

    pub(super) fn in_line(self, from: Cell, to: Cell) -> bool {
        let (columns, rows) = (to.column - from.column, to.row - from.row);
        self.steps().iter().any(|&(across, down)| columns * down == rows * across)
    }
}
