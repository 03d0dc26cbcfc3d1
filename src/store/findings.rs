//! What the coach has found in the player's rounds.

use super::collection::Item;
use super::drills::Schedule;
use super::storage::to_json;
use super::{ScoreRow, Store};
use crate::catalog::training::fingerprint;
use crate::game::Order;
use crate::rules::SetupSpec;
use serde::{Deserialize, Serialize};

/// How many of the latest rounds are studied, and summed up.
const STUDIED: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Finding {
    /// Of the round's entry.
    pub id: String,
    /// The real choices, and those that kept the best finish.
    pub choices: u8,
    pub kept: u8,
    /// The lesson for its gravest mistake.
    pub lesson: Option<String>,
    /// Whether that mistake has a proved cause. Release 2.0 also stored lessons that it had guessed.
    #[serde(default)]
    pub proved: bool,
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
    pub schedule: Schedule,
}

impl Finding {
    /// "stranded" is the one lesson that was never a guess.
    pub(super) fn proved_lesson(&self) -> Option<&String> {
        self.lesson.as_ref().filter(|&lesson| self.proved || lesson == "stranded")
    }
}

/// A round that is finished again, and better, gets a new finding.
fn key(id: &str, finished_at: u64) -> String {
    format!("{id} {finished_at}")
}

impl Item for Finding {
    const NAME: &'static str = "findings";
    const KEPT: Option<usize> = Some(200);

    fn key(&self) -> String {
        key(&self.id, self.at)
    }

    fn order(&self) -> u64 {
        self.at
    }

    /// The drill that has come further stands. Where two devices have studied the round, both keep
    /// the same finding, and one with a proved cause if there is one.
    fn merge(&mut self, mut other: Self) {
        self.schedule = self.schedule.max(other.schedule);
        other.schedule = self.schedule;
        if other != *self && (other.proved, to_json(&other)) > (self.proved, to_json(self)) {
            *self = other;
        }
    }

    fn is_sound(&self) -> bool {
        self.kept <= self.choices && self.drill().is_some()
    }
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
    /// Each round's lesson, where its gravest mistake has a cause.
    pub lessons: Vec<String>,
    /// How many are not yet learnt.
    pub drills: usize,
}

impl Store {
    pub(super) fn study(&self, finding: Option<Finding>) -> Studies {
        let results = self.results();
        if let Some(mut finding) = finding.filter(Finding::is_sound)
            && let Some(entry) = results.entries.get(&finding.id)
            && let Some((setup, _)) = finding.drill()
        {
            (finding.at, finding.fingerprint) = (entry.best.finished_at, fingerprint(&setup));
            self.add(&[finding]);
        }
        let drills = self.drills().iter().filter(|it| !it.schedule.is_learnt()).count();
        let mut studies = Studies { drills, ..Studies::default() };
        let (all, mut next) = (self.all::<Finding>(), None);
        for entry in results.latest(STUDIED, |entry| !entry.is_survivor).into_iter().rev() {
            match all.get(&key(&entry.id, entry.best.finished_at)) {
                Some(finding @ Finding { kept, choices, .. }) => {
                    let (kept, choices) = (usize::from(*kept), usize::from(*choices));
                    studies.accuracy.extend((100 * kept + choices / 2).checked_div(choices));
                    studies.lessons.extend(finding.proved_lesson().cloned());
                }
                None => (next, studies.waiting) = (Some(entry), studies.waiting + 1),
            }
        }
        Studies { next: next.and_then(|entry| entry.row(Order::Time)), ..studies }
    }
}
