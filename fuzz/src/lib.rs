//! What the targets share.

#[path = "../../tests/rust/support/device.rs"]
mod device;
pub mod element;
pub mod numbers;
mod progress;
mod token;

use device::main_round;
pub use device::{Device, LEADERBOARD, Tab};
use peg_solitaire::catalog::training::{TaskVerdict, judge};
use peg_solitaire::game::Round;
use peg_solitaire::rules::SetupSpec;
use peg_solitaire::session::{Command, NewRound};
use peg_solitaire::store::{AccountChange, Notice, Outcome, Request, Slot};
use peg_solitaire::store::{Finding, Response, Try};
pub use progress::{copied, shown_after_pasting};
pub use token::sealed;

/// Plays each saved round to its end and asks for all that is stored. Whatever was there before,
/// the game must be able to read back what it wrote.
pub fn play_on(device: &Device) {
    let mut tab = device.tab();
    tab.share();
    for slot in [Slot::Main, Slot::Daily, Slot::Puzzle, Slot::Link] {
        let open = || Command::Open(NewRound { slot: Some(slot), ..main_round() });
        let is_saved = !tab.send(open()).last.snapshot.state.history.is_empty();
        match (is_saved, slot) {
            (true, _) => {}
            // One jump from its end, since a whole game for each input would slow the fuzzer.
            (false, Slot::Main) => {
                let pegs = Some(vec!["d2".into(), "d3".into()]);
                let setup = SetupSpec { pegs, ..SetupSpec::default() };
                tab.send(Command::Load(NewRound { setup, ..NewRound::default() }));
            }
            (false, _) => continue,
        }
        tab.send(Command::Redo);
        let mut state = tab.send(Command::Undo).last.snapshot.state;
        while let Some(jump) = state.legal.first() {
            device.wait(700);
            state = tab.tap(jump).last.snapshot.state;
        }
        let reopened = tab.send(open());
        assert_ne!(reopened.notice, Some(Notice::DamagedSave));
        assert_eq!(reopened.last.snapshot.state.history, state.history);
    }
    if let Some((_, ticket)) = tab.account(AccountChange::Failed(0)).next {
        tab.account(AccountChange::Settled(ticket, Outcome::Refused));
    }
    for row in tab.past_rounds() {
        tab.ask(Request::Scores(row.table));
    }
    tab.ask(Request::Exercise("three-shown".into(), Some("d6-d4".into())));
    tab.ask(Request::Solve("lesson:three".into()));
    tab.progress();
    let Response::Shelf(shelf) = tab.ask(Request::Shelf(None)) else { unreachable!() };
    for kept in shelf.boards {
        assert!(kept.setup.check().unwrap().board.is_drawn() && !kept.name.is_empty());
        tab.ask(Request::Shelf(Some(kept)));
    }
    tab.unfinished();
    train(device, &mut tab);
    assert_exports_and_imports(&mut tab);
}

/// Studies a round, solves the drills that are due, and has a puzzle rated.
fn train(device: &Device, tab: &mut Tab) {
    let Response::Study(studies) = tab.ask(Request::Study(None)) else { unreachable!() };
    assert!(studies.accuracy.iter().all(|&percent| percent <= 100));
    if let Some(round) = studies.next {
        let finding = Finding { id: round.id, setup: round.setup, ..Finding::default() };
        let Response::Study(after) = tab.ask(Request::Study(Some(finding))) else { unreachable!() };
        assert!(after.waiting <= studies.waiting);
    }
    // Far enough ahead for the seeds' drills to be due.
    device.wait(2_000_000_000_000);
    for _ in 0..3 {
        let Response::Drill(Some(task)) = tab.ask(Request::Drill(None)) else { break };
        assert!(!task.keeping.is_empty(), "a drill has no answer");
        for answer in &task.keeping {
            let round = Round::replay(task.setup.check().unwrap(), [answer.as_str()]).unwrap();
            assert_eq!(judge(&round, task.moves, &task.keeping), Some(TaskVerdict::Solved));
        }
        let fingerprint = task.fingerprint;
        tab.ask(Request::Tried(Try { fingerprint, difficulty: None, solved: true, helped: false }));
    }
    let Response::Rating(before) = tab.ask(Request::Rating(None)) else { unreachable!() };
    let (fingerprint, difficulty) = (before.order.turn, Some(before.order.difficulty));
    tab.ask(Request::Dealt(fingerprint));
    tab.ask(Request::Tried(Try { fingerprint, difficulty, solved: true, helped: false }));
    let Response::Rating(after) = tab.ask(Request::Rating(None)) else { unreachable!() };
    assert!(after.rating >= before.rating, "a solved puzzle lowered the rating");
}

/// The export must be accepted elsewhere, and count nothing twice at home.
pub fn assert_exports_and_imports(tab: &mut Tab) {
    let (file, rounds) = (tab.export(), tab.past_rounds().len());
    Device::default().tab().ask(Request::Import(file.clone()));
    let (_, notice) = tab.store.ask(Request::Import(file)).unwrap();
    assert_ne!(notice, Some(Notice::DamagedSave));
    assert_eq!(tab.past_rounds().len(), rounds);
}
