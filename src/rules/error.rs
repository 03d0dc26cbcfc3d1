use super::Refusal;
use serde::Serialize;

/// Input that the rules do not accept. The browser words it by `code`, in the player's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum RuleError {
    #[error("unknown board \"{value}\"; use one of {allowed}")]
    UnknownBoard { value: String, allowed: String },
    #[error("unknown goal \"{value}\"; use one of {allowed}")]
    UnknownGoal { value: String, allowed: String },
    #[error("\"{value}\" is not a hole on the {board} board")]
    UnknownHole { value: String, board: &'static str, allowed: String },
    #[error("unknown lattice \"{value}\"; use one of {allowed}")]
    UnknownLattice { value: String, allowed: String },
    #[error("\"{value}\" is not a hole from a1 to i9")]
    OffGrid { value: String },
    #[error("a board has at most {limit} holes, not {count}")]
    TooManyHoles { count: usize, limit: usize },
    /// Only where [`super::Board::limit_drawn`] is used, which no page does.
    #[error("there is no room for another drawn board")]
    #[cfg_attr(feature = "typescript", ts(skip))]
    TooManyBoards,
    #[error("no three holes lie in a line, so no jump is possible")]
    NoRowOfThree,
    #[error("a drawn board takes holes in place of board, and lattice needs holes")]
    BoardAndHoles,
    #[error("{value} is listed twice")]
    RepeatedHole { value: String },
    #[error("give either empty or pegs, not both")]
    EmptyAndPegs,
    #[error("a position needs at least one peg")]
    NoPegs,
    #[error("\"{value}\" is not a jump such as d2-d4")]
    NotAJump { value: String },
    /// `place` counts from 1.
    #[error("jump {place} ({jump}) is illegal: {reason}")]
    IllegalJump { jump: String, place: usize, reason: Refusal },
}

/// Enough of someone's input for them to recognise it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 24;
    let mut characters = text.trim().chars();
    let mut shown: String = characters.by_ref().take(SHOWN).collect();
    shown.extend(characters.next().map(|_| '…'));
    shown
}
