//! A solution in the fewest moves, proved by visiting every solution's positions.

use crate::solvable::Solvable;
use crate::table::Table;
use peg_solitaire::rules::{Board, Hole, Jump, Position};

/// The fewest moves that win from a position, and the pegs that can make the first of them.
#[derive(Clone, Copy)]
struct Least {
    moves: u8,
    openers: Position,
}

struct Search<'a> {
    solvable: &'a Solvable,
    known: Table<Option<Least>>,
}

pub fn solve(solvable: &Solvable, start: Position) -> Option<Vec<Jump>> {
    let mut search = Search { solvable, known: Table::default() };
    let mut solution: Vec<Jump> = Vec::new();
    let mut position = start;
    while position.count() > 1 {
        let moving: Option<Hole> = solution.last().map(|jump| jump.to);
        let costed = Board::english().legal_jumps(position).filter_map(|jump| {
            Some((search.opening_with(position, jump)? - u8::from(moving == Some(jump.from)), jump))
        });
        let (_, jump) = costed.min_by_key(|entry| entry.0)?;
        position = position.after(jump);
        solution.push(jump);
    }
    Some(solution)
}

impl Search<'_> {
    fn opening_with(&mut self, position: Position, jump: Jump) -> Option<u8> {
        let rest = self.least(position.after(jump))?;
        Some(rest.moves + u8::from(!rest.openers.has(jump.to)))
    }

    fn least(&mut self, position: Position) -> Option<Least> {
        if let Some(&known) = self.known.get(&position) {
            return known;
        }
        let least = self.solvable.chance(position).map(|_| self.least_of_solvable(position));
        self.known.insert(position, least);
        least
    }

    fn least_of_solvable(&mut self, position: Position) -> Least {
        let openings: Vec<(u8, Hole)> = Board::english()
            .legal_jumps(position)
            .filter_map(|jump| Some((self.opening_with(position, jump)?, jump.from)))
            .collect();
        let moves = openings.iter().map(|opening| opening.0).min().unwrap_or(0);
        let openers = openings.iter().filter(|it| it.0 == moves).map(|it| it.1).collect();
        Least { moves, openers }
    }
}
