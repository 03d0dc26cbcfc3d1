//! Everything that is kept between visits. `docs/saves.md` describes the formats.
//!
//! `storage`, `page`, `documents`, `collection`, `transaction` and `upkeep` know how data is kept.
//! The other modules know what it means.

mod account;
mod arrivals;
mod backup;
mod backup_file;
mod backup_text;
mod begun;
mod boards;
mod collection;
mod contents;
mod documents;
mod drills;
mod entry;
mod findings;
mod help;
mod host;
mod learning;
mod migration;
mod outbox;
mod page;
mod progress;
mod record;
mod request;
mod results;
mod rounds;
mod safekeeping;
mod saved_round;
mod scores;
mod settings;
mod sharing;
mod storage;
mod tally;
mod training;
mod transaction;
mod trim;
mod upkeep;

pub use crate::game::Slot;
pub use backup::{Export, Imported};
pub use backup_file::{BackupError, MAX_BACKUP_BYTES};
pub use begun::BegunTask;
pub use boards::{KeptBoard, Shelf};
pub use documents::{Notice, Store};
pub use entry::ScoreTable;
pub(crate) use entry::{Entry, Game};
pub use findings::{Finding, Studies};
pub(crate) use help::start_subject;
pub use host::Host;
pub(crate) use host::short_id;
pub use outbox::OUTBOX_SIZE;
pub use page::Page;
pub use progress::{Progress, Solved};
pub use request::{Request, Response};
use results::Results;
pub use results::{FirstPerfect, Standing};
pub use rounds::{IDLE_SAVES_KEPT, UnfinishedRound};
pub use safekeeping::{Circumstances, KeepingOffer};
pub(crate) use saved_round::{Earned, Save, SavedRound};
pub use scores::{HistoryQuery, ScoreRow, Scores};
pub use settings::Settings;
pub use sharing::{AccountChange, AccountView, Outcome, Submission};
pub use storage::{Document, NotSaved, Storage, Stored};
use tally::Tally;
pub use training::{Rating, Try, TryResult};
pub use trim::RESULTS_KEPT;
