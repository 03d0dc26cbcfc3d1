use super::accounts::merge_account;
use super::boards::{BOARDS, KeptBoard, MOST_STORED, merge_boards};
use super::documents::{ACCOUNTS, VERSION, pack};
use super::findings::{FINDINGS, Finding, add_finding};
use super::records::RECORDS;
use super::training::{TRAINING, Training};
use super::{
    Account, Document, MAX_SAVED_ROUNDS, Records, Save, SavedRound, Settings, Slot, Store,
};
use crate::json::{self, Json};
use serde::Serialize;

const FORMAT: &str = "peg-solitaire-backup";
pub const MAX_BACKUP_BYTES: usize = 4_000_000;
/// Merging compares item with item, so far longer lists than play can make would stall the page.
const MAX_RECORDS: usize = 10_000;
const MAX_LEADERBOARDS: usize = 100;

/// Why a file was not imported. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum BackupError {
    #[error("the file is larger than {megabytes} MB")]
    BackupTooLarge { megabytes: usize },
    #[error("the file is empty")]
    BackupEmpty,
    #[error("the file is not JSON (line {line})")]
    BackupNotJson { line: usize },
    #[error("the file is cut off")]
    BackupCutOff,
    #[error("the file is not a backup of this game")]
    NotABackup,
    #[error("the backup comes from a newer release")]
    BackupTooNew,
    #[error("the backup's \"{part}\" is missing or damaged")]
    BackupDamaged { part: &'static str },
    #[error("the backup's \"{part}\" lists more than {limit} items")]
    BackupTooLong { part: &'static str, limit: usize },
    #[error("there is no room to store the backup")]
    BackupNotStored,
}

impl BackupError {
    pub(crate) fn check_size(bytes: u64) -> Result<(), Self> {
        let too_large = Self::BackupTooLarge { megabytes: MAX_BACKUP_BYTES / 1_000_000 };
        if bytes > MAX_BACKUP_BYTES as u64 { Err(too_large) } else { Ok(()) }
    }
}

/// What an import brought in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    pub new_rounds: u32,
    /// Rounds in progress that now wait beside this device's own.
    pub unfinished: usize,
    /// Entries too old to be listed, which count in the totals alone.
    pub unlisted: usize,
    /// Items that were left out because they could not be read.
    pub damaged: usize,
}

#[derive(Serialize)]
struct Backup {
    format: &'static str,
    version: u32,
    rounds: Vec<SavedRound>,
    records: Records,
    settings: Settings,
    leaderboards: Vec<Account>,
    training: Training,
    findings: Vec<Finding>,
    boards: Vec<KeptBoard>,
}

impl Backup {
    fn read(text: &str, damaged: &mut usize) -> Result<Self, BackupError> {
        BackupError::check_size(text.len() as u64)?;
        let text = text.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            return Err(BackupError::BackupEmpty);
        }
        let json = Json::parse(text).map_err(|error| match error.is_cut_off() {
            true => BackupError::BackupCutOff,
            false => BackupError::BackupNotJson { line: error.line() },
        })?;
        match (json.field::<String>("format").as_deref(), json.field("version")) {
            (Some(FORMAT), Some(VERSION)) => {}
            (Some(FORMAT), Some(version)) if version > VERSION => {
                return Err(BackupError::BackupTooNew);
            }
            _ => return Err(BackupError::NotABackup),
        }
        let backup = Self {
            format: FORMAT,
            version: VERSION,
            rounds: part(&json, "rounds", damaged)?,
            records: part(&json, "records", damaged)?,
            settings: part(&json, "settings", damaged)?,
            leaderboards: part(&json, "leaderboards", damaged)?,
            training: added_part(&json, TRAINING, damaged)?,
            findings: added_part(&json, FINDINGS, damaged)?,
            boards: added_part(&json, BOARDS, damaged)?,
        };
        let lengths = [
            ("rounds", backup.rounds.len(), MAX_SAVED_ROUNDS),
            ("records", backup.records.extent(), MAX_RECORDS),
            ("leaderboards", backup.leaderboards.len(), MAX_LEADERBOARDS),
            (TRAINING, backup.training.extent(), MAX_RECORDS),
            (FINDINGS, backup.findings.len(), MAX_RECORDS),
            (BOARDS, backup.boards.len(), MOST_STORED),
        ];
        match lengths.into_iter().find(|(_, length, limit)| length > limit) {
            Some((part, _, limit)) => Err(BackupError::BackupTooLong { part, limit }),
            None => Ok(backup),
        }
    }
}

fn part<T: Document>(
    backup: &Json,
    part: &'static str,
    damaged: &mut usize,
) -> Result<T, BackupError> {
    backup.get(part).and_then(|it| T::read(it, damaged)).ok_or(BackupError::BackupDamaged { part })
}

/// A part that release 1.0.0 did not write.
fn added_part<T: Document + Default>(
    backup: &Json,
    name: &'static str,
    damaged: &mut usize,
) -> Result<T, BackupError> {
    backup.get(name).map_or_else(|| Ok(T::default()), |_| part(backup, name, damaged))
}

/// The documents that an import has written, and what each held before.
type Written = Vec<(String, Option<String>)>;

impl Store {
    pub(super) fn export(&mut self) -> String {
        let mut rounds: Vec<_> = self.saves().into_iter().map(|save| save.saved).collect();
        rounds.truncate(MAX_SAVED_ROUNDS);
        let backup = Backup {
            format: FORMAT,
            version: VERSION,
            rounds,
            records: self.records(),
            settings: self.settings(),
            leaderboards: self.accounts(),
            training: self.training(),
            findings: self.findings(),
            boards: self.boards(),
        };
        json::write(&backup)
    }

    /// Merges a backup in, all or nothing. What this device has is never lost or doubled.
    pub(super) fn import(&mut self, text: &str) -> Result<Imported, BackupError> {
        let mut damaged = 0;
        let backup = Backup::read(text, &mut damaged)?;
        let mut written = Written::new();
        if let Some(imported) = self.merge(backup, &mut written) {
            self.forget_waiting_records();
            return Ok(Imported { damaged, ..imported });
        }
        for (name, before) in written.into_iter().rev() {
            match before {
                Some(text) => drop(self.write_text(&name, &text, true)),
                None => self.remove(&name),
            }
        }
        self.notice = None;
        Err(BackupError::BackupNotStored)
    }

    fn merge(&mut self, backup: Backup, written: &mut Written) -> Option<Imported> {
        let unfinished = self.merge_rounds(backup.rounds, written)?;
        let mut accounts = self.accounts();
        backup.leaderboards.into_iter().for_each(|it| merge_account(&mut accounts, it));
        self.put(ACCOUNTS, &pack(&accounts), written)?;
        if self.settings().is_untouched() {
            self.put("settings", &pack(&backup.settings), written)?;
        }
        if backup.training.extent() > 0 {
            let mut training = self.training();
            training.merge(backup.training);
            self.put(TRAINING, &pack(&training), written)?;
        }
        if !backup.findings.is_empty() {
            let mut findings = self.findings();
            backup.findings.into_iter().for_each(|it| add_finding(&mut findings, it));
            self.put(FINDINGS, &pack(&findings), written)?;
        }
        if !backup.boards.is_empty() {
            let mut boards = self.boards();
            merge_boards(&mut boards, backup.boards);
            self.put(BOARDS, &pack(&boards), written)?;
        }
        let mut records = self.records();
        let ids: Vec<_> = backup.records.entries.iter().map(|entry| entry.id.clone()).collect();
        records.spared = self.saved_results();
        let new_rounds = records.merge(backup.records);
        self.put(RECORDS, &pack(&records), written)?;
        let unlisted = ids.iter().filter(|id| records.entry(id).is_none()).count();
        Some(Imported { new_rounds, unfinished, unlisted, damaged: 0 })
    }

    /// Returns how many rounds in progress came in, apart from one that takes the main board.
    fn merge_rounds(&mut self, rounds: Vec<SavedRound>, written: &mut Written) -> Option<usize> {
        let own = self.saves();
        let on_main = || own.iter().filter(|it| it.saved.slot == Slot::Main).map(|it| &it.round);
        let is_busy = on_main().any(|round| round.is_in_progress());
        let is_untouched = on_main().all(|round| round.line().is_empty());
        let (mut unfinished, mut for_board, mut count) = (0, None, own.len());
        for mut saved in rounds {
            let round = saved.round()?;
            let holds_it = |it: &Save| {
                (it.saved.slot, &it.saved.tag) == (saved.slot, &saved.tag)
                    && it.round.setup() == round.setup()
                    && it.round.line().starts_with(round.line())
            };
            let takes_board = saved.slot == Slot::Main
                && for_board.is_none()
                && (is_untouched || (!is_busy && round.is_in_progress()));
            // Nothing here makes way for a round that is over.
            if own.iter().any(holds_it) || (count >= MAX_SAVED_ROUNDS && !round.is_in_progress()) {
                continue;
            }
            if own.iter().any(|it| it.saved.id == saved.id)
                && !(saved.recorded && saved.results.is_empty())
            {
                saved.id = self.host().new_id();
            }
            if takes_board {
                (saved.saved_at, for_board) = (self.host().date_ms() + 1, Some(saved.id.clone()));
            } else {
                // It goes behind this device's own, which stay on their boards.
                saved.saved_at = 0;
                unfinished += usize::from(round.is_in_progress());
            }
            let name = self.name_for(&saved);
            self.put(&name, &pack(&saved), written)?;
            count += 1;
        }
        for_board.inspect(|id| self.claim_for_tab(id));
        Some(unfinished)
    }

    fn put(&mut self, name: &str, text: &str, written: &mut Written) -> Option<()> {
        let before = self.text(name);
        self.write_text(name, text, false).then(|| written.push((name.into(), before)))
    }
}
