//! Searches for the full starts of a board that can be solved, and for where they can finish.
//!
//! A game is an empty hole and a finish. Its turned and mirrored copies share its verdict. So does
//! its reverse, from the finish to the empty hole: swapping pegs and holes runs a game backward.

use super::Starts;
use crate::rules::{Board, Hole, Position};
use crate::solver::{Budget, PERFECT, Solver};

/// What one question spends before it answers with the progress so far.
const INSTALMENT: u32 = 1_000_000;
/// What preparing a search costs, in nodes.
const SETTING_UP: u32 = 20_000;

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    /// Any finish, for each start that has none yet.
    Start,
    Game,
    ReversedGame,
}

/// Each pass shares its budget among what the earlier ones left open.
const PASSES: [(Aim, Budget); 4] = [
    (Aim::Start, Budget(6_000_000)),
    (Aim::Game, Budget(24_000_000)),
    (Aim::Start, Budget(30_000_000)),
    (Aim::ReversedGame, Budget(60_000_000)),
];
/// No more than a hint spends.
const MOST_FOR_ONE: u32 = super::BUDGET.0;

pub(super) struct Survey {
    board: &'static Board,
    /// By empty hole.
    finishes: Vec<Position>,
    open: Vec<Position>,
    passes_begun: usize,
    budget: Budget,
    /// The games that this pass has yet to try, of `planned`.
    waiting: Vec<(Hole, Hole)>,
    planned: usize,
}

impl Survey {
    pub fn new(board: &'static Board) -> Self {
        let by_parity = |empty| board.finishes_by_parity(board.full().without(empty)).collect();
        let open: Vec<Position> = board.holes().map(by_parity).collect();
        let (finishes, budget) = (vec![Position::default(); open.len()], Budget(0));
        Self { board, finishes, open, passes_begun: 0, budget, waiting: Vec::new(), planned: 0 }
    }

    /// A search that is dropped halfway is made again.
    pub async fn advance(&mut self) -> Starts {
        let mut spent = 0;
        while spent < INSTALMENT
            && let Some((aim, empty, finish)) = self.next_game()
        {
            let share = (self.budget.0 / self.waiting.len() as u32).min(MOST_FOR_ONE);
            let mut left = Budget(share);
            self.search(aim, empty, finish, &mut left).await;
            self.waiting.pop();
            self.budget.spend(share - left.0);
            spent += share - left.0 + SETTING_UP;
        }
        self.report()
    }

    fn is_open(&self, aim: Aim, empty: Hole, finish: Hole) -> bool {
        self.open[empty.index()].has(finish)
            && (aim != Aim::Start || self.finishes[empty.index()].count() == 0)
    }

    fn next_game(&mut self) -> Option<(Aim, Hole, Hole)> {
        loop {
            let Some(&(empty, finish)) = self.waiting.last() else {
                let &(aim, budget) = PASSES.get(self.passes_begun)?;
                self.waiting = self.plan(aim);
                (self.budget, self.planned) = (budget, self.waiting.len());
                self.passes_begun += 1;
                continue;
            };
            let aim = PASSES[self.passes_begun - 1].0;
            if self.is_open(aim, empty, finish) {
                return Some((aim, empty, finish));
            }
            self.waiting.pop();
        }
    }

    /// One game of each kind.
    fn plan(&self, aim: Aim) -> Vec<(Hole, Hole)> {
        let (board, mut games) = (self.board, Vec::new());
        // The searches head for the middle, so they do best from the outer hole of the two.
        let outward = |hole| (board.remoteness(hole), hole);
        for empty in board.holes() {
            let mut finishes = board.holes().filter(|&it| self.is_open(aim, empty, it));
            if aim == Aim::Start {
                let is_first = board.is_first_of_its_kind(empty);
                games.extend(finishes.next().filter(|_| is_first).map(|finish| (empty, finish)));
                continue;
            }
            for finish in
                finishes.filter(|&it| self.twins(empty, it).all(|twin| twin >= (empty, it)))
            {
                let is_inward = outward(empty) > outward(finish);
                games.push(if is_inward == (aim == Aim::Game) {
                    (empty, finish)
                } else {
                    (finish, empty)
                });
            }
        }
        games
    }

    fn twins(&self, empty: Hole, finish: Hole) -> impl Iterator<Item = (Hole, Hole)> + use<> {
        let images =
            self.board.symmetries().iter().map(move |it| (it.hole(empty), it.hole(finish)));
        images.flat_map(|(empty, finish)| [(empty, finish), (finish, empty)])
    }

    async fn search(&mut self, aim: Aim, empty: Hole, finish: Hole, budget: &mut Budget) {
        let start = self.board.full().without(empty);
        let mut solver = Solver::new(self.board, finish);
        let mut bounds = solver.glance(start).await;
        let limit = if aim == Aim::Start { 1 } else { PERFECT };
        solver.narrow_to(start, &mut bounds, limit, budget).await;

        let end = bounds.line.as_ref().map(|line| start.after_all(line));
        let reached = end.filter(|end| end.count() == 1).and_then(|end| end.pegs().next());
        // The English table vouches for a perfect game without giving its line.
        if let Some(finish) = reached.or((bounds.found == PERFECT).then_some(finish)) {
            self.settle(empty, finish, true);
        }
        for other in self.open[empty.index()].pegs() {
            if bounds.floor > u8::from(other != finish) {
                self.settle(empty, other, false);
            }
        }
    }

    fn settle(&mut self, empty: Hole, finish: Hole, is_solved: bool) {
        for (empty, finish) in self.twins(empty, finish) {
            let (open, finishes) =
                (&mut self.open[empty.index()], &mut self.finishes[empty.index()]);
            *open = open.without(finish);
            *finishes = if is_solved { finishes.with(finish) } else { *finishes };
        }
    }

    fn report(&mut self) -> Starts {
        let percent = self.next_game().map_or(100, |_| {
            (100 * self.passes_begun - (100 * self.waiting.len()).div_ceil(self.planned))
                / PASSES.len()
        });
        Starts::new(self.board, &self.finishes, &self.open, percent)
    }
}
