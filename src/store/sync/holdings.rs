//! Which version each of this device's saves stands for, and the ledgers that it knows.

use super::Upload;
use super::ledger::{Ledger, Version};
use crate::random::scramble;
use crate::store::collection::Item;
use crate::store::storage::{from_json, to_json};
use crate::store::{Save, SavedRound, Store, Stored, short_id};
use serde::{Deserialize, Serialize};

pub(super) const HOLDINGS: &str = "sync-rounds";

/// The version that one of this device's saves stands for.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Held {
    /// Of the save. Empty if there is none, as [`Holdings::retire`] explains.
    pub id: String,
    /// Of the save's [`play`], when it became that version.
    pub hash: u64,
    pub writer: String,
    pub number: u32,
}

impl Held {
    pub fn sent_name(&self) -> String {
        format!("round {} {}", self.writer, self.number)
    }

    pub fn save<'a>(&self, saves: &'a [Save]) -> Option<&'a Save> {
        let is_it = |it: &&Save| it.saved.id == self.id && play(&it.saved) == self.hash;
        saves.iter().find(is_it)
    }
}

impl Ledger {
    pub(super) fn sent_name(&self) -> String {
        format!("ledger {:x}", hash(self))
    }
}

fn hash(data: &impl Serialize) -> u64 {
    to_json(data).bytes().fold(0, |hash, byte| scramble(hash ^ u64::from(byte)))
}

/// Changes only when the player does something in the round. So it leaves out the clock, and names
/// its fields, in case a later release adds one to the save.
pub(super) fn play(saved: &SavedRound) -> u64 {
    let results: Vec<_> = saved.results.iter().map(|it| (&it.id, it.tier)).collect();
    hash(&(&saved.setup.goal, &saved.jumps, saved.played, saved.assisted, results))
}

/// It outlasts a link, so that a device which stops and links again brings back no old round.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Holdings {
    writer: String,
    ledgers: Vec<Ledger>,
    pub held: Vec<Held>,
}

impl Holdings {
    pub fn take_in(&mut self, other: Ledger) {
        match self.ledgers.iter_mut().find(|it| it.writer == other.writer) {
            Some(known) => known.merge(other),
            None => self.ledgers.push(other),
        }
    }

    pub fn is_retired(&self, held: &Held) -> bool {
        self.ledgers.iter().any(|it| it.writer == held.writer && it.has_retired(held.number))
    }

    /// A version that has come ahead of its ledger is held, without a save, until that is here.
    pub fn retire(&mut self, held: Held) {
        let covers = |it: &&mut Ledger| it.writer == held.writer && held.number <= it.through;
        match self.ledgers.iter_mut().find(covers) {
            Some(ledger) => ledger.live.retain(|&it| it != held.number),
            None => self.held.push(Held { id: String::new(), ..held }),
        }
    }

    /// Retires the versions whose saves have changed or gone, and numbers the new ones.
    fn follow(&mut self, saves: &[Save]) {
        for held in std::mem::take(&mut self.held) {
            match held.save(saves) {
                Some(_) => self.held.push(held),
                None => self.retire(held),
            }
        }
        for Save { saved, .. } in saves.iter().filter(|it| it.round.is_in_progress()) {
            if self.held.iter().all(|it| it.id != saved.id) {
                let writer = self.writer.clone();
                let own = self.ledgers.iter().find(|it| it.writer == writer);
                let number = own.map_or(0, |it| it.through).saturating_add(1);
                let live = own.iter().flat_map(|it| &it.live).copied().chain([number]).collect();
                self.take_in(Ledger { writer: writer.clone(), through: number, live });
                self.held.push(Held { id: saved.id.clone(), hash: play(saved), writer, number });
            }
        }
    }
}

impl Store {
    /// The holdings in step with these saves. `None` if that could not be stored, since a number
    /// that is sent must never be used again.
    pub(super) fn holdings(&self, saves: &[Save]) -> Option<Holdings> {
        let is_sound = |it: &Holdings| it.ledgers.iter().all(Ledger::is_sound);
        let stored = self.read_with(HOLDINGS, |json| from_json(json).filter(is_sound));
        let new =
            || Holdings { writer: short_id(&self.host().new_id()).into(), ..Holdings::default() };
        let mut holdings = stored.clone().unwrap_or_else(new);
        holdings.follow(saves);
        let is_stored = stored.as_ref() == Some(&holdings)
            || self.try_put(HOLDINGS, &Stored::of(&holdings)).is_ok();
        is_stored.then_some(holdings)
    }

    /// The names of all the versions and ledgers that are held.
    pub(super) fn held_names(&self) -> Vec<String> {
        let Holdings { ledgers, held, .. } = self.read(HOLDINGS).unwrap_or_default();
        held.iter().map(Held::sent_name).chain(ledgers.iter().map(Ledger::sent_name)).collect()
    }

    /// Adds what is not `sent` to the upload, and returns its names.
    pub(super) fn offer_rounds(&self, sent: &[String], upload: &mut Upload) -> Vec<String> {
        let saves = self.saves();
        let Holdings { ledgers, held, .. } = self.holdings(&saves).unwrap_or_default();
        let mut names = Vec::new();
        for held in held.iter().filter(|it| !sent.contains(&it.sent_name())) {
            // No version is retired before the one that follows it is on its way.
            if upload.is_full() {
                return names;
            }
            if let Some(save) = held.save(&saves) {
                let round = SavedRound { unrecorded: false, ..save.saved.clone() };
                upload.add(&Version { writer: held.writer.clone(), number: held.number, round });
                names.push(held.sent_name());
            }
        }
        for ledger in ledgers.iter().filter(|it| !sent.contains(&it.sent_name())) {
            upload.add(ledger);
            names.push(ledger.sent_name());
        }
        names
    }
}
