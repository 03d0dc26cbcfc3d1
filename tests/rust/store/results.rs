//! Ranking, and a history of many years.

use crate::support::device::{Device, Tab};
use crate::support::*;
use peg_solitaire::catalog::puzzle;
use peg_solitaire::game::Round;
use peg_solitaire::link::Link;
use peg_solitaire::random::Random;
use peg_solitaire::rules::{Goal, Setup, count_moves};
use peg_solitaire::session::{Command, NewRound};
use peg_solitaire::store::{RESULTS_KEPT, Request, Response, ScoreTable, Slot};
use serde_json::{Value, json};
use std::sync::LazyLock;

/// Each round is played in this many milliseconds.
fn play(rounds: &[(&str, u64)]) -> Tab {
    let device = Device::default();
    let mut tab = device.tab();
    for (line, time) in rounds {
        let mut jumps = tab.beside(None).tap(line).last.snapshot.state.history;
        tab.send(Command::Restart);
        tab.tap(&jumps.remove(0));
        device.wait(*time);
        tab.tap(&jumps.join(" "));
    }
    tab
}

#[test]
fn the_leaderboard_ranks_by_pegs_then_target_then_time_then_age() {
    let off_centre = BERGHOLT.replace("d2-d4", "d3-d1");
    let mut tab =
        play(&[(QUICKEST_LOSS, 1), (&off_centre, 2), (BERGHOLT, 9), (BERGHOLT, 8), (BERGHOLT, 8)]);
    let scores = tab.scores(table(Goal::Easy));
    assert_eq!(scores.best.iter().map(|it| it.finished_at).collect::<Vec<_>>(), [20, 28, 12, 3, 1]);
    assert_eq!((scores.rounds, scores.wins, scores.fewest_moves), (5, 4, Some(18)));
    assert_eq!(tab.scores(table(Goal::Hard)).rounds, 0);
}

#[test]
fn by_moves_a_shorter_game_is_ahead_of_a_faster_one_but_not_of_fewer_pegs() {
    let longer = BERGHOLT.replace("e7-c7-c5, e3-e5", "e7-c7, e3-e5, c7-c5");
    let mut tab = play(&[(QUICKEST_LOSS, 1), (&longer, 3), (&longer, 2), (BERGHOLT, 9)]);
    let rows = tab.scores(table(Goal::Easy)).by_moves;
    let order: Vec<_> = rows.iter().map(|it| (it.elapsed_ms, it.moves)).collect();
    assert_eq!(order, [(9, 18), (2, 19), (3, 19), (1, 6)]);
}

struct Played {
    id: String,
    round: Round,
    elapsed_ms: u64,
    /// As a backup lists it.
    row: Value,
}

/// A perfect game, and then random ones under each goal in turn, on two devices.
static YEARS: LazyLock<Vec<Played>> = LazyLock::new(|| {
    let mut random = Random(1912);
    let one = |number: u64| {
        let setup = Setup { goal: Goal::ALL[number as usize % 4], ..Setup::default() };
        let round =
            if number == 0 { played(setup, BERGHOLT) } else { random_round(setup, &mut random) };
        let (id, elapsed_ms) = (format!("{number:036}"), 10_000 + number * 37 % 99_730);
        let (tier, moves) = (round.finish(0).unwrap().tier(), count_moves(round.history()));
        let at = 1_800_000_000_000 + number;
        let game = json!([tier, moves, elapsed_ms, at, Link::Round(round.clone()).token()]);
        let device = if number.is_multiple_of(3) { "0000000a" } else { "0000000b" };
        let row = json!([id, id[28..], device, number, "english", setup.goal, false, game, {}]);
        Played { id, round, elapsed_ms, row }
    };
    (0..14_000).map(one).collect()
});

fn backup_of(rounds: &[Played]) -> String {
    let mut backup: Value = serde_json::from_str(&Device::default().tab().export()).unwrap();
    backup["results"] = rounds.iter().map(|it| it.row.clone()).collect();
    backup.to_string()
}

fn assert_totals_and_bests(tab: &mut Tab, all: &[Played]) {
    for goal in Goal::ALL {
        let mut expected: Vec<_> = all.iter().filter(|it| it.round.setup().goal == goal).collect();
        let finish = |it: &Played| it.round.finish(it.elapsed_ms).unwrap();
        let wins = expected.iter().filter(|it| it.round.ending().unwrap().is_win()).count();
        let scores = tab.scores(table(goal));
        assert_eq!((scores.rounds as usize, scores.wins as usize), (expected.len(), wins));
        expected.sort_by_cached_key(|it| finish(it));
        assert!(scores.best.iter().map(|it| &it.id).eq(expected[..10].iter().map(|it| &it.id)));
        expected.sort_by_cached_key(|it| {
            (finish(it).tier(), count_moves(it.round.history()), finish(it))
        });
        assert!(scores.by_moves.iter().map(|it| &it.id).eq(expected[..10].iter().map(|it| &it.id)));
    }
}

#[test]
fn ten_thousand_rounds_are_all_kept_in_a_fixed_size_and_a_last_tap_touches_none_of_them() {
    let (all, device) = (&YEARS[..RESULTS_KEPT], Device::default());
    device.date_ms.set(1_900_000_000_000);
    assert_eq!(device.tab().import(&backup_of(all)).unwrap().new_rounds, 10_000);
    assert!(device.size() < 1_500_000, "{} bytes", device.size());
    device.bytes_read.set(0);
    let mut tab = device.tab();
    assert_eq!(device.bytes_read.get(), 0, "the board opens without the history");
    assert_totals_and_bests(&mut tab, all);
    let backup: Value = serde_json::from_str(&tab.export()).unwrap();
    assert!(backup["results"].as_array().unwrap().iter().eq(all.iter().map(|it| &it.row)));
    let copy = Request::Copy(Default::default());
    let Response::Copy(text) = tab.ask(copy) else { unreachable!() };
    assert!(text.len() < 1_500_000, "{} bytes to paste", text.len());

    let (begun, last) = QUICKEST_LOSS.rsplit_once(' ').unwrap();
    tab.tap(begun);
    [&device.bytes_read, &device.bytes_written].iter().for_each(|bytes| bytes.set(0));
    tab.tap(last);
    let standing = tab.standing().unwrap();
    assert_eq!(standing.rounds, 2_501);
    assert!(standing.rank.is_some(), "with every round kept, every rank is known");
    assert!(device.bytes_read.get() + device.bytes_written.get() < 6_000);
}

#[test]
fn past_the_limit_totals_and_bests_hold_and_an_old_backup_counts_nothing_twice() {
    let device = Device::default();
    let mut tab = device.tab();
    device.wait(1_000);
    // A round that is left on its board, from before all the others.
    tab.send(Command::Load(NewRound {
        setup: puzzle("cross").unwrap().setup.spec(),
        ..<_>::default()
    }));
    while let Some(jump) = tab.look().state.legal.first() {
        tab.tap(jump);
    }
    device.date_ms.set(1_900_000_000_000);
    tab.import(&backup_of(&YEARS)).unwrap();
    assert_totals_and_bests(&mut tab, &YEARS);
    assert!(device.size() < 1_550_000, "{} bytes", device.size());
    assert_eq!(tab.import(&backup_of(&YEARS[..500])).unwrap().new_rounds, 0);
    tab.send(Command::Undo);
    tab.send(Command::Redo);
    assert_eq!(tab.total(), 14_001);

    let mut other = Device::default().tab();
    other.import(&backup_of(&YEARS[..500])).unwrap();
    assert_eq!(other.import(&tab.export()).unwrap().new_rounds, 14_001 - 500);
    assert_totals_and_bests(&mut other, &YEARS);

    // The clock is set back, to before all that the tallies count.
    device.date_ms.set(0);
    tab.send(Command::Restart);
    tab.send(Command::Load(NewRound::default()));
    tab.tap(QUICKEST_LOSS);
    assert_eq!(tab.total(), 14_002);
}

#[test]
fn puzzles_push_neither_full_games_out_of_the_trend_nor_a_best_from_another_start() {
    let device = Device::default();
    let mut tab = device.tab();
    let mut random = Random(7);
    let finish = |tab: &mut Tab, round: &Round| {
        device.wait(1_000);
        let setup = round.setup().spec();
        tab.send(Command::Load(NewRound { setup, slot: Some(Slot::Link), ..NewRound::default() }));
        tab.tap(&round.board().jump_names(round.history()).join(" ")).last.snapshot.state.pegs.len()
    };
    let from_c1 =
        Setup::with_empty(Setup::default().board, Setup::default().board.hole("c1").unwrap());
    let solution = peg_solitaire::catalog::known_solution(&from_c1).unwrap();
    let mut pegs =
        vec![finish(&mut tab, &played(from_c1, &from_c1.board.jump_names(&solution).join(" ")))];
    pegs.extend((0..30).map(|_| finish(&mut tab, &random_round(Setup::default(), &mut random))));
    let cross = puzzle("cross").unwrap().setup;
    (0..210).for_each(|_| _ = finish(&mut tab, &random_round(cross, &mut random)));

    assert!(tab.trend().into_iter().map(usize::from).eq(pegs));
    assert_eq!(tab.progress().solved[0].tag, "fewest:english/c1");
    assert_eq!(tab.past_rounds().len(), 241);
    assert_eq!(tab.scores(ScoreTable::of(&cross, false)).rounds, 210);
    assert!(device.contents().len() < 30, "small pieces are packed together");
}

#[test]
fn rounds_dated_by_a_clock_that_ran_ahead_do_not_stay_the_latest() {
    let device = Device::default();
    let mut tab = device.tab();
    device.date_ms.set(365 * 86_400_000);
    tab.tap(BERGHOLT);
    device.date_ms.set(0);
    tab.send(Command::Restart);
    tab.tap(QUICKEST_LOSS);
    assert_eq!(tab.trend(), [1, 26]);
}
