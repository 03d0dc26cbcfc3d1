//! What the database and the log hold of a copy.

use crate::erasure::is_stored;
use crate::harness::Server;
use crate::rounds::{LOSS, secret};
use crate::syncing::Player;
use peg_solitaire::store::sync::SyncCommand;
use rusqlite::Connection;
use serde_json::json;
use std::fs;

#[cfg(unix)]
#[test]
fn every_acknowledged_item_survives_a_kill_during_uploads() {
    let mut server = Server::start();
    let (sender, receiver) = std::sync::mpsc::channel();
    let mut acknowledged = Vec::new();
    std::thread::scope(|scope| {
        for (player, sender) in (0..).zip(vec![sender; 8]) {
            let (server, key) = (&server, secret(player));
            server.sync("start", &key, "");
            scope.spawn(move || {
                for number in 1..400 {
                    let body = json!({ "version": 2, "cursor": "", "items": [["dealt", [number, number]]] });
                    let (path, headers) = ("/api/v1/sync/exchange", [("peg-sync", key.as_str())]);
                    let Some(reply) = server.try_send("POST", path, &headers, &body.to_string()) else { break };
                    assert_eq!(reply.status, 200);
                    sender.send((player, number)).unwrap();
                }
            });
        }
        acknowledged.extend(receiver.iter().take(100));
        server.signal("KILL");
    });
    acknowledged.extend(receiver);
    server.restart(|_| {});
    for (player, number) in acknowledged {
        let all = server
            .sync("exchange", &secret(player), r#"{"version":2,"cursor":"","items":[]}"#)
            .json;
        assert!(all["items"].as_array().unwrap().contains(&json!(["dealt", [number, number]])));
    }
}

#[test]
fn a_backup_holds_the_copies_and_devices_send_again_what_came_after_it() {
    let mut server = Server::start();
    let [mut phone, mut laptop] = Player::linked(&server);
    let play = |player: &mut Player, server: &Server, rounds| {
        (0..rounds).for_each(|_| player.finish(LOSS));
        player.sync(server);
    };
    play(&mut laptop, &server, 1);
    let file = server.db().with_file_name("backup.db");
    server.owner(&["backup", file.to_str().unwrap()]);
    play(&mut phone, &server, 2);
    server.restart_on(|db| fs::rename(file, db).unwrap());

    let mut tablet = Player::new();
    tablet.run(&server, SyncCommand::Join(phone.key()));
    assert_eq!(tablet.tab.total(), 1);
    // The numbers of the changes pass the phone's cursor before the phone is back.
    play(&mut laptop, &server, 4);
    phone.sync(&server);
    tablet.sync(&server);
    assert_eq!([phone.tab.total(), tablet.tab.total()], [7, 7]);
}

#[cfg(unix)]
#[test]
fn the_key_is_never_stored_or_logged_and_a_deleted_copy_cannot_be_read() {
    let mut server = Server::start();
    let [mut phone] = Player::linked(&server);
    phone.keep_board(4, "Secret garden");
    phone.sync(&server);
    let (key, db) = (phone.key(), server.db());
    let blob =
        |sql| Connection::open(&db).unwrap().query_row(sql, [], |row| row.get::<_, Vec<u8>>(0));
    let secrets = ["SELECT cipher_key FROM sync_keys", "SELECT data FROM sync_items"]
        .map(|it| blob(it).unwrap());
    let is_in_files = |bytes: &Vec<u8>| {
        let files =
            [db.clone(), db.with_extension("db-wal")].map(|it| fs::read(it).unwrap_or_default());
        files.iter().any(|file| file.windows(bytes.len()).any(|it| it == bytes))
    };
    assert!(secrets.iter().all(is_in_files));
    assert!(!is_stored(&db, &key) && !is_stored(&db, "Secret garden"));
    phone.run(&server, SyncCommand::Delete);
    assert!(!secrets.iter().any(is_in_files));
    server.stop();
    assert!(server.log().contains("/api/v1/sync/delete") && !server.log().contains(&key));
}
