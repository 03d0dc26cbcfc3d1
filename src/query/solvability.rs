//! Whether a setup can be played down to one peg on its target.

use crate::catalog::known_solution;
use crate::rules::{Position, RuleError, SetupSpec};
use crate::solver::Pieces;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum SolvabilityCode {
    TooFew,
    /// One peg can be left in no hole: by parity, for want of a jump, or on a board in pieces.
    Nowhere,
    /// Parity allows a single peg only in other holes than the target.
    Elsewhere,
    Solvable,
    /// A search has proved it.
    Impossible,
    Unknown,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Solvability {
    pub code: SolvabilityCode,
    /// It may be played and shared, since nothing proves it hopeless.
    pub playable: bool,
    /// The only holes where parity lets it end on one peg.
    pub finishes: Vec<String>,
}

impl Solvability {
    /// `winnable` is what the coach's search has proved, if anything.
    pub(super) fn of(spec: &SetupSpec, winnable: Option<bool>) -> Result<Self, RuleError> {
        use SolvabilityCode::*;
        if spec.pegs.as_ref().is_some_and(|pegs| pegs.len() < 2) {
            return Ok(Self { code: TooFew, playable: false, finishes: Vec::new() });
        }
        let setup = spec.check()?;
        let finishes: Position = setup.board.finishes_by_parity(setup.start).collect();
        let is_stuck = setup.ending(setup.start).is_some()
            || Pieces::new(setup.board).floor(setup.board, setup.start) > 1;
        let code = match winnable {
            _ if finishes.count() == 0 || is_stuck => Nowhere,
            _ if !finishes.has(setup.target) => Elsewhere,
            Some(true) => Solvable,
            Some(false) => Impossible,
            None => known_solution(&setup).map_or(Unknown, |_| Solvable),
        };
        let playable = matches!(code, Solvable | Unknown);
        Ok(Self { code, playable, finishes: setup.board.names(finishes) })
    }
}
