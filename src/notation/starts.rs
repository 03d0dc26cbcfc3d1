//! The starts that a pasted text may mean, from its list of holes, its pictures or its board.

use super::heading::Listed;
use super::picture::Meaning;
use super::reading::{Origin, Reading};
use crate::game::Round;
use crate::rules::{Board, Position, RuleError, Setup};

/// The triangles nest and are numbered alike, so the smallest that fits is meant.
pub(super) fn with_one_triangle(mut found: Vec<Reading>) -> Vec<Reading> {
    let is_triangle = |it: &Reading| it.setup.board.id().starts_with("triangle");
    let smallest = found.iter().find(|it| is_triangle(it)).map(|it| it.setup.board);
    found.retain(|it| !is_triangle(it) || Some(it.setup.board) == smallest);
    found
}

/// The `board` that the text gives, or else the player's and then every other listed one.
pub(super) fn boards(
    round: &Round,
    board: Option<&'static Board>,
) -> impl Iterator<Item = &'static Board> {
    let first = board.unwrap_or(round.board());
    [first].into_iter().chain(Board::all().iter().filter(move |&it| board.is_none() && it != first))
}

/// A list as a start on the first of `boards`, and on each of the others that has its holes.
pub(super) fn listed_starts(
    listed: &Listed,
    boards: impl Iterator<Item = &'static Board>,
) -> Result<(Vec<Reading>, Vec<Reading>), RuleError> {
    let mut starts = boards.map(|board| {
        let start = Some(listed.on(board)?).filter(|it| it.count() > 0).ok_or(RuleError::NoPegs)?;
        let setup =
            if start == board.full() { Setup::standard(board) } else { setup_at(board, start) };
        Ok(Reading::at(Origin::Other, setup))
    });
    let (first, others) = (starts.next(), starts.flatten().collect::<Vec<_>>());
    match first {
        Some(Err(error)) if others.is_empty() => Err(error),
        _ => Ok((first.into_iter().flatten().collect(), others)),
    }
}

/// Whether a picture shows a position that the list is true of, and so says no less than it.
pub(super) fn bears_out(
    listed: &Listed,
    &Meaning { board, pegs, is_likely, .. }: &Meaning,
) -> bool {
    !listed.has_pegs
        && is_likely
        && listed.on(board).is_ok_and(|it| pegs.pegs().all(|peg| it.has(peg)))
}

fn setup_at(board: &'static Board, start: Position) -> Setup {
    let setup = Setup { start, ..Setup::standard(board) };
    setup.empty().map_or(setup, |empty| Setup::with_empty(board, empty))
}

pub(super) fn full_starts(board: &'static Board) -> impl Iterator<Item = Reading> {
    board.holes().map(move |empty| Reading::at(Origin::Other, Setup::with_empty(board, empty)))
}

/// A picture with no empty hole gives the board's usual start.
pub(super) fn start_of(meaning: &Meaning) -> Reading {
    let Meaning { board, pegs, is_shape, .. } = *meaning;
    let setup = if pegs == board.full() { Setup::standard(board) } else { setup_at(board, pegs) };
    Reading { peg_mark: meaning.peg_mark.clone(), is_shape, ..Reading::at(Origin::Other, setup) }
}

/// The readings of pictures alone, and the target if one of them shows it. Pictures that each
/// follow from the last by a jump are a round. Any others are left to choose from.
pub(super) fn without_jumps(pictures: &[&[Meaning]]) -> (Vec<Reading>, Option<String>) {
    let likely = |meanings: &&[Meaning]| -> Vec<Reading> {
        meanings.iter().filter(|it| it.is_likely).map(start_of).collect()
    };
    let follow = |mut reading: Reading| {
        for meanings in &pictures[1..] {
            let (board, position) = (reading.setup.board, reading.end());
            let shows = |pegs| meanings.iter().any(|it| (it.board, it.pegs) == (board, pegs));
            reading.jumps.push(board.legal_jumps(position).find(|&it| shows(position.after(it)))?);
        }
        Some(reading)
    };
    let rounds: Vec<_> = likely(&pictures[0]).into_iter().filter_map(follow).collect();
    if !rounds.is_empty() {
        return (rounds, None);
    }
    if let [start, finish] = pictures
        && let Some(last) = finish.iter().find(|last| {
            last.pegs.count() == 1
                && start.iter().any(|it| {
                    it.is_likely && (it.board, &it.peg_mark) == (last.board, &last.peg_mark)
                })
        })
    {
        let mut readings = likely(start);
        readings.retain(|it| (it.setup.board, &it.peg_mark) == (last.board, &last.peg_mark));
        return (readings, last.pegs.pegs().next().map(|it| last.board.name(it)));
    }
    (pictures.iter().flat_map(likely).collect(), None)
}
