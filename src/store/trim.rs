//! Bounds the size of the results. The oldest are folded into tallies, and the best of them stay.

use super::collection::{Collection, FULL, Item, PIECE_ITEMS};
use super::{Entry, Results, Store, Stored, Tally};
use crate::game::Order;
use std::collections::HashSet;

/// The latest results, which are always kept whole.
pub const RESULTS_KEPT: usize = 10_000;
/// The room above that holds every table's best, and lets years pass between two trims.
pub const TRIMMED_AT: usize = RESULTS_KEPT + 3_000;

impl Store {
    /// `names` are those of all the documents.
    pub(super) fn trim_results(&self, names: &[String]) {
        let full = names.iter().filter(|it| it.starts_with(Entry::NAME) && it.ends_with(FULL));
        let pieces = full.count();
        // A trim that found no room, or nothing to drop, is not repeated at every request.
        let (tried, mark) = (self.key("trim"), Stored::of(&pieces));
        if pieces * PIECE_ITEMS < TRIMMED_AT || self.page.memory.get(&tried) == Some(mark.clone()) {
            return;
        }
        if self.is_behind_server() {
            return;
        }
        let (old, results) = (self.pieces::<Entry>(), self.results());
        let saves = self.saves();
        let in_saves = saves.iter().flat_map(|save| &save.saved.results).map(|it| it.id.as_str());
        let (entries, tallies) = results.trimmed(in_saves.collect());
        // Tallies know which entries they count, so the totals hold at every step.
        if self.replace_pieces(&[], &tallies).is_some() {
            self.repack(old, &entries);
        }
        if self.pieces::<Entry>().len() >= pieces {
            self.page.remember(&tried, &mark);
        }
    }
}

impl Results {
    /// The entries that stay, and the tallies that change. `spared` holds the results of saved
    /// rounds, which can be finished again and must then be found.
    pub(super) fn trimmed<'a>(&'a self, mut spared: HashSet<&'a str>) -> (Vec<Entry>, Vec<Tally>) {
        for table in self.tables() {
            let leaders = [Order::Time, Order::Moves].map(|order| self.leaders(&table, order));
            spared.extend(leaders.iter().flatten().map(|entry| entry.id.as_str()));
        }
        let charted: HashSet<_> = self.charted().iter().map(|entry| &entry.id).collect();
        let kept = self.latest(RESULTS_KEPT, |_| true);
        let kept_since = kept.iter().map(|entry| entry.best.finished_at).min().unwrap_or(0);

        let (mut entries, mut tallies) = (self.entries.sorted(), Collection::<Tally>::default());
        entries.retain_mut(|entry| {
            if entry.best.finished_at >= kept_since {
                return true;
            }
            let tier = entry.best.finish.tier();
            entry.tallied = self.tier_in_tallies(entry);
            if entry.tallied.is_none() {
                let tally = tallies.get(&entry.device).or_else(|| self.tallies.get(&entry.device));
                let mut tally = tally.cloned().unwrap_or_else(|| Tally::new(entry.device.clone()));
                tally.count(&entry.table, tier, 1);
                (tally.through, entry.tallied) = (entry.best.finished_at, Some(tier));
                tallies.replace(tally);
            }
            entry.is_survivor = !charted.contains(&entry.id);
            // An entry that has improved since it was tallied is what corrects the tally.
            !entry.is_survivor || spared.contains(entry.id.as_str()) || entry.tallied != Some(tier)
        });
        (entries, tallies.sorted())
    }
}
