//! A round's results, as the records and the leaderboard get them.

use super::{Attempt, Session};
use crate::game::{Finish, Order, Round};
use crate::store::{Earned, Entry, SavedRound};

impl Session {
    pub(super) fn entry(&self) -> Option<Entry> {
        self.attempt.entry(self.store.host().uptime_ms(), self.store.host().date_ms())
    }

    /// Sees to it that a round which stands at its end is on record, and finds its standing.
    pub(super) fn settle(&mut self, has_just_ended: bool) {
        let saved = &self.attempt.saved;
        let has_old_result = saved.recorded && saved.results.is_empty();
        self.attempt.standing = None;
        if !has_old_result && self.attempt.round.ending().is_none() {
            return;
        }
        let mut records = self.store.records();
        self.attempt.adopt_old_result(&records);
        let Some(mut entry) = self.entry() else { return };
        if entry.id.is_empty() {
            // A copy of the round may be played on elsewhere, so only a finish that was saved whole
            // by release 1.0.0 goes by the round's own id.
            let SavedRound { id, begun_on, recorded, .. } = &self.attempt.saved;
            let is_old = begun_on.is_none() && !recorded;
            entry.id = if is_old { id.clone() } else { self.store.host().new_id() };
            let (goal, assisted) = (entry.table.goal, entry.table.assisted);
            self.attempt.saved.results.push(Earned { id: entry.id.clone(), goal, assisted });
            self.attempt.saved.recorded = true;
            self.write_quietly();
        }
        // Another tab may have left this round, and its entry grown too old to keep.
        let seen = self.attempt.on_record.as_ref();
        let is_dropped =
            |(id, finish): &(String, Finish)| *id == entry.id && *finish <= entry.finish;
        if records.entry(&entry.id).is_none() && seen.is_some_and(is_dropped) {
            return;
        }
        let is_new = records.lacks(&entry);
        if is_new || has_just_ended {
            // A slower finish may still take fewer moves.
            let solved = self.store.solved_by(&entry, self.attempt.saved.begun_on.as_deref());
            records = self.store.record(Some(entry.clone()), solved);
        }
        if let Some(address) = self.leaderboard.as_ref().filter(|_| is_new && entry.is_shareable())
        {
            self.store.share(address, &entry);
        }
        self.attempt.standing = records.standing(&entry);
        self.attempt.on_record = records.entry(&entry.id).map(|it| (it.id.clone(), it.finish));
    }

    /// A page can die, or storage be full, between saving a round's end and recording it.
    pub(super) fn record_missed_results(&mut self) {
        let mut records = None;
        for save in self.store.saves().into_iter().filter(|it| it.round.ending().is_some()) {
            let records = records.get_or_insert_with(|| self.store.records());
            let (text, ended_at) = (self.store.text(&save.name), save.saved.saved_at);
            let mut other = Attempt::resumed(save, text);
            other.adopt_old_result(records);
            if other.entry(0, ended_at).is_some_and(|entry| records.lacks(&entry)) {
                std::mem::swap(&mut self.attempt, &mut other);
                self.settle(false);
                self.attempt = other;
            }
        }
    }

    /// Notes the results that a review is about, whichever board or tab their rounds are on.
    pub(super) fn mark_reviewed(&mut self, reviewed: &Round) {
        let is_it = |it: &Round| {
            it.setup().has_start_of(reviewed.setup()) && it.history() == reviewed.history()
        };
        let mut ids =
            if is_it(&self.attempt.round) { self.attempt.saved.result_ids() } else { Vec::new() };
        for entry in &self.store.records().entries {
            if is_it(&entry.round) || is_it(&entry.best_by(Order::Moves).round) {
                ids.push(entry.id.clone());
            }
        }
        self.store.mark_reviewed(ids);
    }

    pub(super) fn has_been_reviewed(&mut self) -> bool {
        let SavedRound { results, tag, .. } = &self.attempt.saved;
        let is_own =
            |id: &String| tag.as_ref() == Some(id) || results.iter().any(|it| it.id == *id);
        (tag.is_some() || !results.is_empty()) && self.store.reviewed().iter().any(is_own)
    }
}
