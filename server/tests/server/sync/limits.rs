//! The server takes progress, within its limits, and nothing else.

use crate::harness::Server;
use crate::rounds::{LOSS, secret};
use crate::syncing::{DAY_MS, Player};
use peg_leaderboard::store::Store;
use peg_leaderboard::{PlayerKey, Timestamp};
use peg_solitaire::store::sync::{SyncCommand, SyncProblem, SyncStatus};
use serde_json::{Value, json};

fn upload(items: impl IntoIterator<Item = Value>) -> String {
    json!({ "version": 2, "cursor": "", "items": Value::from_iter(items) }).to_string()
}

fn started(flags: &[&str]) -> (Server, String) {
    let server = Server::with(flags);
    assert_eq!(server.sync("start", &secret(1), "").status, 200);
    (server, secret(1))
}

/// Every text in a value, as a JSON pointer.
fn texts(value: &Value, path: &str) -> Vec<String> {
    let inside = |name: String, part| texts(part, &format!("{path}/{name}"));
    match value {
        Value::String(_) => vec![path.into()],
        Value::Array(parts) => {
            (0..).zip(parts).flat_map(|(at, it)| inside(format!("{at}"), it)).collect()
        }
        Value::Object(parts) => parts.iter().flat_map(|(at, it)| inside(at.clone(), it)).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn no_text_of_any_item_can_carry_a_file_and_unknown_fields_are_dropped() {
    let (server, key) = started(&["--rate-limit", "0"]);
    let [mut player] = Player::linked(&server);
    for backup in [
        include_str!("../../../../tests/fixtures/release-620c941/backup.json"),
        include_str!("../../../../tests/fixtures/backup-v1.json"),
        include_str!("../../../../tests/fixtures/backup-v2.json"),
    ] {
        player.tab.import(backup).unwrap();
    }
    let body = player.command(SyncCommand::Next).call.unwrap().body;
    let items = serde_json::from_str::<Value>(&body).unwrap()["items"].as_array().unwrap().clone();
    let mut stuffed = Vec::new();
    for item in &items {
        for (path, filling) in texts(item, "").iter().flat_map(|it| [(it, " "), (it, "A")]) {
            let mut item = item.clone();
            let text = item.pointer_mut(path).unwrap();
            *text = format!("{}{}", text.as_str().unwrap(), filling.repeat(700)).into();
            stuffed.push(item);
        }
    }
    assert!(stuffed.len() > 300);
    for some in stuffed.chunks(300) {
        let answer = server.sync("exchange", &key, &upload(some.to_vec())).json;
        assert_eq!((&answer["skipped"], &answer["items"]), (&json!(some.len()), &Value::Null));
    }

    let mut with_fields = items.clone();
    with_fields
        .iter_mut()
        .filter(|it| it[1].is_object())
        .for_each(|it| it[1]["file"] = "AAAA".into());
    server.sync("exchange", &key, &upload(with_fields));
    let stored = server.sync("exchange", &key, &upload([])).json["items"].take();
    let stored = stored.as_array().unwrap();
    assert!(
        stored.iter().all(|it| items.contains(it)) && items.iter().all(|it| stored.contains(it))
    );
}

#[test]
fn the_sample_of_each_kind_of_item_is_taken() {
    let (server, key) = started(&[]);
    let sample = include_str!("../../../../tests/fixtures/sync-v2.json");
    assert_eq!(server.sync("exchange", &key, sample).json["skipped"], Value::Null);
    let stored = server.sync("exchange", &key, &upload([])).json;
    assert_eq!(stored["items"].as_array().unwrap().len(), sample.lines().count() - 2);
}

#[test]
fn a_result_that_its_jumps_do_not_bear_out_is_left_out() {
    let (server, key) = started(&[]);
    let mut player = Player::new();
    player.finish(LOSS);
    let mut row = player.backup()["results"][0].take();
    row[7][0] = 0.into();
    assert_eq!(
        server.sync("exchange", &key, &upload([json!(["results", row])])).json["skipped"],
        1
    );
}

#[test]
fn a_body_that_is_no_upload_is_refused() {
    let (server, key) = started(&[]);
    let send = |body: &str| server.sync("exchange", &key, body);
    send("[1,").assert_refused(400, "badRequest", "not an upload");
    send(&upload([]).replace('2', "3")).assert_refused(409, "syncOutdated", "format 2");
    send(&upload(vec![json!(["dealt", [1, 1]]); 3_001])).assert_refused(400, "badRequest", "3000");
    send(&" ".repeat((1 << 20) + 1)).assert_refused(413, "tooLarge", "1048576");
    server.get("/api/v1/sync/exchange").assert_refused(405, "methodNotAllowed", "method");
}

#[test]
fn a_client_has_so_many_calls_a_minute_and_new_copies_a_day() {
    let (server, key) = started(&["--rate-limit", "1"]);
    assert_eq!([(); 4].map(|()| server.sync("join", &key, "").status), [200, 200, 200, 429]);
    assert_eq!(server.post(&crate::rounds::round(1, 1, LOSS, 1000)).status, 201);

    let (server, key) = started(&[]);
    assert!((2..=30).all(|player| server.sync("start", &secret(player), "").status == 200));
    let refused = server.sync("start", &secret(31), "");
    refused.assert_refused(429, "rateLimited", "try again");
    assert!(refused.header("retry-after").unwrap().parse::<u32>().unwrap() > 80_000);
    let elsewhere = [("peg-sync", &*secret(31)), ("x-forwarded-for", "192.0.2.1")];
    assert_eq!(server.send("POST", "/api/v1/sync/start", &elsewhere, "").status, 200);
    assert_eq!(server.sync("join", &key, "").status, 200);
}

/// Uploads large items until one upload is refused, and returns why, and the megabytes before it.
fn fill(server: &Server, key: &str) -> (Value, usize) {
    let count = json!({ "table": { "board": "english", "goal": "easy", "assisted": false }, "tier": 1, "rounds": 1 });
    let tally = json!({ "device": "NAME", "through": 1, "counts": vec![count; 3_000] });
    let body = upload([json!(["tallies", tally])]);
    let send = |number: usize| {
        let answer = server.sync("exchange", key, &body.replace("NAME", &number.to_string())).json;
        Some((answer.get("refused")?.clone(), (number * body.len() + 500_000) / 1_000_000))
    };
    (0..100).find_map(send).unwrap()
}

#[test]
fn a_copy_has_a_size_limit() {
    let (server, key) = started(&[]);
    assert_eq!(fill(&server, &key), (json!("copyFull"), 8));
}

#[test]
fn a_full_server_still_hands_out_what_it_has_and_takes_the_rest_once_there_is_room() {
    let (server, key) = started(&["--sync-disk", "1"]);
    let [mut phone, mut laptop] = Player::linked(&server);
    phone.finish(LOSS);
    phone.sync(&server);
    assert_eq!(fill(&server, &key), (json!("serverFull"), 1));
    laptop.play_three_years(30);
    laptop.sync(&server);
    assert_eq!((laptop.view().problem, laptop.tab.total()), (Some(SyncProblem::ServerFull), 31));
    server.sync("delete", &key, "");
    laptop.sync(&server);
    phone.sync(&server);
    assert_eq!((laptop.view().problem, phone.tab.total()), (None, 31));

    let view = Player::new().run(&Server::with(&["--sync-disk", "0"]), SyncCommand::TurnOn);
    assert_eq!((view.status, view.failure), (SyncStatus::Off, Some(SyncProblem::ServerFull)));
}

#[test]
fn boards_past_the_servers_memory_for_them_still_sync() {
    let (server, key) = started(&[]);
    let board = |number: u32| {
        let cells = (0..13).filter(|bit| number >> bit & 1 == 1);
        let holes = cells.map(|bit| format!("{}{}", char::from(b'a' + bit % 9), 2 + bit / 9));
        let holes: Vec<_> = ["a1", "b1", "c1"].map(String::from).into_iter().chain(holes).collect();
        let setup = json!({ "board": "custom", "holes": holes, "lattice": "square" });
        json!(["boards", { "name": "Row", "setup": setup }])
    };
    for first in [0, 2_100] {
        let answer = server.sync("exchange", &key, &upload((first..first + 2_100).map(board))).json;
        assert!(answer["cursor"].is_string() && answer["skipped"].is_null());
    }
    let [mut phone, mut laptop] = Player::linked(&server);
    phone.keep_board(9, "Long");
    phone.sync(&server);
    laptop.sync(&server);
    assert_eq!(laptop.boards(), ["Long"]);
}

#[tokio::test]
async fn a_copy_expires_after_400_days_without_use() {
    let folder = tempfile::TempDir::new().unwrap();
    let db = folder.path().join("scores.db");
    let store = Store::create_or_upgrade(&db).unwrap();
    let [used, idle] = [1, 2].map(|it| PlayerKey::from_secret(&secret(it)).unwrap());
    for key in [used, idle] {
        store.start_copy(key, i64::MAX).await.unwrap().unwrap();
    }
    let sql = "UPDATE sync_copies SET used_on = used_on - 300";
    rusqlite::Connection::open(&db).unwrap().execute(sql, []).unwrap();
    store.exchange(used, upload([]).into(), i64::MAX).await.unwrap().unwrap();
    let after = |days| Timestamp(Timestamp::now().0 + days * DAY_MS as i64);
    assert_eq!(store.expire_copies(after(99)).await.unwrap(), 0);
    assert_eq!(store.expire_copies(after(101)).await.unwrap(), 1);
    assert!(store.has_copy(used).await.unwrap() && !store.has_copy(idle).await.unwrap());
}

#[test]
fn the_server_expires_copies_by_itself() {
    let (mut server, key) = started(&[]);
    let sql = "UPDATE sync_copies SET used_on = used_on - 401";
    server.restart(|db| rusqlite::Connection::open(db).unwrap().execute_batch(sql).unwrap());
    crate::harness::eventually(|| server.sync("join", &key, "").status == 410);
}

#[test]
fn a_flag_turns_it_off_but_a_player_can_still_replace_the_link_and_delete_the_copy() {
    let mut server = Server::start();
    let [mut phone] = Player::linked(&server);
    server.restart_with(&["--no-sync"], |_| {});
    assert_eq!(server.get("/api/v1/sync/state").json, json!({ "enabled": false, "key": null }));
    for route in ["start", "join", "exchange"] {
        server.sync(route, &phone.key(), "").assert_refused(403, "syncOff", "does not keep");
    }
    assert_eq!(server.post(&crate::rounds::round(1, 1, LOSS, 1000)).status, 201);

    let old = phone.key();
    let new = phone.run(&server, SyncCommand::Replace).key.unwrap();
    assert_ne!(new, old);
    assert_eq!(phone.run(&server, SyncCommand::Delete).status, SyncStatus::Off);
    server.restart(|_| {});
    server.sync("join", &new, "").assert_refused(410, "syncGone", "deleted");
}
