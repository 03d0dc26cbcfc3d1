//! Which lessons, puzzles and daily puzzles have been solved.

use super::collection::Item;
use super::host::DAY_MS;
use super::{Entry, Store};
use crate::game::{DAILY_TAG, FEWEST_TAG, Round, fewest_id};
use crate::rules::count_moves;
use serde::{Deserialize, Serialize};

/// A lesson, puzzle or daily puzzle that has been solved, such as `puzzle:cross`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Solved {
    pub tag: String,
    /// Of the best solution: unassisted before assisted, then the fewest moves.
    pub moves: usize,
    pub assisted: bool,
    /// When it was first solved, in milliseconds since 1970.
    pub solved_at: u64,
    /// The local date that the win counts for, so that a streak is the same in every time zone.
    pub solved_on: String,
}

impl Solved {
    fn daily(&self) -> Option<&str> {
        self.tag.strip_prefix(DAILY_TAG)
    }

    fn is_on_the_day(&self) -> bool {
        self.daily() == Some(&self.solved_on)
    }
}

impl Item for Solved {
    const NAME: &'static str = "solved";

    fn key(&self) -> String {
        self.tag.clone()
    }

    fn order(&self) -> u64 {
        self.solved_at
    }

    fn merge(&mut self, other: Self) {
        (self.assisted, self.moves) =
            (self.assisted, self.moves).min((other.assisted, other.moves));
        // A daily's own day stands, since that makes the streak. Otherwise the first day does.
        let claim = |it: &Self| (!it.is_on_the_day(), it.solved_at, it.solved_on.clone());
        if claim(&other) < claim(self) {
            self.solved_on = other.solved_on;
        }
        self.solved_at = self.solved_at.min(other.solved_at);
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub solved: Vec<Solved>,
    /// The dates whose daily puzzle was solved on the day. Only these make a streak.
    pub on_the_day: Vec<String>,
    pub today_is_done: bool,
}

impl Store {
    pub(super) fn progress(&self) -> Progress {
        let all = self.all::<Solved>();
        let solved = all.sorted();
        let on_the_day = solved.iter().filter(|it| it.is_on_the_day());
        Progress {
            on_the_day: on_the_day.map(|it| it.solved_on.clone()).collect(),
            today_is_done: all.get(&format!("{DAILY_TAG}{}", self.host().today())).is_some(),
            solved,
        }
    }

    /// What a finish solves: its own puzzle if it is a win, and the game for the fewest moves
    /// from its start to its target if it is perfect, wherever that was played.
    pub(crate) fn solved_by(&self, entry: &Entry, round: &Round, begun_on: &str) -> Vec<Solved> {
        let solved_at = entry.best.finished_at;
        let yesterday = self.host().local_date(solved_at.saturating_sub(DAY_MS));
        // A daily that was begun on its day counts for that day, even if it ends after midnight.
        let ran_over = begun_on == yesterday && entry.daily() == Some(begun_on);
        let solved_on = if ran_over { yesterday } else { self.host().local_date(solved_at) };

        let own = entry.tag.clone().filter(|_| round.ending().is_some_and(|it| it.is_win()));
        let fewest = fewest_id(round.setup()).filter(|_| entry.best.finish.perfect);
        let tags = own.into_iter().chain(fewest.map(|id| format!("{FEWEST_TAG}{id}")));
        let (moves, assisted) = (count_moves(round.history()), entry.table.assisted);
        tags.map(|tag| Solved { tag, moves, assisted, solved_at, solved_on: solved_on.clone() })
            .collect()
    }
}
