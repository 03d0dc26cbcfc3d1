use crate::support::device::{Device, Tab};
use crate::support::*;
use peg_solitaire::session::Command;
use peg_solitaire::store::KeepingOffer::{self, Install, Sync};
use peg_solitaire::store::{Circumstances, KeptBoard, Request, Response};

const DAY_MS: u64 = 86_400_000;
const SAFARI_TAB: Circumstances =
    Circumstances { can_sync: false, is_synced: false, is_refused: true, can_install: true };
const WITH_SERVER: Circumstances = Circumstances { can_sync: true, ..SAFARI_TAB };

fn due(tab: &mut Tab, now: Circumstances) -> Option<KeepingOffer> {
    let Response::DueOffer(offer) = tab.ask(Request::DueOffer(now)) else { unreachable!() };
    offer
}

fn take(tab: &mut Tab, now: Circumstances) -> Option<KeepingOffer> {
    let Response::TakeOffer(offer) = tab.ask(Request::TakeOffer(now)) else { unreachable!() };
    offer
}

fn is_unused(tab: &mut Tab) -> bool {
    matches!(tab.ask(Request::IsUnused(())), Response::IsUnused(true))
}

fn winner() -> Device {
    let device = Device::default();
    device.tab().tap(BERGHOLT);
    device
}

#[test]
fn a_win_a_kept_board_or_ten_rounds_are_something_to_lose() {
    assert_eq!(due(&mut winner().tab(), SAFARI_TAB), Some(Install));

    let mut tab = Device::default().tab();
    let board =
        KeptBoard { name: "Mine".into(), setup: drawn_board(1).spec(), ..KeptBoard::default() };
    tab.ask(Request::Shelf(Some(board)));
    assert_eq!(due(&mut tab, SAFARI_TAB), Some(Install));

    let mut tab = Device::default().tab();
    for _ in 0..10 {
        assert_eq!(take(&mut tab, WITH_SERVER), None);
        tab.send(Command::Restart);
        tab.tap(QUICKEST_LOSS);
    }
    assert_eq!(due(&mut tab, SAFARI_TAB), Some(Install));
}

#[test]
fn installing_is_offered_only_where_it_helps_and_can_be_done() {
    let mut tab = winner().tab();
    for now in [
        Circumstances { is_refused: false, ..SAFARI_TAB },
        Circumstances { can_install: false, ..SAFARI_TAB },
        Circumstances { is_synced: true, ..WITH_SERVER },
    ] {
        assert_eq!(take(&mut tab, now), None, "{now:?}");
    }
    assert_eq!(take(&mut tab, SAFARI_TAB), Some(Install));
}

#[test]
fn each_offer_is_made_once_the_servers_first_and_never_two_in_a_day() {
    let device = winner();
    let days = [(); 3].map(|()| {
        device.wait(DAY_MS);
        [(); 2].map(|()| take(&mut device.tab(), WITH_SERVER))
    });
    assert_eq!(days, [[Some(Sync), None], [Some(Install), None], [None, None]]);
}

#[test]
fn an_offer_made_on_one_device_is_still_made_on_the_next() {
    let (mut phone, mut tablet) = (winner().tab(), Device::default().tab());
    take(&mut phone, SAFARI_TAB);
    tablet.import(&phone.export()).unwrap();
    assert_eq!(take(&mut tablet, SAFARI_TAB), Some(Install));
}

#[test]
fn a_copy_is_unused_until_a_jump_or_an_import() {
    let (mut played, mut filled) = (Device::default().tab(), Device::default().tab());
    assert!(is_unused(&mut played));
    played.tap("d2-d4");
    filled.import(&winner().tab().export()).unwrap();
    assert!(!is_unused(&mut played) && !is_unused(&mut filled));
}
