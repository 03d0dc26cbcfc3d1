//! A training task that was begun, and left.

use crate::support::device::{Device, Tab};
use peg_solitaire::catalog::training::{Task, TaskKind};
use peg_solitaire::store::{BegunTask, Request, Response, TryResult};

fn begun(tab: &mut Tab, latest: Option<&BegunTask>) -> Option<BegunTask> {
    let Response::Begun(open) = tab.ask(Request::Begun(latest.cloned())) else { unreachable!() };
    open
}

fn after_one_jump(task: Task) -> BegunTask {
    let setup = task.setup.check().unwrap();
    let jump = setup.board.legal_jumps(setup.start).next().unwrap();
    BegunTask { task, jumps: vec![setup.board.jump_name(jump)], helped: false }
}

#[test]
fn a_puzzle_waits_through_a_drill_and_until_it_is_handed_in() {
    let device = Device::default();
    let mut tab = device.tab();
    let puzzle = after_one_jump(tab.deal(1));
    let drill = after_one_jump(Task { kind: TaskKind::Drill, difficulty: None, ..tab.deal(2) });
    begun(&mut tab, Some(&puzzle));
    begun(&mut tab, Some(&drill));

    let mut later = device.tab();
    assert_eq!(begun(&mut later, None).as_ref(), Some(&drill));
    later.try_task(&drill.task, true, false);
    assert_eq!(begun(&mut later, None).as_ref(), Some(&puzzle));
    assert!(matches!(later.try_task(&puzzle.task, true, false), TryResult::Rated { .. }));
    assert_eq!(begun(&mut tab, Some(&puzzle)), None, "a stale tab does not open it again");
    tab.try_task(&puzzle.task, true, false);
    assert_eq!(tab.rating().history.len(), 1);
}

#[test]
fn a_hint_in_one_tab_leaves_the_puzzle_unrated_in_another() {
    let device = Device::default();
    let (mut hinted, mut other) = (device.tab(), device.tab());
    let puzzle = after_one_jump(hinted.deal(1));
    begun(&mut hinted, Some(&BegunTask { helped: true, ..puzzle.clone() }));
    assert!(begun(&mut other, Some(&puzzle)).unwrap().helped);
    hinted.try_task(&puzzle.task, true, true);
    assert_eq!(other.try_task(&puzzle.task, true, false), TryResult::Unrated);
}

#[test]
fn a_try_that_breaks_the_rules_is_not_taken_up() {
    let mut tab = Device::default().tab();
    let puzzle = BegunTask { jumps: vec!["a1-z9".into()], ..after_one_jump(tab.deal(1)) };
    begun(&mut tab, Some(&puzzle));
    assert_eq!(begun(&mut tab, None), None);
}
