//! What the searches share: a fast map, fast symmetries and each hole's neighbours.

use peg_solitaire::rules::{Board, Position};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

pub type Table<T> = HashMap<Position, T, BuildHasherDefault<Mixer>>;

/// Unseeded, so that every run visits positions in the same order.
#[derive(Default)]
pub struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, value: u64) {
        let product = u128::from(self.0 ^ value) * 0x9e37_79b9_7f4a_7c15;
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// The English board's eight symmetries, looked up eleven holes at a time.
pub struct Images(Vec<[[u64; 8]; 3]>);

impl Images {
    pub fn english() -> Self {
        let symmetries = Board::english().symmetries();
        let images = |bits| std::array::from_fn(|it| symmetries[it].position(Position(bits)).0);
        Self((0..1 << 11).map(|bits| [0, 11, 22].map(|shift| images(bits << shift))).collect())
    }

    pub fn of(&self, position: Position) -> [Position; 8] {
        let [low, middle, high] =
            [0, 1, 2].map(|part| &self.0[(position.0 >> (11 * part)) as usize & 0x7ff][part]);
        std::array::from_fn(|it| Position(low[it] | middle[it] | high[it]))
    }

    /// The one image that stands for all eight.
    pub fn least(&self, position: Position) -> Position {
        self.of(position).into_iter().fold(position, Position::min)
    }

    /// How many symmetries leave `position` as it is: 1, 2, 4 or 8.
    pub fn symmetry_count(&self, position: Position) -> usize {
        self.of(position).iter().filter(|&&image| image == position).count()
    }
}

/// For each hole, the holes beside it.
pub struct Neighbours(Vec<Position>);

impl Neighbours {
    pub fn on(board: &Board) -> Self {
        Self(board.holes().map(|hole| board.neighbours(hole)).collect())
    }

    /// For each peg, how many pegs it touches.
    pub fn touching(&self, position: Position) -> impl Iterator<Item = u32> {
        position.pegs().map(move |peg| (self.0[peg.index()].0 & position.0).count_ones())
    }
}
