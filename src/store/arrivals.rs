//! Saved rounds that come from elsewhere. None of this device's rounds in progress is lost to them.

use super::transaction::Change;
use super::{Entry, Save, SavedRound, Store, short_id};
use crate::random::scramble;

impl Save {
    /// Whether it is the same game as `other`, with all of its jumps and perhaps more.
    pub(super) fn continues(&self, other: &Self) -> bool {
        let kind = |it: &'_ Self| (it.saved.slot, it.saved.tag.clone(), it.saved.origin.clone());
        kind(self) == kind(other)
            && self.round.setup() == other.round.setup()
            && self.round.line().starts_with(other.round.line())
    }

    /// Another round that ended after the same opening does not stand in for one in progress.
    fn makes_needless(&self, other: &Self) -> bool {
        self.continues(other)
            && (self.saved.id == other.saved.id
                || self.round.is_in_progress()
                || !other.round.is_in_progress())
    }

    /// Whether it is an earlier state of the round that earned this result.
    fn is_from_before(&self, entry: &Entry) -> bool {
        if let Some(finish) = self.round.finish(0) {
            return entry.best.finish.tier() <= finish.tier();
        }
        self.led_to(entry) || entry.best.finished_at >= self.saved.saved_at
    }

    /// Two devices' clocks may disagree, but jumps that led to a result prove that they came first.
    pub(super) fn led_to(&self, entry: &Entry) -> bool {
        self.saved.results.iter().all(|earned| earned.id != entry.id)
            && entry.best.round().is_some_and(|it| it.history().starts_with(self.round.line()))
    }

    /// For a round whose id is taken by another line of play. It is the same at every import.
    fn copy_id(&self) -> String {
        let hash = self.round.line().iter().fold(0, |hash, jump| scramble(hash ^ jump.mask()));
        format!("{}-{:08x}", self.saved.id, hash as u32)
    }
}

/// A round to store, and the round here that it takes the place of.
pub(super) struct Arrival {
    pub save: Save,
    pub replaces: Option<SavedRound>,
}

impl Arrival {
    pub fn changes(self) -> impl Iterator<Item = Change> {
        let name = self.save.saved.name();
        let write = Change::write(&name, &self.save.saved);
        let replaced = self.replaces.map(|it| it.name()).filter(|it| *it != name);
        [write].into_iter().chain(replaced.map(Change::remove))
    }
}

impl Store {
    /// The rounds that are news here. One that goes on from a round in `own` replaces it, if
    /// `is_same` takes the two for one round.
    pub(super) fn arrivals(
        &self,
        own: &[Save],
        others: Vec<SavedRound>,
        is_same: impl Fn(&SavedRound, &SavedRound) -> bool,
    ) -> Vec<Arrival> {
        let results = self.all::<Entry>();
        let mut arrivals: Vec<Arrival> = Vec::new();
        for mut save in others.into_iter().filter_map(SavedRound::replayed) {
            let ids = [save.saved.id.clone(), save.copy_id()];
            let has_ended_since = |entry: &Entry| {
                ids.iter().any(|id| entry.round == short_id(id)) && save.is_from_before(entry)
            };
            if own.iter().any(|it| it.makes_needless(&save) || it.saved.id == ids[1])
                || results.items().iter().any(has_ended_since)
            {
                continue;
            }
            let earlier =
                own.iter().find(|it| save.continues(it) && is_same(&it.saved, &save.saved));
            let replaces = earlier.map(|it| it.saved.clone());
            let mut taken = own.iter().chain(arrivals.iter().map(|it| &it.save));
            // A round that has ended keeps the result that it has, and gains no assisted one.
            if let Some(replaced) = replaces.as_ref().filter(|_| save.round.ending().is_none()) {
                save.saved.assisted |= replaced.assisted;
            }
            let is_replaced = replaces.as_ref().is_some_and(|it| it.id == ids[0]);
            if !is_replaced && taken.any(|it| it.saved.id == ids[0]) {
                save.saved.id.clone_from(&ids[1]);
            }
            arrivals.push(Arrival { save, replaces });
        }
        arrivals
    }
}
