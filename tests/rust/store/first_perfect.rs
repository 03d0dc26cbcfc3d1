//! Which perfect game is a player's first.

use crate::support::device::{Device, Tab};
use crate::support::{BERGHOLT, QUICKEST_LOSS};
use peg_solitaire::catalog::{known_solution, puzzle};
use peg_solitaire::rules::{Board, Setup};
use peg_solitaire::session::{Command, Help, NewRound};
use peg_solitaire::store::FirstPerfect::{self, Ever, OnBoard};

fn first(tab: &mut Tab) -> Option<FirstPerfect> {
    tab.standing().unwrap().first_perfect
}

fn play(tab: &mut Tab, line: &str) -> Option<FirstPerfect> {
    tab.send(Command::Restart);
    tab.tap(line);
    first(tab)
}

fn solve(tab: &mut Tab, setup: Setup) -> Option<FirstPerfect> {
    tab.send(Command::Load(NewRound { setup: setup.spec(), ..NewRound::default() }));
    play(tab, &setup.board.jump_names(&known_solution(&setup).unwrap()).join(" "))
}

#[test]
fn losses_puzzles_and_helped_games_neither_are_it_nor_use_it_up() {
    let mut tab = Device::default().tab();
    assert_eq!(play(&mut tab, QUICKEST_LOSS), None);
    assert_eq!(play(&mut tab, &BERGHOLT.replace("d2-d4", "d3-d1")), None);
    tab.send(Command::Restart);
    tab.send(Command::Shown(Help::Hint));
    tab.tap(BERGHOLT);
    assert_eq!(first(&mut tab), None);
    assert_eq!(solve(&mut tab, puzzle("cross").unwrap().setup), None);
    assert_eq!(solve(&mut tab, Setup::default()), Some(Ever));
}

#[test]
fn it_stays_the_first_through_undo_a_reload_and_a_change_of_goal_but_the_next_is_not() {
    let mut tab = Device::default().tab();
    assert_eq!(play(&mut tab, BERGHOLT), Some(Ever));
    tab.send(Command::Undo);
    tab.send(Command::Redo);
    assert_eq!(first(&mut tab), Some(Ever));
    tab.reload();
    assert_eq!(first(&mut tab), Some(Ever));
    tab.send(Command::SetGoal("hard".into()));
    assert_eq!(first(&mut tab), Some(Ever));
    tab.send(Command::Restart);
    tab.send(Command::SetGoal("medium".into()));
    assert_eq!(play(&mut tab, BERGHOLT), None);
}

#[test]
fn another_board_has_a_lesser_first_and_an_imported_game_counts() {
    let mut tab = Device::default().tab();
    assert_eq!(solve(&mut tab, Setup::standard(Board::named("triangle").unwrap())), Some(Ever));
    assert_eq!(solve(&mut tab, Setup::default()), Some(OnBoard));
    let mut other = Device::default().tab();
    other.import(&tab.export()).unwrap();
    assert_eq!(solve(&mut other, Setup::default()), None);
}
