//! A floor on the moves of a perfect game, from a look at the position.
//!
//! Two arguments give one. A peg keeps the parity of its column and row, which is its *kind*, and
//! on a square grid it captures only pegs of the other colour. And in some regions, which Robin
//! Merson described, no peg can be jumped from outside while the region is full, so a move must
//! start in each.

use crate::rules::{Board, Cell, Hole, Lattice, Position};

/// The holes whose columns and rows have the same parity.
#[derive(Clone, Copy, Default)]
struct Kind {
    holes: u64,
    /// By the number of its pegs: the moves that it takes to capture them all.
    moves_to_capture: [u8; 32],
}

pub struct Needs {
    /// The regions of one hole.
    corners: u64,
    /// The larger regions, smallest first. They may overlap.
    regions: Vec<u64>,
    /// The target's kind, the other kind of its colour, and the two of the other colour.
    kinds: [Kind; 4],
    two_colours: bool,
}

impl Needs {
    pub fn new(board: &Board, target: Hole) -> Self {
        let is_region = |&holes: &u64| {
            let mut over = board.jumps().iter().filter(|jump| holes & jump.over.bit() != 0);
            over.all(|jump| holes & (jump.from.bit() | jump.to.bit()) != 0)
        };
        let shapes = |steps: &'static [(i8, i8)]| {
            let placed = board.holes().filter_map(move |hole| {
                let Cell { column, row } = board.cell(hole);
                let cells = steps.iter().map(|it| Cell { column: column + it.0, row: row + it.1 });
                cells.map(|cell| board.hole_at(cell).map(Hole::bit)).sum::<Option<u64>>()
            });
            placed.filter(is_region)
        };
        let corners = board.corners().0;
        let larger = LARGER_SHAPES.into_iter().flat_map(shapes);
        let regions = larger.filter(|region| region & corners == 0).collect();

        let home = board.cell(target);
        let kinds = [(0, 0), (1, 1), (0, 1), (1, 0)].map(|parities| {
            let parity = |cell: Cell| ((cell.column ^ home.column) & 1, (cell.row ^ home.row) & 1);
            let holes: Position =
                board.holes().filter(|&hole| parity(board.cell(hole)) == parities).collect();
            // One move passes over each hole once at most.
            let most = (holes.0 & !corners).count_ones().max(1) as usize;
            let moves_to_capture = std::array::from_fn(|pegs| pegs.div_ceil(most) as u8);
            Kind { holes: holes.0, moves_to_capture }
        });
        Self { corners, regions, kinds, two_colours: board.lattice() == Lattice::Square }
    }

    /// The moves that must still begin, from two pegs or more. `moving` is the bit of the peg
    /// whose move is under way, or 0.
    #[inline(always)]
    pub fn by_kinds(&self, position: Position, moving: u64) -> u8 {
        let count = |holes: u64| holes.count_ones() as u8;
        let cornered = position.0 & !moving & self.corners;
        if !self.two_colours {
            return count(cornered);
        }
        let [home, ally, first, second] = &self.kinds;
        let (own, other) = (home.holes | ally.holes, first.holes | second.holes);
        let capture = |kind: &Kind, spared: u8| {
            let pegs = count(position.0 & kind.holes).saturating_sub(spared);
            kind.moves_to_capture[usize::from(pegs & 31)]
        };
        let under_way = |colour: u64| u8::from(moving & colour != 0);

        let to_capture_own = capture(home, 1).max(capture(ally, 0));
        let by_other = count(cornered & other).max(to_capture_own.saturating_sub(under_way(other)));
        // The last move is by a peg of the target's kind.
        let last = u8::from(position.0 & own != moving || cornered != 0);
        let leaving = count(cornered & ally.holes) + count(cornered & home.holes).max(last);
        let to_capture_other = capture(first, 0).max(capture(second, 0));
        by_other + leaving.max(to_capture_other.saturating_sub(under_way(own)))
    }

    /// The same by the other argument, which is slower and tells more on a crowded board.
    pub fn by_regions(&self, position: Position, moving: u64) -> u8 {
        let mut still = position.0 & !moving;
        let mut full = (still & self.corners).count_ones() as u8;
        for &region in &self.regions {
            if still & region == region {
                still ^= region;
                full += 1;
            }
        }
        full
    }

    pub fn of(&self, position: Position, moving: u64) -> u8 {
        self.by_kinds(position, moving).max(self.by_regions(position, moving))
    }
}

/// Pairs along an edge, and squares.
const LARGER_SHAPES: [&[(i8, i8)]; 4] =
    [&[(0, 0), (1, 0)], &[(0, 0), (0, 1)], &[(0, 0), (1, 1)], &[(0, 0), (1, 0), (0, 1), (1, 1)]];
