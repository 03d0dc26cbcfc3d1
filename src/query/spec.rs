//! Boards, puzzles, rounds and links as they cross into the browser: by name.

use super::{QueryError, ResultSpec};
use crate::catalog::{Date, Puzzle, puzzle, shortest_solution};
use crate::game::{DAILY_TAG, FEWEST_TAG, PUZZLE_TAG, Round, Slot, fewest_id};
use crate::link::Link;
use crate::rules::{Board, Geometry, Goal, RuleError, Setup, SetupSpec, count_moves};
use crate::solver::Way;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoardSpec {
    /// Names the board, and nothing else.
    pub setup: SetupSpec,
    pub geometry: Geometry,
    /// The empty hole of the default game.
    pub empty: String,
    pub target: String,
}

impl From<&Board> for BoardSpec {
    fn from(board: &Board) -> Self {
        let (empty, target) = board.default_game();
        Self {
            setup: board.spec(),
            geometry: board.geometry(),
            empty: board.name(empty),
            target: board.name(target),
        }
    }
}

/// A [`Puzzle`], with its holes and jumps named.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleSpec {
    pub id: String,
    /// For its rounds: `puzzle:cross` or `daily:2026-12-25`.
    pub tag: String,
    pub slot: Slot,
    pub setup: SetupSpec,
    pub solution: Vec<String>,
    pub par: usize,
    /// Whether no solution takes fewer moves. Only a full game may lack the proof.
    pub par_proved: bool,
    /// One of five, from 0. Daily puzzles have none.
    pub level: Option<usize>,
}

impl From<Puzzle> for PuzzleSpec {
    fn from(Puzzle { id, setup, solution, par, level, .. }: Puzzle) -> Self {
        let tag = match id.strip_prefix("daily-") {
            Some(date) => format!("{DAILY_TAG}{date}"),
            None => format!("{PUZZLE_TAG}{id}"),
        };
        let solution = setup.board.jump_names(&solution);
        let slot = Slot::of(Some(&tag));
        Self { id, tag, slot, setup: setup.spec(), solution, par, par_proved: true, level }
    }
}

impl PuzzleSpec {
    /// A full game whose par is its stored solution in the fewest moves.
    pub(super) fn fewest(setup: Setup) -> Option<Self> {
        let (board, setup) = (setup.board, Setup { goal: Goal::Hard, ..setup });
        let id = fewest_id(&setup)?;
        let Way { jumps, exact } = shortest_solution(&setup)?;
        let tag = format!("{FEWEST_TAG}{id}");
        Some(Self {
            slot: Slot::of(Some(&tag)),
            tag,
            id,
            setup: setup.spec(),
            solution: board.jump_names(&jumps),
            par: count_moves(&jumps),
            par_proved: exact,
            level: None,
        })
    }
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RoundSpec {
    pub setup: SetupSpec,
    pub jumps: Vec<String>,
}

impl From<&Round> for RoundSpec {
    fn from(round: &Round) -> Self {
        Self { setup: round.setup().spec(), jumps: round.board().jump_names(round.history()) }
    }
}

impl RoundSpec {
    pub(super) fn check(&self) -> Result<Round, RuleError> {
        Round::replay(self.setup.check()?, self.jumps.iter().map(String::as_str))
    }
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum LinkSpec {
    Round(RoundSpec),
    Puzzle(String),
    Daily(String),
    Result(ResultSpec),
}

impl LinkSpec {
    pub(super) fn check(self) -> Result<Link, QueryError> {
        Ok(match self {
            Self::Round(round) => Link::Round(round.check()?),
            Self::Puzzle(id) => Link::Puzzle(puzzle(&id)?.id),
            Self::Daily(date) => Link::Daily(Date::parse(&date)?),
            Self::Result(result) => Link::Result(result.check()?),
        })
    }
}

impl TryFrom<Link> for LinkSpec {
    type Error = QueryError;

    fn try_from(link: Link) -> Result<Self, QueryError> {
        Ok(match link {
            Link::Round(round) => Self::Round((&round).into()),
            Link::Puzzle(id) => Self::Puzzle(id),
            Link::Daily(date) => Self::Daily(date.to_string()),
            Link::Result(result) => Self::Result(ResultSpec::verified(result)?),
        })
    }
}
