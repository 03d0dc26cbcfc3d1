//! Tabs in different processes, each of which sees the others' writes late.

use crate::support::device::{Device, Tab};
use crate::support::{QUICKEST_LOSS, drawn_board};
use peg_solitaire::lessons::Exercise;
use peg_solitaire::session::Command;
use peg_solitaire::store::{AccountChange, KeptBoard, Request, Response, Storage, Try};

/// Three tabs work on the same old view of storage, and then all their writes land.
fn at_once(device: &Device, work: impl Fn(&mut Tab, u32)) {
    let before = device.contents();
    for number in 0..3 {
        let view = Device::with(before.clone());
        work(&mut view.tab(), number);
        let written = view.contents().into_iter().filter(|it| !before.contains(it));
        written.for_each(|(key, text)| device.put(&key, &text));
        before
            .iter()
            .filter(|(key, _)| view.text(key).is_none())
            .for_each(|it| device.remove(&it.0));
    }
}

#[test]
fn tabs_that_write_and_pack_at_once_lose_nothing() {
    let device = Device::default();
    device.tab().account(AccountChange::None);
    for turn in 0..12 {
        at_once(&device, |tab, number| {
            let fingerprint = 3 * turn + number;
            let tried = Try { fingerprint, difficulty: Some(1400), solved: true, helped: false };
            tab.ask(Request::Dealt(fingerprint));
            tab.ask(Request::Tried(tried));
            tab.ask(Request::Solve(Exercise::all()[fingerprint as usize].id.into()));
            if turn < 3 {
                let setup = drawn_board(fingerprint.into()).spec();
                tab.ask(Request::Shelf(Some(KeptBoard {
                    name: "a".into(),
                    setup,
                    ..<_>::default()
                })));
            }
            tab.share();
            tab.send(Command::Restart);
            tab.tap(QUICKEST_LOSS);
        });
    }
    let mut tab = device.tab();
    let Response::Shelf(shelf) = tab.ask(Request::Shelf(None)) else { unreachable!() };
    let rating = tab.rating();
    let steps = tab.progress().solved.iter().filter(|it| it.tag.starts_with("step:")).count();
    assert_eq!([rating.history.len(), rating.order.seen.len(), steps], [36; 3]);
    assert_eq!((tab.total(), tab.account(AccountChange::None).waiting.len()), (36, 36));
    assert_eq!(shelf.boards.len(), 9);
}
