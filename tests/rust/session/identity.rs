//! Each round is its own, whatever else is played, opened or retried.

use crate::support::device::{Device, Tab};
use crate::support::*;
use peg_solitaire::catalog::puzzle;
use peg_solitaire::query::PuzzleSpec;
use peg_solitaire::rules::{Goal, SetupSpec};
use peg_solitaire::session::{Command, Help, NewRound, Snapshot};
use peg_solitaire::store::{AccountChange, IDLE_SAVES_KEPT, Request, Response, ScoreRow, Slot};

/// Each result as its goal, whether it was assisted, and whether it was perfect. Oldest first.
fn results(tab: &mut Tab) -> Vec<(Goal, bool, bool)> {
    let rows = tab.past_rounds().into_iter().rev();
    rows.map(|row| (row.table.goal, row.table.assisted, row.perfect)).collect()
}

fn off_centre() -> String {
    BERGHOLT.replace("d2-d4", "d3-d1")
}

fn on_hard(device: &Device) -> Tab {
    let mut tab = device.tab();
    tab.send(Command::SetGoal("hard".into()));
    tab
}

fn named(id: &str) -> (NewRound, Vec<String>) {
    let PuzzleSpec { setup, tag, solution, .. } = puzzle(id).unwrap().into();
    let slot = if id.starts_with("daily") { Slot::Daily } else { Slot::Puzzle };
    (NewRound { setup, tag: Some(tag), slot: Some(slot), ..NewRound::default() }, solution)
}

fn open(tab: &mut Tab, round: NewRound) -> Snapshot {
    tab.send(Command::Open(round)).last.snapshot
}

fn link(origin: &str, goal: &str) -> NewRound {
    let setup = SetupSpec { empty: Some("d4".into()), goal: Some(goal.into()), ..<_>::default() };
    NewRound { setup, slot: Some(Slot::Link), origin: Some(origin.into()), ..NewRound::default() }
}

#[test]
fn help_after_a_win_leaves_the_unassisted_win() {
    let mut tab = Device::default().tab();
    tab.tap(&off_centre());
    tab.send(Command::Undo);
    tab.send(Command::Shown(Help::Hint));
    tab.send(Command::Play("d2-d4".into()));
    assert_eq!(results(&mut tab), [(Goal::Easy, false, false), (Goal::Easy, true, true)]);
}

#[test]
fn playing_on_after_the_review_is_assisted_wherever_the_review_was_seen() {
    for through_scores in [false, true] {
        let device = Device::default();
        let mut tab = on_hard(&device);
        tab.share();
        let Snapshot { setup, state, .. } = tab.tap(&off_centre()).last.snapshot;
        let reviewed = Command::Reviewed { setup, jumps: state.history };
        if through_scores {
            device.tab().send(reviewed)
        } else {
            tab.send(reviewed)
        };
        assert!(!tab.look().state.assisted, "the loss itself was unassisted");
        tab.send(Command::Undo);
        tab.tap("d2-d4");
        assert_eq!(results(&mut tab), [(Goal::Hard, false, false), (Goal::Hard, true, true)]);
        assert_eq!(tab.account(AccountChange::None).waiting.len(), 2);
    }
}

#[test]
fn a_finish_under_another_goal_is_a_result_of_its_own_with_its_own_rank() {
    let mut tab = on_hard(&Device::default());
    tab.tap(BERGHOLT);
    tab.send(Command::Restart);
    tab.tap(&off_centre());
    assert_eq!(tab.standing().unwrap().rank, Some(2));
    tab.send(Command::Undo);
    tab.send(Command::SetGoal("easy".into()));
    tab.send(Command::Redo);
    let standing = tab.standing().unwrap();
    assert_eq!((standing.rank, standing.rounds), (Some(1), 1));
    assert_eq!(results(&mut tab)[1..], [(Goal::Hard, false, false), (Goal::Easy, false, false)]);
}

#[test]
fn each_puzzle_and_each_daily_keeps_its_own_jumps() {
    let device = Device::default();
    let begun =
        [("ladder-63", 8), ("ladder-2", 1), ("daily-2026-12-25", 3), ("daily-2026-12-01", 1)];
    for (id, count) in begun {
        let (round, solution) = named(id);
        let mut tab = device.tab();
        open(&mut tab, round);
        tab.tap(&solution[..count].join(" "));
    }
    for (id, count) in begun {
        assert_eq!(open(&mut device.tab(), named(id).0).state.history.len(), count, "{id}");
    }
}

#[test]
fn each_link_keeps_its_own_round_and_goal_also_after_a_retry() {
    let mut tab = Device::default().tab();
    open(&mut tab, link("first", "hard"));
    tab.tap("d2-d4 f3-d3");
    assert!(open(&mut tab, link("second", "easy")).state.history.is_empty());
    tab.tap("b4-d4");
    tab.send(Command::Load(NewRound { jumps: Some(Vec::new()), ..link("retry", "hard") }));
    tab.tap("f4-d4");
    let state = open(&mut tab, link("first", "hard")).state;
    assert_eq!((state.history.len(), state.goal), (2, Goal::Hard));
}

#[test]
fn a_retry_keeps_its_time_survives_a_reload_and_solves_its_puzzle() {
    let mut tab = Device::default().tab();
    let (round, mut solution) = named("cross");
    let last = solution.pop().unwrap();
    tab.send(Command::Load(NewRound { jumps: Some(solution), elapsed_ms: Some(9_000), ..round }));
    tab.reload();
    open(&mut tab, named("cross").0);
    let state = tab.tap(&last).last.snapshot.state;
    assert_eq!((state.perfect, state.assisted, state.elapsed_ms), (true, true, 9_000));
    assert_eq!(tab.progress().solved[0].tag, "puzzle:cross");
}

#[test]
fn given_jumps_of_no_known_time_are_not_free() {
    let mut tab = Device::default().tab();
    let jumps = Some(vec!["d2-d4".into(), "f3-d3".into()]);
    let retry = tab.send(Command::Load(NewRound { jumps, ..NewRound::default() }));
    assert_eq!(retry.last.snapshot.state.elapsed_ms, 10_000);
}

#[test]
fn a_tab_that_is_behind_overwrites_nothing_and_each_reloads_its_own() {
    let device = Device::default();
    let line = bergholt();
    let mut ahead = device.tab();
    ahead.tap(&line[..3].join(" "));
    let mut behind = device.tab();
    ahead.tap(&line[3..20].join(" "));
    behind.tap(&line[3]);
    assert_eq!(ahead.reload().state.history.len(), 20);
    assert_eq!(behind.reload().state.history.len(), 4);
    assert_eq!(device.tab().look().state.history.len(), 20);
}

fn bergholt() -> Vec<String> {
    Device::default().tab().tap(BERGHOLT).last.snapshot.state.history
}

#[test]
fn asking_for_an_unfinished_round_passes_over_a_finished_one() {
    let mut tab = Device::default().tab();
    let (round, solution) = named("cross");
    open(&mut tab, round);
    tab.tap(&solution.join(" "));
    assert_eq!(open(&mut tab, named("cross").0).state.history, solution);
    let again = NewRound { unfinished: Some(true), ..named("cross").0 };
    assert!(open(&mut tab, again).state.history.is_empty());
}

#[test]
fn a_loaded_puzzle_resumes_on_the_next_visit_and_starts_over_when_loaded_again() {
    let mut tab = Device::default().tab();
    let load = || {
        Command::Load(NewRound {
            setup: named("plus").0.setup,
            unfinished: Some(true),
            ..NewRound::default()
        })
    };
    tab.send(load());
    tab.tap(&named("plus").1[0]);
    tab.reload();
    assert_eq!(tab.send(load()).last.snapshot.state.history.len(), 1);
    assert!(tab.send(load()).last.snapshot.state.history.is_empty());
}

#[test]
fn only_saves_with_nothing_to_lose_make_room() {
    let device = Device::default();
    let mut tab = on_hard(&device);
    for number in 0..2 * (IDLE_SAVES_KEPT + 5) {
        device.wait(1);
        open(&mut tab, link(&number.to_string(), "hard"));
        tab.tap(if number % 2 == 0 { "d2-d4" } else { QUICKEST_LOSS });
    }
    assert_eq!(tab.reload().state.goal, Goal::Hard, "the main board keeps its goal");
    assert_eq!(tab.unfinished().len(), IDLE_SAVES_KEPT + 5);
    let saves = device.contents().into_iter().filter(|(key, _)| key.contains(":round-")).count();
    assert_eq!(saves, 1 + IDLE_SAVES_KEPT + 5 + IDLE_SAVES_KEPT);
    assert_eq!(tab.total() as usize, IDLE_SAVES_KEPT + 5);
}

#[test]
fn two_elements_with_one_key_each_resume_their_own_start() {
    let tab = Device::default().tab();
    let starts = [
        SetupSpec::default(),
        SetupSpec { board: Some("triangle".into()), ..<_>::default() },
        named("cross").0.setup,
    ];
    let visit = |setup: &SetupSpec| {
        let mut element = tab.beside(Some("shared"));
        let opened = open(&mut element, NewRound { setup: setup.clone(), ..NewRound::default() });
        element.tap(&opened.state.legal[0]);
        (opened.setup.check().unwrap().start, opened.state.history.len())
    };
    for played in 0..2 {
        for setup in &starts {
            assert_eq!(visit(setup), (setup.check().unwrap().start, played));
        }
    }
}

#[test]
fn an_ended_round_makes_way_on_a_new_visit_or_a_new_day_and_one_in_progress_never() {
    const DAY_MS: u64 = 86_400_000;
    for (line, new_visit, wait, left) in [
        (QUICKEST_LOSS, false, DAY_MS - 1, 6),
        (QUICKEST_LOSS, true, 0, 0),
        (QUICKEST_LOSS, false, DAY_MS, 0),
        ("d2-d4", true, DAY_MS, 1),
    ] {
        let device = Device::default();
        let mut tab = device.tab();
        tab.tap(line);
        device.wait(wait);
        tab.reload();
        assert_eq!(
            tab.send(Command::MakeWay { new_visit }).last.snapshot.state.history.len(),
            left
        );
    }
}

#[test]
fn a_board_that_has_opened_nothing_leaves_the_main_round_alone() {
    let device = Device::default();
    let mut main = device.tab();
    main.tap("d2-d4");
    let before = device.contents();
    let mut blank = main.beside(Some("game"));
    for visible in [false, true, false] {
        device.wait(1_000);
        assert!(blank.send(Command::Visible(visible)).last.snapshot.state.history.is_empty());
    }
    assert_eq!(device.contents(), before);
}

/// Bergholt's game, first with two jumps swapped, and then after Undo as he played it.
fn finish_in_19_and_then_18(device: &Device, between: impl FnOnce(&mut Tab)) -> Tab {
    let mut tab = device.tab();
    let mut jumps = tab.beside(None).tap(BERGHOLT).last.snapshot.state.history;
    jumps.swap(8, 9);
    assert_eq!(tab.tap(&jumps.join(" ")).last.snapshot.state.moves, 19);
    between(&mut tab);
    tab.send(Command::Seek(8));
    device.wait(60_000);
    jumps.swap(8, 9);
    tab.tap(&jumps[8..].join(" "));
    tab
}

fn assert_quickest_and_shortest_stand(tab: &mut Tab) {
    let [only] = &tab.past_rounds()[..] else { panic!("a round has one entry") };
    let scores = tab.scores(only.table.clone());
    let figures = |row: &ScoreRow| (row.moves, row.elapsed_ms);
    assert_eq!((scores.rounds, scores.fewest_moves), (1, Some(18)));
    assert_eq!([&scores.best[0], &scores.by_moves[0]].map(figures), [(19, 0), (18, 60_000)]);
    for row in [&scores.best[0], &scores.by_moves[0]] {
        let Response::Round(found) = tab.ask(Request::Round(row.id.clone())) else { panic!() };
        assert_eq!(found.unwrap().jumps, row.jumps);
    }
    let [own_best] = &tab.progress().solved[..] else { panic!("one game is solved") };
    assert_eq!((own_best.tag.as_str(), own_best.moves), ("fewest:english/d4", 18));
}

#[test]
fn a_slower_finish_in_fewer_moves_stands_beside_the_quicker_one() {
    let mut tab = finish_in_19_and_then_18(&Device::default(), |_| {});
    tab.reload();
    assert_quickest_and_shortest_stand(&mut tab);
}

#[test]
fn backups_from_before_and_after_a_shorter_finish_merge_in_either_order() {
    let mut before = String::new();
    let after = finish_in_19_and_then_18(&Device::default(), |tab| before = tab.export()).export();
    for backups in [[&before, &after], [&after, &before]] {
        let mut tab = Device::default().tab();
        backups.iter().for_each(|backup| _ = tab.import(backup).unwrap());
        assert_quickest_and_shortest_stand(&mut tab);
    }
}
