//! A listed board's starts and finishes, as they cross into the browser.

use crate::catalog::{PairVerdict, Pairs};
use crate::game::{FEWEST_TAG, fewest_id};
use crate::rules::{Board, Setup};
use serde::Serialize;

/// A start and a finish that parity allows, and that no search has ruled out.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PairSpec {
    pub empty: String,
    pub target: String,
    /// Of its game for the fewest moves: `english/d1/d7`.
    pub id: String,
    /// What a perfect game marks as solved.
    pub tag: String,
    /// Turned and mirrored copies are one problem. This is the id of the copy that stands for it.
    pub problem: String,
    /// The fewest moves known. An open pair has none.
    pub par: Option<usize>,
    pub par_proved: bool,
}

impl PairSpec {
    pub(super) fn all_of(board: &'static Board) -> Vec<Self> {
        let id_of =
            |(empty, target)| fewest_id(&Setup { target, ..Setup::with_empty(board, empty) });
        let (pairs, mut all) = (Pairs::of(board), Vec::new());
        for empty in board.holes() {
            all.extend(pairs.from(empty).filter_map(|(target, verdict)| {
                let (par, par_proved) = match verdict {
                    PairVerdict::Solved { moves, exact } => (Some(moves), exact),
                    PairVerdict::Open => (None, false),
                    PairVerdict::Impossible => return None,
                };
                let id = id_of((empty, target))?;
                Some(Self {
                    empty: board.name(empty),
                    target: board.name(target),
                    tag: format!("{FEWEST_TAG}{id}"),
                    id,
                    problem: id_of(board.first_of_kind((empty, target)))?,
                    par,
                    par_proved,
                })
            }));
        }
        all
    }
}
