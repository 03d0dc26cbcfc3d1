//! A round's results, as the scores and the leaderboard get them.

use super::{Attempt, Session};
use crate::store::{Earned, Entry, Save, ScoreTable};

impl Session {
    pub(super) fn entry(&self) -> Option<Entry> {
        let host = self.store.host();
        // A save that came from elsewhere has no time of its own.
        let ended_at = Some(self.attempt.saved.saved_at).filter(|&it| it > 0);
        self.attempt.entry(host.uptime_ms(), ended_at.unwrap_or_else(|| host.date_ms()))
    }

    /// Sees to it that a round which stands at its end has its result.
    pub(super) fn record_result(&mut self, has_just_ended: bool) {
        let Some(mut entry) = self.entry() else { return };
        if entry.id.is_empty() {
            entry.id = self.store.host().new_id();
        }
        // The clock only runs on, so a later finish is better only by its tier.
        let (tier, moves) = (entry.best.finish.tier(), entry.best.moves);
        let is_better = self.attempt.result().is_none_or(|known| tier < known.tier);
        if is_better {
            let (ScoreTable { goal, assisted, .. }, results) =
                (entry.table.clone(), &mut self.attempt.saved.results);
            results.retain(|result| result.id != entry.id);
            let (id, token) = (entry.id.clone(), entry.best.token.clone());
            results.push(Earned { id, goal, assisted, tier, token, fewest_moves: Some(moves) });
        }
        // A finish that is no better may still take fewer moves, or solve a daily on its day.
        if is_better || has_just_ended || self.attempt.saved.unrecorded {
            self.set_unrecorded(true);
            let Attempt { round, saved, .. } = &self.attempt;
            let wins = self.store.solved_by(&entry, round, &saved.begun_on);
            let is_stored = self.store.record(&mut entry, &wins);
            let is_shorter = self.note_if_shorter(&entry);
            // A result that is recorded late may have missed the queue too.
            if is_better || is_shorter || !has_just_ended {
                self.store.queue(entry, self.leaderboard.clone(), is_shorter);
            }
            self.set_unrecorded(!is_stored);
        }
    }

    /// Whether the finish is as good as its result's best, in fewer moves than any before it.
    fn note_if_shorter(&mut self, Entry { id, best, .. }: &Entry) -> bool {
        let mut results = self.attempt.saved.results.iter_mut();
        let beaten = results.find(|known| {
            (&known.id, known.tier) == (id, best.finish.tier())
                && known.fewest_moves.is_none_or(|fewest| best.moves < fewest)
                && known.token != best.token
        });
        beaten.map(|known| known.fewest_moves = Some(best.moves)).is_some()
    }

    /// The mark is saved before the result, so a page that dies in between loses nothing.
    fn set_unrecorded(&mut self, unrecorded: bool) {
        self.attempt.saved.unrecorded = unrecorded;
        self.write_quietly();
    }

    /// Records the saved rounds whose page died, or whose storage was full, just as they ended.
    pub(super) fn record_missed_results(&mut self, saves: &mut [Save]) {
        for save in saves.iter_mut().filter(|save| save.saved.unrecorded) {
            let missed = Attempt::resumed(save.clone(), &self.store);
            let own = std::mem::replace(&mut self.attempt, missed);
            self.record_result(false);
            save.saved = std::mem::replace(&mut self.attempt, own).saved;
        }
    }
}
