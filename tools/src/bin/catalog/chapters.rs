//! The app's chapters: a pack for each board but the English one, which has the ladder.
//!
//! A puzzle's id is its place in the file, so a released chapter may only gain puzzles at its end.

use anyhow::{Context, Result};
use peg_solitaire::catalog::series::Commission;
use peg_solitaire::catalog::{Puzzle, chapter, chapter_ids};
use peg_solitaire::coach::{Answer, Coach, Question, Topic};
use peg_solitaire::rules::{Board, Setup};

const PUZZLES: u32 = 24;
/// A chapter is the start of a longer series, so that it rises gently and ends at about Tough.
const RAMP: u32 = 29;

/// A pack's file, with a line for each puzzle.
pub fn pack(board: &'static Board) -> Result<String> {
    let (mut coach, mut made) = (Coach::default(), Vec::new());
    let mut commission = Commission { count: RAMP, ..Commission::default() };
    for place in 0..PUZZLES {
        commission.place = place;
        let (topic, setup, asked) = (Topic::Puzzle, board.spec(), Some(commission.clone()));
        let question = Question { topic, setup, commission: asked, ..Question::default() };
        let puzzle = match coach.answer(&question)? {
            Answer::Puzzle(puzzle) => puzzle,
            _ => None,
        };
        let puzzle = puzzle.with_context(|| format!("no puzzle {place} on {}", board.id()))?;
        commission.others.extend(puzzle.puzzle.setup.pegs.clone());
        made.push(puzzle);
    }
    made.sort_by_key(|it| it.odds);
    let lines: Result<Vec<_>, _> =
        made.iter().map(|it| serde_json::to_string(&it.puzzle)).collect();
    Ok(format!("{{\"puzzles\":[\n{}\n]}}\n", lines?.join(",\n")))
}

/// The start of every puzzle in the chapters that this tool was compiled with.
pub fn index() -> String {
    let line = |Puzzle { id, setup, .. }: &Puzzle| {
        let Setup { board, start, target, .. } = *setup;
        format!("{id} {} {} {}\n", board.id(), board.name(target), board.names(start).join(" "))
    };
    chapter_ids().filter_map(chapter).flatten().map(line).collect()
}
