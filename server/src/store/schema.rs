//! Opening a database, and bringing it up to this release's schema.

use super::{backup, write};
use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A database at version N has had the first N applied. Add to the end, never edit.
const MIGRATIONS: [&str; 4] = [
    include_str!("v1.sql"),
    include_str!("v2.sql"),
    include_str!("v3.sql"),
    include_str!("v4.sql"),
];
/// "PEGS", in the file's header.
const APPLICATION_ID: i32 = 0x5045_4753;
/// How long the server and the owner's commands wait for each other.
pub(super) const LOCK_WAIT: Duration = Duration::from_secs(5);

/// Creates the database if it is missing, and upgrades an older one after copying it.
pub(super) fn create_or_upgrade(path: &Path) -> Result<()> {
    let mut db = open(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)?;
    match version(&db)? {
        0 => migrate(&mut db),
        old if old < MIGRATIONS.len() => upgrade(&mut db, &unused_backup_name(path, old)),
        _ => Ok(()),
    }
}

/// Refuses any schema but this release's, and then leaves the file untouched.
pub(super) fn open_writer(path: &Path) -> Result<Connection> {
    let db = open(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    ensure!(
        version(&db)? == MIGRATIONS.len(),
        "an older peg-leaderboard wrote it; start this server once, which backs it up and upgrades it"
    );
    db.execute_batch(
        "PRAGMA journal_mode = WAL;
         PRAGMA synchronous = FULL;
         PRAGMA cache_size = -16384;
         PRAGMA wal_autocheckpoint = 4000;
         PRAGMA journal_size_limit = 67108864;",
    )?;
    Ok(db)
}

pub(super) fn open_reader(path: &Path) -> Result<Connection> {
    open(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

/// For reading this or an older schema. A read-only connection would leave SQLite's two other
/// files behind.
pub(super) fn open_as_it_is(path: &Path) -> Result<Connection> {
    let db = open(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    version(&db)?;
    Ok(db)
}

fn open(path: &Path, flags: OpenFlags) -> Result<Connection> {
    let db = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    db.busy_timeout(LOCK_WAIT)?;
    db.set_prepared_statement_cache_capacity(64);
    db.pragma_update(None, "secure_delete", true)?;
    // Without this, SQLite plans a statement afresh whenever its LIMIT is bound.
    db.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(db)
}

fn version(db: &Connection) -> Result<usize> {
    let (application, version, tables): (i32, u32, u32) = db.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    let blank = (application, version, tables) == (0, 0, 0);
    ensure!(blank || application == APPLICATION_ID, "it belongs to another program");
    let known = MIGRATIONS.len();
    ensure!(
        version as usize <= known,
        "a newer peg-leaderboard wrote it (schema {version}; this one knows up to {known})"
    );
    Ok(version as usize)
}

/// `scores.db.schema-2.backup`, or with a number if an earlier upgrade was undone.
fn unused_backup_name(path: &Path, version: usize) -> PathBuf {
    let name = |number: u32| {
        let number = if number == 1 { String::new() } else { format!("-{number}") };
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".schema-{version}.backup{number}"));
        PathBuf::from(name)
    };
    (1..).map(name).find(|it| !it.exists()).expect("some name is free")
}

fn upgrade(db: &mut Connection, backup: &Path) -> Result<()> {
    backup::write(db, backup).context("cannot back it up, so it was not upgraded")?;
    // VACUUM clears out the names that older releases deleted without overwriting them.
    let upgraded = db.execute_batch("VACUUM").map_err(Into::into).and_then(|()| migrate(db));
    if upgraded.is_ok() {
        tracing::info!(backup = %backup.display(), "upgraded the database");
    } else {
        // The data is as it was, and a service that keeps restarting must not fill the disk.
        let _ = fs::remove_file(backup);
    }
    upgraded.context("cannot upgrade the schema")
}

fn migrate(db: &mut Connection) -> Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &MIGRATIONS[version(&transaction)?..] {
        transaction.execute_batch(migration)?;
    }
    write::recount_times(&transaction)?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
}
