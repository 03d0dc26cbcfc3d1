//! The saved rounds, each a document of its own, and which of them a tab has been playing.

use super::storage::from_json;
use super::{Save, SavedRound, Slot, Store, Stored};
use crate::rules::SetupSpec;
use serde::Serialize;

/// Saves with nothing to lose: ended or untouched rounds. Each puzzle can keep its last one.
pub const IDLE_SAVES_KEPT: usize = 120;
/// How many rounds a tab remembers as its own.
const TAB_ROUNDS: usize = 8;
const TAB: &str = "tab";

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct UnfinishedRound {
    pub id: String,
    pub slot: Slot,
    pub setup: SetupSpec,
    pub tag: Option<String>,
    pub origin: Option<String>,
    pub jumps: usize,
    /// The pegs that are left.
    pub pegs: Vec<String>,
    /// When it was last played, in milliseconds since 1970.
    pub saved_at: u64,
}

impl Store {
    /// The latest first.
    pub(crate) fn saves(&self) -> Vec<Save> {
        let mut saves: Vec<Save> = Vec::new();
        for name in self.names("round-") {
            let read = |json: &str| from_json(json).filter(|it: &SavedRound| it.name() == name);
            if let Some(save) = self.read_with(&name, |json| read(json)?.replayed()) {
                let is_later = |it: &Save| {
                    (it.saved.saved_at, &it.saved.id) > (save.saved.saved_at, &save.saved.id)
                };
                saves.insert(saves.partition_point(is_later), save);
            }
        }
        saves
    }

    /// Removes the oldest idle saves past the limit. A round in progress is never one of them,
    /// and nor is the main board's latest, which holds the player's choice of board and goal.
    pub(crate) fn drop_idle_saves(&self, saves: &mut Vec<Save>) {
        let (mut idle, mut main) = (0, 0);
        saves.retain(|Save { saved, round }| {
            main += usize::from(saved.slot == Slot::Main);
            let is_latest_main = saved.slot == Slot::Main && main == 1;
            let is_idle = !round.is_in_progress() && !saved.unrecorded && !is_latest_main;
            idle += usize::from(is_idle);
            let goes = is_idle && idle > IDLE_SAVES_KEPT;
            if goes {
                self.remove(&saved.name());
            }
            !goes
        });
    }

    pub(super) fn unfinished(&self) -> Vec<UnfinishedRound> {
        let saves = self.saves().into_iter().filter(|save| save.round.is_in_progress());
        let summary = |Save { saved, round }| {
            let SavedRound { id, slot, setup, tag, origin, played: jumps, saved_at, .. } = saved;
            let pegs = round.board().names(round.position());
            UnfinishedRound { id, slot, setup, tag, origin, jumps, pegs, saved_at }
        };
        saves.map(summary).collect()
    }

    /// The ids of the rounds that this tab has played, the latest first.
    pub(crate) fn tab_rounds(&self) -> Vec<String> {
        self.page.tab.get(&self.key(TAB)).and_then(|it| it.data()).unwrap_or_default()
    }

    pub(crate) fn claim_for_tab(&self, id: &str) {
        let mut ids = self.tab_rounds();
        if self.is_lasting() && ids.first().is_none_or(|first| first != id) {
            ids.retain(|known| known != id);
            ids.insert(0, id.into());
            ids.truncate(TAB_ROUNDS);
            // If this fails, a reload opens the round that a new tab would.
            let _ = self.page.tab.set(&self.key(TAB), &Stored::of(&ids));
        }
    }
}
