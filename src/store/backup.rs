use super::vault::{Heading, VERSION};
use super::{Account, Document, Records, SavedRound, Settings, Slot, Vault};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "peg-solitaire-backup";
pub const MAX_BACKUP_BYTES: usize = 4_000_000;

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
    #[error("the backup is damaged near line {line}")]
    BackupDamaged { line: usize },
    #[error("the backup's round in progress does not replay")]
    BackupRoundIllegal,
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
    /// The file's round in progress was left out, since this device has another.
    pub kept_own_round: bool,
}

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u32,
    rounds: Vec<SavedRound>,
    records: Records,
    settings: Settings,
    leaderboards: Vec<Account>,
}

impl Backup {
    fn read(text: &str) -> Result<Self, BackupError> {
        BackupError::check_size(text.len() as u64)?;
        let text = text.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            return Err(BackupError::BackupEmpty);
        }
        let heading: Heading = serde_json::from_str(text).map_err(|error| match error {
            _ if error.is_eof() => BackupError::BackupCutOff,
            _ if error.is_syntax() => BackupError::BackupNotJson { line: error.line() },
            _ => BackupError::NotABackup,
        })?;
        match (heading.format.as_deref(), heading.version) {
            (Some(FORMAT), Some(VERSION)) => {}
            (Some(FORMAT), Some(version)) if version > VERSION => {
                return Err(BackupError::BackupTooNew);
            }
            _ => return Err(BackupError::NotABackup),
        }
        let backup: Self = serde_json::from_str(text)
            .map_err(|error| BackupError::BackupDamaged { line: error.line() })?;
        let sound = backup.rounds.iter().all(SavedRound::is_sound);
        sound.then_some(backup).ok_or(BackupError::BackupRoundIllegal)
    }
}

impl Vault {
    pub fn export(&mut self) -> String {
        let backup = Backup {
            format: FORMAT.into(),
            version: VERSION,
            rounds: Slot::ALL.iter().filter_map(|slot| self.read(slot.document())).collect(),
            records: self.records(),
            settings: self.settings(),
            leaderboards: self.accounts(),
        };
        serde_json::to_string(&backup).unwrap_or_default()
    }

    /// Merges a backup in. What this device has already is never lost or doubled.
    pub fn import(
        &mut self,
        text: &str,
        new_id: impl Fn() -> String,
    ) -> Result<Imported, BackupError> {
        let backup = Backup::read(text)?;
        let mut records = self.records();
        let new_rounds = records.merge(backup.records);
        self.set_records(&records);
        if self.settings().is_untouched() {
            self.set_settings(&backup.settings);
        }
        backup.leaderboards.into_iter().for_each(|account| self.merge_account(account));
        let mut kept_own_round = false;
        for mut saved in backup.rounds {
            match self.read::<SavedRound>(saved.slot.document()) {
                Some(own) if !own.jumps.is_empty() => {
                    kept_own_round |= !saved.jumps.is_empty() && own.jumps != saved.jumps;
                }
                _ => {
                    if !saved.recorded {
                        // The other device may finish it too, which makes two rounds.
                        saved.id = new_id();
                    }
                    self.write(saved.slot.document(), &saved);
                }
            }
        }
        Ok(Imported { new_rounds, kept_own_round })
    }
}
