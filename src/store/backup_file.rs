//! The backup as a file: its limits, and what can be wrong with one.

use super::collection::Item;
use super::contents::Contents;
use super::outbox::Queued;
use super::storage::{VERSION, from_json, read_items};
use super::{Entry, SavedRound};
use serde::Serialize;
use serde_json::value::RawValue;
use std::collections::HashMap;

pub(super) const FORMAT: &str = "peg-solitaire-backup";
/// Three times what a browser stores, which leaves room for an editor's indentation.
pub const MAX_BACKUP_BYTES: usize = 16_000_000;
/// More than storage holds of anything.
const MAX_ITEMS: usize = 20_000;
const MAX_LEADERBOARDS: usize = 100;

/// Why a file or a pasted text was not imported. Nothing has changed.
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
    #[error("nothing was pasted")]
    PasteEmpty,
    #[error("a part of the text is missing")]
    PasteCutOff,
    #[error("the text has been changed since it was copied")]
    PasteChanged,
    #[error("the text is not progress from this game")]
    PasteNotProgress,
}

impl BackupError {
    pub(super) fn check_size(bytes: u64) -> Result<(), Self> {
        let too_large = Self::BackupTooLarge { megabytes: MAX_BACKUP_BYTES / 1_000_000 };
        if bytes > MAX_BACKUP_BYTES as u64 { Err(too_large) } else { Ok(()) }
    }
}

pub(super) fn write(contents: Contents) -> String {
    #[derive(Serialize)]
    struct File {
        format: &'static str,
        version: u32,
        #[serde(flatten)]
        contents: Contents,
    }
    let file = File { format: FORMAT, version: VERSION, contents };
    serde_json::to_string(&file).expect("stored types are plain data")
}

/// A JSON object whose parts are read one by one, so that a fault can be named.
pub(super) struct Parts<'a> {
    parts: HashMap<String, &'a RawValue>,
    /// How many items of its lists were left out so far.
    pub damaged: usize,
}

impl<'a> Parts<'a> {
    pub fn of(json: &'a str) -> Option<Self> {
        Some(Self { parts: serde_json::from_str(json).ok()?, damaged: 0 })
    }

    /// The parts of a backup, and the version of its format.
    pub fn of_file(text: &'a str) -> Result<(Self, u32), BackupError> {
        BackupError::check_size(text.len() as u64)?;
        let text = text.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            return Err(BackupError::BackupEmpty);
        }
        serde_json::from_str::<&RawValue>(text).map_err(|error| match error.is_eof() {
            true => BackupError::BackupCutOff,
            false => BackupError::BackupNotJson { line: error.line() },
        })?;
        let parts = Self::of(text).ok_or(BackupError::NotABackup)?;
        match (parts.value::<String>("format").as_deref(), parts.value("version")) {
            (Ok(FORMAT), Ok(version @ 1..=VERSION)) => Ok((parts, version)),
            (Ok(FORMAT), Ok(1..)) => Err(BackupError::BackupTooNew),
            _ => Err(BackupError::NotABackup),
        }
    }

    pub fn json(&self, part: &'static str) -> Result<&'a str, BackupError> {
        self.parts.get(part).map(|it| it.get()).ok_or(BackupError::BackupDamaged { part })
    }

    pub fn value<T: serde::de::DeserializeOwned>(
        &self,
        part: &'static str,
    ) -> Result<T, BackupError> {
        from_json(self.json(part)?).ok_or(BackupError::BackupDamaged { part })
    }

    pub fn list<T>(
        &mut self,
        part: &'static str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Vec<T>, BackupError> {
        read_list(self.json(part)?, part, &mut self.damaged, read)
    }

    fn items<T: Item>(&mut self) -> Result<Vec<T>, BackupError> {
        self.list(T::NAME, T::read)
    }

    /// Reads a backup in today's format. Every round in it is replayed.
    pub fn contents(&mut self) -> Result<Contents, BackupError> {
        let round = |json: &str| Some(from_json::<SavedRound>(json)?.replayed()?.saved);
        let queued = |json: &str| from_json(json).filter(|it: &Queued| it.entry.replays());
        Ok(Contents {
            rounds: self.list("rounds", round)?,
            results: self.list(Entry::NAME, |json| from_json(json).filter(Entry::replays))?,
            tallies: self.items()?,
            solved: self.items()?,
            help: self.items()?,
            exercises: self.items()?,
            tries: self.items()?,
            dealt: self.items()?,
            training_board: self.value("trainingBoard")?,
            findings: self.items()?,
            boards: self.items()?,
            settings: self.value("settings")?,
            opt_outs: self.list("optOuts", from_json)?,
            leaderboards: self.list("leaderboards", from_json)?,
            outbox: self.list("outbox", queued)?,
        })
    }
}

/// The sound items of a part that is a list. One that is too long is refused before it is read.
pub(super) fn read_list<T>(
    json: &str,
    part: &'static str,
    damaged: &mut usize,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Vec<T>, BackupError> {
    let limit =
        if matches!(part, "leaderboards" | "optOuts") { MAX_LEADERBOARDS } else { MAX_ITEMS };
    if from_json::<Vec<serde::de::IgnoredAny>>(json).is_some_and(|items| items.len() > limit) {
        return Err(BackupError::BackupTooLong { part, limit });
    }
    read_items(json, damaged, read).ok_or(BackupError::BackupDamaged { part })
}
