//! Questions and answers, as they cross into the browser. Jumps are names such as `d2-d4`.

use crate::catalog::known_solution;
use crate::rules::{Setup, SetupSpec};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    #[default]
    Analysis,
    Hint,
    Review,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Question {
    pub topic: Topic,
    pub setup: SetupSpec,
    /// The jumps played from the setup's start.
    pub history: Vec<String>,
    /// A stored solution from the setup's start. Ignored unless it reaches the end of a round.
    #[serde(skip)]
    pub known: Vec<String>,
}

impl Question {
    /// Lets hints follow the catalog's solution, where it has one for this start.
    pub fn with_stored_solution(self) -> Self {
        let stored = |setup: Setup| Some(setup.board.jump_names(&known_solution(&setup)?));
        Self { known: self.setup.check().ok().and_then(stored).unwrap_or_default(), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    Analysis(Analysis),
    Hint(Hint),
    Review(Review),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    /// The fewest pegs that the round can end on.
    pub best: u8,
    /// If false, `best` is only the best found.
    pub exact: bool,
    /// Under the round's goal, if proved either way.
    pub winnable: Option<bool>,
    pub jumps: Vec<JumpVerdict>,
}

/// The verdict on the position after a legal jump.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JumpVerdict {
    pub jump: String,
    pub best: u8,
    pub exact: bool,
    pub winnable: Option<bool>,
    /// Whether the best result stays within reach, on the target if the goal needs that.
    pub keeps: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    pub best: u8,
    pub exact: bool,
    pub winnable: Option<bool>,
    /// Jumps that end the round on `best` pegs, and on the target if that was found possible.
    pub line: Vec<String>,
    /// If the goal is lost: the most jumps of the history after which it was provably not.
    pub last_winnable: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// At the start, then after each jump.
    pub best: Vec<u8>,
    pub exact: bool,
    /// The jumps that are proved to have raised `best`.
    pub mistakes: Vec<Mistake>,
    /// The index of the jump that is proved to have lost the goal.
    pub lost_at: Option<usize>,
    /// A jump that would have kept the goal, in place of that one.
    pub lost_better: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Mistake {
    /// Into the history.
    pub index: usize,
    pub played: String,
    pub better: String,
}
