use super::Document;
use super::saved_round::replay;
use crate::game::{DAILY_TAG, Finish, Order, Round};
use crate::json::Json;
use crate::rules::{Goal, Setup, SetupSpec, count_moves};
use serde::{Deserialize, Serialize};

/// Stands in for the board's id in the table of rounds that did not start from a full board.
const OTHER_POSITIONS: &str = "other";

/// Far more than a round has tiers, and few enough to compare each with each.
pub(super) const MAX_IMPROVEMENTS: usize = 200;

/// The rounds that are ranked against each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ScoreTable {
    pub board: String,
    pub goal: Goal,
    pub assisted: bool,
}

impl ScoreTable {
    pub fn of(setup: &Setup, assisted: bool) -> Self {
        let board = if setup.is_full_game() { setup.board.id() } else { OTHER_POSITIONS };
        Self { board: board.into(), goal: setup.goal, assisted }
    }
}

/// A finished round.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "StoredEntry", into = "StoredEntry")]
pub struct Entry {
    pub id: String,
    pub tag: Option<String>,
    pub round: Round,
    pub finish: Finish,
    pub table: ScoreTable,
    /// Milliseconds since 1970, for display.
    pub finished_at: u64,
    /// Each time that a device moved this round from one tier of its tally to a better one.
    pub improvements: Vec<Improvement>,
    /// Another finish of this round, as good but slower, that took fewer moves.
    pub shorter: Option<Box<Self>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Improvement {
    pub(super) device: String,
    pub(super) from: u8,
    pub(super) to: u8,
}

impl Document for Entry {
    fn read(json: &Json, _: &mut usize) -> Option<Self> {
        json.read().filter(|entry: &Self| entry.improvements.len() <= MAX_IMPROVEMENTS)
    }
}

impl Entry {
    /// `None` unless the round has ended. The id, tag and date are left for the caller.
    pub fn of(round: Round, elapsed_ms: u64, assisted: bool) -> Option<Self> {
        Some(Self {
            id: String::new(),
            tag: None,
            finish: round.finish(elapsed_ms)?,
            table: ScoreTable::of(round.setup(), assisted),
            finished_at: 0,
            improvements: Vec::new(),
            shorter: None,
            round,
        })
    }

    /// The finish that stands for the round in this order.
    pub(crate) fn best_by(&self, order: Order) -> &Self {
        self.shorter.as_deref().filter(|_| order == Order::Moves).unwrap_or(self)
    }

    pub(super) fn merit(&self, order: Order) -> u64 {
        let best = self.best_by(order);
        order.merit(best.finish, count_moves(best.round.history()))
    }

    /// Keeps what a finish that ranks no higher has over this one: fewer moves.
    pub(super) fn keep_shorter(&mut self, mut other: Self) {
        let other = other.shorter.take().unwrap_or_else(|| Box::new(other));
        let is_slower = other.table == self.table && self.finish <= other.finish;
        if is_slower && other.merit(Order::Moves) < self.merit(Order::Moves) {
            self.shorter = Some(other);
        }
    }

    /// What the tallies have wrong about this round, as tiers to add to or take from.
    ///
    /// Two devices that each improved it have both taken it from its old tier and added it to a new
    /// one. This takes back every improvement, and makes the one from the first finish to the best.
    pub(super) fn corrections(&self) -> Vec<(u8, i32)> {
        let all = &self.improvements;
        let has_twin = |one: &Improvement| all.iter().any(|it| it.from == one.from && it != one);
        let mut corrections = Vec::new();
        if all.iter().any(has_twin) {
            let first = all.iter().map(|it| it.from).max().unwrap_or_default();
            corrections.extend([(first, -1), (self.finish.tier(), 1)]);
            all.iter().for_each(|it| corrections.extend([(it.from, 1), (it.to, -1)]));
        }
        corrections
    }

    pub(super) fn daily(&self) -> Option<&str> {
        self.tag.as_deref()?.strip_prefix(DAILY_TAG)
    }

    /// A shared leaderboard ranks full games and daily puzzles.
    pub(crate) fn is_shareable(&self) -> bool {
        self.round.setup().is_full_game() || self.daily().is_some()
    }
}

/// The result is left out: a replay works it out again.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredEntry {
    id: String,
    setup: SetupSpec,
    #[serde(skip_serializing_if = "Option::is_none")]
    tag: Option<String>,
    jumps: String,
    elapsed_ms: u64,
    assisted: bool,
    finished_at: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    improvements: Vec<Improvement>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shorter: Option<Box<Entry>>,
}

impl From<Entry> for StoredEntry {
    fn from(entry: Entry) -> Self {
        let Entry { id, tag, round, finish, table, finished_at, improvements, shorter } = entry;
        Self {
            id,
            setup: round.setup().spec(),
            tag,
            jumps: round.board().jump_names(round.history()).join(" "),
            elapsed_ms: finish.elapsed_ms,
            assisted: table.assisted,
            finished_at,
            improvements,
            shorter,
        }
    }
}

impl TryFrom<StoredEntry> for Entry {
    type Error = &'static str;

    fn try_from(stored: StoredEntry) -> Result<Self, Self::Error> {
        let entry = replay(&stored.setup, &stored.jumps)
            .and_then(|round| Self::of(round, stored.elapsed_ms, stored.assisted))
            .ok_or("a recorded round does not replay to its end")?;
        let StoredEntry { id, tag, finished_at, improvements, shorter, .. } = stored;
        let mut entry = Self { id, tag, finished_at, improvements, ..entry };
        if let Some(shorter) = shorter {
            entry.keep_shorter(*shorter);
        }
        Ok(entry)
    }
}
