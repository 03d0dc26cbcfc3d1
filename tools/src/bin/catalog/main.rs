//! Writes the data in src/catalog/data. With `--check`, makes it afresh and compares.
//!
//! Given the ids of boards, it makes only their lines of pairs.txt. Given `chapters` or
//! `index`, it makes only that.

mod beam;
mod chapters;
mod games;
mod ladder;
mod least_moves;
mod pairs;
mod shortest;
mod solvable;
mod table;

use anyhow::{Context, Result, ensure};
use peg_solitaire::rules::{Board, Jump, Position};
use peg_tools::repository_file;
use std::fs;

fn main() -> Result<()> {
    let (flags, ids): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|it| it == "--check");
    let check = !flags.is_empty();
    if ids == ["chapters"] {
        return deliver_chapters(check);
    }
    if ids == ["index"] {
        return deliver("index.txt", &chapters::index(), check);
    }
    let boards: Vec<_> = ids.iter().map(|id| Board::named(id)).collect::<Result<_, _>>()?;
    if !boards.is_empty() {
        return boards.into_iter().try_for_each(|board| deliver_pairs(board, check));
    }
    deliver("games.txt", &games::lines()?, check)?;
    deliver("shortest.txt", &shortest::lines()?, check)?;
    Board::all().iter().try_for_each(|board| deliver_pairs(board, check))?;
    deliver("puzzles.txt", &ladder::lines()?, check)?;
    deliver("index.txt", &chapters::index(), check)?;
    deliver_chapters(check)
}

fn deliver_chapters(check: bool) -> Result<()> {
    Board::all().iter().filter(|&it| it != Board::english()).try_for_each(|board| {
        deliver(&format!("chapters/{}.json", board.id()), &chapters::pack(board)?, check)
    })
}

/// Leaves the other boards' lines as they are.
fn deliver_pairs(board: &'static Board, check: bool) -> Result<()> {
    let made = pairs::lines(board)?;
    let stored = fs::read_to_string(repository_file("src/catalog/data/pairs.txt"))?;
    let lines = Board::all().iter().flat_map(|other| {
        let source = if other == board { &made } else { &stored };
        source.split_inclusive('\n').filter(|line| line.split(' ').next() == Some(other.id()))
    });
    deliver("pairs.txt", &lines.collect::<String>(), check)
}

fn deliver(name: &str, text: &str, check: bool) -> Result<()> {
    let path = repository_file("src/catalog/data").join(name);
    if check {
        let stored = fs::read_to_string(&path).with_context(|| format!("reading {name}"))?;
        ensure!(stored.lines().eq(text.lines()), "{name} differs from what this tool makes");
    } else {
        fs::write(&path, text).with_context(|| format!("writing {name}"))?;
    }
    println!("{name}: {} lines {}", text.lines().count(), if check { "match" } else { "written" });
    Ok(())
}

/// A solution in the form that src/catalog/stored.rs reads.
fn encode(board: &Board, start: Position, solution: &[Jump]) -> Result<String> {
    let mut position = start.after_all(solution);
    let target = position.pegs().next().context("no peg is left")?;
    let mut text = format!("{} ", board.name(target));
    for &jump in solution.iter().rev() {
        let undoable = board.jumps().iter().filter(|&&it| position.after(it).allows(it));
        let letter = undoable.zip('a'..='z').find(|&(&it, _)| it == jump);
        text.push(letter.context("a backward jump is not among the first 26")?.1);
        position = position.after(jump);
    }
    Ok(text)
}
