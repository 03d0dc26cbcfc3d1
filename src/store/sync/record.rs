//! Items as the server keeps them. It knows their keys, and leaves their meaning to the engine.

use super::bounds::Synced;
use super::exchange::OptOut;
use super::ledger::{Ledger, Version};
use crate::store::collection::{Collection, Item};
use crate::store::help::Help;
use crate::store::host::DAY_MS;
use crate::store::learning::Exercise;
use crate::store::storage::{from_json, to_json};
use crate::store::training::{Dealt, RatedTry};
use crate::store::{Entry, Finding, KeptBoard, Results, Solved, Tally};
use std::collections::HashSet;
use std::rc::Rc;

pub const RESULTS: &str = Entry::NAME;
pub const TALLIES: &str = Tally::NAME;
pub const ROUNDS: &str = Version::NAME;

/// An item as the engine has written it out, with nothing else of what was sent.
#[derive(Clone, Debug)]
pub struct Record {
    /// The name of its collection, and how many of the latest items that keeps.
    pub kind: &'static str,
    pub kept: Option<usize>,
    /// Records with the same kind, key and part are versions of one thing. Only a round has a
    /// part: its number in the [`Ledger`] with the same key.
    pub key: String,
    pub part: u32,
    pub order: u64,
    pub json: String,
    merge: fn(&str, &str) -> Option<Record>,
}

impl Record {
    fn of<T: Item>(item: &T) -> Self {
        let merge = |known: &str, new: &str| {
            let mut item: T = from_json(known)?;
            item.merge(from_json(new)?);
            Some(Self::of(&item))
        };
        let (key, order, json) = (item.key(), item.order(), to_json(item));
        Self { kind: T::NAME, kept: T::KEPT, key, part: 0, order, json, merge }
    }

    pub(super) fn read(kind: &str, json: &str) -> Option<Self> {
        fn read<T: Synced>(json: &str) -> Option<Record> {
            T::accept(json).as_ref().map(Record::of)
        }
        match kind {
            Entry::NAME => read::<Entry>(json),
            Tally::NAME => read::<Tally>(json),
            Solved::NAME => read::<Solved>(json),
            Help::NAME => read::<Help>(json),
            Exercise::NAME => read::<Exercise>(json),
            RatedTry::NAME => read::<RatedTry>(json),
            Dealt::NAME => read::<Dealt>(json),
            Finding::NAME => read::<Finding>(json),
            KeptBoard::NAME => read::<KeptBoard>(json),
            OptOut::NAME => read::<OptOut>(json),
            Ledger::NAME => read::<Ledger>(json),
            Version::NAME => {
                Version::accept(json).map(|it| Self { part: it.number, ..Self::of(&it) })
            }
            _ => None,
        }
    }

    /// What stands once this record is merged into the one that is stored.
    pub fn merged_into(&self, stored: &str) -> Self {
        let merged = (self.merge)(stored, &self.json).unwrap_or_else(|| self.clone());
        Self { part: self.part, ..merged }
    }
}

/// What folding the oldest results into tallies comes to.
pub struct Trimmed {
    /// The keys of the results that go.
    pub dropped: Vec<String>,
    /// These take the place of what is stored, the tallies first.
    pub changed: Vec<Record>,
    pub results_left: usize,
}

/// Trims stored results and tallies, each given as its kind and its JSON, as a device would.
pub fn trim(stored: impl IntoIterator<Item = (String, String)>, now_ms: u64) -> Trimmed {
    let (mut entries, mut tallies) = (Collection::default(), Collection::default());
    for (kind, json) in stored {
        match kind.as_str() {
            RESULTS => from_json(&json).into_iter().for_each(|it| entries.add(it)),
            _ => from_json(&json).into_iter().for_each(|it| tallies.add(it)),
        }
    }
    let (entries, tallies) = (Rc::new(entries), Rc::new(tallies));
    let results = Results { entries, tallies, tomorrow_ms: now_ms + DAY_MS };
    let (kept, tallies) = results.trimmed(HashSet::new());
    let ids: HashSet<_> = kept.iter().map(|it| &it.id).collect();
    let dropped = results.entries.items().iter().filter(|it| !ids.contains(&it.id));
    let marked = kept.iter().filter(|&it| results.entries.get(&it.id) != Some(it));
    Trimmed {
        dropped: dropped.map(Item::key).collect(),
        changed: tallies.iter().map(Record::of).chain(marked.map(Record::of)).collect(),
        results_left: kept.len(),
    }
}
