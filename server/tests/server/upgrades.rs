//! Databases that other releases wrote.

use crate::erasure::is_stored;
use crate::harness::{SCORES, Server, complaint, program};
use crate::rounds::{LOSS, PERFECT, round};
use crate::syncing::Player;
use rusqlite::Connection;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const SCHEMA_1: &str = include_str!("../data/schema-1.sql");
const SCHEMA_2: &[u8] = include_bytes!("../../../tests/fixtures/release-620c941/scores.db");
/// What that release answered from it, by request and asking player.
const SCHEMA_2_ANSWERS: &str = include_str!("../data/schema-2-answers.json");

fn write_schema_1(db: &Path) {
    Connection::open(db).unwrap().execute_batch(SCHEMA_1).unwrap();
}

fn write_schema_2(db: &Path) {
    fs::write(db, SCHEMA_2).unwrap();
}

/// Migrations are never edited, so this is what the release with that schema made of the file.
fn write_schema_3(db: &Path) {
    write_schema_2(db);
    let sql = concat!(include_str!("../../src/store/v3.sql"), "PRAGMA user_version = 3;");
    Connection::open(db).unwrap().execute_batch(sql).unwrap();
}

fn database(write: impl FnOnce(&Path)) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let db = folder.path().join("scores.db");
    write(&db);
    (folder, db)
}

fn schema(db: &Path) -> u32 {
    Connection::open(db).unwrap().query_row("PRAGMA user_version", [], |row| row.get(0)).unwrap()
}

fn list(db: &Path) -> String {
    String::from_utf8(program(db).arg("list").output().unwrap().stdout).unwrap()
}

#[test]
fn a_database_of_schema_1_opens_whole() {
    let mut server = Server::start();
    server.restart_on(write_schema_1);
    assert_eq!(server.names(""), ["มะลิ", "Anonymous"]);
    assert_eq!(server.names("order=moves"), server.names(""));
    assert_eq!(server.names("assisted=true"), ["p3"]);
    assert_eq!(server.owner(&["list"]).lines().count(), 6);
    let replay = server.get(&format!("{SCORES}/1")).json;
    assert_eq!(replay["jumps"], round(1, 1, PERFECT, 0)["jumps"]);
    assert_eq!([&replay["elapsedMs"], &replay["moves"]], [61_000, 18]);
    let daily = server.send_as(1, "GET", &format!("{SCORES}?daily=2026-01-01"), "").json;
    assert_eq!(daily["you"]["perfect"], true);

    assert_eq!(server.submit(&round(1, 1, PERFECT, 61_000))["outcome"], "unchanged");
    assert_eq!(server.post(&round(4, 1, PERFECT, 600)).status, 410);
    assert_eq!(server.submit(&round(1, 3, LOSS, 1000))["name"], "มะลิ");
    assert_eq!(server.submit(&round(2, 3, LOSS, 1000))["name"], "Anonymous");
    assert_eq!(server.submit(&round(5, 1, PERFECT, 70_000))["rank"], 2);
}

#[test]
fn a_newer_or_foreign_database_is_refused_untouched() {
    let newer = format!("{SCHEMA_1} PRAGMA user_version = 999;");
    for (sql, cause) in
        [(newer.as_str(), "newer"), ("CREATE TABLE notes (text)", "another program")]
    {
        let (_folder, db) =
            database(|db| Connection::open(db).unwrap().execute_batch(sql).unwrap());
        let before = fs::read(&db).unwrap();
        assert!(complaint(&db, &[]).contains(cause));
        assert!(complaint(&db, &["list"]).contains(cause));
        assert!(complaint(&db, &["remove-score", "1"]).contains(cause));
        assert!(fs::read(&db).unwrap() == before);
    }
}

#[test]
fn a_database_of_schema_2_opens_whole() {
    let mut server = Server::start();
    server.restart_on(write_schema_2);
    let answers: Vec<(String, u64, Value)> = serde_json::from_str(SCHEMA_2_ANSWERS).unwrap();
    assert_eq!(answers.len(), 15);
    for (path, player, answer) in answers {
        assert_eq!(server.send_as(player, "GET", &path, "").json, answer, "{path}");
    }
    assert_eq!(server.submit(&round(1, 1, PERFECT, 61_000))["outcome"], "unchanged");
    for removed in [round(5, 1, LOSS, 7000), round(1, 4, PERFECT, 20_000)] {
        assert_eq!(server.post(&removed).status, 410);
    }
    assert_eq!(server.submit(&round(2, 9, LOSS, 1000))["name"], "Øystein");
    assert_eq!(server.submit(&round(4, 9, LOSS, 1000))["name"], "Anonymous");
}

#[test]
fn a_database_of_schema_3_opens_whole_and_each_older_one_takes_progress() {
    for write in [write_schema_1, write_schema_2, write_schema_3] {
        let (_folder, before) = database(write);
        let mut server = Server::start();
        server.restart_on(write);
        assert_eq!(server.owner(&["list"]).lines().count(), list(&before).lines().count());
        let [mut phone, mut laptop] = Player::linked(&server);
        phone.finish(LOSS);
        phone.sync(&server);
        laptop.sync(&server);
        assert_eq!(laptop.tab.total(), 1);
    }
    let (_folder, before) = database(write_schema_3);
    let mut server = Server::start();
    server.restart_on(write_schema_3);
    assert_eq!((schema(&server.db()), list(&server.db())), (4, list(&before)));
}

#[test]
fn an_upgrade_erases_the_names_that_were_deleted_before() {
    let (_folder, before) = database(write_schema_2);
    let mut server = Server::start();
    server.restart_on(write_schema_2);
    assert!(is_stored(&before, "Deleted Player"));
    assert!(!is_stored(&server.db(), "Deleted Player"));
}

#[test]
fn an_upgrade_lets_players_beat_a_game_that_was_pasted_in_no_time() {
    let mut server = Server::start();
    server.restart_on(write_schema_1);
    let mut played = round(6, 1, PERFECT, 90_000);
    played["assisted"] = true.into();
    server.submit(&played);
    for order in ["time", "moves"] {
        assert_eq!(server.names(&format!("assisted=true&order={order}")), ["p6", "p3"]);
    }
    assert_eq!(server.get(&format!("{SCORES}/4")).json["elapsedMs"], 155_000);
}

#[test]
fn the_server_backs_up_before_each_upgrade_and_at_no_other_time() {
    let (_folder, original) = database(write_schema_2);
    let mut server = Server::start();
    server.restart_on(write_schema_2);
    server.restart(|_| {});
    server.restart_on(write_schema_2);
    let files = fs::read_dir(server.db().parent().unwrap()).unwrap();
    let mut backups: Vec<_> =
        files.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    backups.retain(|name| name.contains("backup"));
    backups.sort();
    assert_eq!(backups, ["scores.db.schema-2.backup", "scores.db.schema-2.backup-2"]);
    let backup = server.db().with_file_name(&backups[0]);
    assert_eq!((schema(&backup), list(&backup)), (2, list(&original)));
}

#[cfg(unix)]
#[test]
fn a_backup_is_as_private_as_the_database() {
    use std::os::unix::fs::PermissionsExt;

    let mut server = Server::start();
    server.restart_on(|db| {
        write_schema_2(db);
        fs::set_permissions(db, fs::Permissions::from_mode(0o600)).unwrap();
    });
    let backup = server.db().with_file_name("scores.db.schema-2.backup");
    assert_eq!(backup.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn without_a_backup_there_is_no_upgrade() {
    let folder = TempDir::new().unwrap();
    // The backup's name is then too long for the file system.
    let db = folder.path().join("s".repeat(245));
    write_schema_2(&db);
    assert!(complaint(&db, &[]).contains("cannot back it up"));
    assert!(fs::read(&db).unwrap() == SCHEMA_2);
}

#[test]
fn a_failed_upgrade_keeps_the_scores_and_leaves_no_copy() {
    let (folder, db) = database(write_schema_2);
    let before = list(&db);
    Connection::open(&db).unwrap().execute("CREATE TABLE old_players (id)", []).unwrap();
    assert!(complaint(&db, &[]).contains("cannot upgrade"));
    assert_eq!((schema(&db), list(&db)), (2, before));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn the_owners_commands_leave_an_older_database_untouched() {
    for (write, scores) in [(write_schema_1 as fn(&Path), 5), (write_schema_2, 8)] {
        let (folder, db) = database(write);
        let before = fs::read(&db).unwrap();
        assert_eq!(list(&db).lines().count(), 1 + scores);
        for command in ["remove-score", "remove-name"] {
            assert!(complaint(&db, &[command, "1"]).contains("start this server once"));
        }
        assert!(fs::read(&db).unwrap() == before);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
