//! The boards, as data.

use super::{Cell, Lattice, Shape};

pub(super) struct BoardData {
    pub id: &'static str,
    pub lattice: Lattice,
    /// Rows from the top, with `o` for a hole.
    pub rows: &'static str,
    /// One solvable `start>target` for each kind of starting hole, up to symmetry. The first is
    /// the default game. Saves, links and scores rely on these: add, never change.
    pub games: &'static str,
}

impl BoardData {
    pub fn shape(&self) -> Shape {
        let is_hole = |&Cell { column, row }: &Cell| {
            let marks = self.rows.split(' ').nth(row as usize).unwrap_or_default();
            marks.as_bytes().get(column as usize) == Some(&b'o')
        };
        Shape::new(self.lattice, Cell::all().filter(is_hole))
    }
}

/// Links name a board by its place here, so new boards go at the end.
pub(super) const BOARDS: [BoardData; 10] = [
    BoardData {
        id: "english",
        lattice: Lattice::Square,
        rows: "..ooo ..ooo ooooooo ooooooo ooooooo ..ooo ..ooo",
        games: "d4>d4 d1>d4 c1>c1 c2>c2 d2>d2 c3>c3 d3>d3",
    },
    BoardData {
        id: "french",
        lattice: Lattice::Square,
        rows: "..ooo .ooooo ooooooo ooooooo ooooooo .ooooo ..ooo",
        games: "d3>d2 c1>e1 d2>d3",
    },
    BoardData {
        id: "wiegleb",
        lattice: Lattice::Square,
        rows: "...ooo ...ooo ...ooo ooooooooo ooooooooo ooooooooo ...ooo ...ooo ...ooo",
        games: "e5>e5 d1>d1 e1>e4 d2>d2 e2>e2 d3>d3 e3>e3 d4>d4 e4>e4",
    },
    BoardData {
        id: "asymmetric",
        lattice: Lattice::Square,
        rows: "..ooo ..ooo ..ooo oooooooo oooooooo oooooooo ..ooo ..ooo",
        games: "d5>d5 c1>c1 d1>d1 e1>e1 c2>c2 d2>d2 e2>e2 c3>c3 d3>d3 e3>e3 a4>a4 b4>b4 c4>c4 \
            d4>d4 e4>e4 a5>a5 b5>b5 c5>c5 a6>a6 b6>b6 c6>c6",
    },
    BoardData {
        id: "diamond",
        lattice: Lattice::Square,
        rows: "....o ...ooo ..ooooo .ooooooo ooooooooo .ooooooo ..ooooo ...ooo ....o",
        games: "e3>e7 d2>f2",
    },
    BoardData {
        id: "square",
        lattice: Lattice::Square,
        rows: "oooooo oooooo oooooo oooooo oooooo oooooo",
        games: "c3>c3 a1>a1 b1>b1 c1>c1 b2>b2 c2>c2",
    },
    BoardData {
        id: "triangle",
        lattice: Lattice::Triangular,
        rows: "o oo ooo oooo ooooo",
        games: "a1>a1 b3>c5 a2>a2 a3>a3",
    },
    BoardData {
        id: "triangle-21",
        lattice: Lattice::Triangular,
        rows: "o oo ooo oooo ooooo oooooo",
        games: "a1>a1 a2>a2 a3>a3 b3>b3 b4>b4",
    },
    BoardData {
        id: "triangle-28",
        lattice: Lattice::Triangular,
        rows: "o oo ooo oooo ooooo oooooo ooooooo",
        games: "b4>c4 a2>c4 a3>b4",
    },
    BoardData {
        id: "hexagon",
        lattice: Lattice::Triangular,
        rows: "oooo ooooo oooooo ooooooo .oooooo ..ooooo ...oooo",
        games: "c3>d3 b1>d3 b2>c3",
    },
];
