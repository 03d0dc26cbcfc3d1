//! What a page and an account tell each other about a shared leaderboard.

use super::Entry;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// `best`: it is the player's best, and so the round that holds this rank.
    Ranked {
        rank: u32,
        players: u32,
        best: bool,
        name: String,
    },
    Refused,
    NotShared,
    Deleted,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum AccountChange {
    None,
    /// The server accepted or refused the finish with this ticket.
    Settled(String, Outcome),
    /// Sending failed, with this many milliseconds of `Retry-After`, or 0.
    Failed(u64),
    Reconnected,
    Rename(String),
    Share(bool),
    /// The notice that results are sent is on show, with its way to opt out.
    Announced,
    /// The player has asked to send the result with this id, which was held back.
    Send(String),
    /// The server has deleted the player's name and scores.
    Deleted,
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

impl Submission {
    pub(super) fn new(entry: &Entry, player: &str, name: &str) -> Option<Self> {
        let round = entry.best.round()?;
        let setup = round.setup();
        Some(Self {
            round: entry.id.clone(),
            player: player.into(),
            name: name.into(),
            board: setup.board.id(),
            goal: setup.goal.id(),
            empty: setup.spec().empty,
            daily: entry.daily().map(Into::into),
            jumps: setup.board.jump_names(round.history()),
            elapsed_ms: entry.best.finish.elapsed_ms,
            assisted: entry.table.assisted,
        })
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct AccountView {
    pub player: String,
    pub former: Vec<String>,
    pub name: String,
    /// The account will outlive the page.
    pub remembered: bool,
    pub outcomes: Vec<(String, Outcome)>,
    pub sharing: bool,
    /// The player is still to be told, or reminded, that results are sent.
    pub needs_notice: bool,
    /// The ids of the results that are on their way.
    pub waiting: Vec<String>,
    /// Those that are sent only on a press, since the player had no chance to opt out for good.
    pub held_back: Vec<String>,
    /// What to send next, with the ticket that settles it.
    pub next: Option<(Submission, String)>,
    pub wait_ms: u64,
}
