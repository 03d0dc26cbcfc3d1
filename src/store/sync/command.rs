//! What a page tells the engine about syncing, and what it hears back.

use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum SyncCommand {
    Look,
    TurnOn,
    /// Joins the copy that this link, or its key, belongs to.
    Join(String),
    /// The cookie has brought back this key. It counts only on a device that knows of no choice.
    Restore(String),
    Replace,
    Stop,
    Delete,
    /// Asks for the next call, if one is due.
    Next,
    /// The same, but it asks for news now, and ends a wait that the server did not ask for.
    Refresh,
    Answered(SyncReply),
}

/// `POST api/v1/sync/ROUTE`, with the key as `Peg-Sync`.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SyncCall {
    pub route: &'static str,
    pub key: String,
    pub body: String,
    /// Comes back with the reply.
    pub ticket: String,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SyncReply {
    pub ticket: String,
    /// Empty if no answer came.
    pub body: String,
    pub retry_after_ms: u64,
    /// The id of the round on the main board.
    pub board: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum SyncProblem {
    Unreachable,
    Busy,
    /// The owner has turned sync off.
    Disabled,
    Outdated,
    /// The server no longer knows this device's key.
    Gone,
    /// The text to join by holds no key.
    BrokenLink,
    /// The server does not know the key to join by.
    UnknownLink,
    CopyFull,
    ServerFull,
    DeviceFull,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum SyncStatus {
    /// This device knows of no choice, so the cookie may bring one back.
    Undecided,
    Off,
    Joining,
    On,
    Replacing,
    Deleting,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SyncView {
    pub status: SyncStatus,
    pub key: Option<String>,
    /// When this device and the server last had all of each other's progress.
    pub synced_at: Option<u64>,
    /// It lasts until a call succeeds.
    pub problem: Option<SyncProblem>,
    /// Why turning on or joining has just failed, which is not tried again.
    pub failure: Option<SyncProblem>,
    pub call: Option<SyncCall>,
    /// When to ask for the next call, unless something changes before.
    pub wait_ms: Option<u64>,
    /// The reply has changed what is stored.
    pub has_news: bool,
    /// The main board must open its round again.
    pub reopens: bool,
}
