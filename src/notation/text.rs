//! Reads jumps in whichever style replays legally, and writes them in letters and numbers.

use super::TextError;
use super::scan::{self, Token};
use super::style::Style;
use super::syntax::{self, Written};
use crate::rules::{Board, Jump, Position, Refusal, excerpt};

/// The longest text that is read, in UTF-8.
pub const MAX_TEXT_BYTES: usize = 20_000;

/// Reads a list such as `d2-d4, f3-d3-b3` or `1: 46*44`, played in turn from `position`.
pub fn read_jumps(board: &Board, position: Position, text: &str) -> Result<Vec<Jump>, TextError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(TextError::TextTooLong { limit: MAX_TEXT_BYTES });
    }
    let tokens = scan::tokens(text);
    let written = syntax::jumps(board, &tokens).map_err(|stray| TextError::StrayText {
        value: stray.quote(stray, text),
        line: stray.line,
    })?;
    let mut error = TextError::NoJumps { value: excerpt(text) };
    if written.is_empty() {
        return Err(error);
    }

    let mut reading: Option<Vec<Jump>> = None;
    let (mut styles, mut is_ambiguous, mut furthest) = (String::new(), false, (0, 0));
    for style in Style::ALL.into_iter().filter(|style| style.fits(written[0].from.mark())) {
        let mut replay = Replay { board, text, style, position, jumps: Vec::new() };
        if let Err(failure) = written.iter().try_for_each(|jump| replay.play(jump)) {
            let progress = (replay.jumps.len(), plausibility(&failure));
            if progress > furthest {
                (error, furthest) = (failure, progress);
            }
        } else if let Some(first) = &reading {
            is_ambiguous |= !are_mirror_images(board, position, first, &replay.jumps);
            styles = styles + ", " + style.id();
        } else {
            reading = Some(replay.jumps);
            styles += style.id();
        }
    }
    if is_ambiguous { Err(TextError::AmbiguousText { styles }) } else { reading.ok_or(error) }
}

/// Writes `d2-d4, f3-d3-b3`: one chain for each move.
pub fn write_jumps(board: &Board, jumps: &[Jump]) -> String {
    let mut text = String::new();
    for chain in jumps.chunk_by(|earlier, later| earlier.to == later.from) {
        if !text.is_empty() {
            text += ", ";
        }
        text += &board.name(chain[0].from);
        for jump in chain {
            text = text + "-" + &board.name(jump.to);
        }
    }
    text
}

/// The text read in one style, as far as it has been legal.
struct Replay<'a> {
    board: &'a Board,
    text: &'a str,
    style: Style,
    position: Position,
    jumps: Vec<Jump>,
}

impl Replay<'_> {
    fn play(&mut self, &Written { from, over, to }: &Written) -> Result<(), TextError> {
        let Self { board, text, style, position, .. } = *self;
        let (place, line) = (self.jumps.len() + 1, from.line);
        let hole = |token: &Token| {
            let hole = token.mark().and_then(|mark| style.hole(board, mark));
            hole.ok_or_else(|| TextError::NoSuchHole {
                value: token.quote(token, text),
                line: token.line,
                board: board.id(),
            })
        };
        let jump = board.check(position, hole(from)?, hole(to)?).map_err(|reason| {
            let jump = from.quote(to, text);
            TextError::RefusedJump { jump, place, line, reason, style: style.id() }
        })?;
        if over.map(hole).transpose()?.is_some_and(|over| over != jump.over) {
            return Err(TextError::WrongMiddleHole { jump: from.quote(to, text), place, line });
        }
        self.position = position.after(jump);
        self.jumps.push(jump);
        Ok(())
    }
}

/// Of styles that fail at the same jump, the writer most likely meant the one that nearly works.
fn plausibility(error: &TextError) -> u8 {
    match error {
        TextError::NoSuchHole { .. } => 1,
        TextError::RefusedJump { reason: Refusal::NotInLine | Refusal::WrongDistance, .. } => 2,
        _ => 3,
    }
}

fn are_mirror_images(board: &Board, start: Position, one: &[Jump], other: &[Jump]) -> bool {
    board.symmetries().iter().any(|symmetry| {
        symmetry.position(start) == start
            && one.iter().zip(other).all(|(&one, &other)| symmetry.jump(one) == other)
    })
}
