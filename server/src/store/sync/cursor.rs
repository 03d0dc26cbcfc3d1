//! How far a device has come, and whether this database is still the one that it came through.
//!
//! A database that is restored from a backup numbers its changes anew, so a number alone cannot
//! tell. The cursor also names the run of the server that made the copy's latest change. If the
//! database knows that this run came as far, it has all that the device has seen or sent.

use super::copy::Copy;
use crate::store::sql::Sql;
use anyhow::Result;

/// A device that last saw an earlier run starts from the beginning, and loses nothing by that.
const RUNS_KEPT: i64 = 50;

/// The last change that the device has read, or `None` if it must start again.
pub(super) fn read(copy: &Copy, cursor: &str) -> Result<Option<i64>> {
    let numbers: Option<Vec<i64>> = cursor.split(' ').map(|it| it.parse().ok()).collect();
    let Some(&[run, latest, read]) = numbers.as_deref() else {
        return Ok(cursor.is_empty().then_some(0));
    };
    let sql = "SELECT 1 FROM sync_runs WHERE copy = ? AND run = ? AND latest >= ?";
    Ok(copy.db.first(sql, (copy.id, run, latest))?.map(|(_,): (i64,)| read))
}

pub(super) fn write(copy: &Copy, read: i64) -> Result<String> {
    let sql = "SELECT run FROM sync_runs WHERE copy = ? AND latest = ?";
    let run = copy.db.first(sql, (copy.id, copy.latest))?;
    Ok(run.map(|(run,): (i64,)| format!("{run} {} {read}", copy.latest)).unwrap_or_default())
}

pub(super) fn note_run(copy: &Copy, run: i64) -> Result<()> {
    copy.db.run("REPLACE INTO sync_runs VALUES (?, ?, ?)", (copy.id, run, copy.latest))?;
    copy.db.run(
        "DELETE FROM sync_runs WHERE copy = ?1 AND latest <=
         (SELECT latest FROM sync_runs WHERE copy = ?1 ORDER BY latest DESC LIMIT 1 OFFSET ?2)",
        (copy.id, RUNS_KEPT),
    )?;
    Ok(())
}
