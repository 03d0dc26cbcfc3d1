//! The one thread that writes. Changes that wait together share a commit, and so one `fsync`.

use anyhow::{Context, Result, anyhow};
use rusqlite::{Connection, TransactionBehavior};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use tokio::sync::oneshot;

const MOST_WAITING: usize = 1024;
const MOST_PER_COMMIT: usize = 256;

/// Makes a change, and returns the step that acknowledges it once it is on disk.
type Job = Box<dyn FnOnce(&Connection) -> Result<Box<dyn FnOnce()>> + Send>;

pub(super) struct Writer {
    running: Option<(SyncSender<Job>, JoinHandle<()>)>,
}

impl Writer {
    pub fn start(db: Connection) -> Result<Self> {
        let (queue, jobs) = sync_channel(MOST_WAITING);
        let thread = thread::Builder::new().name("writer".into()).spawn(|| work(db, jobs))?;
        Ok(Self { running: Some((queue, thread)) })
    }

    /// Succeeds only when the change is durable.
    pub async fn commit<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (sender, receiver) = oneshot::channel();
        let job: Job = Box::new(|db| {
            let result = change(db)?;
            // The client may have gone, and then repeats its request later.
            Ok(Box::new(|| drop(sender.send(result))))
        });
        let (queue, _) = self.running.as_ref().context("the writer has stopped")?;
        queue.try_send(job).map_err(|error| anyhow!("cannot queue a write: {error}"))?;
        receiver.await.context("the write was rolled back")
    }

    pub fn is_running(&self) -> bool {
        self.running.as_ref().is_some_and(|(_, thread)| !thread.is_finished())
    }
}

impl Drop for Writer {
    /// Finishes what is queued and closes the database.
    fn drop(&mut self) {
        if let Some((queue, thread)) = self.running.take() {
            drop(queue);
            // A panic there has already been printed.
            let _ = thread.join();
        }
    }
}

fn work(mut db: Connection, jobs: Receiver<Job>) {
    while let Ok(first) = jobs.recv() {
        let batch = std::iter::once(first).chain(jobs.try_iter()).take(MOST_PER_COMMIT);
        if let Err(error) = commit(&mut db, batch.collect()) {
            tracing::error!(error = format!("{error:#}"), "write rolled back");
        }
    }
}

fn commit(db: &mut Connection, batch: Vec<Job>) -> Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let acknowledgements: Vec<_> =
        batch.into_iter().map(|job| job(&transaction)).collect::<Result<_>>()?;
    transaction.commit()?;
    acknowledgements.into_iter().for_each(|acknowledge| acknowledge());
    Ok(())
}
