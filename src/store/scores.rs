//! The results as the player sees them.

use super::{Entry, Results, ScoreTable};
use crate::game::Order;
use crate::rules::SetupSpec;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The rows in one answer about the history.
const PAGE: usize = 200;
/// The latest full games that Progress draws.
const CHARTED: usize = 200;
/// Ends the id of a round's shorter finish, so that it can be reviewed too.
const SHORTER: &str = "-shorter";

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ScoreRow {
    pub id: String,
    pub setup: SetupSpec,
    pub table: ScoreTable,
    pub tag: Option<String>,
    /// Where a retry is played.
    pub slot: super::Slot,
    pub jumps: Vec<String>,
    pub won: bool,
    pub perfect: bool,
    pub pegs_left: u8,
    pub moves: usize,
    pub elapsed_ms: u64,
    pub finished_at: u64,
}

impl Entry {
    /// The finish that stands for the round in this order, replayed.
    pub(super) fn row(&self, order: Order) -> Option<ScoreRow> {
        let game = self.best_by(order);
        let (round, finish) = (game.round()?, game.finish);
        Some(ScoreRow {
            id: format!("{}{}", self.id, if *game == self.best { "" } else { SHORTER }),
            setup: round.setup().spec(),
            table: self.table.clone(),
            tag: self.tag.clone(),
            slot: super::Slot::of(self.tag.as_deref()),
            jumps: round.board().jump_names(round.history()),
            won: self.table.goal.ending(finish.pegs_left, finish.perfect).is_win(),
            perfect: finish.perfect,
            pegs_left: finish.pegs_left,
            moves: game.moves,
            elapsed_ms: finish.elapsed_ms,
            finished_at: game.finished_at,
        })
    }
}

/// Which rounds of the history are wanted.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct HistoryQuery {
    /// Only those that started from a full board.
    pub full_games: Option<bool>,
    /// Only those of one puzzle.
    pub tag: Option<String>,
    /// How many of the latest to pass over.
    pub skip: Option<usize>,
    /// At most this many, and never more than 200.
    pub count: Option<usize>,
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

impl Results {
    /// Sorts the latest entry first. One that is dated in the future cannot be the latest.
    fn recency<'a>(&self, entry: &'a Entry) -> impl Ord + use<'a> {
        (entry.best.finished_at > self.tomorrow_ms, Reverse(entry.age()))
    }

    /// The full games that Progress draws, the latest first.
    pub(super) fn charted(&self) -> Vec<&Entry> {
        self.latest(CHARTED, |entry| entry.is_full_game() && !entry.is_survivor)
    }

    /// The latest first.
    pub(super) fn latest(&self, count: usize, is_wanted: impl Fn(&Entry) -> bool) -> Vec<&Entry> {
        let mut entries: Vec<_> = self.entries.items().iter().filter(|it| is_wanted(it)).collect();
        if count < entries.len() {
            entries.select_nth_unstable_by_key(count, |entry| self.recency(entry));
            entries.truncate(count);
        }
        entries.sort_unstable_by_key(|entry| self.recency(entry));
        entries
    }

    /// The latest first.
    pub(super) fn history(&self, query: &HistoryQuery) -> Vec<ScoreRow> {
        let (skip, count) = (query.skip.unwrap_or(0), query.count.unwrap_or(PAGE).min(PAGE));
        let entries = self.latest(skip.saturating_add(count), |entry| {
            (query.full_games != Some(true) || entry.is_full_game())
                && (query.tag.is_none() || query.tag == entry.tag)
        });
        entries.iter().skip(skip).filter_map(|entry| entry.row(Order::Time)).collect()
    }

    /// The pegs left in the latest full games, oldest first, with none of them missing.
    pub(super) fn trend(&self) -> Vec<u8> {
        self.charted().iter().rev().map(|entry| entry.best.finish.pegs_left).collect()
    }

    /// Every table that has a round, the one played last first.
    pub(super) fn tables(&self) -> Vec<ScoreTable> {
        let mut latest: Vec<&Entry> = Vec::new();
        for entry in self.entries.items() {
            match latest.iter_mut().find(|it| it.table == entry.table) {
                Some(known) if self.recency(entry) < self.recency(known) => *known = entry,
                Some(_) => {}
                None => latest.push(entry),
            }
        }
        latest.sort_unstable_by_key(|entry| self.recency(entry));
        latest.into_iter().map(|entry| entry.table.clone()).collect()
    }

    pub(super) fn total(&self) -> u32 {
        self.tables().iter().map(|table| self.rounds(table)).fold(0, u32::saturating_add)
    }

    pub(super) fn row(&self, id: &str) -> Option<ScoreRow> {
        match id.strip_suffix(SHORTER) {
            Some(id) => self.entries.get(id)?.row(Order::Moves),
            None => self.entries.get(id)?.row(Order::Time),
        }
    }

    pub(super) fn scores(&self, table: &ScoreTable) -> Scores {
        let rows = |order| -> Vec<ScoreRow> {
            self.leaders(table, order).into_iter().filter_map(|entry| entry.row(order)).collect()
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
}
