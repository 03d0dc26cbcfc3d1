//! Every finished round, and where each stands in its table.

use super::collection::Collection;
use super::host::DAY_MS;
use super::{Entry, ScoreTable, Store, Tally};
use crate::game::Order;
use serde::Serialize;
use std::rc::Rc;

/// How many of each table's best are listed, and kept however old they are.
pub(super) const BEST_KEPT: usize = 10;

/// Where a round's entry stands in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// `None` when a round that is only tallied might be ahead of it.
    pub rank: Option<usize>,
    pub rounds: u32,
    /// First in its table, and not merely as a first round that was lost.
    pub personal_best: bool,
    pub first_perfect: Option<FirstPerfect>,
}

/// A perfect full game without help, from a player who has no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum FirstPerfect {
    Ever,
    /// There has been one on another board.
    OnBoard,
}

pub(super) struct Results {
    pub entries: Rc<Collection<Entry>>,
    pub tallies: Rc<Collection<Tally>>,
    /// An entry that ended after this was dated by a clock that ran ahead.
    pub tomorrow_ms: u64,
}

impl Store {
    pub(super) fn results(&self) -> Results {
        let tomorrow_ms = self.host().date_ms().saturating_add(DAY_MS);
        Results { entries: self.all(), tallies: self.all(), tomorrow_ms }
    }
}

impl Results {
    fn of_table(&self, table: &ScoreTable) -> impl Iterator<Item = &Entry> {
        self.entries.items().iter().filter(move |entry| entry.table == *table)
    }

    /// The tier under which a tally counts this entry, if one does.
    pub(super) fn tier_in_tallies(&self, entry: &Entry) -> Option<u8> {
        entry.tallied.or_else(|| {
            let tally = self.tallies.get(&entry.device)?;
            (entry.best.finished_at <= tally.through).then(|| entry.best.finish.tier())
        })
    }

    /// A table's rounds by result: perfect games at 0, then by pegs left.
    pub(super) fn by_tier(&self, table: &ScoreTable) -> Vec<u32> {
        let mut sums = vec![0_i64; 1 << u8::BITS];
        let counts = self.tallies.items().iter().flat_map(|tally| &tally.counts);
        for count in counts.filter(|count| count.table == *table) {
            sums[usize::from(count.tier)] += i64::from(count.rounds);
        }
        for entry in self.of_table(table) {
            sums[usize::from(entry.best.finish.tier())] += 1;
            if let Some(tier) = self.tier_in_tallies(entry) {
                sums[usize::from(tier)] -= 1;
            }
        }
        sums.truncate(sums.iter().rposition(|&sum| sum > 0).map_or(0, |last| last + 1));
        sums.into_iter().map(|sum| sum.clamp(0, u32::MAX.into()) as u32).collect()
    }

    pub(super) fn rounds(&self, table: &ScoreTable) -> u32 {
        self.by_tier(table).into_iter().fold(0, u32::saturating_add)
    }

    /// A table's best in this order. Of two that are equal, the earlier is ahead.
    pub(super) fn leaders(&self, table: &ScoreTable, order: Order) -> Vec<&Entry> {
        let mut best: Vec<(_, &Entry)> = Vec::new();
        for entry in self.of_table(table) {
            let rank = (entry.best_by(order).merit(order), entry.age());
            if best.get(BEST_KEPT - 1).is_none_or(|last| rank < last.0) {
                best.insert(best.partition_point(|it| it.0 < rank), (rank, entry));
                best.truncate(BEST_KEPT);
            }
        }
        best.into_iter().map(|(_, entry)| entry).collect()
    }

    pub(super) fn standing(&self, id: &str) -> Option<Standing> {
        let entry = self.entries.get(id)?;
        let (own, rounds) = ((entry.best.finish, entry.age()), self.rounds(&entry.table));
        let (mut kept, mut rank) = (0, 1);
        for rival in self.of_table(&entry.table) {
            kept += 1;
            rank += usize::from((rival.best.finish, rival.age()) < own);
        }
        let is_win = entry.table.goal.ending(own.0.pegs_left, own.0.perfect).is_win();
        Some(Standing {
            personal_best: rank == 1 && (rounds > 1 || is_win),
            rank: (rank <= BEST_KEPT || kept >= rounds).then_some(rank),
            rounds,
            first_perfect: self.first_perfect(entry),
        })
    }

    /// Each table keeps its best however old they are, so no earlier perfect game is missed.
    fn first_perfect(&self, entry: &Entry) -> Option<FirstPerfect> {
        let counts =
            |it: &&Entry| it.best.finish.perfect && it.is_full_game() && !it.table.assisted;
        // A change of goal after the end gives the same round a result in another table.
        let is_same_round =
            |it: &Entry| it.id == entry.id || (!it.round.is_empty() && it.round == entry.round);
        let mut first = counts(&entry).then_some(FirstPerfect::Ever)?;
        for other in self.entries.items().iter().filter(counts).filter(|it| !is_same_round(it)) {
            if other.table.board == entry.table.board {
                return None;
            }
            first = FirstPerfect::OnBoard;
        }
        Some(first)
    }
}
