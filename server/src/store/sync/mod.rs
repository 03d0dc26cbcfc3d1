//! Copies of players' progress. The engine reads, merges and trims the items. This numbers each
//! change, so that a device can ask for those after its cursor.

mod copy;
mod cursor;
mod exchange;
mod keys;

pub use keys::IDLE_DAYS;

use super::Store;
use crate::{PlayerKey, Refusal, Timestamp};
use anyhow::Result;
use copy::Copy;
use exchange::Exchange;
use peg_solitaire::store::sync::{self, Answer, Upload};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use tokio::sync::Semaphore;

/// What the copies share while the server runs.
pub(super) struct Copies {
    /// Tells this run of the server from every other.
    run: i64,
    /// Replaying an upload and trimming take turns, which leaves a core to the leaderboard.
    turn: Arc<Semaphore>,
}

impl Default for Copies {
    fn default() -> Self {
        Self { run: RandomState::new().hash_one(()) as i64, turn: Arc::new(Semaphore::new(1)) }
    }
}

impl Store {
    pub async fn has_copy(&self, key: PlayerKey) -> Result<bool> {
        self.snapshot(move |db| Ok(Copy::find(db, &key)?.is_some())).await
    }

    /// Makes an empty copy, unless the key has one. All copies together get `room` bytes.
    pub async fn start_copy(&self, key: PlayerKey, room: i64) -> Result<Result<(), Refusal>> {
        self.writer.commit(move |db| keys::start(db, &key, room, Timestamp::now())).await
    }

    pub async fn replace_key(&self, old: PlayerKey, new: PlayerKey) -> Result<Result<(), Refusal>> {
        self.writer.commit(move |db| keys::replace(db, &old, &new)).await
    }

    pub async fn delete_copy(&self, key: PlayerKey) -> Result<Result<(), Refusal>> {
        self.writer.commit(move |db| keys::delete(db, &key)).await
    }

    /// Deletes the copies that nobody has used for [`IDLE_DAYS`], and returns their number.
    pub async fn expire_copies(&self, now: Timestamp) -> Result<usize> {
        let mut expired = 0;
        // One to a commit, so that no score waits for them all.
        while self.writer.commit(move |db| keys::expire_one(db, now)).await? {
            expired += 1;
        }
        Ok(expired)
    }

    /// Merges an upload into the key's copy, and answers with what is new to the device.
    pub async fn exchange(
        &self,
        key: PlayerKey,
        body: Vec<u8>,
        room: i64,
    ) -> Result<Result<Answer, Refusal>> {
        let is_small = body.len() <= crate::MAX_BODY_BYTES;
        let read = move || Upload::read(&body).map(|it| (it.records(), it.cursor));
        let read = if is_small { read() } else { self.in_turn(read).await? };
        let ((mut records, skipped), cursor) = match read {
            Ok(upload) => upload,
            Err(error) => return Ok(Err(error.into())),
        };
        // A device sends each item merged, so a repeat adds nothing. Merging thousands of repeats
        // into one large item would hold up the writer.
        let mut seen = HashSet::new();
        records.retain(|it| seen.insert((it.kind, it.key.clone(), it.part)));
        let (run, today) = (self.copies.run, Timestamp::now().day());
        let exchange = Arc::new(Exchange { key, cursor, records, skipped, room, run, today });
        let asking = exchange.clone();
        if exchange.records.is_empty()
            && let Some(answer) = self.snapshot(move |db| asking.without_writing(db)).await?
        {
            return Ok(Ok(answer));
        }
        match self.writer.commit(move |db| exchange.write(db)).await? {
            Ok((answer, needs_trim)) => {
                if needs_trim {
                    self.trim(key).await?;
                }
                Ok(Ok(answer))
            }
            Err(refusal) => Ok(Err(refusal)),
        }
    }

    /// The writer only stores the outcome. If the copy has changed meanwhile, the next upload
    /// tries again.
    async fn trim(&self, key: PlayerKey) -> Result<()> {
        let turn = self.copies.turn.clone().acquire_owned().await?;
        let plan = self.snapshot(move |db| {
            let _turn = turn;
            let Some(copy) = Copy::find(db, &key)? else { return Ok(None) };
            let stored = [copy.all(sync::RESULTS)?, copy.all(sync::TALLIES)?];
            let now_ms = Timestamp::now().0 as u64;
            Ok(Some((copy.latest, sync::trim(stored.into_iter().flatten(), now_ms))))
        });
        let (Some((latest, trimmed)), run) = (plan.await?, self.copies.run) else { return Ok(()) };
        let store = move |db: &_| match Copy::find(db, &key)? {
            Some(copy) if copy.latest == latest => exchange::store_trimmed(copy, trimmed, run),
            _ => Ok(()),
        };
        self.writer.commit(store).await
    }

    async fn in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let turn = self.copies.turn.clone().acquire_owned().await?;
        // The task keeps the turn, as this future may be dropped meanwhile.
        Ok(tokio::task::spawn_blocking(move || (work(), turn).0).await?)
    }
}
