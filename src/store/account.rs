//! The player's identity on each shared leaderboard, and what became of their results there.

use super::outbox::{OUTBOX_SIZE, Queued};
use super::storage::from_json;
use super::{AccountChange, AccountView, Outcome, Store, Submission};
use serde::{Deserialize, Serialize};

pub(super) const ACCOUNTS: &str = "leaderboards";
const FORMER_KEPT: usize = 10;
const FIRST_BACK_OFF_MS: u64 = 2_000;
const LONGEST_BACK_OFF_MS: u64 = 900_000;
const LONGEST_HOLD_MS: u64 = 86_400_000;

/// Each server gets a secret of its own, so that one cannot act as the player on another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Account {
    pub address: String,
    pub player: String,
    /// Secrets of accounts that were merged into this one. Their scores can still be deleted.
    pub former: Vec<String>,
    /// Empty until the page has made up a nickname in the player's language.
    pub name: String,
    pub sharing: bool,
    /// See [`Account::is_announced`].
    pub announced: Option<bool>,
    /// When the first result that it sent was finished.
    pub first_used_at: Option<u64>,
    /// What became of the latest results that have left the outbox.
    pub outcomes: Vec<(String, Outcome)>,
    pub back_off: BackOff,
}

/// How long to wait after sending has failed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct BackOff {
    failures: u32,
    /// Coming online ends this wait early.
    retry_at: u64,
    /// How many results were waiting at the last failure. One more ends the wait too.
    waiting: usize,
    /// The server's `Retry-After`, which nothing shortens.
    held_until: u64,
}

impl BackOff {
    pub fn fail(&mut self, now: u64, hold_ms: u64, waiting: usize) {
        let wait_ms = (FIRST_BACK_OFF_MS << self.failures.min(16)).min(LONGEST_BACK_OFF_MS);
        // A hold that ends now would come to life if the clock were set back.
        let held_until = if hold_ms == 0 { 0 } else { now + hold_ms.min(LONGEST_HOLD_MS) };
        let failures = self.failures.saturating_add(1);
        *self = Self { failures, retry_at: now + wait_ms, waiting, held_until };
    }

    pub fn reconnect(&mut self) {
        self.retry_at = 0;
    }

    pub fn wait_ms(&self, now: u64, waiting: usize) -> u64 {
        // A wait longer than any that we set means that the system clock went back. Ignore it.
        let wait =
            |until: u64, longest| Some(until.saturating_sub(now)).filter(|&it| it <= longest);
        let retry = wait(self.retry_at, LONGEST_BACK_OFF_MS).filter(|_| waiting <= self.waiting);
        retry.max(wait(self.held_until, LONGEST_HOLD_MS)).unwrap_or(0)
    }
}

impl Account {
    pub fn new(address: &str, player: String) -> Self {
        Self { address: address.into(), player, sharing: true, ..Self::default() }
    }

    /// Whether the player has been shown that results are sent, and how to opt out. An account
    /// that does not say is taken to have been, if it has sent a result.
    fn is_announced(&self) -> bool {
        self.announced.unwrap_or(self.first_used_at.is_some())
    }

    pub fn outcome(&self, result: &str) -> Option<&Outcome> {
        self.outcomes.iter().find(|(known, _)| known == result).map(|(_, outcome)| outcome)
    }

    fn note(&mut self, result: &str, outcome: Outcome) {
        // Whatever is not sent now, an earlier finish of the round stays public.
        let is_public = matches!(self.outcome(result), Some(Outcome::Ranked { .. }));
        if !(is_public && outcome == Outcome::NotShared) {
            self.outcomes.retain(|(known, _)| known != result);
            self.outcomes.insert(0, (result.into(), outcome));
            self.outcomes.truncate(OUTBOX_SIZE);
        }
    }

    fn rename(&mut self, new: String) {
        for (_, outcome) in &mut self.outcomes {
            if let Outcome::Ranked { name, .. } = outcome {
                name.clone_from(&new);
            }
        }
        self.name = new;
    }

    fn forget_deleted(&mut self) {
        for (_, outcome) in &mut self.outcomes {
            if matches!(outcome, Outcome::Ranked { .. }) {
                *outcome = Outcome::Deleted;
            }
        }
        // The next round must not publish the name again.
        (self.name, self.former) = Default::default();
    }

    /// Keeps the secret that sent a round first, so that importing a backup restores its scores.
    /// An opt-out on either side holds.
    pub fn merge(&mut self, mut other: Self) {
        if other.is_announced() && !self.is_announced() {
            self.announced = Some(true);
        }
        let first_use = |it: &Self| it.first_used_at.unwrap_or(u64::MAX);
        if first_use(&other) < first_use(self) {
            std::mem::swap(&mut self.player, &mut other.player);
            std::mem::swap(&mut self.first_used_at, &mut other.first_used_at);
            self.name = other.name;
        }
        for secret in other.former.into_iter().chain(other.first_used_at.map(|_| other.player)) {
            let is_new = secret != self.player && !self.former.contains(&secret);
            if is_new && self.former.len() < FORMER_KEPT {
                self.former.push(secret);
            }
        }
        self.sharing &= other.sharing;
    }
}

impl Store {
    pub(super) fn accounts(&self) -> Vec<Account> {
        self.site().read_list(ACCOUNTS, from_json)
    }

    /// The account at this address, after the change. It is made on first use.
    pub(super) fn change_account(&self, address: &str, change: AccountChange) -> AccountView {
        let mut accounts = self.accounts();
        let before = accounts.clone();
        let place = accounts.iter().position(|it| it.address == address).unwrap_or_else(|| {
            accounts.push(Account::new(address, self.host().new_id()));
            accounts.len() - 1
        });
        let account = &mut accounts[place];
        let mut outbox = self.outbox();
        outbox.retain(|queued| queued.address.as_deref() == Some(address));
        // Before the change too, so that opting in again sends nothing that was played meanwhile.
        self.honour_opt_out(account, &mut outbox);
        self.hold_back_unannounced(account, &mut outbox);
        self.apply(change, account, &mut outbox);
        self.honour_opt_out(account, &mut outbox);
        if let Some(first) = outbox.iter().find(|it| !it.held_back) {
            account.first_used_at.get_or_insert(first.entry.best.finished_at);
        }
        if accounts != before {
            self.write_for_site(ACCOUNTS, &accounts);
        }
        self.view(accounts.swap_remove(place), outbox)
    }

    fn apply(&self, change: AccountChange, account: &mut Account, outbox: &mut Vec<Queued>) {
        match change {
            AccountChange::None => {}
            AccountChange::Settled(ticket, outcome) => {
                for sent in outbox.extract_if(.., |it| it.ticket() == ticket) {
                    self.site().remove(&sent.name());
                }
                account.note(ticket.rsplit_once(' ').unwrap_or_default().0, outcome);
                (account.back_off.failures, account.back_off.retry_at) = (0, 0);
            }
            AccountChange::Failed(hold_ms) => {
                let waiting = outbox.iter().filter(|it| !it.held_back).count();
                account.back_off.fail(self.host().date_ms(), hold_ms, waiting);
            }
            AccountChange::Reconnected => account.back_off.reconnect(),
            AccountChange::Rename(name) => account.rename(name),
            AccountChange::Share(sharing) => {
                (account.sharing, account.announced) = (sharing, Some(true));
            }
            AccountChange::Announced => account.announced = Some(true),
            AccountChange::Send(result) => {
                for queued in outbox.iter_mut().filter(|it| it.result() == result) {
                    (queued.held_back, queued.is_asked_for) = (false, true);
                    self.write_for_site(&queued.name(), queued);
                }
            }
            AccountChange::Deleted => {
                account.forget_deleted();
                self.withdraw(account, outbox, &Outcome::Deleted);
            }
        }
    }

    /// The notice comes with the leaderboard's client, which may not have loaded during a round.
    fn hold_back_unannounced(&self, account: &mut Account, outbox: &mut [Queued]) {
        if !account.is_announced() {
            account.announced = Some(false);
            for queued in outbox.iter_mut().filter(|it| !it.held_back && !it.is_asked_for) {
                queued.held_back = true;
                self.write_for_site(&queued.name(), queued);
            }
        }
    }

    fn honour_opt_out(&self, account: &mut Account, outbox: &mut Vec<Queued>) {
        if !account.sharing {
            self.withdraw(account, outbox, &Outcome::NotShared);
        }
    }

    fn withdraw(&self, account: &mut Account, outbox: &mut Vec<Queued>, outcome: &Outcome) {
        for queued in outbox.drain(..) {
            self.site().remove(&queued.name());
            account.note(queued.result(), outcome.clone());
        }
    }

    fn view(&self, account: Account, outbox: Vec<Queued>) -> AccountView {
        let is_announced = account.is_announced();
        let Account { player, former, name, sharing, outcomes, back_off, .. } = account;
        let (held_back, waiting): (Vec<_>, Vec<_>) = outbox.iter().partition(|it| it.held_back);
        let ids = |queue: &[&Queued]| queue.iter().map(|it| it.result().into()).collect();
        let next = waiting.iter().find_map(|queued| {
            Some((Submission::new(&queued.entry, &player, &name)?, queued.ticket()))
        });
        AccountView {
            remembered: self.has_stored_accounts(),
            needs_notice: !is_announced || (outcomes.is_empty() && waiting.is_empty()),
            wait_ms: back_off.wait_ms(self.host().date_ms(), waiting.len()),
            waiting: ids(&waiting),
            held_back: ids(&held_back),
            next,
            player,
            former,
            name,
            outcomes,
            sharing,
        }
    }
}
