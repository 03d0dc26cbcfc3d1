//! Pasted text as it crosses into the browser.

use super::{QueryError, address};
use crate::game::Round;
use crate::link::Link;
use crate::notation::{Origin, Reading, Slip, TextError, read_jumps, read_paste, write_jumps};
use crate::rules::{Setup, SetupSpec};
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
    /// A picture was taken for the outline of a board.
    pub is_shape: bool,
    /// Otherwise it opens beside the main round.
    pub is_main_round: bool,
    /// The app's own address that the text holds, such as `#/puzzles/cross`.
    pub address: Option<String>,
    pub jumps: Vec<String>,
    /// The jumps as the game writes them.
    pub text: String,
    /// The pegs that they leave.
    pub left: Vec<String>,
}

impl Pasted {
    pub(super) fn read(round: &Round, text: &str) -> Result<Self, QueryError> {
        if let Some(token) = Link::token_in(text) {
            let link = Link::read(token)?;
            let has_jumps = matches!(&link, Link::Round(it) if !it.history().is_empty())
                || matches!(link, Link::Result(_));
            let beside = Self::jumps_beside(address::start_of(link)?, text).filter(|_| !has_jumps);
            return Ok(beside.unwrap_or_else(|| Self::Link(token.into())));
        }
        if let Some((address, setup)) = address::find(text).transpose()? {
            let start = Reading::at(Origin::Other, setup).into();
            let start = Self::Readings(vec![ReadingSpec { address: Some(address), ..start }]);
            return Ok(Self::jumps_beside(setup, text).unwrap_or(start));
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

    /// The jumps that a text gives beside the address of their start. A slip counts only among holes
    /// that are named as in `d2-d4`, since a shared result has other numbers in it.
    fn jumps_beside(setup: Setup, text: &str) -> Option<Self> {
        let words = text.split_inclusive(char::is_whitespace);
        let rest: String = words
            .map(|it| if it.contains("#/") { &it[it.trim_end().len()..] } else { it })
            .collect();
        match read_jumps(setup.board, setup.start, &rest) {
            Ok(jumps) => {
                let reading = Reading { jumps, ..Reading::at(Origin::Other, setup) };
                Some(Self::Readings(vec![reading.into()]))
            }
            Err(error) if names_a_jump(&rest) => {
                Some(Self::Slip { error, start: 0, end: 0, setup: Some(Box::new(setup.spec())) })
            }
            Err(_) => None,
        }
    }
}

fn names_a_jump(text: &str) -> bool {
    let letters: Vec<u8> = text.bytes().filter(u8::is_ascii_alphanumeric).collect();
    let is_jump = |it: &[u8]| matches!(it, [b'a'..=b'i', b'1'..=b'9', b'a'..=b'i', b'1'..=b'9']);
    letters.to_ascii_lowercase().windows(4).any(is_jump)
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
            address: None,
            is_shape: reading.is_shape,
            is_main_round: reading.is_main_round(),
            peg_mark: reading.peg_mark,
        }
    }
}
