//! Version 1 of the format, as each release wrote it, and as an old tab goes on writing it.

use crate::support::device::{Device, LEADERBOARD, Tab};
use crate::support::*;
use peg_solitaire::game::Round;
use peg_solitaire::random::Random;
use peg_solitaire::rules::{Goal, Setup};
use peg_solitaire::session::Command;
use peg_solitaire::store::{AccountChange, Request, Response};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs;

fn fixture(release: &str, name: &str) -> String {
    let path = format!("{}/tests/fixtures/release-{release}/{name}", env!("CARGO_MANIFEST_DIR"));
    fs::read_to_string(path).unwrap().replace("http://leaderboard.invalid/", LEADERBOARD)
}

fn restored(release: &str, name: &str) -> Device {
    let storage: BTreeMap<String, String> = serde_json::from_str(&fixture(release, name)).unwrap();
    Device::with(storage.into_iter().map(|(key, it)| (key.replace("peg-solitaire:", "game:"), it)))
}

/// Every round, win and rating in the release's own backup is there.
fn assert_has_all_of(backup: &str, tab: &mut Tab) {
    let backup: Value = serde_json::from_str(backup).unwrap();
    let list = |it: &Value| it.as_array().cloned().unwrap_or_default();
    let entries = list(&backup["records"]["entries"]);
    let rows = tab.past_rounds().into_iter().rev();
    let rows = rows.map(|it| {
        json!([it.id, it.setup, it.tag, it.jumps.join(" "), it.elapsed_ms, it.finished_at])
    });
    let fields = ["id", "setup", "tag", "jumps", "elapsedMs", "finishedAt"];
    assert_eq!(
        rows.collect::<Value>(),
        entries.iter().map(|it| json!(fields.map(|name| &it[name]))).collect::<Value>()
    );
    assert_eq!(tab.total() as usize, entries.len());

    let solved = tab.progress().solved;
    for old in list(&backup["records"]["solved"]) {
        assert!(solved.iter().any(|it| old["tag"] == it.tag && old["moves"] == it.moves), "{old}");
    }
    let unfinished = tab.unfinished();
    for old in
        list(&backup["rounds"]).iter().filter(|it| it["recorded"] == false && it["played"] != 0)
    {
        assert!(
            unfinished.iter().any(|it| old["id"] == it.id && old["played"] == it.jumps),
            "{old}"
        );
    }
    let ratings: Value =
        list(&backup["training"]["attempts"]).iter().map(|it| it["rating"].clone()).collect();
    assert_eq!(json!(tab.rating().history), ratings);
    let Response::Shelf(shelf) = tab.ask(Request::Shelf(None)) else { unreachable!() };
    assert!(
        shelf
            .boards
            .iter()
            .map(|it| json!(it.name))
            .eq(list(&backup["boards"]).iter().map(|it| it["name"].clone()))
    );
    let Response::Study(studies) = tab.ask(Request::Study(None)) else { unreachable!() };
    assert_eq!(entries.len() - studies.waiting, list(&backup["findings"]).len());

    let (account, old) = (tab.account(AccountChange::None), &backup["leaderboards"][0]);
    assert_eq!(json!([account.player, account.name]), json!([old["player"], old["name"]]));
    assert_eq!(json!(account.waiting), json!([old["outbox"][0]["id"]]));
    assert!(tab.store.ask_settings(None).0.sound);
}

#[test]
fn the_saves_and_the_backup_of_each_release_open_whole_and_together_count_once() {
    for release in ["e029c94", "620c941"] {
        let (device, backup) = (restored(release, "storage.json"), fixture(release, "backup.json"));
        let (mut tab, opened) = device.open();
        assert_eq!((opened.notice, opened.last.snapshot.state.history.len()), (None, 4));
        assert_has_all_of(&backup, &mut tab);
        assert!(!tab.store.has_hidden_saves());
        assert_eq!(tab.import(&backup).unwrap().new_rounds, 0);
        assert_has_all_of(&backup, &mut tab);

        let mut other = Device::default().tab();
        assert_eq!(other.import(&backup).unwrap().damaged, 0);
        assert_has_all_of(&backup, &mut other);
    }
}

fn random_rounds(name: &str, count: usize) -> Vec<(String, Round)> {
    let mut random = Random(count as u64);
    (0..count)
        .map(|it| (format!("{name}{it}"), random_round(Setup::default(), &mut random)))
        .collect()
}

#[test]
fn records_that_an_old_tab_wiped_come_back_from_the_copy_that_was_set_aside() {
    let all = random_rounds("round", 502);
    let device = Device::default();
    let mut sound = old_tab::records("phone", &all, |place| place >= 302);
    sound["solved"] =
        json!([{ "tag": "daily:1970-01-01", "moves": 5, "assisted": false, "solvedAt": 9 }]);
    old_tab::write(&device, "records:damaged-1", &sound);
    // The old tab started afresh, and recorded the two saved rounds again.
    old_tab::write(&device, "records", &old_tab::records("afresh", &all[500..], |_| true));
    let (mut tab, opened) = device.open();
    assert_eq!((tab.total(), tab.past_rounds().len(), opened.notice), (502, 200, None));
    assert_eq!(tab.progress().on_the_day, ["1970-01-01"]);
}

#[test]
fn old_backups_from_any_time_count_each_round_once_in_either_order() {
    let all = random_rounds("round", 400);
    let early = old_tab::backup(&old_tab::records("phone", &all[..150], |_| true), &[]);
    let late = old_tab::backup(&old_tab::records("phone", &all, |place| place >= 200), &[]);
    for backups in [[&early, &late], [&late, &early]] {
        let mut tab = Device::default().tab();
        backups.iter().for_each(|backup| _ = tab.import(backup).unwrap());
        assert_eq!((tab.total(), tab.past_rounds().len()), (400, 350));
    }
}

#[test]
fn rounds_that_were_kept_only_for_being_good_make_no_trend() {
    let (all, device) = (random_rounds("round", 300), Device::default());
    old_tab::write(
        &device,
        "records",
        &old_tab::records("phone", &all, |place| !(10..100).contains(&place)),
    );
    let mut tab = device.tab();
    assert_eq!(tab.past_rounds().len(), 210);
    assert!(tab.trend().into_iter().eq(all[100..].iter().map(|it| it.1.position().count())));
}

#[test]
fn a_round_that_two_old_devices_each_improved_counts_once() {
    let (perfect, easy) = (played(Setup::default(), BERGHOLT), table(Goal::Easy));
    let count = |tier, rounds| json!({ "table": easy, "tier": tier, "rounds": rounds });
    let tally = |device, revision, counts: Value| json!({ "device": device, "revision": revision, "counts": counts });
    let mut tab = Device::default().tab();
    for (device, tallies) in [
        ("phone", json!([tally("phone", 3, json!([count(1, 0), count(0, 1)]))])),
        (
            "laptop",
            json!([
                tally("phone", 1, json!([count(1, 1)])),
                tally("laptop", 2, json!([count(1, -1), count(0, 1)]))
            ]),
        ),
    ] {
        let mut entry = old_tab::entry("a", &perfect, 5);
        entry["improvements"] = json!([{ "device": device, "from": 1, "to": 0 }]);
        let records =
            json!({ "device": device, "entries": [entry], "tallies": tallies, "solved": [] });
        tab.import(&old_tab::backup(&records, &[])).unwrap();
        assert_eq!(tab.scores(easy.clone()).by_tier, [1]);
    }
}

#[test]
fn a_round_that_an_old_tab_plays_on_stays_one_round() {
    let device = Device::default();
    let mut tab = device.tab();
    for (number, line) in (1..).zip(["d2-d4", "d2-d4 f3-d3", "d2-d4 f3-d3 e1-e3"]) {
        let save = old_tab::save(&format!("copy{number}"), &played(Setup::default(), line), number);
        old_tab::write(&device, "round", &save);
        assert_eq!(tab.unfinished().iter().map(|it| it.jumps as u64).collect::<Vec<_>>(), [number]);
    }
}

#[test]
fn an_old_tab_keeps_its_opt_out_and_does_not_undo_a_later_choice() {
    let device = Device::default();
    let account = json!([{ "address": LEADERBOARD, "player": "secret", "name": "Ada", "sharing": false,
        "firstUsedAt": 1, "outbox": [], "failures": 0, "retryAt": 0, "heldUntil": 0 }]);
    old_tab::write(&device, "leaderboards", &account);
    let written = device.text("game:leaderboards");
    assert!(!device.tab().beside(None).account(AccountChange::None).sharing);
    device.tab().account(AccountChange::Share(true));
    assert!(device.tab().account(AccountChange::None).sharing);
    assert_eq!(device.text("game:leaderboards"), written);
}

#[test]
fn an_account_that_the_first_release_kept_under_an_elements_key_becomes_the_sites() {
    let device = Device::default();
    let old = restored("e029c94", "storage.json").text("game:leaderboards").unwrap();
    device.put("element:leaderboards", &old);
    device.tab().beside(Some("element"));
    let account = device.tab().account(AccountChange::None);
    assert!(old.contains(&account.player) && account.waiting.len() == 1);
}

#[test]
fn results_that_waited_for_the_leaderboards_address_join_the_one_queue() {
    let device = Device::default();
    old_tab::write(
        &device,
        "records",
        &old_tab::records("phone", &random_rounds("round", 5), |_| true),
    );
    old_tab::write(&device, "unqueued", &json!([format!("{LEADERBOARD} round0")]));
    old_tab::write(&device, "settings", &json!({ "unqueuedSince": 3 }));
    let mut tab = device.tab();
    tab.ask(Request::Leaderboard(Some(LEADERBOARD.into())));
    // No account is stored, so the player has never seen the notice.
    assert_eq!(tab.account(AccountChange::None).held_back, ["round0", "round3", "round4"]);
}

#[test]
fn the_values_of_other_programs_are_left_alone() {
    let theirs = ["game:highscore", "game:other:round", "game:roundabout", "gamer:round"];
    let device = Device::with(theirs.map(|key| (key.into(), "7".into())));
    let (mut tab, opened) = device.open();
    tab.send(Command::Restart);
    assert_eq!(opened.notice, None);
    assert!(theirs.iter().all(|key| device.text(key).as_deref() == Some("7")));
}

#[test]
fn nor_are_a_host_pages_own_settings_under_an_elements_key() {
    let settings = r#"{"version":1,"data":{"volume":3}}"#;
    let device = Device::with([("shop:settings".into(), settings.into())]);
    assert_eq!(device.tab().beside(Some("shop")).store.take_notice(), None);
    assert_eq!(device.text("shop:settings").as_deref(), Some(settings));
}

#[test]
fn an_old_backup_does_not_bring_back_a_round_that_the_old_release_went_on_to_finish() {
    let (device, finished) = (Device::default(), played(Setup::default(), QUICKEST_LOSS));
    let begun = played(Setup::default(), QUICKEST_LOSS.split_once(' ').unwrap().0);
    let records = old_tab::records("phone", &[("first".into(), finished)], |_| true);
    old_tab::write(&device, "records", &records);
    let none = old_tab::records("phone", &[], |_| true);
    let mut tab = device.tab();
    tab.import(&old_tab::backup(&none, &[old_tab::save("first", &begun, 5)])).unwrap();
    assert!(tab.unfinished().is_empty());
}
