//! Help, and jumps that are made for the player.

use crate::support::device::{Device, Tab};
use crate::support::*;
use peg_solitaire::catalog::puzzle;
use peg_solitaire::query::PuzzleSpec;
use peg_solitaire::rules::Setup;
use peg_solitaire::session::{Command, Help, NewRound};
use peg_solitaire::store::{AccountChange, Slot};

const DAY_MS: u64 = 86_400_000;
const DAILY: &str = "daily-2026-12-25";

/// Puts the puzzle on the board afresh, and returns its solution.
fn begin(tab: &mut Tab, id: &str) -> String {
    let PuzzleSpec { setup, tag, solution, .. } = puzzle(id).unwrap().into();
    tab.send(Command::Load(NewRound {
        setup,
        tag: Some(tag),
        slot: Some(Slot::Puzzle),
        ..<_>::default()
    }));
    solution.join(" ")
}

fn is_solved_assisted(tab: &mut Tab, id: &str) -> bool {
    let solution = begin(tab, id);
    tab.tap(&solution).last.snapshot.table.assisted
}

/// Each way of being helped with the puzzle on the board, given its solution.
const HELPS: [fn(&mut Tab, &str); 5] = [
    |tab, _| _ = tab.send(Command::Shown(Help::Hint)),
    |tab, solution| _ = tab.send(Command::Play(solution.into())),
    |tab, solution| {
        tab.send(Command::Shown(Help::Coach));
        tab.send(Command::Tap(solution[..2].into()));
    },
    |tab, solution| {
        let (setup, jumps) = (tab.look().setup, solution.split(' ').map(String::from).collect());
        tab.send(Command::Reviewed { setup, jumps });
    },
    // Pasted onto the main board, where it has no tag, and mirrored.
    |tab, solution| {
        let setup = tab.look().setup.check().unwrap();
        let turn = setup.board.symmetries().last().unwrap();
        let jumps = played(setup, solution)
            .history()
            .iter()
            .map(|&it| setup.board.jump_name(turn.jump(it)))
            .collect();
        let setup = Setup { start: turn.position(setup.start), ..setup }.spec();
        tab.send(Command::Load(NewRound {
            setup,
            jumps: Some(jumps),
            slot: Some(Slot::Main),
            ..<_>::default()
        }));
    },
];

#[test]
fn help_sticks_to_a_daily_for_good_and_to_another_puzzle_for_the_day() {
    for (way, help) in HELPS.iter().enumerate() {
        for (id, next_day) in [(DAILY, true), ("ladder-10", false)] {
            let device = Device::default();
            let mut tab = device.tab();
            let solution = begin(&mut tab, id);
            help(&mut tab, &solution);
            assert!(is_solved_assisted(&mut device.tab(), id), "{id}, way {way}");
            assert!(!is_solved_assisted(&mut tab, "cross"), "another puzzle is not affected");
            device.wait(DAY_MS);
            assert_eq!(is_solved_assisted(&mut tab, id), next_day, "{id}, way {way}");
        }
    }
}

#[test]
fn in_training_undo_is_help_and_no_help_outlasts_its_round() {
    let mut tab = Device::default().tab().beside(None);
    let PuzzleSpec { setup, solution, .. } = puzzle("cross").unwrap().into();
    for help in [Command::Shown(Help::Hint), Command::Undo, Command::Undo] {
        tab.send(Command::Load(NewRound {
            setup: setup.clone(),
            slot: Some(Slot::Training),
            ..<_>::default()
        }));
        assert!(!tab.tap(&solution[0]).last.snapshot.state.assisted);
        assert!(tab.send(help).last.snapshot.state.assisted);
    }
}

#[test]
fn a_round_without_a_jump_of_the_players_is_no_score_and_given_jumps_cost_time() {
    let mut tab = Device::default().tab();
    tab.share();
    tab.send(Command::Play(BERGHOLT.into()));
    tab.send(Command::Undo);
    tab.send(Command::Redo);
    let end = tab.reload();
    assert_eq!((end.state.perfect, end.state.elapsed_ms), (true, 31 * 5_000));
    assert_eq!((end.result, end.shared_result, tab.total()), (None, None, 0));
    assert!(
        tab.progress().solved.is_empty() && tab.account(AccountChange::None).waiting.is_empty()
    );

    tab.send(Command::Undo);
    tab.tap("d2-d4");
    let [row] = &tab.past_rounds()[..] else { panic!("one jump of their own makes it a result") };
    assert_eq!((row.table.assisted, row.elapsed_ms), (true, 31 * 5_000));
}
