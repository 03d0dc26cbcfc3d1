//! The grid on which a player draws a board.

use crate::rules::{Cell, DRAWN, Geometry, Lattice, MAX_HOLES, Mirror, RuleError, Shape};
use serde::{Deserialize, Serialize};

/// Holes that need not make a board yet.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Drawing {
    pub lattice: String,
    pub holes: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Grid {
    /// The drawing, with its holes in reading order.
    pub drawing: Drawing,
    /// Its holes, and the cells whose mirror images all lie on the grid.
    pub cells: Geometry,
    /// For each of those, the cells that change with it.
    pub images: Vec<Vec<String>>,
    pub most_holes: usize,
}

impl From<Shape> for Drawing {
    fn from(shape: Shape) -> Self {
        Self { lattice: shape.lattice.id().into(), holes: shape.cells().map(Cell::name).collect() }
    }
}

impl Drawing {
    pub(super) fn grid(&self, mirror: Mirror) -> Result<Grid, RuleError> {
        let lattice = Lattice::named(&self.lattice)?;
        let drawn = Shape::named(lattice, &self.holes)?;
        let fits = |&cell: &Cell| mirror.fits(lattice, cell);
        let shown = Shape::new(lattice, Cell::all().filter(fits).chain(drawn.cells()));
        let images = |cell| Self::from(Shape::new(lattice, mirror.images(lattice, cell))).holes;
        Ok(Grid {
            drawing: drawn.into(),
            cells: shown.geometry(DRAWN),
            images: shown.cells().map(images).collect(),
            most_holes: MAX_HOLES,
        })
    }
}
