use crate::game::{Round, Slot};
use crate::rules::{Goal, SetupSpec};
use serde::{Deserialize, Serialize};

/// A result that a round has earned: the id of its entry, what sets the entry's table, and the
/// tier and token of its best finish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Earned {
    pub id: String,
    pub goal: Goal,
    pub assisted: bool,
    pub tier: u8,
    pub token: String,
    /// Of its finishes at that tier, where that is known.
    pub fewest_moves: Option<usize>,
}

/// A round's setup and jumps, which are replayed, and so checked, on load.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SavedRound {
    pub id: String,
    pub slot: Slot,
    pub setup: SetupSpec,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// Tells apart rounds with one start that were opened from different links or reviews.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
    /// Separated by spaces. Those after the first `played` are there for Redo.
    pub jumps: String,
    pub played: usize,
    pub elapsed_ms: u64,
    pub assisted: bool,
    /// The player has made a jump by hand. Without one, the round earns no result.
    pub has_own_jump: bool,
    pub results: Vec<Earned>,
    /// Its latest result may not have reached storage, so the next visit records it again.
    pub unrecorded: bool,
    /// The local date of the first jump, or empty before it.
    pub begun_on: String,
    pub saved_at: u64,
}

/// A saved round, replayed.
#[derive(Clone)]
pub(crate) struct Save {
    pub saved: SavedRound,
    pub round: Round,
}

impl SavedRound {
    /// `None` if its jumps break the rules.
    pub fn replayed(self) -> Option<Save> {
        let mut round = replay(&self.setup, &self.jumps)?;
        round.seek(self.played);
        (round.history().len() == self.played).then_some(Save { saved: self, round })
    }

    /// The name of its document.
    pub fn name(&self) -> String {
        format!("round-{}", self.id)
    }
}

pub(super) fn replay(setup: &SetupSpec, jumps: &str) -> Option<Round> {
    Round::replay(setup.check().ok()?, jumps.split_ascii_whitespace()).ok()
}
