use crate::support::device::{Device, LEADERBOARD, Tab};
use crate::support::*;
use peg_solitaire::rules::SetupSpec;
use peg_solitaire::session::{Command, NewRound};
use peg_solitaire::store::OUTBOX_SIZE;
use peg_solitaire::store::{AccountChange as Change, AccountView, Outcome, Request, Response};

fn ranked() -> Outcome {
    Outcome::Ranked { rank: 1, players: 1, best: true, name: "Ada".into() }
}

fn finish(tab: &mut Tab, line: &str) -> AccountView {
    tab.share();
    tab.send(Command::Restart);
    tab.tap(line);
    tab.account(Change::None)
}

#[test]
fn the_back_off_doubles_and_only_retry_after_outlasts_a_reconnection() {
    let device = Device::default();
    let mut tab = device.tab();
    finish(&mut tab, QUICKEST_LOSS);
    let waits: Vec<u64> = (0..40).map(|_| tab.account(Change::Failed(0)).wait_ms).collect();
    assert_eq!((&waits[..3], waits[39]), (&[2_000, 4_000, 8_000][..], 900_000));
    assert_eq!(tab.account(Change::Reconnected).wait_ms, 0);

    tab.account(Change::Failed(30_000));
    device.wait(10_000);
    assert_eq!(device.tab().account(Change::Reconnected).wait_ms, 20_000);
}

#[test]
fn a_date_set_back_does_not_hold_the_outbox_for_ever() {
    let device = Device::default();
    device.date_ms.set(1_800_000_000_000);
    device.tab().account(Change::Failed(5_000));
    device.date_ms.set(1_700_000_000_000);
    assert_eq!(device.tab().account(Change::None).wait_ms, 0);
}

#[test]
fn a_full_outbox_drops_its_worst_round() {
    let mut tab = Device::default().tab();
    let perfect = finish(&mut tab, BERGHOLT).waiting;
    let waiting =
        (0..OUTBOX_SIZE + 5).map(|_| finish(&mut tab, QUICKEST_LOSS).waiting).last().unwrap();
    assert_eq!((waiting.len(), &waiting[0]), (OUTBOX_SIZE, &perfect[0]));
}

#[test]
fn a_better_finish_made_while_one_is_under_way_is_still_sent() {
    let mut tab = Device::default().tab();
    let (_, under_way) = finish(&mut tab, &BERGHOLT.replace("d2-d4", "d3-d1")).next.unwrap();
    tab.send(Command::Undo);
    tab.tap("d2-d4");
    assert_eq!(tab.account(Change::None).waiting.len(), 1);
    let (better, ticket) = tab.account(Change::Settled(under_way, ranked())).next.unwrap();
    assert_eq!(better.jumps.last().unwrap(), "d2-d4");
    assert!(tab.account(Change::Settled(ticket, ranked())).next.is_none());
}

#[test]
fn puzzles_stay_on_the_device_and_so_does_everything_after_opting_out() {
    let mut tab = Device::default().tab();
    finish(&mut tab, QUICKEST_LOSS);
    assert!(tab.account(Change::Share(false)).waiting.is_empty());
    assert!(finish(&mut tab, QUICKEST_LOSS).waiting.is_empty());

    tab.account(Change::Share(true));
    let setup = SetupSpec { pegs: Some(vec!["d2".into(), "d3".into()]), ..SetupSpec::default() };
    tab.send(Command::Load(NewRound { setup, ..NewRound::default() }));
    assert!(finish(&mut tab, "d2-d4").waiting.is_empty());
}

#[test]
fn each_server_gets_its_own_secret() {
    let mut tab = Device::default().tab();
    let secret = tab.account(Change::None).player;
    let elsewhere = tab.ask(Request::Account("https://other.example/".into(), Change::None));
    assert!(matches!(elsewhere, Response::Account(view) if view.player != secret));
}

#[test]
fn a_backup_restores_the_identity_that_was_used_first() {
    let at = |date_ms| {
        let device = Device::default();
        device.wait(date_ms);
        device.tab()
    };
    let (mut only_opened, mut first, mut later) = (at(1), at(2), at(3));
    only_opened.account(Change::None);
    let secret = finish(&mut first, QUICKEST_LOSS).player;
    finish(&mut later, QUICKEST_LOSS);
    for other in [&mut only_opened, &mut later] {
        first.ask(Request::Import(other.export()));
        other.ask(Request::Import(first.export()));
        assert_eq!(other.account(Change::None).player, secret);
    }
}

#[test]
fn what_became_of_a_round_stays_true_through_opting_out_renaming_and_deleting() {
    let mut tab = Device::default().tab();
    let (_, ticket) = finish(&mut tab, QUICKEST_LOSS).next.unwrap();
    tab.account(Change::Settled(ticket, ranked()));
    assert_eq!(tab.account(Change::Share(false)).outcomes[0].1, ranked());
    let renamed = tab.account(Change::Rename("Bo".into())).outcomes.remove(0).1;
    assert!(matches!(renamed, Outcome::Ranked { name, .. } if name == "Bo"));
    let deleted = tab.account(Change::Deleted);
    assert_eq!((&deleted.outcomes[0].1, deleted.name.as_str()), (&Outcome::Deleted, ""));
}

#[test]
fn all_the_elements_of_a_site_are_one_player() {
    let device = Device::default();
    let mut first = device.tab();
    first.account(Change::Rename("Ada".into()));
    let secret = first.account(Change::Share(false)).player;
    for key in [Some("other"), None] {
        let account = device.tab().beside(key).account(Change::None);
        assert_eq!((&account.player, account.name.as_str()), (&secret, "Ada"));
        assert!(!account.sharing && account.remembered);
    }
}

#[test]
fn elements_without_a_key_share_a_player_who_is_not_remembered() {
    let device = Device::default();
    let tab = device.tab();
    let [first, second] = [(); 2].map(|()| tab.beside(None).account(Change::None));
    assert_eq!((first.player, first.remembered), (second.player, false));
    assert!(device.contents().is_empty());
}

#[test]
fn rounds_finished_before_the_address_was_known_are_sent_only_if_there_is_one() {
    for (leaderboard, sent) in [(Some(LEADERBOARD.into()), 1), (None, 0)] {
        let mut tab = Device::default().tab();
        tab.account(Change::Announced);
        tab.tap(QUICKEST_LOSS);
        tab.store.await_leaderboard();
        tab.send(Command::Restart);
        tab.tap(QUICKEST_LOSS);
        tab.reload();
        assert!(tab.account(Change::None).waiting.is_empty());
        tab.ask(Request::Leaderboard(leaderboard));
        tab.ask(Request::Leaderboard(Some(LEADERBOARD.into())));
        assert_eq!(tab.account(Change::None).waiting.len(), sent);
    }
}

#[test]
fn where_an_opt_out_cannot_be_remembered_a_round_is_sent_only_on_a_press() {
    let blocked = Device::default();
    blocked.full.set(true);
    for mut tab in [Device::default().tab().beside(None), blocked.tab()] {
        finish(&mut tab, QUICKEST_LOSS);
        let view = finish(&mut tab, BERGHOLT);
        assert!(view.next.is_none() && !view.remembered);
        let pressed = tab.account(Change::Send(view.held_back[1].clone()));
        assert_eq!((pressed.next.unwrap().0.jumps.len(), pressed.held_back.len()), (31, 1));
    }
}

#[test]
fn opting_in_again_sends_nothing_that_was_played_meanwhile() {
    let mut tab = Device::default().tab();
    tab.account(Change::Share(false));
    tab.send(Command::ShareWith(Some(LEADERBOARD.into())));
    tab.tap(QUICKEST_LOSS);
    assert!(tab.account(Change::Share(true)).waiting.is_empty());
}

#[test]
fn a_new_result_ends_the_back_off() {
    let mut tab = Device::default().tab();
    finish(&mut tab, QUICKEST_LOSS);
    assert_eq!(tab.account(Change::Failed(0)).wait_ms, 2_000);
    assert_eq!(finish(&mut tab, QUICKEST_LOSS).wait_ms, 0);
}

#[test]
fn a_round_finished_before_the_notice_was_seen_is_sent_only_on_a_press() {
    for has_account in [false, true] {
        let mut tab = Device::default().tab();
        if has_account {
            tab.account(Change::None);
        }
        // Neither `config.json` nor the client has loaded.
        tab.store.await_leaderboard();
        tab.tap(QUICKEST_LOSS);
        tab.reload();
        tab.ask(Request::Leaderboard(Some(LEADERBOARD.into())));
        let view = tab.account(Change::Announced);
        assert_eq!((view.next.is_none(), view.held_back.len()), (true, 1));

        let view = finish(&mut tab, BERGHOLT);
        assert_eq!((view.next.unwrap().0.jumps.len(), view.held_back.len()), (31, 1));
    }
}

#[test]
fn sending_one_round_by_hand_does_not_stand_for_the_notice() {
    let mut tab = Device::default().tab();
    tab.send(Command::ShareWith(Some(LEADERBOARD.into())));
    tab.tap(QUICKEST_LOSS);
    let held_back = tab.account(Change::None).held_back.remove(0);
    let (_, ticket) = tab.account(Change::Send(held_back)).next.unwrap();
    assert!(tab.account(Change::Settled(ticket, ranked())).needs_notice);
    tab.send(Command::Restart);
    tab.tap(QUICKEST_LOSS);
    assert!(tab.account(Change::None).next.is_none());
    assert!(!tab.account(Change::Announced).needs_notice);
}

#[test]
fn a_slower_finish_in_fewer_moves_is_sent_as_a_round_of_its_own() {
    let device = Device::default();
    let mut tab = device.tab();
    let in_18 = tab.beside(None).tap(BERGHOLT).last.snapshot.state.history;
    let mut in_19 = in_18.clone();
    in_19.swap(8, 9);
    let result = finish(&mut tab, &in_19.join(" ")).waiting.remove(0);
    for jumps in [&in_19, &in_18, &in_18, &in_19] {
        tab.send(Command::Seek(8));
        device.wait(60_000);
        tab.tap(&jumps[8..].join(" "));
    }
    assert_eq!(tab.account(Change::None).waiting, [result.as_str(); 2]);

    let (quickest, ticket) = tab.account(Change::None).next.unwrap();
    let (shortest, ticket) = tab.account(Change::Settled(ticket, Outcome::Refused)).next.unwrap();
    assert_eq!((&quickest.round, quickest.jumps, shortest.jumps), (&result, in_19, in_18));
    assert_ne!(shortest.round, result, "the server replaces a round only with a quicker finish");
    let view = tab.account(Change::Settled(ticket, ranked()));
    assert_eq!((view.next.is_none(), view.outcomes), (true, vec![(result, ranked())]));
}
