use super::boards::{BOARDS, BoardData};
use super::{Cell, Hole, Jump, Lattice, Position, Refusal, RuleError, Shape, Symmetry, excerpt};
use std::sync::LazyLock;

/// Holes, the jumps between them and the board's symmetries.
pub struct Board {
    id: &'static str,
    shape: Shape,
    games: &'static str,
    cells: Vec<Cell>,
    jumps: Vec<Jump>,
    symmetries: Vec<Symmetry>,
}

static ALL: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let board = |data: &BoardData| Board::new(data.id, data.shape(), data.games);
    BOARDS.iter().map(board).collect()
});

impl Board {
    /// The listed boards, which have names.
    pub fn all() -> &'static [Board] {
        &ALL
    }

    pub fn english() -> &'static Board {
        &ALL[0]
    }

    /// Finds a board by its id, forgiving letter case and surrounding spaces.
    pub fn named(id: &str) -> Result<&'static Board, RuleError> {
        let found = ALL.iter().find(|board| board.id().eq_ignore_ascii_case(id.trim()));
        found.ok_or_else(|| RuleError::UnknownBoard {
            value: excerpt(id),
            allowed: ALL.iter().map(Board::id).collect::<Vec<_>>().join(", "),
        })
    }

    pub(super) fn new(id: &'static str, shape: Shape, games: &'static str) -> Self {
        let cells = shape.cells().collect();
        let mut board = Self { id, shape, games, cells, jumps: Vec::new(), symmetries: Vec::new() };
        for from in board.holes() {
            for &step in shape.lattice.steps() {
                let along = |times| board.hole_at(board.cell(from).moved(step, times));
                if let (Some(over), Some(to)) = (along(1), along(2)) {
                    board.jumps.push(Jump { from, over, to });
                }
            }
        }
        board.symmetries = Symmetry::all_of(&board);
        board
    }

    pub fn id(&self) -> &'static str {
        self.id
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn lattice(&self) -> Lattice {
        self.shape.lattice
    }

    /// A peg in every hole.
    pub fn full(&self) -> Position {
        Position((1 << self.cells.len()) - 1)
    }

    /// Every hole, in reading order.
    pub fn holes(&self) -> impl Iterator<Item = Hole> + use<> {
        self.full().pegs()
    }

    /// Every jump that the geometry permits. Links and daily puzzles rely on the order.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// No jump passes over a corner, so its peg must leave by itself.
    pub fn corners(&self) -> Position {
        self.jumps.iter().fold(self.full(), |rest, jump| rest.without(jump.over))
    }

    /// The holes beside one, along a row of three.
    pub fn neighbours(&self, hole: Hole) -> Position {
        let pairs = self.jumps.iter().flat_map(|it| [(it.from, it.over), (it.over, it.from)]);
        pairs.filter(|pair| pair.0 == hole).map(|pair| pair.1).collect()
    }

    /// The English board, wherever on the grid it is drawn.
    pub fn plays_as_english(&self) -> bool {
        (self.full(), self.jumps()) == (Self::english().full(), Self::english().jumps())
    }

    /// Of the holes that the symmetries map onto each other, one stands for all.
    pub fn is_first_of_its_kind(&self, hole: Hole) -> bool {
        self.symmetries.iter().all(|it| it.hole(hole) >= hole)
    }

    /// The identity comes first.
    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    pub fn cell(&self, hole: Hole) -> Cell {
        self.cells[hole.index()]
    }

    pub fn hole_at(&self, cell: Cell) -> Option<Hole> {
        let found =
            self.cells.binary_search_by_key(&(cell.row, cell.column), |it| (it.row, it.column));
        found.ok().map(|index| Hole(index as u8))
    }

    /// Reads a name such as `d4`, forgiving letter case and surrounding spaces.
    pub fn hole(&self, name: &str) -> Result<Hole, RuleError> {
        let found = Cell::named(name).and_then(|cell| self.hole_at(cell));
        found.ok_or_else(|| RuleError::UnknownHole {
            value: excerpt(name),
            board: self.id(),
            allowed: self.names(self.full()).join(" "),
        })
    }

    pub fn name(&self, hole: Hole) -> String {
        self.cell(hole).name()
    }

    pub fn names(&self, position: Position) -> Vec<String> {
        position.pegs().map(|hole| self.name(hole)).collect()
    }

    /// The position with a peg in each named hole.
    pub fn position<'a>(
        &self,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Result<Position, RuleError> {
        names.into_iter().try_fold(Position::default(), |position, name| {
            let hole = self.hole(name)?;
            if position.has(hole) {
                return Err(RuleError::RepeatedHole { value: self.name(hole) });
            }
            Ok(position.with(hole))
        })
    }

    /// A jump as `d2-d4`.
    pub fn jump_name(&self, jump: Jump) -> String {
        self.name(jump.from) + "-" + &self.name(jump.to)
    }

    pub fn jump_names(&self, jumps: &[Jump]) -> Vec<String> {
        jumps.iter().map(|&jump| self.jump_name(jump)).collect()
    }

    pub fn legal_jumps(&self, position: Position) -> impl Iterator<Item = Jump> {
        self.jumps.iter().copied().filter(move |&jump| position.allows(jump))
    }

    /// The one place that decides whether a peg may go from one hole to another.
    pub fn check(&self, position: Position, from: Hole, to: Hole) -> Result<Jump, Refusal> {
        if !position.has(from) {
            return Err(Refusal::NoPeg);
        }
        match self.jumps.iter().find(|jump| jump.from == from && jump.to == to) {
            Some(&jump) if position.allows(jump) => Ok(jump),
            Some(_) if position.has(to) => Err(Refusal::Occupied),
            Some(_) => Err(Refusal::NothingToJump),
            None if self.lattice().in_line(self.cell(from), self.cell(to)) => {
                Err(Refusal::WrongDistance)
            }
            None => Err(Refusal::NotInLine),
        }
    }

    /// Checks jumps written as `d2-d4`, played in turn from `start`.
    pub fn replay<'a>(
        &self,
        start: Position,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Result<Vec<Jump>, RuleError> {
        let mut position = start;
        let mut jumps = Vec::new();
        for name in names {
            let (from, to) =
                name.split_once('-').ok_or_else(|| RuleError::NotAJump { value: excerpt(name) })?;
            let jump =
                self.check(position, self.hole(from)?, self.hole(to)?).map_err(|reason| {
                    RuleError::IllegalJump { jump: excerpt(name), place: jumps.len() + 1, reason }
                })?;
            position = position.after(jump);
            jumps.push(jump);
        }
        Ok(jumps)
    }

    /// Solvable games as `(empty hole, target)`, one for each start up to symmetry. A drawn board
    /// lists none.
    pub fn games(&self) -> impl Iterator<Item = (Hole, Hole)> {
        self.games.split(' ').filter_map(|game| {
            let (empty, target) = game.split_once('>')?;
            Some((self.hole(empty).ok()?, self.hole(target).ok()?))
        })
    }

    pub fn default_game(&self) -> (Hole, Hole) {
        self.games().next().unwrap_or_else(|| {
            let empty = self.likely_start();
            (empty, self.likely_target(empty))
        })
    }

    /// Where a game that starts with only `empty` vacant can finish, if one is listed.
    pub fn target_for(&self, empty: Hole) -> Option<Hole> {
        self.games().find_map(|(listed, target)| {
            let symmetry = self.symmetries.iter().find(|it| it.hole(listed) == empty)?;
            Some(symmetry.hole(target))
        })
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        // Each board is built once.
        std::ptr::eq(self, other)
    }
}

impl Eq for Board {}

impl std::fmt::Debug for Board {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.id())
    }
}
