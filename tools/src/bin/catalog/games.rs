//! A solution for each game that a board lists, and a search for games that it should list.

use crate::{beam, encode};
use anyhow::{Context, Result, ensure};
use peg_solitaire::rules::{Board, Hole, Jump};

const BEAM_WIDTHS: [usize; 4] = [300, 3_000, 20_000, 100_000];

pub fn lines() -> Result<String> {
    let mut lines = String::new();
    let mut missing = Vec::new();
    for board in Board::all() {
        let name =
            |empty, target| format!("{} {}>{}", board.id(), board.name(empty), board.name(target));
        for (empty, target) in board.games() {
            let (_, solution) = solve(board, empty, &[target], &BEAM_WIDTHS)
                .with_context(|| format!("found no solution for {}", name(empty, target)))?;
            let solution = encode(board, board.full().without(empty), &solution)?;
            lines += &format!("{} {solution}\n", board.id());
        }
        missing.extend(unlisted_games(board).map(|(empty, target)| name(empty, target)));
    }
    ensure!(missing.is_empty(), "add these games to src/rules/boards.rs: {}", missing.join(", "));
    Ok(lines)
}

/// Solvable starts that the board does not list. The best target is the starting hole itself.
fn unlisted_games(board: &Board) -> impl Iterator<Item = (Hole, Hole)> {
    let unlisted = board
        .holes()
        .filter(|&it| board.is_first_of_its_kind(it) && board.target_for(it).is_none());
    unlisted.filter_map(|empty| {
        let targets = board.finishes_by_parity(board.full().without(empty));
        let (itself, others): (Vec<_>, Vec<_>) = targets.partition(|&target| target == empty);
        let (target, _) = solve(board, empty, &itself, &BEAM_WIDTHS)
            .or_else(|| solve(board, empty, &others, &BEAM_WIDTHS[..3]))?;
        Some((empty, target))
    })
}

fn solve(
    board: &Board,
    empty: Hole,
    targets: &[Hole],
    widths: &[usize],
) -> Option<(Hole, Vec<Jump>)> {
    let start = board.full().without(empty);
    widths.iter().find_map(|&width| {
        targets.iter().find_map(|&target| Some((target, beam::solve(board, start, target, width)?)))
    })
}
