//! The app's own addresses that hold a position, other than its links.

use super::QueryError;
use crate::catalog::{Date, daily, puzzle};
use crate::link::Link;
use crate::rules::{Board, DRAWN, Setup, SetupSpec};

/// The first such address in a text, from its `#` on, and the position that its screen shows.
pub(super) fn find(text: &str) -> Option<Result<(String, Setup), QueryError>> {
    text.match_indices("#/").find_map(|(start, _)| {
        let is_in_path = |it: char| it.is_ascii_alphanumeric() || "-/".contains(it);
        let path = text[start + 2..].split(|it| !is_in_path(it)).next()?.trim_end_matches('/');
        let setup = setup_at(&path.split('/').collect::<Vec<_>>()).transpose()?;
        Some(setup.map(|setup| (format!("#/{path}"), setup)))
    })
}

fn setup_at(path: &[&str]) -> Result<Option<Setup>, QueryError> {
    Ok(Some(match *path {
        ["puzzles", id, ..] => puzzle(id)?.setup,
        ["daily", date, ..] => daily(Date::parse(date)?).setup,
        ["boards" | "editor", DRAWN, lattice, holes, ..] | ["draw", lattice, holes, ..] => {
            let holes = Some(holes.split('-').map(String::from).collect());
            SetupSpec { lattice: Some(lattice.into()), holes, ..SetupSpec::default() }.check()?
        }
        ["fewest", board, empty, ..] => {
            let board = Board::named(board)?;
            Setup::with_empty(board, board.hole(empty)?)
        }
        ["boards", board, ..] | ["editor", board, _, ..] => Setup::standard(Board::named(board)?),
        ["editor" | "share", token, ..] => match Board::named(token) {
            Ok(board) => Setup::standard(board),
            Err(_) => start_of(Link::read(token)?)?,
        },
        _ => return Ok(None),
    }))
}

pub(super) fn start_of(link: Link) -> Result<Setup, QueryError> {
    Ok(match link {
        Link::Round(round) => *round.setup(),
        Link::Puzzle(id) => puzzle(&id)?.setup,
        Link::Daily(date) => daily(date).setup,
        Link::Result(result) => *result.round.setup(),
    })
}
