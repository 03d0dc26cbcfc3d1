//! The app's puzzles. Each chapter is a pack in `data/chapters`, read as a publisher's would be.
//!
//! A puzzle's id is its title in lower case, or else its chapter and place, as in `french-12`.
//! Progress and links rely on the ids, so a released chapter may only grow at its end.

use super::pack::{PackEntry, read_pack};
use super::{CatalogError, Date, Puzzle, daily};
use crate::rules::{Board, Goal, Setup, excerpt};
use std::sync::OnceLock;

macro_rules! packs {
    ($($id:literal),*) => { [$(($id, include_str!(concat!("data/chapters/", $id, ".json")))),*] };
}

/// In the order of play. All but the first two go by the id of their board.
const CHAPTERS: &[(&str, &str)] = &packs![
    "figures",
    "ladder",
    "triangle",
    "triangle-21",
    "triangle-28",
    "french",
    "square",
    "hexagon",
    "asymmetric",
    "diamond",
    "wiegleb"
];

/// Lines of id, board, target and pegs, which `cargo xtask data` takes from the chapters. With them
/// a link opens its puzzle before the reader of packs has been downloaded.
const INDEX: &str = include_str!("data/index.txt");

pub fn chapter_ids() -> impl Iterator<Item = &'static str> {
    CHAPTERS.iter().map(|&(id, _)| id)
}

/// A chapter's puzzles. Its file is read when they are first asked for.
pub fn chapter(id: &str) -> Option<&'static [Puzzle]> {
    static READ: [OnceLock<Vec<Puzzle>>; CHAPTERS.len()] =
        [const { OnceLock::new() }; CHAPTERS.len()];
    let index = chapter_ids().position(|it| it == id)?;
    Some(READ[index].get_or_init(|| {
        let entries = read_pack(CHAPTERS[index].1).into_iter().flat_map(|pack| pack.puzzles);
        entries.filter_map(|entry| puzzle_of(id, entry)).collect()
    }))
}

/// What a puzzle's id names.
pub enum Listed {
    InChapter { id: String, setup: Setup },
    Daily(Date),
}

/// Forgives letter case and surrounding spaces.
pub fn look_up(id: &str) -> Result<Listed, CatalogError> {
    let wanted = id.trim().to_ascii_lowercase();
    if let Some(date) = wanted.strip_prefix("daily-") {
        return Date::parse(date).map(Listed::Daily);
    }
    let setup = indexed_setup(&wanted).ok_or_else(|| unknown(id))?;
    Ok(Listed::InChapter { id: wanted, setup })
}

/// A chapter's puzzle or a daily, with its solution and par.
pub fn puzzle(id: &str) -> Result<Puzzle, CatalogError> {
    let id = match look_up(id)? {
        Listed::Daily(date) => return Ok(daily(date)),
        Listed::InChapter { id, .. } => id,
    };
    let puzzles = chapter(id.rsplit_once('-').map_or("figures", |(chapter, _)| chapter));
    let found = puzzles.and_then(|all| all.iter().find(|it| it.id == id));
    found.cloned().ok_or_else(|| unknown(&id))
}

fn unknown(id: &str) -> CatalogError {
    CatalogError::UnknownPuzzle { value: excerpt(id) }
}

fn indexed_setup(id: &str) -> Option<Setup> {
    let mut lines = INDEX.lines().map(|line| line.split(' '));
    let mut fields = lines.find_map(|mut fields| (fields.next()? == id).then_some(fields))?;
    let board = Board::named(fields.next()?).ok()?;
    let target = board.hole(fields.next()?).ok()?;
    Some(Setup { board, goal: Goal::Hard, start: board.position(fields).ok()?, target })
}

fn puzzle_of(chapter: &str, entry: PackEntry) -> Option<Puzzle> {
    let PackEntry { place, title, setup, level, par, solution, .. } = entry;
    let id = title.map_or_else(|| format!("{chapter}-{place}"), |it| it.to_ascii_lowercase());
    Some(Puzzle { id, setup, solution: solution?, par: par?, level, odds: None })
}
