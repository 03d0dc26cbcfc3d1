//! The figures, the ladder and a solution for every start, from the files in `data`.
//!
//! Each line ends with a target and one letter for each jump, from the last jump back to the
//! first: `a` takes back the first of the board's jumps that could have led to the position, `b`
//! the second, and so on. The start is where the letters run out.

use super::{CatalogError, Date, Puzzle, daily};
use crate::rules::{Board, Hole, Jump, Position, Setup, excerpt};

/// Lines of board, target and letters.
const GAMES: &str = include_str!("data/games.txt");
/// Lines of id, odds, target and letters. The solutions take the fewest moves possible.
const PUZZLES: &str = include_str!("data/puzzles.txt");
const LADDER_PREFIX: &str = "ladder-";

/// The six classic figures, from the fewest pegs to the most.
pub fn figures() -> impl Iterator<Item = Puzzle> {
    PUZZLES.lines().filter(|line| !line.starts_with(LADDER_PREFIX)).filter_map(read_puzzle)
}

/// The graded puzzles, from the easiest to the hardest.
pub fn ladder() -> impl Iterator<Item = Puzzle> {
    PUZZLES.lines().filter(|line| line.starts_with(LADDER_PREFIX)).filter_map(read_puzzle)
}

/// Finds a figure, a rung or a daily by its id, forgiving letter case and surrounding spaces.
pub fn puzzle(id: &str) -> Result<Puzzle, CatalogError> {
    let wanted = id.trim().to_ascii_lowercase();
    if let Some(date) = wanted.strip_prefix("daily-") {
        return Date::parse(date).map(daily);
    }
    let line = PUZZLES.lines().find(|line| line.split(' ').next() == Some(&wanted));
    line.and_then(read_puzzle).ok_or_else(|| CatalogError::UnknownPuzzle { value: excerpt(id) })
}

/// A stored way from the setup's start to one peg on its target, whatever the goal.
///
/// Every solvable start, figure and rung has one, also when turned or mirrored. A daily puzzle
/// carries its own.
pub fn known_solution(setup: &Setup) -> Option<Vec<Jump>> {
    let board = setup.board;
    let games = GAMES.lines().filter(|line| line.split(' ').next() == Some(board.id()));
    let puzzles = PUZZLES.lines().filter(|_| board == Board::english());
    let mut solutions = games.chain(puzzles).filter_map(|line| read_solution(board, line));
    solutions.find_map(|((start, target), solution)| {
        let symmetry = board.symmetries().iter().find(|symmetry| {
            symmetry.hole(target) == setup.target && symmetry.position(start) == setup.start
        })?;
        Some(solution.iter().map(|&jump| symmetry.jump(jump)).collect())
    })
}

fn read_puzzle(line: &str) -> Option<Puzzle> {
    let mut fields = line.split(' ');
    let (id, odds) = (fields.next()?, fields.next()?.parse().ok()?);
    let (ends, solution) = read_solution(Board::english(), line)?;
    Some(Puzzle { odds: Some(odds), ..Puzzle::english(id.into(), ends, solution, true) })
}

fn read_solution(board: &Board, line: &str) -> Option<((Position, Hole), Vec<Jump>)> {
    let mut fields = line.rsplit(' ');
    let (letters, target) = (fields.next()?, board.hole(fields.next()?).ok()?);
    let mut position = Position(target.bit());
    let mut solution = Vec::new();
    for letter in letters.bytes() {
        let mut undoable = board.jumps().iter().filter(|&&it| position.after(it).allows(it));
        let jump = *undoable.nth(letter.checked_sub(b'a')?.into())?;
        position = position.after(jump);
        solution.push(jump);
    }
    solution.reverse();
    Some(((position, target), solution))
}
