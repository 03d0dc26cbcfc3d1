//! A copy's beginning, its key and its end.

use super::copy::Copy;
use crate::store::sql::Sql;
use crate::{PlayerKey, Refusal, Timestamp};
use anyhow::Result;
use peg_solitaire::store::sync::TRIMMED_AT;
use rusqlite::Connection;

/// A copy is kept this long after its last use. It is also the most that browsers keep a cookie.
pub const IDLE_DAYS: i64 = 400;
/// Its own rows, and those of the runs that it may come to have.
const EMPTY_COPY_BYTES: i64 = 2_000;

pub(super) fn total_bytes(db: &Connection) -> Result<i64> {
    Ok(db.one::<(i64,)>("SELECT bytes FROM sync_total", [])?.0)
}

pub(super) fn start(
    db: &Connection,
    key: &PlayerKey,
    room: i64,
    now: Timestamp,
) -> Result<Result<(), Refusal>> {
    if Copy::find(db, key)?.is_some() {
        return Ok(Ok(()));
    }
    if total_bytes(db)? + EMPTY_COPY_BYTES > room {
        return Ok(Err(Refusal::SyncFull));
    }
    db.run("INSERT INTO sync_keys VALUES (NULL, ?, randomblob(32))", [key.0])?;
    db.run(
        "INSERT INTO sync_copies VALUES (last_insert_rowid(), 0, ?, ?, ?)",
        (EMPTY_COPY_BYTES, TRIMMED_AT as i64, now.day()),
    )?;
    db.run("UPDATE sync_total SET bytes = bytes + ?", [EMPTY_COPY_BYTES])?;
    Ok(Ok(()))
}

/// A repeat finds the new key in place, and succeeds too.
pub(super) fn replace(
    db: &Connection,
    old: &PlayerKey,
    new: &PlayerKey,
) -> Result<Result<(), Refusal>> {
    Ok(match (Copy::find(db, old)?, Copy::find(db, new)?) {
        (Some(copy), None) => {
            db.run("UPDATE sync_keys SET key_hash = ? WHERE copy = ?", (new.0, copy.id))?;
            Ok(())
        }
        (None, Some(_)) => Ok(()),
        (None, None) => Err(Refusal::SyncGone),
        (Some(_), Some(_)) => Err(Refusal::BadRequest("the new key is in use".into())),
    })
}

pub(super) fn delete(db: &Connection, key: &PlayerKey) -> Result<Result<(), Refusal>> {
    let Some(copy) = Copy::find(db, key)? else { return Ok(Err(Refusal::SyncGone)) };
    erase(db, copy.id).map(Ok)
}

/// Returns whether there was a copy to expire.
pub(super) fn expire_one(db: &Connection, now: Timestamp) -> Result<bool> {
    let sql = "SELECT id FROM sync_copies WHERE used_on < ? LIMIT 1";
    let idle = db.first(sql, [now.day() - IDLE_DAYS])?;
    idle.map_or(Ok(false), |(copy,)| erase(db, copy).map(|()| true))
}

fn erase(db: &Connection, copy: i64) -> Result<()> {
    for sql in [
        "UPDATE sync_keys SET key_hash = randomblob(32), cipher_key = zeroblob(32) WHERE copy = ?",
        "UPDATE sync_total SET bytes = bytes - (SELECT bytes FROM sync_copies WHERE id = ?)",
        "DELETE FROM sync_items WHERE copy = ?",
        "DELETE FROM sync_runs WHERE copy = ?",
        "DELETE FROM sync_copies WHERE id = ?",
    ] {
        db.run(sql, [copy])?;
    }
    Ok(())
}
