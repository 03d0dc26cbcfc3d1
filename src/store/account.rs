//! A player's identity on a shared leaderboard, and the rounds that wait to be sent there.

use super::{Document, Entry, Vault};
use crate::game::DAILY_TAG;
use serde::{Deserialize, Serialize};

const OUTBOX_SIZE: usize = 50;
const FIRST_BACK_OFF_MS: u64 = 2_000;
const LONGEST_BACK_OFF_MS: u64 = 900_000;
const LONGEST_HOLD_MS: u64 = 86_400_000;

/// Each address has its own secret, so that no server learns what another knows the player by.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Account {
    address: String,
    player: String,
    /// Empty until the page has made up a nickname in the player's language.
    name: String,
    sharing: bool,
    /// When a round first went into the outbox.
    first_used_at: Option<u64>,
    outbox: Vec<Entry>,
    failures: u32,
    /// The back-off ends at this date, or as soon as there is reason to hope.
    retry_at: u64,
    /// The server's `Retry-After`, which nothing shortens.
    held_until: u64,
}

impl Document for Vec<Account> {}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum AccountChange {
    None,
    /// Puts the session's finished round in the outbox, if the leaderboard has a place for it.
    Enqueue,
    /// The server accepted or refused the finish with this ticket.
    Settled(String),
    /// Sending failed, with this many milliseconds of `Retry-After`, or 0.
    Failed(u64),
    Reconnected,
    Rename(String),
    Share(bool),
    EmptyOutbox,
}

/// The body of `POST /api/v1/scores`.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Submission {
    pub round: String,
    pub player: String,
    pub name: String,
    pub board: &'static str,
    pub goal: &'static str,
    pub empty: Option<String>,
    pub daily: Option<String>,
    pub jumps: Vec<String>,
    pub elapsed_ms: u64,
    pub assisted: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct AccountView {
    pub player: String,
    pub name: String,
    pub sharing: bool,
    /// The session's round is over, and the leaderboard has a place for it.
    pub ranks_round: bool,
    /// The ids of the rounds in the outbox.
    pub waiting: Vec<String>,
    /// What to send next, with the ticket that settles it.
    pub next: Option<(Submission, String)>,
    pub wait_ms: u64,
}

fn daily_of(entry: &Entry) -> Option<&str> {
    entry.tag.as_deref()?.strip_prefix(DAILY_TAG)
}

fn is_ranked(entry: &Entry) -> bool {
    entry.round.setup().is_full_game() || daily_of(entry).is_some()
}

/// Names one finish of a round, since a better one may replace it while it is under way.
fn ticket(entry: &Entry) -> String {
    format!("{} {}", entry.id, entry.finish.tier())
}

impl Account {
    pub fn new(address: &str, player: String) -> Self {
        Self {
            address: address.into(),
            player,
            name: String::new(),
            sharing: true,
            first_used_at: None,
            outbox: Vec::new(),
            failures: 0,
            retry_at: 0,
            held_until: 0,
        }
    }

    pub fn apply(&mut self, change: AccountChange, finished: Option<Entry>, now: u64) {
        match change {
            AccountChange::None => {}
            AccountChange::Enqueue => {
                self.retry_at = 0;
                finished.into_iter().for_each(|entry| self.enqueue(entry));
            }
            AccountChange::Settled(settled) => {
                self.outbox.retain(|entry| ticket(entry) != settled);
                (self.failures, self.retry_at) = (0, 0);
            }
            AccountChange::Failed(hold_ms) => {
                let back_off = FIRST_BACK_OFF_MS << self.failures.min(16);
                self.failures = self.failures.saturating_add(1);
                self.retry_at = now + back_off.min(LONGEST_BACK_OFF_MS);
                self.held_until = now + hold_ms.min(LONGEST_HOLD_MS);
            }
            AccountChange::Reconnected => self.retry_at = 0,
            AccountChange::Rename(name) => self.name = name,
            AccountChange::Share(sharing) => {
                self.sharing = sharing;
                self.outbox.retain(|_| sharing);
            }
            AccountChange::EmptyOutbox => self.outbox.clear(),
        }
    }

    fn enqueue(&mut self, entry: Entry) {
        let is_beaten = self.outbox.iter().any(|it| it.id == entry.id && it.finish <= entry.finish);
        if !self.sharing || !is_ranked(&entry) || is_beaten {
            return;
        }
        self.outbox.retain(|waiting| waiting.id != entry.id);
        self.first_used_at.get_or_insert(entry.finished_at);
        self.outbox.push(entry);
        if self.outbox.len() > OUTBOX_SIZE {
            let worst = (0..self.outbox.len()).max_by_key(|&index| self.outbox[index].finish);
            self.outbox.remove(worst.unwrap_or(0));
        }
    }

    pub fn view(&self, finished: Option<&Entry>, now: u64) -> AccountView {
        // A wait beyond the longest possible means that the date was set back.
        let wait =
            |until: u64, longest| Some(until.saturating_sub(now)).filter(|&it| it <= longest);
        let wait_ms =
            wait(self.retry_at, LONGEST_BACK_OFF_MS).max(wait(self.held_until, LONGEST_HOLD_MS));
        AccountView {
            player: self.player.clone(),
            name: self.name.clone(),
            sharing: self.sharing,
            ranks_round: finished.is_some_and(is_ranked),
            waiting: self.outbox.iter().map(|entry| entry.id.clone()).collect(),
            next: self.outbox.first().map(|entry| (self.submission(entry), ticket(entry))),
            wait_ms: wait_ms.unwrap_or(0),
        }
    }

    fn submission(&self, entry: &Entry) -> Submission {
        let setup = entry.round.setup();
        Submission {
            round: entry.id.clone(),
            player: self.player.clone(),
            name: self.name.clone(),
            board: setup.board.id(),
            goal: setup.goal.id(),
            empty: setup.spec().empty,
            daily: daily_of(entry).map(Into::into),
            jumps: setup.board.jump_names(entry.round.history()),
            elapsed_ms: entry.finish.elapsed_ms,
            assisted: entry.table.assisted,
        }
    }

    /// The identity that was used first wins: it is the one that a backup is meant to bring back.
    fn merge(&mut self, other: Self) {
        if other
            .first_used_at
            .is_some_and(|theirs| self.first_used_at.is_none_or(|own| theirs < own))
        {
            (self.player, self.name) = (other.player, other.name);
            self.first_used_at = other.first_used_at;
        }
        self.apply(AccountChange::Share(self.sharing && other.sharing), None, 0);
        other.outbox.into_iter().for_each(|entry| self.enqueue(entry));
    }
}

impl Vault {
    pub(super) fn accounts(&mut self) -> Vec<Account> {
        self.read("leaderboards").unwrap_or_default()
    }

    pub fn account(&mut self, address: &str) -> Option<Account> {
        self.accounts().into_iter().find(|account| account.address == address)
    }

    pub fn set_account(&mut self, account: Account) {
        let mut accounts = self.accounts();
        accounts.retain(|known| known.address != account.address);
        accounts.push(account);
        self.write("leaderboards", &accounts);
    }

    pub(super) fn merge_account(&mut self, other: Account) {
        let mut account = self.account(&other.address).unwrap_or_else(|| other.clone());
        account.merge(other);
        self.set_account(account);
    }
}
