//! Finds one solution on any board. Finding none proves nothing.

use crate::table::Neighbours;
use peg_solitaire::rules::{Board, Hole, Jump, Position};

pub fn solve(board: &Board, start: Position, target: Hole, width: usize) -> Option<Vec<Jump>> {
    // Swapping pegs and holes and playing the jumps in reverse order gives a second problem with
    // the same solutions, which is often much easier.
    let swapped = |position: Position| Position(board.full().0 ^ position.0);
    let finish = Position(target.bit());
    search(board, start, finish, width).or_else(|| {
        let mut solution = search(board, swapped(finish), swapped(start), width)?;
        solution.reverse();
        Some(solution)
    })
}

/// Keeps the `width` positions after each jump whose pegs stand closest together and to the finish.
fn search(board: &Board, start: Position, finish: Position, width: usize) -> Option<Vec<Jump>> {
    let neighbours = Neighbours::on(board);
    let remoteness = remoteness(board, finish.pegs().next()?);
    let cost = |position: Position| {
        let remote: i64 = position.pegs().map(|peg| remoteness[peg.index()]).sum();
        remote - 4 * i64::from(neighbours.touching(position).sum::<u32>())
    };
    let mut layers = vec![vec![start]];
    for _ in 1..start.count() {
        let onward =
            |&position| board.legal_jumps(position).map(move |it| Position::after(position, it));
        let mut layer: Vec<Position> = layers.last()?.iter().flat_map(onward).collect();
        layer.sort_unstable();
        layer.dedup();
        layer.sort_by_cached_key(|&position| cost(position));
        layers.push(layer[..width.min(layer.len())].to_vec());
    }
    let mut position = layers.pop()?.into_iter().find(|&last| last == finish)?;
    let mut solution = Vec::new();
    for layer in layers.iter().rev() {
        let leads_here =
            |&&it: &&Jump| position.after(it).allows(it) && layer.contains(&position.after(it));
        let jump = *board.jumps().iter().find(leads_here)?;
        position = position.after(jump);
        solution.push(jump);
    }
    solution.reverse();
    Some(solution)
}

/// Each hole's squared distance from `target`, and more for a corner, which no peg can jump over.
fn remoteness(board: &Board, target: Hole) -> Vec<i64> {
    let point = |hole| board.lattice().point(board.cell(hole));
    let of = |hole| {
        let (across, down) = (point(hole).0 - point(target).0, point(hole).1 - point(target).1);
        i64::from(across * across + down * down) / 1_000_000
            + i64::from(board.corners().has(hole)) * 16
    };
    board.holes().map(of).collect()
}
