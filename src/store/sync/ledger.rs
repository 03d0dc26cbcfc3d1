//! Rounds in progress, which unlike all else can change in any way, and go.
//!
//! Each state of a round that a device sends is a *version*, which never changes. The device
//! numbers its versions, and its *ledger* says which of them are still live. Whichever device
//! plays on, finishes or gives up a round retires the version that it held, for all devices.
//! Two devices that play on from one version make two live ones, so neither line is lost.
//! This is an observed-remove set, and needs no record of each round that has gone.

use crate::store::SavedRound;
use crate::store::collection::Item;
use crate::store::storage::from_json;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Version {
    pub writer: String,
    pub number: u32,
    pub round: SavedRound,
}

impl Item for Version {
    const NAME: &'static str = "rounds";

    fn key(&self) -> String {
        self.writer.clone()
    }

    fn order(&self) -> u64 {
        0
    }

    fn merge(&mut self, _: Self) {}

    fn is_sound(&self) -> bool {
        self.round.clone().replayed().is_some_and(|it| it.round.is_in_progress())
    }
}

/// One device has numbered its versions from 1 `through` this. All but the `live` are retired.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub(super) writer: String,
    pub(super) through: u32,
    /// In rising order.
    pub(super) live: Vec<u32>,
}

impl Ledger {
    pub const KIND: &str = "ledgers";

    pub fn stored(json: &str) -> Option<Self> {
        from_json(json)
    }

    pub fn has_retired(&self, number: u32) -> bool {
        number <= self.through && self.live.binary_search(&number).is_err()
    }
}

impl Item for Ledger {
    const NAME: &'static str = Self::KIND;

    fn key(&self) -> String {
        self.writer.clone()
    }

    fn order(&self) -> u64 {
        0
    }

    /// What either has retired stays retired.
    fn merge(&mut self, other: Self) {
        self.live.retain(|&it| !other.has_retired(it));
        self.live.extend(other.live.iter().filter(|&&it| it > self.through));
        self.through = self.through.max(other.through);
    }

    fn is_sound(&self) -> bool {
        self.live.is_sorted_by(|a, b| a < b)
            && self.live.last().is_none_or(|&it| it <= self.through)
    }
}
