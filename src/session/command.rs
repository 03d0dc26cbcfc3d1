use crate::notation::TextError;
use crate::rules::{RuleError, SetupSpec};
use crate::store::{BackupError, Slot};
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct NewRound {
    /// Without a goal, the current one stays.
    pub setup: SetupSpec,
    /// Without one, the current slot stays.
    pub slot: Option<Slot>,
    /// What a win marks as solved, such as `puzzle:cross`.
    pub tag: Option<String>,
    /// Jumps that are already made. They make the round assisted.
    pub jumps: Option<Vec<String>>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// Only finishes what a [`Command::Tap`] left undone.
    Look,
    /// Resumes the slot's saved round, unless the setup names another start.
    Open(NewRound),
    Load(NewRound),
    Restart,
    SetGoal(String),
    /// Selects or releases a peg, or jumps the selected peg. A round that this ends is saved at
    /// once, but recorded by the next command, so that the jump can be shown first.
    Tap(String),
    Select(Option<String>),
    /// Jumps as text. All are played or none, and the round becomes assisted.
    Play(String),
    Undo,
    Redo,
    /// Undoes or redoes until this many jumps stand.
    Seek(usize),
    Assist,
    Visible(bool),
}

/// Why a command or request changed nothing.
#[derive(Debug, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Failure {
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Backup(#[from] BackupError),
}
