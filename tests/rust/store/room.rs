//! Storage that is full or damaged, and a page that dies.

use crate::support::device::{Device, LEADERBOARD, Tab, main_round};
use crate::support::*;
use peg_solitaire::rules::Setup;
use peg_solitaire::session::{Command, NewRound};
use peg_solitaire::store::{AccountChange, BackupError, Notice, Request, Slot};

/// Leaves so many rounds in progress, each from a link of its own.
fn begin_links(tab: &mut Tab, name: &str, count: usize) {
    for number in 0..count {
        let origin = Some(format!("{name}{number}"));
        tab.send(Command::Open(NewRound { slot: Some(Slot::Link), origin, ..NewRound::default() }));
        tab.tap("d2-d4");
    }
}

/// It has something of every kind of write: a setting, an account, results and saves.
fn rich_backup() -> String {
    let mut source = Device::with_lines(include_str!("../../fixtures/storage-v1.tsv")).tab();
    begin_links(&mut source, "theirs", 2);
    source.export()
}

fn used_device() -> Device {
    let device = Device::default();
    let mut tab = device.tab();
    tab.account(AccountChange::None);
    tab.tap(QUICKEST_LOSS);
    begin_links(&mut tab, "own", 2);
    device
}

/// The rounds that are finished and unfinished, the sound setting, and the results to be sent.
fn summary(device: &Device) -> (u32, usize, bool, usize) {
    let mut tab = device.tab();
    let waiting = tab.account(AccountChange::None).waiting.len();
    (tab.total(), tab.unfinished().len(), tab.store.ask_settings(None).0.sound, waiting)
}

#[test]
fn an_import_drops_none_of_this_devices_rounds_however_many_it_brings() {
    let (mut tab, mut source) = (Device::default().tab(), Device::default().tab());
    begin_links(&mut tab, "own", 3);
    begin_links(&mut source, "theirs", 125);
    assert_eq!(tab.import(&source.export()).unwrap().unfinished, 125);
    tab.reload();
    assert_eq!(tab.unfinished().len(), 128);
}

#[test]
fn with_any_amount_of_room_an_import_is_whole_or_changes_nothing() {
    let (backup, mut outcomes) = (rich_backup(), Vec::new());
    for room in (0..16_000).step_by(250) {
        let device = used_device();
        let (mut tab, before) = (device.tab(), device.contents());
        device.quota.set(Some(device.size() + room));
        let outcome = tab.import(&backup).map(|_| ());
        device.quota.set(None);
        match outcome {
            Ok(()) => assert_eq!(summary(&device), (10, 5, true, 1)),
            Err(_) => assert_eq!((tab.total(), device.contents()), (1, before)),
        }
        outcomes.push(outcome);
    }
    outcomes.dedup();
    assert_eq!(outcomes, [Err(BackupError::BackupNotStored), Ok(())]);
}

#[test]
fn a_page_that_dies_at_any_point_of_an_import_leaves_all_of_it_or_nothing() {
    let backup = rich_backup();
    for writes in 0..20 {
        let device = used_device();
        let mut tab = device.tab();
        device.dies_after.set(Some(writes));
        tab.import(&backup).unwrap();
        device.dies_after.set(None);
        assert_eq!(summary(&device), if writes < 2 { (1, 2, false, 0) } else { (10, 5, true, 1) });
    }
}

#[test]
fn an_import_that_was_cut_off_is_completed_once_even_if_storage_has_filled_up_since() {
    let (backup, device) = (rich_backup(), used_device());
    let mut tab = device.tab();
    device.dies_after.set(Some(4));
    tab.import(&backup).unwrap();
    device.dies_after.set(None);
    device.quota.set(Some(device.size()));
    assert_eq!(summary(&device), (10, 5, true, 1));
    assert!(!device.tab().store.has_hidden_saves());
}

#[test]
fn a_puzzle_whose_page_died_at_its_last_tap_gets_its_result_and_reaches_the_leaderboard() {
    let (begun, last) = QUICKEST_LOSS.rsplit_once(' ').unwrap();
    for writes in 1..8 {
        let device = Device::default();
        let mut tab = device.tab();
        tab.share();
        tab.send(Command::Open(NewRound { slot: Some(Slot::Link), ..NewRound::default() }));
        tab.tap(begun);
        device.dies_after.set(Some(writes));
        tab.tap(last);
        device.dies_after.set(None);
        let mut next = tab.beside(Some("game"));
        next.send(Command::ShareWith(Some(LEADERBOARD.into())));
        next.send(Command::Open(main_round()));
        let waiting = next.account(AccountChange::None).waiting.len();
        assert_eq!((next.total(), waiting), (1, 1), "after {writes} writes");
    }
}

#[test]
fn a_page_that_dies_at_any_point_of_the_last_tap_leaves_one_result_or_the_jump_to_make() {
    let (begun, last) = QUICKEST_LOSS.rsplit_once(' ').unwrap();
    for writes in 0..8 {
        let device = Device::default();
        let mut tab = device.tab();
        tab.tap(begun);
        device.dies_after.set(Some(writes));
        tab.tap(last);
        device.dies_after.set(None);
        assert_eq!(device.tab().total(), u32::from(writes > 0), "after {writes} writes");
    }
}

#[test]
fn a_page_that_dies_at_any_point_of_the_migration_loses_nothing() {
    for writes in 0..24 {
        let device = Device::with_lines(include_str!("../../fixtures/storage-v1.tsv"));
        device.dies_after.set(Some(writes));
        device.tab();
        device.dies_after.set(None);
        assert_eq!(summary(&device), (9, 1, true, 1), "after {writes} writes");
    }
}

#[test]
fn old_saves_that_there_is_no_room_to_migrate_are_used_and_stay() {
    let device = Device::with_lines(include_str!("../../fixtures/storage-v1.tsv"));
    let before = device.contents();
    device.full.set(true);
    for _ in 0..2 {
        assert_eq!(summary(&device), (9, 1, true, 1));
        assert_eq!(device.contents(), before);
    }
    device.full.set(false);
    assert_eq!(summary(&device), (9, 1, true, 1));
}

#[test]
fn rounds_finished_while_storage_was_full_are_stored_once_there_is_room() {
    let device = Device::default();
    let mut tab = device.tab();
    device.full.set(true);
    for line in [BERGHOLT, QUICKEST_LOSS] {
        assert_eq!(tab.tap(line).notice, Some(Notice::NotSaved));
        tab.send(Command::Restart);
    }
    device.full.set(false);
    device.tab().tap(QUICKEST_LOSS);
    tab.reload();
    assert_eq!(tab.past_rounds().len(), 3);
}

#[test]
fn one_bad_entry_is_set_aside_alone() {
    let mut source = Device::default().tab();
    for line in [QUICKEST_LOSS, BERGHOLT] {
        source.tap(line);
        source.send(Command::Restart);
    }
    let device = Device::default();
    device.tab().import(&source.export()).unwrap();
    let (key, piece) = device.contents().into_iter().find(|it| it.0.contains("results")).unwrap();
    let token = peg_solitaire::link::Link::Round(played(Setup::default(), QUICKEST_LOSS)).token();
    let damaged = piece.replace(&token, &token[1..]);
    device.put(&key, &damaged);
    let mut tab = device.tab();
    assert_eq!(tab.store.ask(Request::Trend(())).unwrap().1, Some(Notice::PartlyDamaged));
    assert_eq!(tab.past_rounds().iter().map(|it| it.perfect).collect::<Vec<_>>(), [true]);
    assert_eq!(device.text(&format!("{key}:damaged-1")), Some(damaged));
}
