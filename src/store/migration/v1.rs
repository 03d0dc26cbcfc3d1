//! Reads the documents of version 1, in the shape of either release that wrote it.
//! A field with a default is one that the first release lacked.

use super::records::OldEntry;
use super::rounds::OldRound;
use crate::store::account::{ACCOUNTS, Account};
use crate::store::backup_file::{Parts, read_list};
use crate::store::collection::{Collection, Item};
use crate::store::contents::Contents;
use crate::store::drills::{RETRY_MS, Schedule, rest_days};
use crate::store::help::Help;
use crate::store::host::DAY_MS;
use crate::store::learning::Exercise;
use crate::store::outbox::{OUTBOX_SIZE, Queued};
use crate::store::storage::from_json;
use crate::store::training::{Dealt, RatedTry};
use crate::store::{BackupError, Entry, Finding, KeptBoard, Outcome, Settings, Store, Tally};
use serde::Deserialize;
use serde_json::value::RawValue;

/// Gathers old documents into today's contents.
pub(super) struct Reader<'a> {
    pub store: &'a Store,
    pub contents: Contents,
    /// The store's own, and those read so far.
    pub results: Collection<Entry>,
    pub tallies: Collection<Tally>,
    /// How many items were left out.
    pub damaged: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldAccount {
    address: String,
    player: String,
    #[serde(default)]
    former: Vec<String>,
    name: String,
    sharing: bool,
    first_used_at: Option<u64>,
    #[serde(default)]
    outcomes: Vec<(String, Outcome)>,
    outbox: Box<RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldSettings {
    /// Results since this moment waited for the address of the site's leaderboard.
    unqueued_since: Option<u64>,
}

#[derive(Deserialize)]
struct OldSchedule {
    #[serde(default)]
    shown: u8,
    #[serde(default)]
    solved: u8,
    #[serde(default)]
    due: u64,
}

impl<'a> Reader<'a> {
    pub fn new(store: &'a Store) -> Self {
        let (results, tallies) = ((*store.all()).clone(), (*store.all()).clone());
        Self { store, contents: Contents::default(), results, tallies, damaged: 0 }
    }

    pub fn finish(self) -> Contents {
        Contents { results: self.results.sorted(), tallies: self.tallies.sorted(), ..self.contents }
    }

    /// Reads a stored document or a part of a backup, which go by the same names.
    pub fn read(&mut self, part: &'static str, json: &str) -> Result<(), BackupError> {
        let damaged = BackupError::BackupDamaged { part };
        match part {
            "records" => self.read_records(&mut Parts::of(json).ok_or(damaged)?)?,
            "round" => self.add_round(OldRound::read(json).ok_or(damaged)?),
            "rounds" => {
                let rounds = read_list(json, part, &mut self.damaged, OldRound::read)?;
                rounds.into_iter().for_each(|round| self.add_round(round));
            }
            ACCOUNTS => {
                for account in read_list(json, part, &mut self.damaged, from_json)? {
                    self.add_account(account)?;
                }
            }
            "settings" => self.read_settings(json).ok_or(damaged)?,
            "training" => self.read_training(&mut Parts::of(json).ok_or(damaged)?)?,
            "findings" => {
                self.contents.findings.extend(read_list(json, part, &mut self.damaged, finding)?);
            }
            "boards" => {
                let boards = read_list(json, part, &mut self.damaged, board)?.into_iter().zip(0..);
                let in_order = boards.map(|(board, kept_at)| KeptBoard { kept_at, ..board });
                self.contents.boards.extend(in_order);
            }
            _ => {
                for line in read_list::<String>(json, part, &mut self.damaged, from_json)? {
                    self.add_line(part, line);
                }
            }
        }
        Ok(())
    }

    /// The remaining documents are lists of lines.
    fn add_line(&mut self, part: &str, line: String) {
        let at = self.store.host().date_ms();
        match (part, line.split_once(' ')) {
            ("exercises", Some((id, jumps))) => {
                self.contents.exercises.push(Exercise {
                    id: id.into(),
                    jumps: jumps.into(),
                    at,
                    hinted: false,
                });
            }
            ("unqueued", Some((address, id))) => {
                self.queue(Some(address), self.results.get(id).cloned());
            }
            ("reviewed", _) => self.contents.help.push(Help(line, at)),
            _ => self.damaged += 1,
        }
    }

    fn queue(&mut self, address: Option<&str>, entries: impl IntoIterator<Item = Entry>) {
        let entries = entries.into_iter().filter(Entry::is_shareable).take(OUTBOX_SIZE);
        let queued = |entry| Queued::new(address.map(Into::into), entry);
        self.contents.outbox.extend(entries.map(queued));
    }

    fn add_account(&mut self, old: OldAccount) -> Result<(), BackupError> {
        let OldAccount { address, player, former, name, sharing, first_used_at, outcomes, outbox } =
            old;
        let waiting = read_list(outbox.get(), "outbox", &mut self.damaged, OldEntry::read)?;
        self.queue(Some(&address), waiting.into_iter().map(|(entry, _)| entry));
        let new = Account::new(&address, player);
        let account = Account { former, name, sharing, first_used_at, outcomes, ..new };
        self.contents.leaderboards.push(account);
        Ok(())
    }

    fn read_settings(&mut self, json: &str) -> Option<()> {
        let settings: Settings = from_json(json)?;
        self.contents.settings = self.contents.settings.clone().merged(settings);
        if let Some(since) = from_json::<OldSettings>(json)?.unqueued_since {
            let accounts = &self.contents.leaderboards;
            let mut entries = self.results.sorted();
            entries.retain(|entry| {
                entry.best.finished_at >= since
                    && accounts.iter().all(|account| account.outcome(&entry.id).is_none())
                    && self.contents.outbox.iter().all(|queued| queued.entry.id != entry.id)
            });
            self.queue(None, entries);
        }
        Some(())
    }

    fn read_training(&mut self, parts: &mut Parts) -> Result<(), BackupError> {
        let (dealt, seen): (u32, Vec<u32>) =
            (parts.value("dealt")?, parts.list("seen", from_json)?);
        // The latest puzzle comes first, and has the highest turn.
        let turns = (0..=dealt.max(seen.len() as u32)).rev();
        self.contents.dealt.extend(seen.into_iter().zip(turns).map(|(it, turn)| Dealt(it, turn)));
        self.contents.tries.extend(parts.list("attempts", RatedTry::read)?);
        self.contents.training_board =
            self.contents.training_board.take().or(parts.value("board").ok());
        self.damaged += parts.damaged;
        Ok(())
    }
}

fn finding(json: &str) -> Option<Finding> {
    let OldSchedule { shown, solved, due } = from_json(json)?;
    // It stored when a rest ends, from which its beginning follows.
    let rest_ms = rest_days(solved).map_or(RETRY_MS, |days| days.unsigned_abs() * DAY_MS);
    let (rests_since, was_solved) = (due.saturating_sub(rest_ms), solved > 0);
    let schedule = Schedule { solved, tries: shown.max(solved).into(), rests_since, was_solved };
    Some(Finding { schedule, ..Finding::read(json)? })
}

fn board(json: &str) -> Option<KeptBoard> {
    from_json::<KeptBoard>(json)?.tidied().filter(|board| !board.name.is_empty())
}
