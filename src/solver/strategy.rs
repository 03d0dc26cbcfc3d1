//! Chooses among the table, remembered lines, the exact search and the beam.

use super::beam::{Beam, MAX_WIDTH};
use super::membership::Membership;
use super::moves::{Start, Way};
use super::pace::{Budget, Pace};
use super::search::{Outcome, Search};
use super::table;
use super::touch::{self, Touch};
use super::{Bounds, Line, PERFECT, Rank, TABLE_PEGS, rank};
use crate::rules::{Board, Hole, Jump, Position};

/// Up to this many pegs, a search on any board runs to a proof.
const ALWAYS_EXACT_PEGS: u8 = 20;
/// The same for the fewest moves, on boards other than the English.
const ALWAYS_SHORTEST_PEGS: u8 = 16;
/// With more, even the longest search is unlikely to prove anything that a short one does not.
const PROVABLE_PEGS: u8 = 33;
const REMEMBERED_LINES: usize = 64;
const FIRST_WIDTH: usize = 32;
/// What consulting the remembered lines and the bounds costs, in nodes.
const GLANCE_NODES: u32 = 200;

/// Answers questions about one board and target.
pub struct Solver {
    search: Search,
    membership: Membership,
    /// The lines that were hard to find, newest last.
    lines: Vec<Line>,
    pace: Pace,
}

impl Solver {
    pub fn new(board: &'static Board, target: Hole) -> Self {
        let search = Search::new(board, target);
        Self { search, membership: Membership::default(), lines: Vec::new(), pace: Pace::default() }
    }

    pub fn board(&self) -> &'static Board {
        self.search.layout.board
    }

    pub fn target(&self) -> Hole {
        self.search.layout.target
    }

    /// The rank of the ending that `line` leads to.
    pub fn rank_after(&self, position: Position, line: &[Jump]) -> Rank {
        rank(position.after_all(line), self.target())
    }

    pub fn remember(&mut self, line: Line) {
        self.lines.retain(|kept| *kept != line);
        if self.lines.len() == REMEMBERED_LINES {
            self.lines.remove(0);
        }
        self.lines.push(line);
    }

    /// What is known about `position` with next to no search.
    pub async fn glance(&mut self, position: Position) -> Bounds {
        let board = self.board();
        self.pace.spend(GLANCE_NODES).await;
        if board.legal_jumps(position).next().is_none() {
            let rank = rank(position, self.target());
            return Bounds { floor: rank, found: rank, line: Some(Vec::new()) };
        }
        let mut bounds =
            Bounds { floor: self.search.floor(position), found: Rank::MAX, line: None };
        for line in self.lines.iter().flat_map(|line| line.images_from(board, position)) {
            self.offer(position, line, &mut bounds);
        }
        if self.in_table(position).await {
            let floor = table::floor(position);
            // The last jump to d1, a4, g4 or d7 can always be played the other way, to the centre.
            let central = self.target() == Board::english().default_game().1;
            let found = if central { floor } else { floor.max(1) };
            bounds.floor = bounds.floor.max(floor);
            if found < bounds.found {
                (bounds.found, bounds.line) = (found, None);
            }
        }
        bounds
    }

    /// Narrows `bounds` until it is settled or `budget` is spent. Ranks better than `aim` are
    /// not told apart. Some ending is found even with no budget.
    pub async fn narrow(
        &mut self,
        position: Position,
        bounds: &mut Bounds,
        aim: Rank,
        budget: &mut Budget,
    ) {
        let settled = |bounds: &Bounds| bounds.found <= bounds.floor.max(aim);
        if self.is_guaranteed(position) {
            while !settled(bounds) {
                self.prove(position, bounds, None).await;
            }
            return;
        }

        let found_before = bounds.found;
        let mut width = FIRST_WIDTH;
        while !settled(bounds) && (budget.0 > 0 || bounds.found == Rank::MAX) {
            let before = budget.0;
            self.sweep(position, bounds, aim, width, budget).await;

            // The beam cannot prove and the exact search seldom finds, so they take turns.
            let beam_cost = before - budget.0;
            let mut share = budget.0.min(beam_cost * proof_effort(position) / 4 + 1);
            if width == MAX_WIDTH && position.count() <= PROVABLE_PEGS {
                share = budget.0;
            }
            let mut left = Budget(share);
            while !settled(bounds) && left.0 > 0 {
                self.prove(position, bounds, Some(&mut left)).await;
            }
            budget.spend(share - left.0);
            if width == MAX_WIDTH {
                break;
            }

            let affordable = u64::from(budget.0) * width as u64 / u64::from(beam_cost + 1);
            width = (affordable as usize).clamp(FIRST_WIDTH, MAX_WIDTH.min(3 * width));
        }
        if let Some(jumps) = bounds.line.clone().filter(|_| bounds.found < found_before) {
            self.remember(Line { start: position, jumps });
        }
    }

    /// The same, where nothing worse than `aim` is of interest.
    pub async fn narrow_to(
        &mut self,
        position: Position,
        bounds: &mut Bounds,
        aim: Rank,
        budget: &mut Budget,
    ) {
        // As if the next rank were in hand, so that the searches look for nothing worse.
        bounds.found = bounds.found.min(aim + 1);
        self.narrow(position, bounds, aim, budget).await;
    }

    /// A line from `position` to an ending of rank `limit` or better, by the exact search alone.
    pub async fn find(
        &mut self,
        position: Position,
        limit: Rank,
        budget: Option<&mut Budget>,
    ) -> Option<Vec<Jump>> {
        match self.run(position, limit, budget).await {
            Outcome::Found(line) => Some(line),
            Outcome::Floor(_) | Outcome::OutOfBudget => None,
        }
    }

    /// Whether an ending of rank `limit` or better is within reach, unless the budget runs out.
    pub async fn reaches(
        &mut self,
        position: Position,
        limit: Rank,
        budget: &mut Budget,
    ) -> Option<bool> {
        if let Some(verdict) = self.glance(position).await.reaches(limit) {
            return Some(verdict);
        }
        let budget = (!self.is_guaranteed(position)).then_some(budget);
        match self.run(position, limit, budget).await {
            Outcome::Found(_) => Some(true),
            Outcome::Floor(_) => Some(false),
            Outcome::OutOfBudget => None,
        }
    }

    /// Looks for a line from `position` in which each of `pegs` jumps or is jumped.
    pub async fn touch(
        &mut self,
        position: Position,
        pegs: Position,
        budget: &mut Budget,
    ) -> Touch {
        touch::search(&self.search.layout, position, pegs, budget, &mut self.pace).await
    }

    /// Shortens `line`, a perfect game from `start`, until that is proved least or `budget` is spent.
    /// None is looked for that begins fewer moves than `floor`.
    pub async fn shorten(
        &mut self,
        start: Start,
        line: Vec<Jump>,
        floor: u8,
        budget: &mut Budget,
    ) -> Way {
        let english = self.board().plays_as_english();
        let most = if english { TABLE_PEGS - 1 } else { ALWAYS_SHORTEST_PEGS };
        let mut shortener = self.search.shortener(start.position, &mut self.pace);
        shortener.floor = floor;
        if start.position.count() <= most {
            shortener.prove(start, line).await
        } else {
            shortener.improve(start, line, MAX_WIDTH / 2, budget).await
        }
    }

    /// Takes it as proved that a perfect game from `position` needs `moves` moves.
    pub fn assume_moves(&mut self, position: Position, moves: u8) {
        self.search.memo.raise_moves(position, moves);
    }

    /// Takes it as proved that no ending from `position` is better than `floor`.
    pub fn assume_floor(&mut self, position: Position, floor: Rank) {
        if floor > self.search.memo.floor(position) {
            self.search.memo.set(position, floor);
        }
    }

    /// The perfect games from `position` along the remembered lines.
    pub fn remembered_wins(&self, position: Position) -> Vec<Vec<Jump>> {
        let lines = self.lines.iter().flat_map(|line| line.images_from(self.board(), position));
        lines.filter(|line| self.rank_after(position, line) == PERFECT).collect()
    }

    /// Whether a search from `position` is small enough to run to a proof whatever the budget.
    fn is_guaranteed(&self, position: Position) -> bool {
        position.count() <= ALWAYS_EXACT_PEGS
    }

    async fn sweep(
        &mut self,
        position: Position,
        bounds: &mut Bounds,
        aim: Rank,
        width: usize,
        budget: &mut Budget,
    ) {
        let (layout, aim) = self.search.thresholds(position, bounds.floor.max(aim));
        let line = Beam { layout, aim, width }.run(position, budget, &mut self.pace).await;
        self.offer(position, line, bounds);
    }

    /// Raises the floor or finds an ending that meets it, unless the budget runs out.
    async fn prove(
        &mut self,
        position: Position,
        bounds: &mut Bounds,
        budget: Option<&mut Budget>,
    ) {
        // One peg anywhere comes before one on the target: refuting it refutes both.
        let limit = match bounds.found {
            1 => PERFECT,
            // Above two pegs the searches cost much the same, so only the last is worth making.
            found if bounds.floor > 2 && found != Rank::MAX && budget.is_some() => found - 1,
            _ => bounds.floor.max(1),
        };
        match self.run(position, limit, budget).await {
            Outcome::Found(line) => self.offer(position, line, bounds),
            Outcome::Floor(floor) => bounds.floor = floor,
            Outcome::OutOfBudget => {}
        }
    }

    async fn run(
        &mut self,
        position: Position,
        limit: Rank,
        budget: Option<&mut Budget>,
    ) -> Outcome {
        let in_table = self.in_table(position).await;
        self.search.run(position, limit, in_table, budget, &mut self.pace).await
    }

    async fn in_table(&mut self, position: Position) -> bool {
        self.membership.holds(self.board(), position, &mut self.pace).await
    }

    /// Adopts `line` if it is better, playing its last jump the other way if that is perfect.
    fn offer(&self, position: Position, mut line: Vec<Jump>, bounds: &mut Bounds) {
        if let Some(last) = line.pop() {
            let before = position.after_all(&line);
            let perfect = |&jump: &Jump| rank(before.after(jump), self.target()) == PERFECT;
            line.push(self.board().legal_jumps(before).find(perfect).unwrap_or(last));
        }
        let rank = self.rank_after(position, &line);
        if rank < bounds.found {
            (bounds.found, bounds.line) = (rank, Some(line));
        }
    }
}

/// Quarters of the beam's work to spend on proof, which gets less likely with every peg.
fn proof_effort(position: Position) -> u32 {
    match position.count() {
        ..=28 => 24,
        29..=30 => 4,
        _ => 1,
    }
}
