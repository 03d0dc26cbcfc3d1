use super::Jump;

/// A hole, by its place in the board's reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(pub(super) u8);

impl Hole {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn bit(self) -> u64 {
        1 << self.0
    }
}

/// The holes that hold a peg: bit `n` stands for hole `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(pub u64);

impl Position {
    pub fn has(self, hole: Hole) -> bool {
        self.0 & hole.bit() != 0
    }

    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn with(self, hole: Hole) -> Self {
        Self(self.0 | hole.bit())
    }

    pub fn without(self, hole: Hole) -> Self {
        Self(self.0 & !hole.bit())
    }

    pub fn allows(self, jump: Jump) -> bool {
        self.0 & jump.mask() == jump.from.bit() | jump.over.bit()
    }

    /// The position after a legal `jump`. Applied again, it takes the jump back.
    pub fn after(self, jump: Jump) -> Self {
        Self(self.0 ^ jump.mask())
    }

    /// The position after a line of legal jumps.
    pub fn after_all(self, jumps: &[Jump]) -> Self {
        jumps.iter().fold(self, |position, &jump| position.after(jump))
    }

    /// The pegs in reading order.
    pub fn pegs(self) -> impl Iterator<Item = Hole> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let hole = (rest != 0).then(|| Hole(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(hole)
        })
    }
}

impl FromIterator<Hole> for Position {
    fn from_iter<T: IntoIterator<Item = Hole>>(holes: T) -> Self {
        holes.into_iter().fold(Self::default(), Self::with)
    }
}
