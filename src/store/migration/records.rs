//! The records of version 1: the latest 200 rounds and the best, and tallies that count all rounds.
//!
//! The tallies stay, since only they know of the rounds that were dropped. Each entry is marked as
//! counted there already.

use super::v1::Reader;
use crate::game::Order;
use crate::rules::SetupSpec;
use crate::store::backup_file::Parts;
use crate::store::collection::Item;
use crate::store::saved_round::replay;
use crate::store::storage::from_json;
use crate::store::tally::Count;
use crate::store::{BackupError, Entry, Game, ScoreTable, Solved, Tally, short_id};
use serde::Deserialize;

/// Version 1 kept this many of the latest rounds. Any before them were kept for being good.
const LATEST_KEPT: usize = 200;
/// The device of the entries that no old tally counts.
const UNCOUNTED: &str = "v1";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct OldEntry {
    id: String,
    setup: SetupSpec,
    tag: Option<String>,
    jumps: String,
    elapsed_ms: u64,
    assisted: bool,
    finished_at: u64,
    #[serde(default)]
    improvements: Vec<Improvement>,
    shorter: Option<Box<Self>>,
}

/// A device moved a round from one tier of its tally to a better one.
#[derive(Deserialize)]
pub(super) struct Improvement {
    device: String,
    from: u8,
    to: u8,
}

#[derive(Deserialize)]
struct OldTally {
    device: String,
    revision: u64,
    counts: Vec<Count>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldSolved {
    tag: String,
    moves: usize,
    assisted: bool,
    solved_at: u64,
    solved_on: Option<String>,
}

impl OldEntry {
    pub fn read(json: &str) -> Option<(Entry, Vec<Improvement>)> {
        let old: Self = from_json(json)?;
        let mut entry = old.entry()?;
        if let Some(shorter) = &old.shorter {
            entry.merge(Entry { id: entry.id.clone(), ..shorter.entry()? });
        }
        Some((entry, old.improvements))
    }

    fn entry(&self) -> Option<Entry> {
        let round = replay(&self.setup, &self.jumps)?;
        let game = Game::of(&round, self.elapsed_ms, self.finished_at)?;
        let table = ScoreTable::of(round.setup(), self.assisted);
        let entry = Entry::new(self.id.clone(), table, self.tag.clone(), game);
        // A round's first result had the round's own id.
        Some(Entry { device: UNCOUNTED.into(), round: short_id(&self.id).into(), ..entry })
    }
}

/// The revision serves as `through`, since both only grow.
fn tally(json: &str) -> Option<Tally> {
    let OldTally { device, revision, counts } = from_json(json)?;
    Some(Tally { device, through: revision, counts })
}

impl Reader<'_> {
    pub fn read_records(&mut self, parts: &mut Parts) -> Result<(), BackupError> {
        let in_records = |error| match error {
            BackupError::BackupTooLong { .. } => error,
            _ => BackupError::BackupDamaged { part: "records" },
        };
        let entries = parts.list("entries", OldEntry::read).map_err(in_records)?;
        let tallies = parts.list("tallies", tally).map_err(in_records)?;
        let solved = parts.list("solved", from_json).map_err(in_records)?;
        self.damaged += parts.damaged;
        solved.into_iter().for_each(|solved| self.add_solved(solved));
        entries.iter().for_each(|(entry, _)| self.add_fewest_moves(entry));
        self.add_results(entries, tallies);
        Ok(())
    }

    /// The first release stored no date, so its wins are dated in the player's present time zone.
    fn add_solved(&mut self, old: OldSolved) {
        let OldSolved { tag, moves, assisted, solved_at, solved_on } = old;
        let solved_on = solved_on.unwrap_or_else(|| self.store.host().local_date(solved_at));
        self.contents.solved.push(Solved { tag, moves, assisted, solved_at, solved_on });
    }

    /// Version 1 worked the fewest moves from each start out of the entries, and stored none.
    fn add_fewest_moves(&mut self, entry: &Entry) {
        let game = entry.best_by(Order::Moves);
        if let Some(round) = game.finish.perfect.then(|| game.round()).flatten() {
            let untagged = Entry { tag: None, best: game.clone(), ..entry.clone() };
            self.contents.solved.extend(self.store.solved_by(&untagged, &round, ""));
        }
    }

    fn add_results(&mut self, entries: Vec<(Entry, Vec<Improvement>)>, tallies: Vec<Tally>) {
        // Records that were started afresh, after a wipe, count the saved rounds a second time.
        let is_fresh_start = tallies.iter().all(|it| self.tallies.get(&it.device).is_none());
        let mut unclaimed = Tally::new(String::new());
        for count in tallies.iter().flat_map(|tally| &tally.counts) {
            unclaimed.count(&count.table, count.tier, count.rounds);
        }
        let total: i64 = unclaimed.counts.iter().map(|count| i64::from(count.rounds)).sum();
        let was_trimmed = total > entries.len() as i64;
        let survivors = if was_trimmed { entries.len().saturating_sub(LATEST_KEPT) } else { 0 };
        tallies.into_iter().for_each(|tally| self.tallies.add(tally));

        for (number, (mut entry, improvements)) in entries.into_iter().enumerate() {
            let tier = self.take_back(&entry, &improvements, &mut unclaimed);
            let is_its = |it: &Count| it.table == entry.table && it.tier == tier && it.rounds > 0;
            if unclaimed.counts.iter().any(is_its) {
                unclaimed.count(&entry.table, tier, -1);
                entry.tallied = Some(tier);
                let known = self.results.get(&entry.id).and_then(|it| it.tallied);
                if let Some(known) = known.filter(|_| is_fresh_start) {
                    self.uncount_round(
                        format!("twice {}", entry.id),
                        &entry.table,
                        known.max(tier),
                    );
                }
            }
            self.results.add(Entry { number, is_survivor: number < survivors, ..entry });
        }
    }

    /// Undoes each improvement, since two devices may both have made one. The tallies then count
    /// the round under its first tier, which is returned, and the entry itself corrects that.
    fn take_back(&mut self, entry: &Entry, all: &[Improvement], unclaimed: &mut Tally) -> u8 {
        for Improvement { device, from, to } in all {
            let mut undone = Tally::new(format!("improved {} {device} {from} {to}", entry.id));
            for tally in [&mut undone, &mut *unclaimed] {
                tally.count(&entry.table, *from, 1);
                tally.count(&entry.table, *to, -1);
            }
            self.tallies.add(undone);
        }
        all.iter().map(|it| it.from).max().unwrap_or(entry.best.finish.tier())
    }

    fn uncount_round(&mut self, name: String, table: &ScoreTable, tier: u8) {
        let mut tally = self.tallies.get(&name).cloned().unwrap_or_else(|| Tally::new(name));
        tally.count(table, tier, -1);
        tally.through += 1;
        self.tallies.add(tally);
    }
}
