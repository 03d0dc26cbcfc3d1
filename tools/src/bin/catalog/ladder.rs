//! The classic figures and the ladder. Ids are for ever: a change here must only add puzzles.

use crate::solvable::Solvable;
use crate::table::Neighbours;
use crate::{encode, least_moves};
use anyhow::{Context, Result};
use peg_solitaire::rules::{Board, Position};
use std::ops::RangeInclusive;

const FIGURES: [(&str, &str); 6] = [
    ("cross", "d2 c3 d3 e3 d4 d5"),
    ("plus", "d2 d3 b4 c4 d4 e4 f4 d5 d6"),
    ("fireplace", "c1 d1 e1 c2 d2 e2 c3 d3 e3 c4 e4"),
    ("pyramid", "d2 c3 d3 e3 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 g5"),
    ("arrow", "d1 c2 d2 e2 b3 c3 d3 e3 f3 d4 d5 c6 d6 e6 c7 d7 e7"),
    ("diamond", "d1 c2 d2 e2 b3 c3 d3 e3 f3 a4 b4 c4 e4 f4 g4 b5 c5 d5 e5 f5 c6 d6 e6 d7"),
];
const PEGS: RangeInclusive<u8> = 4..=24;
const RUNGS_PER_PEG_COUNT: usize = 3;
const MOST_EMPTY_BANDS: usize = 4;

pub fn lines() -> Result<String> {
    let board = Board::english();
    let solvable = Solvable::up_to(*PEGS.end());
    let mut puzzles = Vec::new();
    for (id, pegs) in FIGURES {
        puzzles.push((id.to_owned(), board.position(pegs.split(' '))?));
    }
    let figures: Vec<_> = puzzles.iter().map(|it| solvable.images.least(it.1)).collect();

    let mut ceiling = 0;
    for (rung, pegs) in (1..).zip(PEGS.flat_map(|pegs| [pegs; RUNGS_PER_PEG_COUNT])) {
        // Each rung has a band of odds to itself, a quarter above the band below. Few pegs allow
        // few odds, so an empty band is passed over.
        let mut bands = (0..=MOST_EMPTY_BANDS).map(|_| {
            let floor = ceiling + 1;
            ceiling = floor + ceiling / 4;
            floor..=ceiling
        });
        let start =
            bands.find_map(|band| best_looking(&solvable, pegs, &band, &figures)).with_context(
                || format!("no position of {pegs} pegs is hard enough for rung {rung}"),
            )?;
        puzzles.push((format!("ladder-{rung}"), start));
    }

    let line = |(id, start): &(String, Position)| {
        let unsolvable = || format!("{id} cannot be solved");
        let odds = odds(solvable.chance(*start).with_context(unsolvable)?);
        let solution = least_moves::solve(&solvable, *start).with_context(unsolvable)?;
        Ok(format!("{id} {odds} {}\n", encode(board, *start, &solution)?))
    };
    puzzles.iter().map(line).collect()
}

/// One random game in so many wins.
fn odds(chance: f64) -> u32 {
    chance.recip().round() as u32
}

fn best_looking(
    solvable: &Solvable,
    pegs: u8,
    band: &RangeInclusive<u32>,
    taken: &[Position],
) -> Option<Position> {
    let board = Board::english();
    let neighbours = Neighbours::on(board);
    let left_to_right = board.symmetries()[1..].iter().find(|mirror| {
        board.holes().all(|hole| board.cell(mirror.hole(hole)).row == board.cell(hole).row)
    })?;
    let upright = |shape: Position| left_to_right.position(shape) == shape;
    let flaws = |shape: Position| {
        let ragged = neighbours.touching(shape).map(|touching| [12, 4, 2, 1, 0][touching as usize]);
        let lopsided = 64 / solvable.images.symmetry_count(shape);
        let slanted = !solvable.images.of(shape).into_iter().any(upright);
        ragged.sum::<usize>() + lopsided + usize::from(slanted) * 6
    };
    let shapes = solvable.with_pegs(pegs).iter();
    let fitting =
        shapes.filter(|(shape, chance)| band.contains(&odds(*chance)) && !taken.contains(shape));
    let best = fitting.map(|entry| entry.0).min_by_key(|&shape| flaws(shape))?;
    Some(solvable.images.of(best).into_iter().find(|&image| upright(image)).unwrap_or(best))
}
