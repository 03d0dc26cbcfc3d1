//! Keeps a copy of the player's progress on a site's server. `docs/formats.md` describes it.
//!
//! A device and the server exchange the items of collections, and both take them in with
//! [`Item::merge`](super::collection::Item::merge). So the order of exchanges does not matter, and
//! nor does a repeat. The page only carries the calls that `link` asks for.

mod bounds;
mod command;
mod exchange;
mod holdings;
mod ledger;
mod link;
mod record;
mod rounds;
mod sent;
mod wire;

pub use command::{SyncCall, SyncCommand, SyncProblem, SyncReply, SyncStatus, SyncView};
pub use ledger::Ledger;
pub use record::{RESULTS, ROUNDS, Record, TALLIES, Trimmed, trim};
pub use wire::{Answer, MAX_UPLOAD_BYTES, PAGE_BYTES, PAGE_ITEMS, Upload, UploadError};

pub use super::trim::TRIMMED_AT;
