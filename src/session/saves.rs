//! Keeps a board's round in storage, alongside those of other boards and tabs.

use super::{Effect, Session};
use crate::store::{MAX_SAVED_ROUNDS, SavedRound};

impl Session {
    /// The name of the round's document, unless another tab has changed or removed it.
    fn own_document(&self) -> Option<String> {
        let (name, text) = self.attempt.document.as_ref()?;
        (self.store.text(name) == *text).then(|| name.clone())
    }

    pub(super) fn save(&mut self) {
        let name = self.own_document().unwrap_or_else(|| {
            if self.attempt.document.is_some() {
                self.attempt.saved.id = self.store.host().new_id();
            }
            self.store.name_for(&self.attempt.saved)
        });
        let id = &self.attempt.saved.id;
        if !self.touched.contains(id) {
            self.touched.insert(0, id.clone());
            self.touched.truncate(MAX_SAVED_ROUNDS);
        }
        self.store.claim_for_tab(id);
        self.attempt.saved.saved_at = self.store.host().date_ms();
        self.write(name);
    }

    /// Saves what has changed without the player, which is no reason to part from another tab.
    pub(super) fn write_quietly(&mut self) {
        if let Some(name) = self.own_document() {
            self.write(name);
        }
    }

    pub(super) fn write_time(&mut self) {
        if self.attempt.clock.is_running() {
            self.write_quietly();
        }
    }

    fn write(&mut self, name: String) {
        let round = &self.attempt.round;
        let saved = SavedRound {
            setup: round.setup().spec(),
            jumps: round.board().jump_names(round.line()).join(" "),
            played: round.history().len(),
            elapsed_ms: self.elapsed_ms(),
            ..self.attempt.saved.clone()
        };
        self.store.write(&name, &saved);
        let text = self.store.text(&name);
        self.attempt.document = Some((name, text));
    }

    /// Call before another round takes the board. A save stays while it has anything to lose: jumps
    /// that are not given up, or a result that the records had no room for.
    pub(super) fn leave(&mut self, gives_up: bool) {
        let round = &self.attempt.round;
        let keeps = match round.ending() {
            None => !gives_up && round.is_in_progress() && self.store.is_lasting(),
            Some(_) => self.store.has_waiting_records(),
        };
        if let Some(name) = self.own_document().filter(|_| !keeps) {
            self.store.remove(&name);
        }
    }

    pub(super) fn set_visible(&mut self, visible: bool) -> Effect {
        if !visible {
            self.write_time();
        }
        let caught_up = visible && !self.visible && self.catch_up();
        self.visible = visible;
        self.sync_clock();
        if caught_up { Effect::Loaded } else { Effect::None }
    }

    /// A tab that is shown again takes up another tab's round, where that loses nothing of its own.
    fn catch_up(&mut self) -> bool {
        if !self.is_open || !self.store.is_lasting() || self.own_document().is_some() {
            return false;
        }
        let attempt = &self.attempt;
        let was_idle = !self.touched.contains(&attempt.saved.id);
        let mut saves = self.store.saves();
        saves.retain(|save| {
            let goes_on = save.saved.id == attempt.saved.id
                && save.round.line().starts_with(attempt.round.history());
            attempt.is_like(save, false) && save.round.ending().is_none() && (was_idle || goes_on)
        });
        self.choose(saves).map(|save| self.take_up(save, None)).is_some()
    }
}
