//! What players do, with the real engine on each device.

use crate::device::Device;
use crate::harness::Server;
use crate::rounds::{LOSS, PERFECT};
use crate::syncing::{Network, Player};
use peg_solitaire::session::Command;
use peg_solitaire::store::sync::{SyncCommand, SyncProblem, SyncStatus};
use peg_solitaire::store::{AccountChange, Request, Response};

fn on_board(player: &mut Player) -> String {
    player.tab.look().state.history.join(" ")
}

fn sync_in_turn<const COUNT: usize>(server: &Server, players: [&mut Player; COUNT]) {
    for player in players {
        player.sync(server);
    }
}

#[test]
fn nothing_is_sent_or_stored_before_a_yes() {
    let mut player = Player::new();
    player.finish(PERFECT);
    let before = player.device.contents();
    let view = player.command(SyncCommand::Refresh);
    assert!(view.status == SyncStatus::Undecided && view.call.is_none() && view.wait_ms.is_none());
    assert_eq!(player.device.contents(), before);
}

#[test]
fn all_that_each_release_stored_arrives_whole() {
    let server = Server::start();
    for backup in [
        include_str!("../../../../tests/fixtures/backup-v1.json"),
        include_str!("../../../../tests/fixtures/backup-v1-boards.json"),
        include_str!("../../../../tests/fixtures/backup-v1-training.json"),
        include_str!("../../../../tests/fixtures/backup-v2.json"),
        include_str!("../../../../tests/fixtures/release-e029c94/backup.json"),
        include_str!("../../../../tests/fixtures/release-620c941/backup.json"),
    ] {
        let [mut phone, mut laptop] = Player::linked(&server);
        phone.tab.import(backup).unwrap();
        sync_in_turn(&server, [&mut phone, &mut laptop]);
        assert_eq!(laptop.collections(), phone.collections());
        assert_eq!((laptop.tab.total(), laptop.lines()), (phone.tab.total(), phone.lines()));
        assert!(laptop.tab.total() > 0 && !laptop.tab.export().contains(&phone.key()));
    }
}

#[test]
fn a_round_goes_on_from_device_to_device() {
    let server = Server::start();
    let [mut phone, mut laptop] = Player::linked(&server);
    phone.tab.tap("b4-d4 e4-c4");
    sync_in_turn(&server, [&mut phone, &mut laptop]);
    assert_eq!(on_board(&mut laptop), "b4-d4 e4-c4");
    laptop.tab.send(Command::Undo);
    laptop.tab.tap("c2-c4");
    // The phone's round has only been on show meanwhile.
    phone.device.wait(5_000);
    phone.tab.reload();
    sync_in_turn(&server, [&mut laptop, &mut phone]);
    assert_eq!((on_board(&mut phone), phone.lines().len()), ("b4-d4 c2-c4".into(), 1));
}

#[test]
fn a_round_that_is_finished_or_given_up_leaves_every_device() {
    let server = Server::start();
    let [mut phone, mut laptop] = Player::linked(&server);
    for finishes in [false, true] {
        phone.tab.tap("b4-d4 e4-c4");
        sync_in_turn(&server, [&mut phone, &mut laptop]);
        match finishes {
            true => laptop.tab.tap(&LOSS["b4-d4 e4-c4 ".len()..]),
            false => laptop.tab.send(Command::Restart),
        };
        sync_in_turn(&server, [&mut laptop, &mut phone]);
        assert_eq!((on_board(&mut phone), phone.lines()), (String::new(), vec![]));
        assert_eq!(phone.tab.total(), u32::from(finishes));
    }
}

#[test]
fn a_round_that_two_devices_play_on_keeps_both_lines_and_each_its_board() {
    let server = Server::start();
    let [mut phone, mut laptop] = Player::linked(&server);
    phone.tab.tap("b4-d4");
    sync_in_turn(&server, [&mut phone, &mut laptop]);
    phone.tab.tap("e4-c4");
    laptop.tab.tap("c2-c4");
    sync_in_turn(&server, [&mut phone, &mut laptop]);
    phone.sync(&server);
    assert_eq!([on_board(&mut phone), on_board(&mut laptop)], ["b4-d4 e4-c4", "b4-d4 c2-c4"]);
    assert_eq!([phone.lines(), laptop.lines()], [["b4-d4 c2-c4", "b4-d4 e4-c4"]; 2]);
}

#[test]
fn rounds_that_a_backup_has_carried_over_are_not_doubled_or_brought_back() {
    let server = Server::start();
    for (more, left) in [("", 1), ("d2-d4", 1), ("d2-d4 d5-d3 d7-d5 g4-e4", 0)] {
        let [mut phone, mut laptop] = Player::linked(&server);
        phone.tab.tap("b4-d4 e4-c4");
        laptop.tab.import(&phone.tab.export()).unwrap();
        phone.tab.tap(more);
        let lines = phone.lines();
        for _ in 0..2 {
            sync_in_turn(&server, [&mut laptop, &mut phone]);
        }
        assert_eq!((lines.len(), laptop.lines(), phone.lines()), (left, lines.clone(), lines));
    }
}

#[test]
fn a_jump_or_a_result_costs_little_however_its_pieces_are_packed() {
    let server = Server::start();
    let [mut phone, mut laptop] = Player::linked(&server);
    for _ in 0..40 {
        phone.finish(LOSS);
        let (up, down) = (phone.sync(&server), laptop.sync(&server));
        assert!(
            up.sent < 400 && up.received < 60 && down.sent < 80 && down.received < 400,
            "{up:?} {down:?}"
        );
    }
    phone.finish("b4-d4");
    assert!(phone.sync(&server).sent < 600);
    assert!(phone.command(SyncCommand::Next).call.is_none());
    phone.device.wait(60_000);
    assert!(phone.command(SyncCommand::Next).call.is_some());
}

#[test]
fn long_histories_are_trimmed_on_the_devices_and_the_server_and_still_add_up() {
    let server = Server::start();
    let [mut phone, mut laptop, mut tablet] = Player::linked(&server);
    phone.play_three_years(15_000);
    laptop.device.wait(1);
    laptop.play_three_years(4_000);
    // The phone gets only a part of its history across at first.
    for _ in 0..8 {
        let call = phone.command(SyncCommand::Next).call.unwrap();
        let body = server.carry(&call);
        phone.answer(call, body);
    }
    sync_in_turn(&server, [&mut laptop, &mut phone]);
    sync_in_turn(&server, [&mut laptop, &mut tablet]);
    let table = phone.tab.past_rounds().remove(0).table;
    let figures = |player: &mut Player| {
        let scores = serde_json::to_value(player.tab.scores(table.clone())).unwrap();
        (player.tab.total(), player.tab.progress().on_the_day.len(), scores["best"].clone())
    };
    let expected = figures(&mut phone);
    assert_eq!((expected.0, expected.1, expected.2.as_array().unwrap().len()), (19_000, 1_095, 10));
    assert_eq!([figures(&mut laptop), figures(&mut tablet)], [expected.clone(), expected]);
    let db = rusqlite::Connection::open(server.db()).unwrap();
    let sql = "SELECT count(*) FROM sync_items WHERE kind = 'results'";
    assert!(db.query_row(sql, [], |row| row.get::<_, i64>(0)).unwrap() < 13_000);
}

#[test]
fn linking_a_device_that_syncs_elsewhere_merges_and_a_bad_link_changes_nothing() {
    let server = Server::start();
    let ([mut phone], [mut laptop]) = (Player::linked(&server), Player::linked(&server));
    phone.finish(LOSS);
    laptop.finish(PERFECT);
    sync_in_turn(&server, [&mut phone, &mut laptop]);
    let (own, key) = (laptop.key(), phone.key());
    for (text, problem) in
        [(&key[..20], SyncProblem::BrokenLink), (&"7".repeat(32), SyncProblem::UnknownLink)]
    {
        let view = laptop.run(&server, SyncCommand::Join(text.into()));
        assert_eq!((view.failure, view.key), (Some(problem), Some(own.clone())));
    }
    let message =
        format!("Here: <https://a.example/sync/#/sync/{}?fbclid=1>.\r\n", key.to_uppercase());
    assert_eq!(laptop.run(&server, SyncCommand::Join(message)).key, Some(key));
    phone.sync(&server);
    assert_eq!([phone.tab.total(), laptop.tab.total()], [2, 2]);
}

#[test]
fn a_replaced_link_shuts_out_the_others_even_if_the_answer_is_lost() {
    let server = Server::start();
    let [mut phone, mut laptop] = Player::linked(&server);
    laptop.finish(LOSS);
    sync_in_turn(&server, [&mut laptop, &mut phone]);
    let old = phone.key();
    phone.command(SyncCommand::Replace);
    server.carry(&phone.command(SyncCommand::Next).call.unwrap());
    phone.tab.reload();
    sync_in_turn(&server, [&mut phone, &mut laptop]);
    assert!(phone.view().status == SyncStatus::On && phone.key() != old);
    assert_eq!(
        (laptop.view().status, laptop.view().problem),
        (SyncStatus::Off, Some(SyncProblem::Gone))
    );
    let mut tablet = Player::new();
    assert_eq!(tablet.run(&server, SyncCommand::Join(old)).failure, Some(SyncProblem::UnknownLink));
    tablet.run(&server, SyncCommand::Join(phone.key()));
    assert_eq!([tablet.tab.total(), laptop.tab.total()], [1, 1]);
}

#[test]
fn a_late_refusal_of_the_old_key_does_not_cost_a_device_its_new_one() {
    let server = Server::start();
    let [mut phone] = Player::linked(&server);
    let delayed = phone.command(SyncCommand::Refresh).call.unwrap();
    let new = phone.run(&server, SyncCommand::Replace).key;
    let refusal = server.carry(&delayed);
    assert!(refusal.contains("syncGone"));
    assert_eq!(phone.answer(delayed, refusal).key, new);
}

#[test]
fn a_device_that_stopped_offline_clears_its_cookie_even_after_a_failed_try_to_turn_on() {
    let server = Server::start();
    let [mut phone] = Player::linked(&server);
    for command in [SyncCommand::Stop, SyncCommand::TurnOn] {
        phone.command(command);
        let call = phone.command(SyncCommand::Refresh).call.unwrap();
        phone.answer(call, String::new());
    }
    let view = phone.command(SyncCommand::Refresh);
    assert_eq!((view.status, view.call.unwrap().route), (SyncStatus::Off, "leave"));
}

#[test]
fn no_device_makes_a_deleted_copy_again_or_returns_once_it_has_stopped() {
    let server = Server::start();
    let [mut phone, mut laptop, mut tablet] = Player::linked(&server);
    let key = phone.key();
    tablet.run(&server, SyncCommand::Stop);
    assert_eq!(tablet.command(SyncCommand::Restore(key.clone())).status, SyncStatus::Off);
    assert_eq!(phone.run(&server, SyncCommand::Delete).problem, None);
    laptop.finish(LOSS);
    laptop.sync(&server);
    assert_eq!(laptop.view().problem, Some(SyncProblem::Gone));
    assert_eq!([&mut phone, &mut laptop, &mut tablet].map(|it| it.sync(&server).calls), [0; 3]);
    server.sync("join", &key, "").assert_refused(410, "syncGone", "deleted");
    assert_eq!(laptop.tab.total(), 1);
}

#[test]
fn a_device_backs_off_and_then_catches_up() {
    let server = Server::start();
    let [mut phone, mut laptop] = Player::linked(&server);
    phone.finish(LOSS);
    for (body, wait_ms) in [("", 2_000), ("<html>Log in</html>", 4_000), ("{}", 8_000)] {
        let call = phone.command(SyncCommand::Next).call.unwrap();
        let view = phone.answer(call, body.into());
        assert_eq!((view.problem, view.wait_ms), (Some(SyncProblem::Unreachable), Some(wait_ms)));
        assert!(phone.command(SyncCommand::Next).call.is_none());
        phone.device.wait(wait_ms);
    }
    sync_in_turn(&server, [&mut phone, &mut laptop]);
    assert_eq!((phone.view().synced_at, laptop.tab.total()), (Some(phone.device.date_ms.get()), 1));
}

#[test]
fn a_clock_that_is_set_back_after_a_failure_holds_nothing_up() {
    let [mut phone] = Player::linked(&Server::start());
    let call = phone.command(SyncCommand::Refresh).call.unwrap();
    phone.answer(call, String::new());
    phone.device.date_ms.set(phone.device.date_ms.get() - 3_600_000);
    assert!(phone.command(SyncCommand::Next).call.is_some());
}

#[test]
fn a_full_device_still_sends_its_results_and_takes_the_rest_once_there_is_room() {
    let server = Server::start();
    let [mut phone, mut laptop] = Player::linked(&server);
    phone.device.full.set(true);
    phone.finish(LOSS);
    laptop.finish(PERFECT);
    sync_in_turn(&server, [&mut laptop, &mut phone]);
    laptop.sync(&server);
    assert_eq!((phone.view().problem, laptop.tab.total()), (Some(SyncProblem::DeviceFull), 2));
    phone.tab.reload();
    phone.device.full.set(false);
    phone.sync(&server);
    assert_eq!((phone.view().problem, phone.tab.total()), (None, 2));
}

#[test]
fn what_a_full_device_sent_and_could_not_store_comes_back_to_it() {
    let server = Server::start();
    let [mut phone] = Player::linked(&server);
    phone.keep_board(3, "First");
    phone.sync(&server);
    // There is room to move the cursor on, but not for a board.
    phone.device.quota.set(Some(phone.device.size() + 40));
    phone.keep_board(4, "Second");
    phone.sync(&server);
    phone.device.quota.set(None);
    phone.tab = phone.device.tab();
    assert_eq!(phone.boards(), ["First"]);
    phone.sync(&server);
    assert_eq!(phone.boards(), ["First", "Second"]);
}

#[test]
fn a_page_that_dies_while_it_takes_an_answer_loses_nothing() {
    let server = Server::start();
    let [mut phone, laptop] = Player::linked(&server);
    phone.finish(LOSS);
    phone.finish("b4-d4");
    phone.sync(&server);
    for writes in 0..12 {
        let device = Device::with(laptop.device.contents());
        let mut dying = Player { tab: device.tab(), device: device.clone() };
        let call = dying.command(SyncCommand::Refresh).call.unwrap();
        let body = server.carry(&call);
        device.dies_after.set(Some(writes));
        dying.answer(call, body);
        device.dies_after.set(None);
        let mut next = Player { tab: device.tab(), device };
        sync_in_turn(&server, [&mut next, &mut phone]);
        assert_eq!((next.tab.total(), next.lines(), phone.lines().len()), (1, phone.lines(), 1));
    }
}

#[test]
fn an_opt_out_travels_and_neither_an_opt_in_nor_the_identity_does() {
    let server = Server::start();
    let [mut phone, mut laptop] = Player::linked(&server);
    let secret = phone.tab.account(AccountChange::Share(false)).player;
    sync_in_turn(&server, [&mut phone, &mut laptop]);
    phone.tab.account(AccountChange::Share(true));
    let mut tablet = Player::new();
    sync_in_turn(&server, [&mut phone, &mut laptop]);
    tablet.run(&server, SyncCommand::Join(phone.key()));
    let shares = |player: &mut Player| player.tab.account(AccountChange::None).sharing;
    assert_eq!([&mut phone, &mut laptop, &mut tablet].map(shares), [true, false, true]);
    assert!(!laptop.tab.export().contains(&secret));
}

#[test]
fn another_server_is_never_sent_this_ones_key() {
    let server = Server::start();
    let [mut phone] = Player::linked(&server);
    let request = Request::Sync("https://pegs.example/other/".into(), SyncCommand::Refresh);
    let Response::Sync(view) = phone.tab.ask(request) else { unreachable!() };
    assert!(view.key.is_none() && view.call.is_none());
}
