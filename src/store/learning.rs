//! How far the player has come in the lessons.

use super::collection::Item;
use super::{Solved, Store};
use crate::catalog::Date;
use crate::lessons::{self, Learner, Stop};
use serde::{Deserialize, Serialize};

/// The jumps so far in a step of a lesson.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Exercise {
    pub id: String,
    pub jumps: String,
    pub at: u64,
    /// A hint has been shown since the first of these jumps.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hinted: bool,
}

impl Item for Exercise {
    const NAME: &'static str = "exercises";
    const KEPT: Option<usize> = Some(200);

    fn key(&self) -> String {
        self.id.clone()
    }

    fn order(&self) -> u64 {
        self.at
    }
}

impl Store {
    /// Stores the jumps of a step if they are given, and answers with those that stand.
    pub(super) fn exercise(&self, id: String, jumps: Option<String>) -> String {
        let (stored, hinted) = self.work_on(&id);
        let jumps = jumps.unwrap_or(stored);
        self.keep_work(id, &jumps, hinted);
        jumps
    }

    pub(super) fn note_hint(&self, id: String) {
        let (jumps, _) = self.work_on(&id);
        self.keep_work(id, &jumps, true);
    }

    /// Stores all that a finished step earns, and says whether it counted.
    pub(super) fn solve(&self, id: String) -> bool {
        let Some(exercise) = lessons::Exercise::named(&id) else { return false };
        let tags = self.as_learner(|it| it.earned(exercise, self.work_on(&id).1));
        let (solved_at, solved_on) = (self.host().date_ms(), self.host().today());
        let solved = |tag| Solved {
            tag,
            moves: 0,
            assisted: false,
            solved_at,
            solved_on: solved_on.clone(),
        };
        let solved: Vec<Solved> = tags.into_iter().map(solved).collect();
        self.add(&solved);
        self.keep_work(id, "", false);
        !solved.is_empty()
    }

    pub(super) fn path(&self) -> Vec<Stop> {
        self.as_learner(|it| it.path())
    }

    pub(super) fn as_learner<T>(&self, ask: impl FnOnce(Learner) -> T) -> T {
        let all = self.all::<Solved>();
        let today = Date::parse(&self.host().today()).unwrap_or(Date::LATEST);
        ask(Learner { solved: all.items().iter().map(|it| it.tag.as_str()).collect(), today })
    }

    /// A step's jumps, and whether they had a hint.
    fn work_on(&self, id: &str) -> (String, bool) {
        self.all::<Exercise>().get(id).map(|it| (it.jumps.clone(), it.hinted)).unwrap_or_default()
    }

    /// Whoever goes back to the start begins afresh, without the hints that they had.
    fn keep_work(&self, id: String, jumps: &str, hinted: bool) {
        let (jumps, hinted) = (jumps.to_owned(), hinted && !jumps.is_empty());
        if self.work_on(&id) != (jumps.clone(), hinted) {
            let at = self.time_after(&self.all::<Exercise>());
            self.add(&[Exercise { id, jumps, at, hinted }]);
        }
    }
}
