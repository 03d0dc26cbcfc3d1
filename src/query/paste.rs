//! Pasted text as it crosses into the browser.

use super::QueryError;
use crate::game::Round;
use crate::link::Link;
use crate::notation::{Origin, Reading, Slip, TextError, read_paste, write_jumps};
use crate::rules::SetupSpec;
use serde::Serialize;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Pasted {
    /// The token of a link that opens.
    Link(String),
    /// At least one. Among several, the player chooses.
    Readings(Vec<ReadingSpec>),
    /// `start` and `end` bound the jump at fault, as JavaScript counts in a string.
    Slip { error: TextError, start: usize, end: usize, setup: Option<Box<SetupSpec>> },
}

/// A [`Reading`], with its holes and jumps named.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReadingSpec {
    pub origin: Origin,
    pub setup: SetupSpec,
    pub peg_mark: Option<String>,
    pub jumps: Vec<String>,
    /// The jumps as the game writes them.
    pub text: String,
    /// The pegs that they leave.
    pub left: Vec<String>,
}

impl Pasted {
    pub(super) fn read(round: &Round, text: &str) -> Result<Self, QueryError> {
        if let Some(token) = Link::token_in(text) {
            Link::read(token)?;
            return Ok(Self::Link(token.into()));
        }
        let offset = |characters| text.chars().take(characters).map(char::len_utf16).sum();
        Ok(match read_paste(round, text) {
            Ok(readings) => Self::Readings(readings.into_iter().map(Into::into).collect()),
            Err(Slip { error, span, setup }) => {
                let (start, end) = (offset(span.start), offset(span.end));
                Self::Slip { error, start, end, setup: setup.map(|it| Box::new(it.spec())) }
            }
        })
    }
}

impl From<Reading> for ReadingSpec {
    fn from(reading: Reading) -> Self {
        let board = reading.setup.board;
        Self {
            origin: reading.origin,
            setup: reading.setup.spec(),
            jumps: board.jump_names(&reading.jumps),
            text: write_jumps(board, &reading.jumps),
            left: board.names(reading.end()),
            peg_mark: reading.peg_mark,
        }
    }
}
