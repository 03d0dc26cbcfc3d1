//! Finds the board and the start that a pasted text is meant for.

use super::TextError;
use super::heading::{Heading, without_lists};
use super::picture::{self, Picture};
use super::style::Style;
use super::text::{Failure, Written, are_mirror_images, check_length};
use crate::game::Round;
use crate::rules::{Board, Hole, Jump, Position, Setup, excerpt};
use serde::Serialize;
use std::ops::Range;

/// Where a reading's jumps begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    /// At the start of the player's round.
    Start,
    /// Where the player's round stands.
    Here,
    /// At a start that the text names, draws or implies.
    Other,
}

/// One legal way to understand a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub origin: Origin,
    /// Its start is the position before the jumps.
    pub setup: Setup,
    /// The mark that was taken for a peg, if the start is drawn.
    pub peg_mark: Option<String>,
    /// None, if the text only gives a position.
    pub jumps: Vec<Jump>,
}

impl Reading {
    pub fn end(&self) -> Position {
        self.setup.start.after_all(&self.jumps)
    }

    fn at(origin: Origin, setup: Setup) -> Self {
        Self { origin, setup, peg_mark: None, jumps: Vec::new() }
    }

    fn is_like(&self, other: &Self) -> bool {
        let board = self.setup.board;
        board == other.setup.board
            && are_mirror_images(
                board,
                (self.setup.start, &self.jumps),
                (other.setup.start, &other.jumps),
            )
    }
}

/// Why a text has no legal reading.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
pub struct Slip {
    pub error: TextError,
    /// The characters of the jump at fault. Empty if no one jump is.
    pub span: Range<usize>,
    /// The start from which that jump was reached, unless it is the player's own.
    pub setup: Option<Setup>,
}

impl From<TextError> for Slip {
    fn from(error: TextError) -> Self {
        Self { error, span: 0..0, setup: None }
    }
}

/// Every legal reading of a text, for a player who is in `round`. There is at least one.
///
/// A start that the text gives comes first, then the player's round, then any full board.
pub fn read_paste(round: &Round, text: &str) -> Result<Vec<Reading>, Slip> {
    check_length(text)?;
    let (heading, body) = (Heading::of(text).map_err(TextError::from)?, without_lists(text));
    let (picture, rest) = picture::take_out(&body, heading.board.unwrap_or(round.board()));
    let board = picture.as_ref().map(|it| it.board).or(heading.board);
    let first_jump = Written::new(board.unwrap_or(round.board()), &rest).first_jump();
    let picture = picture.filter(|it| first_jump.is_none_or(|start| it.start < start));

    let stated: Vec<Reading> = match (&picture, heading.board.zip(heading.start)) {
        (_, Some((board, start))) => vec![Reading::at(Origin::Other, setup_at(board, start))],
        (Some(picture), _) => drawn_starts(picture, first_jump.is_some()),
        (None, None) => Vec::new(),
    };
    let mut search = Search { text: &rest, furthest: None };
    let mut readings = if stated.is_empty() {
        search.unstated(round, board)
    } else if first_jump.is_none() {
        stated
    } else {
        search.replay(stated)
    };
    if let Some(picture) = picture.filter(|_| readings.is_empty() && heading.start.is_none()) {
        // Some programs draw the board only after the first jump, or draw the finish.
        readings = search.replay(full_starts(picture.board).collect());
        readings.retain(|it| passes_through(it, &picture));
    }
    if readings.is_empty() {
        let slip =
            search.furthest.map(|(Failure { error, span, .. }, setup)| Slip { error, span, setup });
        return Err(slip.unwrap_or_else(|| TextError::NoJumps { value: excerpt(text) }.into()));
    }
    for reading in &mut readings {
        settle(
            reading,
            round,
            heading.target.filter(|_| heading.board == Some(reading.setup.board)),
        );
    }
    Ok(readings)
}

/// Tries a text from one start after another, and keeps the failure that came furthest.
struct Search<'a> {
    text: &'a str,
    furthest: Option<(Failure, Option<Setup>)>,
}

impl Search<'_> {
    /// The starts from which the text is legal, with its jumps. Mirror images count once.
    fn replay(&mut self, starts: Vec<Reading>) -> Vec<Reading> {
        let mut legal: Vec<(Reading, Style)> = Vec::new();
        for starts in starts.chunk_by(|one, other| one.setup.board == other.setup.board) {
            let written = Written::new(starts[0].setup.board, self.text);
            for start in starts {
                match written.replay(start.setup.start) {
                    Ok((jumps, style)) => {
                        let reading = Reading { jumps, ..start.clone() };
                        match legal.iter_mut().find(|it| it.0.is_like(&reading)) {
                            Some(twin) if style < twin.1 => *twin = (reading, style),
                            Some(_) => {}
                            None => legal.push((reading, style)),
                        }
                    }
                    Err(failure) => self.note(failure, start),
                }
            }
        }
        legal.into_iter().map(|it| it.0).collect()
    }

    /// Any jump is legal from some start, so a later start must do clearly better to be blamed.
    fn note(&mut self, failure: Failure, start: &Reading) {
        let jumps = |it: &Failure| it.progress / Failure::JUMP;
        let is_further = |(it, _): &(Failure, _)| {
            jumps(&failure) > jumps(it).max(1)
                || (!it.is_on_board() && failure.progress > it.progress)
        };
        if self.furthest.as_ref().is_none_or(is_further) {
            let is_news = start.origin == Origin::Other && !failure.span.is_empty();
            self.furthest = Some((failure, is_news.then_some(start.setup)));
        }
    }

    /// For a text that gives no start, though it may give the `board`.
    fn unstated(&mut self, round: &Round, board: Option<&'static Board>) -> Vec<Reading> {
        let mut own = Vec::new();
        if board.is_none_or(|board| board == round.board()) {
            let here = Setup { start: round.position(), ..*round.setup() };
            own = self.replay(vec![
                Reading::at(Origin::Start, *round.setup()),
                Reading::at(Origin::Here, here),
            ]);
        }
        if own.iter().any(|it| it.end().count() == 1) {
            return own;
        }
        let began_well = self.furthest.as_ref().is_some_and(|it| it.0.progress >= Failure::JUMP);
        let others = Board::all().iter().filter(|&it| board.is_none() && it != round.board());
        let boards = [board.unwrap_or(round.board())].into_iter().chain(others);
        let mut found = self.replay(boards.flat_map(full_starts).collect());
        // A whole solution also replays on a larger board, but leaves pegs there.
        let is_whole = |it: &Reading| it.end().count() == 1;
        if found.iter().any(is_whole) {
            found.retain(is_whole);
        } else if !own.is_empty() || began_well {
            // A slip in the player's own game must not pass for a game on another board.
            return own;
        }
        // The triangles nest and are numbered alike, so the smallest that fits is meant.
        let is_triangle = |it: &Reading| it.setup.board.id().starts_with("triangle");
        let smallest = found.iter().find(|it| is_triangle(it)).map(|it| it.setup.board);
        found.retain(|it| !is_triangle(it) || Some(it.setup.board) == smallest);
        found
    }
}

fn setup_at(board: &'static Board, start: Position) -> Setup {
    let setup = Setup { start, ..Setup::standard(board) };
    setup.empty().map_or(setup, |empty| Setup::with_empty(board, empty))
}

fn full_starts(board: &'static Board) -> impl Iterator<Item = Reading> {
    board.holes().map(move |empty| Reading::at(Origin::Other, Setup::with_empty(board, empty)))
}

/// The positions that a picture could show. Jumps tell which; without them, custom may.
fn drawn_starts(picture: &Picture, has_jumps: bool) -> Vec<Reading> {
    let mut positions: Vec<_> = picture.positions().collect();
    let customary = positions.iter().filter(|it| picture.is_peg_mark(it.0)).count() == 1;
    if !has_jumps {
        // One peg is no puzzle, so a mark that stands once is the empty hole.
        positions.retain(|it| if customary { picture.is_peg_mark(it.0) } else { it.1.count() > 1 });
    }
    let reading = |(mark, start): (&str, Position)| Reading {
        peg_mark: Some(mark.into()),
        ..Reading::at(Origin::Other, setup_at(picture.board, start))
    };
    positions.into_iter().map(reading).collect()
}

fn passes_through(reading: &Reading, picture: &Picture) -> bool {
    (1..=reading.jumps.len()).any(|played| {
        let position = reading.setup.start.after_all(&reading.jumps[..played]);
        picture.positions().any(|it| it.1 == position)
    })
}

/// Gives a start from the text its goal and target, and sees whether the player has it already.
fn settle(reading: &mut Reading, round: &Round, named: Option<Hole>) {
    if reading.origin != Origin::Other {
        return;
    }
    let (end, own) = (reading.end(), round.setup());
    let setup = &mut reading.setup;
    if setup.board == own.board && named.is_none_or(|it| it == own.target) {
        if setup.start == own.start {
            (reading.origin, setup.target) = (Origin::Start, own.target);
        } else if setup.start == round.position() {
            (reading.origin, setup.target) = (Origin::Here, own.target);
        }
    }
    if reading.origin == Origin::Other && setup.empty().is_none() {
        let finishes: Position = setup.board.finishes_by_parity(setup.start).collect();
        let likely = if end.count() == 1 { end } else { finishes };
        if !likely.has(setup.target) {
            setup.target = likely.pegs().next().unwrap_or(setup.target);
        }
    }
    (setup.goal, setup.target) = (own.goal, named.unwrap_or(setup.target));
}
