//! The one queue through which a result reaches a leaderboard. It belongs to the site, and each
//! result in it is a document of its own, so that no two tabs write over each other's.

use super::account::ACCOUNTS;
use super::collection::Item;
use super::storage::from_json;
use super::{Entry, Store, Stored};
use serde::{Deserialize, Serialize};

/// Past this, the worst results make room.
pub const OUTBOX_SIZE: usize = 100;
/// In the page's memory while the address of the site's leaderboard is not known.
const AWAITED: &str = "leaderboard awaited";

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Queued {
    pub address: Option<String>,
    pub entry: Entry,
    /// It is sent only if the player asks.
    pub held_back: bool,
    /// The player has asked, so nothing holds it back again.
    #[serde(default)]
    pub is_asked_for: bool,
    /// The result whose shorter finish this is. The entry then has an id of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shorter_of: Option<String>,
}

impl Queued {
    pub fn new(address: Option<String>, entry: Entry) -> Self {
        Self { address, entry, held_back: false, is_asked_for: false, shorter_of: None }
    }

    /// The id by which the device knows the result.
    pub fn result(&self) -> &str {
        self.shorter_of.as_ref().unwrap_or(&self.entry.id)
    }

    pub fn name(&self) -> String {
        format!("outbox-{}", self.entry.id)
    }

    /// Identifies a finish, so that the answer to it does not remove a better one queued meanwhile.
    /// It begins with the result's id and a space.
    pub fn ticket(&self) -> String {
        format!("{} {}:{}", self.result(), self.entry.id, self.entry.best.finish.tier())
    }
}

impl Store {
    /// Oldest first.
    pub(super) fn outbox(&self) -> Vec<Queued> {
        let (site, mut outbox) = (self.site(), Vec::<Queued>::new());
        for name in site.names("outbox-") {
            let is_sound = |it: &Queued| it.name() == name && it.entry.is_sound();
            if let Some(queued) = site.read_with(&name, |json| from_json(json).filter(is_sound)) {
                let place = outbox.partition_point(|it| it.entry.age() < queued.entry.age());
                outbox.insert(place, queued);
            }
        }
        if outbox.len() > OUTBOX_SIZE {
            let worst = outbox.iter().max_by_key(|it| it.entry.best.finish).expect("it has many");
            site.remove(&worst.name());
            return self.outbox();
        }
        outbox
    }

    /// Queues a result for the leaderboard at `address`, or else for the site's if it is not known yet.
    ///
    /// A server replaces a round only with a finish that is better by pegs and time. So one that
    /// `is_only_shorter` goes as another round, and the ranking by moves takes the better of the two.
    pub(crate) fn queue(&self, entry: Entry, address: Option<String>, is_only_shorter: bool) {
        if entry.is_shareable() && (address.is_some() || self.page.memory.get(AWAITED).is_some()) {
            let mut queued = Queued::new(address, entry);
            if is_only_shorter {
                let id = self.host().new_id();
                queued.shorter_of = Some(std::mem::replace(&mut queued.entry.id, id));
            }
            // An opt-out can be remembered if the site has stored one, or can store anything.
            if !self.write_for_site(&queued.name(), &queued) && !self.has_stored_accounts() {
                queued.held_back = true;
                self.write_for_site(&queued.name(), &queued);
            }
        }
    }

    /// For an app that learns its leaderboard from the network. Until then, results are queued
    /// without an address.
    pub fn await_leaderboard(&self) {
        self.page.remember(AWAITED, &Stored::of(&()));
    }

    /// Gives the address to the results that wait for one, or drops them if there is no leaderboard.
    pub(super) fn address_outbox(&self, address: Option<&str>) {
        self.page.memory.remove(AWAITED);
        for mut queued in self.outbox().into_iter().filter(|it| it.address.is_none()) {
            queued.address = address.map(Into::into);
            if address.is_some() {
                self.write_for_site(&queued.name(), &queued);
            } else {
                self.site().remove(&queued.name());
            }
        }
    }

    pub(super) fn has_stored_accounts(&self) -> bool {
        self.page.storage.get(&self.site().key(ACCOUNTS)).is_some()
    }

    /// Says whether the data will outlive the page. A game without a storage key joins the site's
    /// player where one is stored, but never starts storing.
    pub(super) fn write_for_site(&self, name: &str, data: &impl Serialize) -> bool {
        let (site, value) = (self.site(), Stored::of(data));
        if self.is_lasting() || self.has_stored_accounts() {
            return site.put(name, &value);
        }
        self.page.hold(&site.key(name), &value);
        false
    }
}
