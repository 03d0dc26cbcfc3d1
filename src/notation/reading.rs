//! What comes of a pasted text: the ways to understand it, or why there is none.

use super::TextError;
use super::text::are_mirror_images;
use crate::rules::{Jump, Position, Setup};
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
    /// The picture was taken for the outline of a board, not for pegs on a larger one.
    pub is_shape: bool,
    /// None, if the text only gives a position.
    pub jumps: Vec<Jump>,
}

impl Reading {
    pub fn end(&self) -> Position {
        self.setup.start.after_all(&self.jumps)
    }

    /// Whether it is played as the main round. A puzzle opens beside that, or it would stay for good.
    pub fn is_main_round(&self) -> bool {
        !self.jumps.is_empty() && (self.origin != Origin::Other || self.setup.is_full_game())
    }

    pub(crate) fn at(origin: Origin, setup: Setup) -> Self {
        Self { origin, setup, peg_mark: None, is_shape: false, jumps: Vec::new() }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.end().count() == 1
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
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
