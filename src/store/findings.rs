//! What the coach has found in the player's rounds.

use super::{Document, ScoreRow, Store};
use crate::catalog::training::fingerprint;
use crate::json::Json;
use crate::rules::SetupSpec;
use serde::{Deserialize, Serialize};

pub(super) const FINDINGS: &str = "findings";
const FINDINGS_KEPT: usize = 200;
/// How many of the latest rounds are studied, and summed up.
const STUDIED: usize = 50;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Finding {
    /// Of the round's entry.
    pub id: String,
    /// The real choices, and those that kept the best finish.
    pub choices: u8,
    pub kept: u8,
    /// The lesson for its gravest mistake.
    pub lesson: Option<String>,
    pub setup: SetupSpec,
    /// The jumps before the one that lost the goal, and those that would not have. With none of
    /// the latter, there is no drill.
    pub jumps: String,
    pub keeping: String,
    /// When the round ended.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub at: u64,
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub fingerprint: u32,
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub shown: u8,
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub solved: u8,
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub due: u64,
}

impl Document for Finding {
    fn read(json: &Json, _: &mut usize) -> Option<Self> {
        json.read().filter(|it: &Self| it.kept <= it.choices && it.drill().is_some())
    }
}

/// Keeps `all` in order, the latest first. Of two copies, the one that has come further stands, and
/// a position is drilled for the latest round that was lost in it.
pub(super) fn add_finding(all: &mut Vec<Finding>, mut new: Finding) {
    if let Some(known) = all.iter_mut().find(|it| it.at == new.at && it.id == new.id) {
        if (known.solved, known.shown) < (new.solved, new.shown) {
            (known.solved, known.shown, known.due) = (new.solved, new.shown, new.due);
        }
        return;
    }
    let is_twin = |it: &&mut Finding| it.fingerprint == new.fingerprint && !it.keeping.is_empty();
    if let Some(twin) = all.iter_mut().find(is_twin).filter(|_| !new.keeping.is_empty()) {
        if twin.at > new.at { &mut new } else { twin }.keeping.clear();
    }
    all.insert(all.partition_point(|it| it.at > new.at), new);
    all.truncate(FINDINGS_KEPT);
}

/// The latest rounds, as far as they have been studied.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Studies {
    /// The latest round that waits for the coach, and how many do.
    pub next: Option<ScoreRow>,
    pub waiting: usize,
    /// In percent, oldest first, for each round that had a real choice.
    pub accuracy: Vec<usize>,
    /// Each round's lesson, where it has one.
    pub lessons: Vec<String>,
    /// How many are not yet learnt.
    pub drills: usize,
}

impl Store {
    pub(super) fn findings(&mut self) -> Vec<Finding> {
        self.read(FINDINGS).unwrap_or_default()
    }

    pub(super) fn study(&mut self, finding: Option<Finding>) -> Studies {
        let (records, mut all) = (self.records(), self.findings());
        if let Some(mut finding) = finding
            && let Some(entry) = records.entry(&finding.id)
            && let Some((setup, _)) = finding.drill()
        {
            (finding.at, finding.fingerprint) = (entry.finished_at, fingerprint(&setup));
            add_finding(&mut all, finding);
            self.write(FINDINGS, &all);
        }
        let drills = all.iter().filter(|it| it.is_open()).count();
        let mut studies = Studies { drills, ..Studies::default() };
        for entry in &records.entries[records.entries.len().saturating_sub(STUDIED)..] {
            match all.iter().find(|it| it.at == entry.finished_at && it.id == entry.id) {
                Some(Finding { kept, choices, lesson, .. }) => {
                    let (kept, choices) = (usize::from(*kept), usize::from(*choices));
                    studies.accuracy.extend((100 * kept + choices / 2).checked_div(choices));
                    studies.lessons.extend(lesson.clone());
                }
                None => (studies.next, studies.waiting) = (Some(entry.into()), studies.waiting + 1),
            }
        }
        studies
    }
}
