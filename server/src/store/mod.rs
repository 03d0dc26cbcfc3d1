//! Storage. No other module knows that it is SQLite.

mod backup;
mod health;
mod players;
mod ranking;
mod read;
mod schema;
mod sql;
mod sync;
mod wal;
mod write;
mod writer;

pub use read::{Page, PageQuery, Ranked, Replay, Score};
pub use sync::IDLE_DAYS;
pub use write::{Outcome, Receipt, Standing};

use crate::{Name, PlayerKey, Refusal, Submission};
use anyhow::{Context, Result, ensure};
use health::WriteTrial;
use ranking::Ranking;
use rusqlite::Connection;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Mutex;
use tokio::sync::mpsc::{Receiver, Sender, channel};
use writer::Writer;

const READERS: usize = 4;
const HEALTH_WAIT: Duration = Duration::from_secs(3);

/// An outer `Err` is a failure of the storage; an inner one is the answer to the request.
pub struct Store {
    // The readers close first, so that the writer can fold the log into the database file.
    idle_readers: Mutex<Receiver<Connection>>,
    return_reader: Sender<Connection>,
    writer: Writer,
    write_trial: Arc<Mutex<WriteTrial>>,
    copies: sync::Copies,
    path: PathBuf,
}

impl Store {
    /// Creates the database if it is missing. One from an older release is backed up and upgraded.
    pub fn create_or_upgrade(path: &Path) -> Result<Arc<Self>> {
        schema::create_or_upgrade(path).with_context(|| unusable(path))?;
        Self::open(path)
    }

    /// Opens a database of this release's schema. Any other is refused untouched.
    pub fn open(path: &Path) -> Result<Arc<Self>> {
        let open = || {
            let writer = Writer::start(schema::open_writer(path)?)?;
            let (return_reader, idle_readers) = channel(READERS);
            for _ in 0..READERS {
                return_reader.try_reserve()?.send(schema::open_reader(path)?);
            }
            anyhow::Ok(Self {
                idle_readers: Mutex::new(idle_readers),
                return_reader,
                writer,
                write_trial: Arc::default(),
                copies: sync::Copies::default(),
                path: path.to_owned(),
            })
        };
        open().map(Arc::new).with_context(|| unusable(path))
    }

    pub async fn submit(&self, submission: Submission) -> Result<Result<Receipt, Refusal>> {
        let change = move |db: &Connection| {
            Ranking::prune(db, submission.received)?;
            write::submit(db, &submission)
        };
        self.writer.commit(change).await
    }

    pub async fn rename(&self, player: PlayerKey, name: Name) -> Result<Result<(), Refusal>> {
        self.writer.commit(move |db| players::rename(db, &player, &name)).await
    }

    /// Deletes a player with all their rounds, and returns how many those were.
    pub async fn delete_player(&self, player: PlayerKey) -> Result<usize> {
        self.writer.commit(move |db| write::delete_player(db, &player)).await
    }

    /// Returns whether there was such a score.
    pub async fn remove_score(&self, id: i64) -> Result<bool> {
        self.writer.commit(move |db| write::remove_round(db, id)).await
    }

    /// Removes the name of the player behind a score. Returns whether there was such a score.
    pub async fn remove_name(&self, id: i64) -> Result<bool> {
        self.writer.commit(move |db| players::remove_name(db, id)).await
    }

    pub async fn page(&self, query: PageQuery) -> Result<Page> {
        self.snapshot(move |db| read::page(db, &query)).await
    }

    pub async fn replay(&self, id: i64) -> Result<Option<Replay>> {
        self.snapshot(move |db| read::replay(db, id)).await
    }

    /// The newest scores of players whose name contains `name`, each after its game. It also
    /// reads an older schema.
    pub fn newest(path: &Path, name: &str, limit: u32) -> Result<Vec<(String, Score)>> {
        let mut db = schema::open_as_it_is(path).with_context(|| unusable(path))?;
        read::newest(&*db.transaction()?, name, limit)
    }

    /// Writes a consistent copy to a new file, while others go on writing. It upgrades nothing,
    /// so that the copy is a way back to the program that wrote the database.
    pub fn backup(path: &Path, to: &Path) -> Result<()> {
        backup::write(&schema::open_as_it_is(path)?, to)
    }

    /// Succeeds if a ranking can be read and a score stored, both in good time.
    pub async fn check_health(self: &Arc<Self>) -> Result<()> {
        let check = async {
            // SQLite goes on writing to a deleted file, and the next start finds nothing.
            ensure!(tokio::fs::try_exists(&self.path).await?, "the database file is gone");
            self.snapshot(health::try_reading).await?;
            let (store, mut trial) = (self.clone(), self.write_trial.clone().lock_owned().await);
            // In a task, so that trials stay one at a time even if the askers hang up.
            tokio::spawn(async move { trial.renew(&store.writer).await }).await?
        };
        tokio::time::timeout(HEALTH_WAIT, check).await.context("the database does not answer")?
    }

    /// Reads within one transaction, so that a page's rows, count and ranks agree.
    async fn snapshot<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.with_reader(|db| read(&*db.unchecked_transaction()?)).await
    }

    async fn with_reader<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let db = self.idle_readers.lock().await.recv().await.context("the store has closed")?;
        let return_reader = self.return_reader.clone();
        // The task hands the connection back itself, as this future may be dropped meanwhile.
        let task = tokio::task::spawn_blocking(move || {
            let result = read(&db);
            let _ = return_reader.try_send(db);
            result
        });
        task.await?
    }
}

fn unusable(path: &Path) -> String {
    format!("cannot use the database {}", path.display())
}
