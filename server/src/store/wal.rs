//! When the write-ahead log is moved into the database file, and emptied.
//!
//! Until then, both files still hold any name or cipher key that a commit has replaced.

use super::schema::LOCK_WAIT;
use super::sql::Sql;
use anyhow::Result;
use rusqlite::Connection;
use rusqlite::hooks::Action;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// For a server that is never idle.
const EMPTY_EVERY: Duration = Duration::from_secs(30);
/// Enough for a request to finish its read. Waiting out a backup would hold up the next score.
const READER_WAIT: Duration = Duration::from_millis(250);

pub(super) struct Wal {
    player_changed: Arc<AtomicBool>,
    last_tried: Instant,
    is_failing: bool,
}

impl Wal {
    pub fn watch(db: &mut Connection) -> Result<Self> {
        let player_changed = Arc::new(AtomicBool::new(false));
        let changed = player_changed.clone();
        db.update_hook(Some(move |action, _: &str, table: &str, _| {
            let erases =
                action == Action::SQLITE_UPDATE && matches!(table, "players" | "sync_keys");
            changed.fetch_or(erases, Relaxed);
        }))?;
        Ok(Self { player_changed, last_tried: Instant::now(), is_failing: false })
    }

    pub fn after_commit(&mut self, db: &Connection) {
        if self.player_changed.swap(false, Relaxed) || self.last_tried.elapsed() >= EMPTY_EVERY {
            self.try_to_empty(db, READER_WAIT);
        }
    }

    /// Also needed after no write of our own: the owner's commands and a crash leave a log too.
    pub fn when_idle(&mut self, db: &Connection) {
        self.try_to_empty(db, Duration::ZERO);
    }

    fn try_to_empty(&mut self, db: &Connection, reader_wait: Duration) {
        let result = checkpoint(db, reader_wait);
        if !self.is_failing
            && let Err(error) = &result
        {
            tracing::error!(error = format!("{error:#}"), "checkpoint failed");
        }
        (self.is_failing, self.last_tried) = (result.is_err(), Instant::now());
    }
}

fn checkpoint(db: &Connection, reader_wait: Duration) -> Result<()> {
    let (_, pages, _): (i64, i64, i64) = db.one("PRAGMA wal_checkpoint(PASSIVE)", [])?;
    if pages > 0 {
        db.busy_timeout(reader_wait)?;
        let emptied = db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        db.busy_timeout(LOCK_WAIT)?;
        emptied?;
    }
    Ok(())
}
