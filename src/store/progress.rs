//! Which lessons, puzzles and daily puzzles have been solved.

use super::{Document, Entry, Store};
use crate::game::{CHALLENGE_TAG, DAILY_TAG, Order, challenge_id};
use crate::rules::count_moves;
use serde::{Deserialize, Serialize};

const DAY_MS: u64 = 86_400_000;
const EXERCISES: &str = "exercises";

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
    /// Release 1.0.0 stored none.
    pub solved_on: Option<String>,
    /// Of a daily's best unassisted solution under release 1.0.0, whose par could be higher.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub early_moves: Option<usize>,
}

impl Document for Solved {}

impl Solved {
    /// Any perfect full game counts for the fewest moves from its start, wherever it was played.
    fn challenge(entry: &Entry) -> Option<Self> {
        let Entry { round, finish, table, finished_at, .. } = entry.best_by(Order::Moves);
        let id = challenge_id(round.setup()).filter(|_| finish.perfect)?;
        Some(Self {
            tag: [CHALLENGE_TAG, &id].concat(),
            moves: count_moves(round.history()),
            assisted: table.assisted,
            solved_at: *finished_at,
            solved_on: None,
            early_moves: None,
        })
    }

    fn daily(&self) -> Option<&str> {
        self.tag.strip_prefix(DAILY_TAG)
    }

    fn on_the_day(&self) -> Option<&str> {
        self.daily().filter(|&date| self.solved_on.as_deref() == Some(date))
    }

    fn early_moves(&self) -> Option<usize> {
        let is_early = self.daily().is_some() && self.solved_on.is_none() && !self.assisted;
        self.early_moves.or(is_early.then_some(self.moves))
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.early_moves = match (self.early_moves(), other.early_moves()) {
            (Some(own), Some(others)) => Some(own.min(others)),
            (own, others) => own.or(others),
        };
        (self.assisted, self.moves) =
            (self.assisted, self.moves).min((other.assisted, other.moves));
        let is_first = other.solved_at <= self.solved_at && self.on_the_day().is_none();
        if other.on_the_day().is_some() || (is_first && self.solved_on.is_none()) {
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
    pub(super) fn progress(&mut self) -> Progress {
        let mut records = self.records();
        // An undated win is dated once, in the time zone where the player now is.
        let undated =
            records.solved.iter().filter(|it| it.daily().is_some() && it.solved_on.is_none());
        let dated = |it: &Solved| Solved {
            solved_on: Some(self.host().local_date(it.solved_at)),
            ..it.clone()
        };
        for win in undated.map(dated).collect::<Vec<_>>() {
            records = self.record(None, Some(win));
        }
        for met in records.entries.iter().filter_map(Solved::challenge).collect::<Vec<_>>() {
            records.mark_solved(met);
        }
        let solved = records.solved;
        let today = self.host().local_date(self.host().date_ms());
        Progress {
            on_the_day: solved.iter().filter_map(Solved::on_the_day).map(String::from).collect(),
            today_is_done: solved.iter().any(|it| it.daily() == Some(&today)),
            solved,
        }
    }

    /// For a lesson, which has no round to record.
    pub(super) fn mark_solved(&mut self, tag: String) {
        let solved_at = self.host().date_ms();
        let solved = Solved {
            tag,
            moves: 0,
            assisted: false,
            solved_at,
            solved_on: None,
            early_moves: None,
        };
        self.record(None, Some(solved));
    }

    /// The jumps so far in a lesson's step. Each stored line is a step's id and then its jumps.
    pub(super) fn exercise(&mut self, id: &str, jumps: Option<String>) -> String {
        let mut lines: Vec<String> = self.read(EXERCISES).unwrap_or_default();
        let start = [id, " "].concat();
        let place = lines.iter().position(|line| line.starts_with(&start));
        let stored = place.map(|it| lines.remove(it).split_off(start.len())).unwrap_or_default();
        let Some(jumps) = jumps.filter(|it| *it != stored) else { return stored };
        lines.extend((!jumps.is_empty()).then(|| start + &jumps));
        self.write(EXERCISES, &lines);
        jumps
    }

    /// What a finish solves, if anything. A round begun yesterday counts for the daily of that day.
    pub(crate) fn solved_by(&self, entry: &Entry, begun_on: Option<&str>) -> Option<Solved> {
        let tag =
            entry.tag.clone().filter(|_| entry.round.ending().is_some_and(|it| it.is_win()))?;
        let solved_at = entry.finished_at;
        let yesterday = self.host().local_date(solved_at.saturating_sub(DAY_MS));
        let ran_over = begun_on == Some(&yesterday) && entry.daily() == begun_on;
        Some(Solved {
            tag,
            early_moves: None,
            moves: count_moves(entry.round.history()),
            assisted: entry.table.assisted,
            solved_at,
            solved_on: Some(if ran_over { yesterday } else { self.host().local_date(solved_at) }),
        })
    }
}
