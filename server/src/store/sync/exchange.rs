//! The server's half of an exchange.

use super::copy::Copy;
use super::{cursor, keys};
use crate::{PlayerKey, Refusal};
use anyhow::Result;
use peg_solitaire::store::sync::{Answer, Ledger, Record, SyncProblem, Trimmed};
use peg_solitaire::store::sync::{PAGE_BYTES, PAGE_ITEMS, RESULTS, ROUNDS, TRIMMED_AT};
use rusqlite::Connection;
use serde_json::value::RawValue;
use std::collections::{BTreeSet, HashSet};

/// Room for all that a browser can store.
const MOST_COPY_BYTES: i64 = 8_000_000;

pub(super) struct Exchange {
    pub key: PlayerKey,
    pub cursor: String,
    pub records: Vec<Record>,
    pub skipped: usize,
    /// The bytes that all copies may take together.
    pub room: i64,
    pub run: i64,
    pub today: i64,
}

impl Exchange {
    /// The answer to an empty upload, if today's use of the copy is noted already.
    pub fn without_writing(&self, db: &Connection) -> Result<Option<Answer>> {
        let copy = Copy::find(db, &self.key)?.filter(|it| it.used_on >= self.today);
        let answer = |copy| self.answer(&copy, cursor::read(&copy, &self.cursor)?, &HashSet::new());
        copy.map(answer).transpose()
    }

    /// Also says whether the copy is due to be trimmed.
    pub fn write(&self, db: &Connection) -> Result<Result<(Answer, bool), Refusal>> {
        let Some(mut copy) = Copy::find(db, &self.key)? else { return Ok(Err(Refusal::SyncGone)) };
        let (read, mut own, mut refused) =
            (cursor::read(&copy, &self.cursor)?, HashSet::new(), None);
        if read.is_some() {
            db.execute_batch("SAVEPOINT upload")?;
            own = merge(&mut copy, &self.records)?;
            refused = self.lack_of_room(&copy)?;
            if refused.is_some() {
                db.execute_batch("ROLLBACK TO upload")?;
                (copy, own) = (Copy::find(db, &self.key)?.unwrap_or(copy), HashSet::new());
            }
            db.execute_batch("RELEASE upload")?;
        }
        copy.used_on = self.today;
        copy.save(self.run)?;
        Ok(Ok((Answer { refused, ..self.answer(&copy, read, &own)? }, copy.until_trim <= 0)))
    }

    fn lack_of_room(&self, copy: &Copy) -> Result<Option<SyncProblem>> {
        Ok(match copy.growth() {
            ..=0 => None,
            _ if copy.bytes > MOST_COPY_BYTES => Some(SyncProblem::CopyFull),
            growth if keys::total_bytes(copy.db)? + growth > self.room => {
                Some(SyncProblem::ServerFull)
            }
            _ => None,
        })
    }

    /// A page of the changes after `read`, without those that are just what the device has sent.
    fn answer(&self, copy: &Copy, read: Option<i64>, own: &HashSet<i64>) -> Result<Answer> {
        let Some(mut read) = read else {
            return Ok(Answer { restarted: true, more: true, ..Answer::default() });
        };
        let (mut answer, mut bytes) = (Answer { skipped: self.skipped, ..Answer::default() }, 0);
        let mut changes = copy.db.prepare_cached(
            "SELECT number, kind, data FROM sync_items WHERE copy = ? AND number > ? ORDER BY number",
        )?;
        for change in changes.query_map((copy.id, read), |row| row.try_into())? {
            let (number, kind, data): (i64, String, Vec<u8>) = change?;
            if !own.contains(&number) {
                answer.more = answer.items.len() >= PAGE_ITEMS || bytes >= PAGE_BYTES;
                if answer.more {
                    break;
                }
                bytes += data.len();
                answer.items.push((kind, RawValue::from_string(copy.json(number, data)?)?));
            }
            read = number;
        }
        Ok(Answer { cursor: cursor::write(copy, read)?, ..answer })
    }
}

/// Returns the numbers of the rows that now hold just what was sent.
fn merge(copy: &mut Copy, records: &[Record]) -> Result<HashSet<i64>> {
    let mut own = HashSet::new();
    for record in records {
        let stored = copy.get(record.kind, &record.key, record.part)?;
        let merged = stored.as_ref().map(|it| record.merged_into(&it.json));
        let merged = merged.as_ref().unwrap_or(record);
        let number = match stored {
            Some(stored) if stored.json == merged.json => stored.number,
            Some(stored) => copy.remove(stored.number).and_then(|()| copy.add(merged))?,
            None => {
                copy.until_trim -= i64::from(record.kind == RESULTS);
                copy.add(merged)?
            }
        };
        own.extend((merged.json == record.json).then_some(number));
    }
    let limits: BTreeSet<_> = records.iter().filter_map(|it| Some((it.kind, it.kept?))).collect();
    limits.into_iter().try_for_each(|(kind, kept)| copy.keep_latest(kind, kept))?;
    let of_rounds = records.iter().filter(|it| [ROUNDS, Ledger::KIND].contains(&it.kind));
    let writers: BTreeSet<_> = of_rounds.map(|it| &it.key).collect();
    writers.into_iter().try_for_each(|writer| remove_retired(copy, writer))?;
    Ok(own)
}

fn remove_retired(copy: &mut Copy, writer: &str) -> Result<()> {
    let ledger = copy.get(Ledger::KIND, writer, 0)?.and_then(|it| Ledger::stored(&it.json));
    let is_retired = |part| ledger.as_ref().is_some_and(|it| it.has_retired(part));
    let rounds = copy.parts(ROUNDS, writer)?;
    rounds.into_iter().filter(|it| is_retired(it.0)).try_for_each(|it| copy.remove(it.1))
}

pub(super) fn store_trimmed(mut copy: Copy, trimmed: Trimmed, run: i64) -> Result<()> {
    let dropped = trimmed.dropped.iter().map(|key| (RESULTS, key));
    for (kind, key) in dropped.chain(trimmed.changed.iter().map(|it| (it.kind, &it.key))) {
        if let Some(number) = copy.number_of(kind, key, 0)? {
            copy.remove(number)?;
        }
    }
    for record in &trimmed.changed {
        copy.add(record)?;
    }
    // A trim that found little to drop is not repeated at every upload.
    copy.until_trim = TRIMMED_AT.saturating_sub(trimmed.results_left).max(PAGE_ITEMS) as i64;
    copy.save(run)
}
