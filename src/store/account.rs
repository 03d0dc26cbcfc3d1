//! A player's identity on a shared leaderboard, and the rounds that wait to be sent there.

use super::{AccountChange, AccountView, Document, Entry, Outcome, Submission};
use crate::json::{self, Json};
use serde::{Deserialize, Serialize};

const OUTBOX_SIZE: usize = 50;
const OUTCOMES_KEPT: usize = OUTBOX_SIZE;
const FORMER_KEPT: usize = 10;
const FIRST_BACK_OFF_MS: u64 = 2_000;
const LONGEST_BACK_OFF_MS: u64 = 900_000;
const LONGEST_HOLD_MS: u64 = 86_400_000;

/// Each server gets a secret of its own, so that one cannot act as the player on another.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Account {
    pub(super) address: String,
    player: String,
    /// Secrets of accounts that were merged into this one. Their scores can still be deleted.
    #[serde(default)]
    former: Vec<String>,
    /// Empty until the page has made up a nickname in the player's language.
    name: String,
    sharing: bool,
    /// When a round first went into the outbox.
    first_used_at: Option<u64>,
    #[serde(skip_deserializing)]
    outbox: Vec<Entry>,
    /// What became of the latest results that have left the outbox, or never entered it.
    #[serde(default)]
    outcomes: Vec<(String, Outcome)>,
    failures: u32,
    /// When the back-off ends. Coming online or finishing a round ends it early.
    retry_at: u64,
    /// The server's `Retry-After`, which nothing shortens.
    held_until: u64,
}

impl Document for Account {
    fn read(json: &Json, damaged: &mut usize) -> Option<Self> {
        Some(Self { outbox: Document::read(json.get("outbox")?, damaged)?, ..json.read()? })
    }
}

/// Identifies a finish, so that the answer to it does not remove a better one queued meanwhile.
fn ticket(entry: &Entry) -> String {
    [&entry.id, " ", &json::write(&entry.finish.tier())].concat()
}

impl Account {
    pub(super) fn new(address: &str, player: String) -> Self {
        Self {
            address: address.into(),
            player,
            former: Vec::new(),
            name: String::new(),
            sharing: true,
            first_used_at: None,
            outbox: Vec::new(),
            outcomes: Vec::new(),
            failures: 0,
            retry_at: 0,
            held_until: 0,
        }
    }

    pub(super) fn apply(&mut self, change: AccountChange, now: u64) {
        match change {
            AccountChange::None => {}
            AccountChange::Settled(settled, outcome) => {
                self.outbox.retain(|entry| ticket(entry) != settled);
                self.note(settled.rsplit_once(' ').unwrap_or_default().0, outcome);
                (self.failures, self.retry_at) = (0, 0);
            }
            AccountChange::Failed(hold_ms) => {
                let back_off = FIRST_BACK_OFF_MS << self.failures.min(16);
                self.failures = self.failures.saturating_add(1);
                self.retry_at = now + back_off.min(LONGEST_BACK_OFF_MS);
                self.held_until = now + hold_ms.min(LONGEST_HOLD_MS);
            }
            AccountChange::Reconnected => self.retry_at = 0,
            AccountChange::Rename(new) => {
                for (_, outcome) in &mut self.outcomes {
                    if let Outcome::Ranked { name, .. } = outcome {
                        name.clone_from(&new);
                    }
                }
                self.name = new;
            }
            AccountChange::Share(sharing) => {
                self.sharing = sharing;
                if !sharing {
                    self.empty_outbox(&Outcome::NotShared);
                }
            }
            AccountChange::Deleted => {
                for (_, outcome) in &mut self.outcomes {
                    if matches!(outcome, Outcome::Ranked { .. }) {
                        *outcome = Outcome::Deleted;
                    }
                }
                self.empty_outbox(&Outcome::Deleted);
                // The next round must not publish the name again.
                (self.name, self.former) = Default::default();
            }
        }
    }

    fn note(&mut self, round: &str, outcome: Outcome) {
        // Whatever is not sent now, an earlier finish of the round stays public.
        let is_public = matches!(self.outcome(round), Some(Outcome::Ranked { .. }));
        if !(is_public && outcome == Outcome::NotShared) {
            self.outcomes.retain(|(known, _)| known != round);
            self.outcomes.insert(0, (round.into(), outcome));
            self.outcomes.truncate(OUTCOMES_KEPT);
        }
    }

    pub(super) fn outcome(&self, round: &str) -> Option<&Outcome> {
        self.outcomes.iter().find(|(known, _)| known == round).map(|(_, outcome)| outcome)
    }

    fn empty_outbox(&mut self, outcome: &Outcome) {
        for entry in std::mem::take(&mut self.outbox) {
            self.note(&entry.id, outcome.clone());
        }
    }

    pub(super) fn enqueue(&mut self, entry: Entry) {
        let is_beaten = self.outbox.iter().any(|it| it.id == entry.id && it.finish <= entry.finish);
        if !entry.is_shareable() || is_beaten {
            return;
        }
        if !self.sharing {
            return self.note(&entry.id, Outcome::NotShared);
        }
        self.retry_at = 0;
        self.outbox.retain(|waiting| waiting.id != entry.id);
        self.first_used_at.get_or_insert(entry.finished_at);
        self.outbox.push(entry);
        if self.outbox.len() > OUTBOX_SIZE {
            let worst = (0..self.outbox.len()).max_by_key(|&index| self.outbox[index].finish);
            self.outbox.remove(worst.unwrap_or(0));
        }
    }

    pub(super) fn view(&self, now: u64, remembered: bool) -> AccountView {
        // A wait longer than any that we set means that the system clock went back. Ignore it.
        let wait =
            |until: u64, longest| Some(until.saturating_sub(now)).filter(|&it| it <= longest);
        let wait_ms =
            wait(self.retry_at, LONGEST_BACK_OFF_MS).max(wait(self.held_until, LONGEST_HOLD_MS));
        let submission = |entry| Submission::new(entry, &self.player, &self.name);
        AccountView {
            player: self.player.clone(),
            name: self.name.clone(),
            former: self.former.clone(),
            remembered,
            outcomes: self.outcomes.clone(),
            sharing: self.sharing,
            waiting: self.outbox.iter().map(|entry| entry.id.clone()).collect(),
            next: self.outbox.first().map(|entry| (submission(entry), ticket(entry))),
            wait_ms: wait_ms.unwrap_or(0),
        }
    }

    /// Keeps the secret that sent a round first, so that importing a backup restores its scores.
    pub(super) fn merge(&mut self, mut other: Self) {
        if other
            .first_used_at
            .is_some_and(|theirs| self.first_used_at.is_none_or(|own| theirs < own))
        {
            std::mem::swap(&mut self.player, &mut other.player);
            std::mem::swap(&mut self.first_used_at, &mut other.first_used_at);
            self.name = other.name;
        }
        for secret in other.former.into_iter().chain(other.first_used_at.map(|_| other.player)) {
            if secret != self.player
                && !self.former.contains(&secret)
                && self.former.len() < FORMER_KEPT
            {
                self.former.push(secret);
            }
        }
        self.apply(AccountChange::Share(self.sharing && other.sharing), 0);
        for entry in other.outbox {
            // An old backup must not bring back what has been sent or deleted since.
            if self.outcome(&entry.id).is_none() {
                self.enqueue(entry);
            }
        }
    }
}
