use super::{Cell, Lattice, RuleError, excerpt};

/// The solver keeps a position and a byte in one word. It also leaves at most 126 rows of three.
pub const MAX_HOLES: usize = 56;

/// Which cells of the 9×9 grid are holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub lattice: Lattice,
    /// A word for each row, with a bit for each column.
    rows: [u16; Cell::SIDE as usize],
}

impl Shape {
    /// Cells off the grid are left out.
    pub fn new(lattice: Lattice, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut shape = Self { lattice, rows: Default::default() };
        cells.into_iter().filter(|cell| cell.is_on_grid()).for_each(|cell| shape.add(cell));
        shape
    }

    /// The shape with these holes, each named once.
    pub fn named(lattice: Lattice, names: &[String]) -> Result<Self, RuleError> {
        let mut shape = Self { lattice, rows: Default::default() };
        for name in names {
            let cell =
                Cell::named(name).ok_or_else(|| RuleError::OffGrid { value: excerpt(name) })?;
            if shape.has(cell) {
                return Err(RuleError::RepeatedHole { value: cell.name() });
            }
            shape.add(cell);
        }
        Ok(shape)
    }

    fn add(&mut self, Cell { column, row }: Cell) {
        self.rows[row as usize] |= 1 << column;
    }

    pub fn has(&self, cell: Cell) -> bool {
        cell.is_on_grid() && self.rows[cell.row as usize] >> cell.column & 1 == 1
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.has(cell))
    }
}
