//! Everything that is kept between visits. `docs/saves.md` describes the formats.

mod account;
mod backup;
mod entry;
mod records;
mod saved_round;
mod scores;
mod settings;
mod tally;
mod vault;

pub(crate) use account::Account;
pub use account::{AccountChange, AccountView, Submission};
pub use backup::{BackupError, Imported, MAX_BACKUP_BYTES};
pub use entry::{Entry, Table};
pub use records::{Records, Solved};
pub(crate) use saved_round::SavedRound;
pub use saved_round::Slot;
pub use scores::{ScoreRow, Scores, Standing};
pub use settings::Settings;
pub(crate) use vault::{Document, Vault};
pub use vault::{MemoryStorage, NotSaved, Notice, Storage};
