//! The records as the player sees them.

use super::records::BEST_KEPT;
use super::{Entry, Records, ScoreTable};
use crate::game::Order;
use crate::rules::{SetupSpec, count_moves};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ScoreRow {
    pub id: String,
    pub setup: SetupSpec,
    pub table: ScoreTable,
    pub tag: Option<String>,
    pub jumps: Vec<String>,
    pub won: bool,
    pub perfect: bool,
    pub pegs_left: u8,
    pub moves: usize,
    pub elapsed_ms: u64,
    pub finished_at: u64,
}

impl Entry {
    /// A shorter finish gets an id of its own, by which it is reviewed.
    pub(super) fn row(&self, order: Order) -> ScoreRow {
        let suffix = if order == Order::Moves && self.shorter.is_some() { "-shorter" } else { "" };
        ScoreRow { id: [&self.id, suffix].concat(), ..self.best_by(order).into() }
    }
}

impl From<&Entry> for ScoreRow {
    fn from(entry: &Entry) -> Self {
        let Entry { round, finish, table, .. } = entry;
        Self {
            id: entry.id.clone(),
            setup: round.setup().spec(),
            table: table.clone(),
            tag: entry.tag.clone(),
            jumps: round.board().jump_names(round.history()),
            won: table.goal.ending(finish.pegs_left, finish.perfect).is_win(),
            perfect: finish.perfect,
            pegs_left: finish.pegs_left,
            moves: count_moves(round.history()),
            elapsed_ms: finish.elapsed_ms,
            finished_at: entry.finished_at,
        }
    }
}

/// One table's leaderboard and statistics.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Scores {
    pub best: Vec<ScoreRow>,
    /// The best where fewer moves come before the shorter time.
    pub by_moves: Vec<ScoreRow>,
    pub rounds: u32,
    pub wins: u32,
    /// Rounds by result: perfect games at 0, then by pegs left.
    pub by_tier: Vec<u32>,
    pub fewest_moves: Option<usize>,
}

/// Where a round's entry stands in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// `None` when a dropped entry might be ahead of it.
    pub rank: Option<usize>,
    pub rounds: u32,
    /// First in its table, and not merely as a first round that was lost.
    pub personal_best: bool,
}

impl Records {
    /// The rounds that are kept whole, newest first.
    pub fn history(&self) -> Vec<ScoreRow> {
        self.entries.iter().rev().map(ScoreRow::from).collect()
    }

    pub(super) fn row(&self, id: &str) -> Option<ScoreRow> {
        let entries = self.entries.iter().filter(|entry| id.starts_with(&entry.id));
        entries
            .flat_map(|it| [Order::Time, Order::Moves].map(|by| it.row(by)))
            .find(|it| it.id == id)
    }

    pub fn scores(&self, table: &ScoreTable) -> Scores {
        let rows = |order| -> Vec<ScoreRow> {
            self.leaders(table, order).into_iter().map(|it| self.entries[it].row(order)).collect()
        };
        let by_moves = rows(Order::Moves);
        let mut scores = Scores {
            best: rows(Order::Time),
            fewest_moves: by_moves.first().filter(|row| row.perfect).map(|row| row.moves),
            by_moves,
            by_tier: self.by_tier(table),
            ..Scores::default()
        };
        for (tier, &rounds) in (0..=u8::MAX).zip(&scores.by_tier) {
            scores.rounds = scores.rounds.saturating_add(rounds);
            if table.goal.ending(tier, tier == 0).is_win() {
                scores.wins = scores.wins.saturating_add(rounds);
            }
        }
        scores
    }

    fn by_tier(&self, table: &ScoreTable) -> Vec<u32> {
        let mut sums: Vec<i32> = Vec::new();
        let counts = self.tallies.iter().flat_map(|tally| &tally.counts);
        let counted = counts.filter(|it| it.table == *table).map(|it| (it.tier, it.rounds));
        let entries = self.entries.iter().filter(|entry| entry.table == *table);
        for (tier, rounds) in counted.chain(entries.flat_map(Entry::corrections)) {
            let tier = usize::from(tier);
            sums.resize(sums.len().max(tier + 1), 0);
            sums[tier] = sums[tier].saturating_add(rounds);
        }
        while sums.last() == Some(&0) {
            sums.pop();
        }
        sums.into_iter().map(|sum| sum.max(0).unsigned_abs()).collect()
    }

    /// Where a finish stands, if it is the one that its entry holds.
    pub(crate) fn standing(&self, finish: &Entry) -> Option<Standing> {
        let index = self.entries.iter().position(|entry| entry.id == finish.id)?;
        let Entry { table, round, .. } = &self.entries[index];
        if *table != finish.table || round.history() != finish.round.history() {
            return None;
        }
        let rounds = self.by_tier(table).into_iter().fold(0, u32::saturating_add);
        let rivals = || self.entries.iter().enumerate().filter(|(_, it)| it.table == *table);
        let own = (self.entries[index].finish, index);
        let rank = rivals().filter(|&(place, it)| (it.finish, place) < own).count() + 1;
        let kept = rivals().count();
        let is_win = round.ending().is_some_and(|ending| ending.is_win());
        Some(Standing {
            personal_best: rank == 1 && (rounds > 1 || is_win),
            rank: (rank <= BEST_KEPT || kept >= rounds as usize).then_some(rank),
            rounds,
        })
    }
}
