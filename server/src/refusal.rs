//! Every reason to turn a request down.

use crate::MAX_BODY_BYTES;
use crate::pace::MAX_ELAPSED_DAYS;
use crate::player::MAX_NAME_CHARS;
use peg_solitaire::rules::RuleError;
use peg_solitaire::store::sync::{MAX_UPLOAD_BYTES, UploadError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0}")]
    BadRequest(String),
    #[error("the body is larger than {MAX_BODY_BYTES} bytes")]
    TooLarge,
    #[error("the body did not arrive in time")]
    Timeout,
    #[error(
        "a name needs 1 to {MAX_NAME_CHARS} characters, a visible one among them, \
         and no control characters"
    )]
    BadName,
    #[error("{0}")]
    BadSetup(RuleError),
    #[error("{0}")]
    BadDaily(String),
    #[error("that daily puzzle's date has not begun anywhere yet")]
    FutureDaily,
    #[error("{0}")]
    IllegalJump(RuleError),
    #[error("the round is unfinished: a jump is left")]
    Unfinished,
    #[error("impossible time: elapsedMs must lie between {least_ms} and {MAX_ELAPSED_DAYS} days")]
    ImpossibleTime { least_ms: u64 },
    #[error("that round was already submitted from another starting position or as another puzzle")]
    RoundConflict,
    #[error("that round was removed from the leaderboard")]
    RoundRemoved,
    #[error("the site's owner removed this player's name")]
    NameRemoved,
    #[error("send the player's secret as \"Peg-Player: UUID\" or \"Authorization: Bearer UUID\"")]
    Unauthorized,
    #[error("there is no such score or route")]
    NotFound,
    #[error("this route does not take that method")]
    MethodNotAllowed,
    #[error("too many requests; try again in {retry_after_s} s")]
    RateLimited { retry_after_s: u64 },
    #[error("the leaderboard cannot serve just now; try again shortly")]
    Unavailable,
    #[error("send the sync key, a UUID, as \"Peg-Sync: KEY\"")]
    NoSyncKey,
    #[error("this server does not keep players' progress")]
    SyncOff,
    #[error("no copy has this key: it was replaced, or the copy was deleted or has expired")]
    SyncGone,
    #[error("the server has no room for another copy of progress")]
    SyncFull,
    #[error("{0}")]
    SyncOutdated(String),
    #[error("the body is larger than {MAX_UPLOAD_BYTES} bytes")]
    UploadTooLarge,
}

impl From<UploadError> for Refusal {
    fn from(error: UploadError) -> Self {
        match error {
            UploadError::OtherVersion => Self::SyncOutdated(error.to_string()),
            UploadError::Unreadable | UploadError::TooLong => Self::BadRequest(error.to_string()),
        }
    }
}

impl Refusal {
    /// The HTTP status, and the code that the game translates. Codes never change.
    pub fn status_and_code(&self) -> (u16, &'static str) {
        match self {
            Self::BadRequest(_) => (400, "badRequest"),
            Self::Unauthorized | Self::NoSyncKey => (401, "unauthorized"),
            Self::NameRemoved => (403, "nameRemoved"),
            Self::NotFound => (404, "notFound"),
            Self::MethodNotAllowed => (405, "methodNotAllowed"),
            Self::Timeout => (408, "timeout"),
            Self::RoundConflict => (409, "roundConflict"),
            Self::RoundRemoved => (410, "roundRemoved"),
            Self::TooLarge | Self::UploadTooLarge => (413, "tooLarge"),
            Self::BadName => (422, "badName"),
            Self::BadSetup(_) => (422, "badSetup"),
            Self::BadDaily(_) => (422, "badDaily"),
            Self::FutureDaily => (422, "futureDaily"),
            Self::IllegalJump(_) => (422, "illegalJump"),
            Self::Unfinished => (422, "unfinished"),
            Self::ImpossibleTime { .. } => (422, "impossibleTime"),
            Self::RateLimited { .. } => (429, "rateLimited"),
            Self::Unavailable => (503, "unavailable"),
            Self::SyncOff => (403, "syncOff"),
            Self::SyncOutdated(_) => (409, "syncOutdated"),
            Self::SyncGone => (410, "syncGone"),
            Self::SyncFull => (507, "syncFull"),
        }
    }
}
