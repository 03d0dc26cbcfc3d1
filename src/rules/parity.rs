use super::{Board, Hole, Lattice, Position};

/// What no jump can change about a position.
///
/// Colour the diagonals in a cycle of three. A jump touches one hole of each colour, so it flips
/// the parity of all three peg counts, and whether two of them agree stays as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PositionClass(u8);

impl Board {
    pub fn class(&self, position: Position) -> PositionClass {
        let colour = |diagonal: i8| diagonal.rem_euclid(3) as u8 + 1;
        PositionClass(position.pegs().fold(0, |class, hole| {
            let cell = self.cell(hole);
            // The triangle's third axis runs along the other diagonal, which leaves one colouring.
            let falling = match self.lattice() {
                Lattice::Square => colour(cell.column - cell.row),
                Lattice::Triangular => 0,
            };
            class ^ (colour(cell.column + cell.row) << 2 | falling)
        }))
    }

    /// The only holes where parity lets `position` end on one peg. None proves it impossible.
    pub fn finishes_by_parity(&self, position: Position) -> impl Iterator<Item = Hole> {
        let class = self.class(position);
        self.holes().filter(move |hole| self.class(Position(hole.bit())) == class)
    }
}
