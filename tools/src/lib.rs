//! What the generators and checks share.

pub mod exhaustive;

use anyhow::Context;
use peg_solitaire::coach::{Answer, Coach, Question, Topic};
use peg_solitaire::rules::{Board, Position, SetupSpec};
use std::path::{Path, PathBuf};

/// A file of the repository, wherever the tool is run from.
pub fn repository_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Whether the tool's only option was given. Any other argument is an error.
pub fn has_flag(flag: &str) -> anyhow::Result<bool> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [] => Ok(false),
        [given] if given == flag => Ok(true),
        given => anyhow::bail!("unknown arguments {given:?}; the only option is {flag}"),
    }
}

/// The rows of a file in `tests/data`, without its heading.
pub fn data_rows(name: &str) -> anyhow::Result<Vec<Vec<String>>> {
    let path = format!("tests/data/{name}");
    let text = std::fs::read_to_string(repository_file(&path)).context(path)?;
    Ok(text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect())
}

/// The shipped solver's `best` for a bare position on the English board, if it is proved.
pub fn proved_best(coach: &mut Coach, position: Position) -> anyhow::Result<Option<u8>> {
    let pegs = Some(Board::english().names(position));
    let setup = SetupSpec { pegs, ..SetupSpec::default() };
    // The review of a round with no jumps is the verdict on its start alone.
    match coach.answer(&Question { topic: Topic::Review, setup, ..Question::default() })? {
        Answer::Review(review) => Ok(review.exact.then_some(review.best[0])),
        other => anyhow::bail!("asked for a review and got {other:?}"),
    }
}
