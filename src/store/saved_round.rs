use super::Document;
use crate::game::Round;
use crate::rules::SetupSpec;
use serde::{Deserialize, Serialize};

/// Each slot holds its own round, so that a puzzle or a link leaves the main round alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Slot {
    #[default]
    Main,
    Daily,
    Puzzle,
    Link,
}

impl Slot {
    pub(super) const ALL: [Self; 4] = [Self::Main, Self::Daily, Self::Puzzle, Self::Link];

    pub(crate) fn document(self) -> &'static str {
        match self {
            Self::Main => "round",
            Self::Daily => "round-daily",
            Self::Puzzle => "round-puzzle",
            Self::Link => "round-link",
        }
    }
}

/// A round in progress: its setup and jumps, which are replayed, and so checked, on load.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SavedRound {
    pub id: String,
    pub slot: Slot,
    pub setup: SetupSpec,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// Separated by spaces. Those after the first `played` are there for Redo.
    pub jumps: String,
    pub played: usize,
    pub elapsed_ms: u64,
    pub assisted: bool,
    /// The round has an entry in the records.
    pub recorded: bool,
}

impl SavedRound {
    pub fn round(&self) -> Option<Round> {
        let mut round = replay(&self.setup, &self.jumps)?;
        round.seek(self.played);
        (round.history().len() == self.played).then_some(round)
    }
}

impl Document for SavedRound {
    fn is_sound(&self) -> bool {
        self.round().is_some()
    }
}

pub(super) fn replay(setup: &SetupSpec, jumps: &str) -> Option<Round> {
    Round::replay(setup.check().ok()?, jumps.split_ascii_whitespace()).ok()
}
