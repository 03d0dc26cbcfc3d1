//! Drawn boards in saves, records and backups, and those that the player keeps.

use crate::support::device::{Device, Tab};
use crate::support::drawn_board;
use peg_solitaire::rules::{Board, SetupSpec};
use peg_solitaire::session::{Command, NewRound};
use peg_solitaire::store::{AccountChange, Finding, KeptBoard, Request, Response, Shelf};

fn shelf(tab: &mut Tab, change: Option<(&str, SetupSpec)>) -> Shelf {
    let change =
        change.map(|(name, setup)| KeptBoard { name: name.into(), setup, ..KeptBoard::default() });
    let Response::Shelf(shelf) = tab.ask(Request::Shelf(change)) else { panic!() };
    shelf
}

fn names(tab: &mut Tab) -> Vec<String> {
    shelf(tab, None).boards.into_iter().map(|it| it.name).collect()
}

#[test]
fn a_round_on_a_drawn_board_is_saved_recorded_and_backed_up_but_never_shared() {
    let holes = Some(["c3", "d4", "e5", "f6"].map(String::from).into());
    let (lattice, empty) = (Some("triangular".into()), Some("e5".into()));
    let setup = SetupSpec { holes, lattice, empty, ..SetupSpec::default() };
    let device = Device::default();
    let mut tab = device.tab();
    tab.share();
    tab.send(Command::Load(NewRound { setup, ..NewRound::default() }));
    tab.tap("c3-e5");
    assert_eq!(device.tab().look(), tab.look());
    let end = tab.tap("f6-d4").last.snapshot;
    assert_eq!((end.state.board, end.state.pegs.len(), end.shared_result), ("custom", 1, None));
    assert!(tab.account(AccountChange::None).waiting.is_empty());

    let mut other = Device::default().tab();
    assert_eq!(other.import(&tab.export()).unwrap().new_rounds, 1);
    let row = &other.past_rounds()[0];
    assert_eq!((&row.setup, row.table.board.as_str()), (&end.setup, "other"));
    assert_eq!((Some(&row.id), &row.table), (end.result.as_ref(), &end.table));
}

#[test]
fn mistakes_on_two_boards_of_one_size_are_two_drills() {
    let mut tab = Device::default().tab();
    let drills = ["e1", "f1"].map(|spare| {
        let holes = Some(["a1", "b1", "c1", "d1", spare].map(String::from).into());
        let pegs = Some(["b1", "c1"].map(String::from).into());
        let setup = SetupSpec { holes, pegs, ..SetupSpec::default() };
        tab.send(Command::Load(NewRound { setup, ..NewRound::default() }));
        let end = tab.tap("c1-a1").last.snapshot;
        let (id, setup, keeping) = (end.result.unwrap(), end.setup, "b1-d1".into());
        let finding = Finding { id, setup, keeping, ..Finding::default() };
        let Response::Study(studies) = tab.ask(Request::Study(Some(finding))) else { panic!() };
        studies.drills
    });
    assert_eq!(drills, [1, 2]);
}

#[test]
fn a_board_is_kept_renamed_and_removed() {
    let mut tab = Device::default().tab();
    let board = drawn_board(1).spec();
    let mut reversed = board.clone();
    reversed.holes.as_mut().unwrap().reverse();
    shelf(&mut tab, Some(("  <b>My\n board</b> ", board.clone())));
    assert_eq!(names(&mut tab), ["<b>My board</b>"]);
    shelf(&mut tab, Some((&"ก".repeat(40), reversed)));
    shelf(&mut tab, Some(("Listed", Board::english().spec())));
    assert_eq!(names(&mut tab), ["ก".repeat(20)]);
    assert!(shelf(&mut tab, Some(("", board))).boards.is_empty());
}

#[test]
fn twelve_boards_fill_the_shelf_but_a_backup_loses_none() {
    // Its names are the later ones, so they stand.
    let device = Device::default();
    device.wait(1);
    let (mut tab, mut other) = (device.tab(), Device::default().tab());
    let keep = |tab: &mut Tab, name: &str, seed| {
        shelf(tab, Some((name, drawn_board(seed).spec()))).is_full
    };
    let full: Vec<_> = (0..13).map(|seed| keep(&mut tab, "own", seed)).collect();
    assert_eq!((full.iter().position(|&it| it), names(&mut tab).len()), (Some(11), 12));
    keep(&mut other, "twin", 0);
    keep(&mut other, "new", 99);
    for _ in 0..2 {
        tab.import(&other.export()).unwrap();
        let mut all = names(&mut tab);
        all.sort();
        assert_eq!(all, [&["new"], &["own"; 12][..]].concat());
    }
}

#[test]
fn of_two_names_from_one_moment_both_devices_keep_the_same() {
    let mut tabs = ["One", "Two"].map(|name| {
        let mut tab = Device::default().tab();
        shelf(&mut tab, Some((name, drawn_board(0).spec())));
        tab
    });
    let files = tabs.each_mut().map(|tab| tab.export());
    for (tab, file) in tabs.iter_mut().zip(files.iter().rev()) {
        tab.import(file).unwrap();
    }
    assert_eq!(tabs.each_mut().map(names), [["Two"]; 2]);
}

#[test]
fn an_older_backup_does_not_undo_a_new_name_or_a_removal() {
    let mut tab = Device::default().tab();
    let [first, second] = [1, 2].map(|seed| drawn_board(seed).spec());
    shelf(&mut tab, Some(("First", first.clone())));
    shelf(&mut tab, Some(("Second", second.clone())));
    let backup = tab.export();
    shelf(&mut tab, Some(("Renamed", first)));
    shelf(&mut tab, Some(("", second)));
    tab.import(&backup).unwrap();
    assert_eq!(names(&mut tab), ["Renamed"]);
}

#[test]
fn a_reshaped_board_keeps_its_name_and_place_and_never_replaces_another() {
    let row = |holes: &str| SetupSpec {
        holes: Some(holes.split(' ').map(String::from).collect()),
        ..SetupSpec::default()
    };
    let [three, four, five] = ["a1 b1 c1", "a1 b1 c1 d1", "a1 b1 c1 d1 e1"].map(row);
    let mut tab = Device::default().tab();
    shelf(&mut tab, Some(("First", three.clone())));
    shelf(&mut tab, Some(("Second", four.clone())));
    let older_backup = tab.export();
    tab.ask(Request::Reshape(three, five.clone()));
    tab.ask(Request::Reshape(five.clone(), four));
    tab.ask(Request::Reshape(five.clone(), row("a1")));
    tab.import(&older_backup).unwrap();
    assert_eq!(names(&mut tab), ["First", "Second"]);
    assert_eq!(shelf(&mut tab, None).boards[0].setup.holes, five.holes);
}
