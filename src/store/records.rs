use super::documents::{pack, unpack};
use super::entry::{Improvement, MAX_IMPROVEMENTS};
use super::tally::Tally;
use super::{Document, Entry, ScoreTable, Solved, Store};
use crate::game::Order;
use crate::json::{self, Json};
use serde::{Deserialize, Serialize};

/// Besides each table's best, this many of the latest rounds are kept whole.
const LATEST_KEPT: usize = 200;
pub(super) const BEST_KEPT: usize = 10;
pub(super) const RECORDS: &str = "records";

/// The on-device leaderboard, its statistics and the player's progress.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Records {
    /// Names the tally that this device adds to. Empty until the first round is recorded.
    device: String,
    /// Oldest first.
    pub(crate) entries: Vec<Entry>,
    pub(super) tallies: Vec<Tally>,
    pub(super) solved: Vec<Solved>,
    /// The results of saved rounds. Their entries stay, or finishing again would count twice.
    #[serde(skip)]
    pub(super) spared: Vec<String>,
}

impl Document for Records {
    fn read(json: &Json, damaged: &mut usize) -> Option<Self> {
        Some(Self {
            device: json.field("device")?,
            entries: Document::read(json.get("entries")?, damaged)?,
            tallies: Document::read(json.get("tallies")?, damaged)?,
            solved: Document::read(json.get("solved")?, damaged)?,
            spared: Vec::new(),
        })
    }
}

impl Store {
    pub(crate) fn records(&mut self) -> Records {
        self.records_with(self.waiting_records())
    }

    /// Adds to the records, and returns them. What there is no room for waits in the page's memory,
    /// apart, so that it can be added to whatever another tab records meanwhile.
    pub(crate) fn record(&mut self, entry: Option<Entry>, solved: Option<Solved>) -> Records {
        let mut more = self.waiting_records();
        more.entries.extend(entry);
        more.solved.extend(solved);
        let waiting = pack(&more);
        let records = self.records_with(more);
        if self.write_text(RECORDS, &pack(&records), false) {
            self.forget_waiting_records();
        } else {
            let _ = self.page.memory.set(&self.waiting_key(), &waiting);
        }
        records
    }

    fn records_with(&mut self, more: Records) -> Records {
        let mut records: Records = self.read(RECORDS).unwrap_or_default();
        if !more.entries.is_empty() {
            records.spared = self.saved_results();
        }
        for entry in more.entries {
            records.record(entry);
        }
        more.solved.into_iter().for_each(|solved| records.mark_solved(solved));
        records
    }

    pub(super) fn saved_results(&mut self) -> Vec<String> {
        let mut ids = Vec::new();
        for save in self.saves() {
            ids.append(&mut save.saved.result_ids());
        }
        ids
    }

    fn waiting_key(&self) -> String {
        ["unrecorded ", &self.prefix].concat()
    }

    fn waiting_records(&self) -> Records {
        let text = self.page.memory.get(&self.waiting_key());
        text.and_then(|text| unpack(&text, &mut 0)).unwrap_or_default()
    }

    pub(crate) fn has_waiting_records(&self) -> bool {
        self.page.memory.get(&self.waiting_key()).is_some()
    }

    pub(super) fn forget_waiting_records(&self) {
        self.page.memory.remove(&self.waiting_key());
    }
}

impl Records {
    /// The length of the longest list.
    pub(super) fn extent(&self) -> usize {
        let counts = self.tallies.iter().map(|tally| tally.counts.len());
        counts.chain([self.entries.len(), self.tallies.len(), self.solved.len()]).max().unwrap_or(0)
    }

    pub(crate) fn entry(&self, id: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    /// Whether the finish is new, or better than the one under its id.
    pub(crate) fn lacks(&self, entry: &Entry) -> bool {
        self.entry(&entry.id).is_none_or(|known| entry.finish < known.finish)
    }

    /// Records a finish, and says whether it stands: an entry keeps only its best.
    pub fn record(&mut self, mut entry: Entry) -> bool {
        if !self.lacks(&entry) {
            if let Some(known) = self.entries.iter_mut().find(|known| known.id == entry.id) {
                known.keep_shorter(entry);
            }
            return false;
        }
        let replaced = self.take(&entry.id);
        let tally = self.own_tally(&entry);
        tally.add(&entry, 1);
        if let Some(mut replaced) = replaced {
            tally.add(&replaced, -1);
            let (from, to) = (replaced.finish.tier(), entry.finish.tier());
            entry.improvements = std::mem::take(&mut replaced.improvements);
            entry.keep_shorter(replaced);
            if from != to {
                entry.improvements.push(Improvement { device: tally.device.clone(), from, to });
                entry.improvements.truncate(MAX_IMPROVEMENTS);
            }
        }
        self.entries.push(entry);
        self.trim();
        true
    }

    pub(super) fn mark_solved(&mut self, solved: Solved) {
        match self.solved.iter_mut().find(|known| known.tag == solved.tag) {
            Some(known) => known.merge(solved),
            None => self.solved.push(solved),
        }
    }

    /// Takes in what `other` knows and this does not. Returns the number of rounds gained.
    pub fn merge(&mut self, mut other: Self) -> u32 {
        let before = self.rounds();
        other.spared = self.spared.clone();
        other.trim();
        for mut entry in other.entries {
            if let Some(mut known) = self.take(&entry.id) {
                // A result never changes table, whatever the file says of it.
                if known.table != entry.table || known.finish <= entry.finish {
                    std::mem::swap(&mut entry, &mut known);
                }
                known.improvements.retain(|it| !entry.improvements.contains(it));
                entry.improvements.append(&mut known.improvements);
                entry.improvements.truncate(MAX_IMPROVEMENTS);
                entry.keep_shorter(known);
            }
            let earlier = self.entries.iter().rposition(|it| it.finished_at <= entry.finished_at);
            self.entries.insert(earlier.map_or(0, |index| index + 1), entry);
        }
        self.trim();
        for tally in other.tallies {
            match self.tallies.iter_mut().find(|known| known.device == tally.device) {
                Some(known) if known.revision < tally.revision => *known = tally,
                Some(_) => {}
                None => self.tallies.push(tally),
            }
        }
        other.solved.into_iter().for_each(|solved| self.mark_solved(solved));
        self.rounds().saturating_sub(before)
    }

    fn rounds(&self) -> u32 {
        let counts = self.tallies.iter().flat_map(|tally| &tally.counts);
        counts.fold(0, |sum: i32, count| sum.saturating_add(count.rounds)).max(0).unsigned_abs()
    }

    fn take(&mut self, id: &str) -> Option<Entry> {
        let index = self.entries.iter().position(|known| known.id == id)?;
        Some(self.entries.remove(index))
    }

    fn own_tally(&mut self, entry: &Entry) -> &mut Tally {
        let known = self.tallies.iter().position(|tally| tally.device == self.device);
        let index = known.unwrap_or_else(|| {
            // Its first round and that round's date name a device uniquely.
            self.device = [&entry.id, "@", &json::write(&entry.finished_at)].concat();
            self.tallies.push(Tally {
                device: self.device.clone(),
                revision: 0,
                counts: Vec::new(),
            });
            self.tallies.len() - 1
        });
        &mut self.tallies[index]
    }

    /// The places in `entries` of a table's best, in this order.
    pub(super) fn leaders(&self, table: &ScoreTable, order: Order) -> Vec<usize> {
        let mut best = Vec::<usize>::new();
        for (index, entry) in self.entries.iter().enumerate().filter(|it| it.1.table == *table) {
            let own = entry.merit(order);
            best.insert(best.partition_point(|&it| self.entries[it].merit(order) <= own), index);
            best.truncate(BEST_KEPT);
        }
        best
    }

    fn trim(&mut self) {
        let old = self.entries.len().saturating_sub(LATEST_KEPT);
        let (mut tables, mut leads) = (Vec::new(), vec![false; self.entries.len()]);
        for entry in &self.entries[..old] {
            if !tables.contains(&&entry.table) {
                tables.push(&entry.table);
                for order in [Order::Time, Order::Moves] {
                    self.leaders(&entry.table, order).into_iter().for_each(|it| leads[it] = true);
                }
            }
        }
        let mut places = 0..;
        self.entries.retain(|entry| {
            let is_latest_or_leads =
                places.next().is_some_and(|index| index >= old || leads[index]);
            is_latest_or_leads || self.spared.contains(&entry.id) || !entry.corrections().is_empty()
        });
    }
}
