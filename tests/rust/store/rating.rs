//! The training rating, with simulated players.

use crate::support::device::{Device, Tab};
use peg_solitaire::catalog::training::{Task, TaskKind};
use peg_solitaire::rules::{Jump, Setup, count_moves};
use peg_solitaire::store::{Request, Try, TryResult};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::json;

fn random_line(setup: &Setup, random: &mut TestRng) -> Vec<Jump> {
    let (mut position, mut line) = (setup.start, Vec::new());
    loop {
        let legal: Vec<_> = setup.board.legal_jumps(position).collect();
        let Some(place) = (random.next_u32() as usize).checked_rem(legal.len()) else {
            return line;
        };
        position = position.after(legal[place]);
        line.push(legal[place]);
    }
}

/// The player thinks through this many random lines, and plays the first that works. Failing that,
/// a single jump is guessed.
fn solves(task: &Task, lines: usize, random: &mut TestRng) -> bool {
    let setup = task.setup.check().unwrap();
    let works = |line: Vec<Jump>| {
        setup.start.after_all(&line).0 == setup.target.bit()
            && task.moves.is_none_or(|limit| count_moves(&line) <= limit.into())
    };
    (0..lines).any(|_| works(random_line(&setup, random)))
        || (task.kind == TaskKind::Jump
            && task.keeping.contains(&setup.board.jump_name(random_line(&setup, random)[0])))
}

/// Each figure is a mean over eight players.
#[test]
fn the_rating_orders_players_settles_in_thirty_puzzles_and_is_met_two_times_in_three() {
    const PLAYERS: usize = 8;
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut weaker_best = 0;
    for lines in [8, 80, 800] {
        let (mut at_thirty, mut drift, mut solved) = (Vec::new(), 0, 0);
        for _ in 0..PLAYERS {
            let mut tab = Device::default().tab();
            for puzzle in 0..90 {
                let task = tab.deal(random.next_u32());
                let is_solved = solves(&task, lines, &mut random);
                tab.try_task(&task, is_solved, false);
                solved += usize::from(is_solved && puzzle >= 30);
                assert!(puzzle < 29 || !tab.rating().provisional);
            }
            let history = tab.rating().history;
            let later = history[60..].iter().map(|&it| usize::from(it)).sum::<usize>() / 30;
            at_thirty.push(history[29]);
            drift += later.abs_diff(history[29].into());
        }
        let (drift, percent) = (drift / PLAYERS, 100 * solved / (60 * PLAYERS));
        let mean = at_thirty.iter().sum::<u16>() / PLAYERS as u16;
        println!(
            "{lines} lines: {mean} after 30 {at_thirty:?}, {drift} from later, {percent}% solved"
        );
        assert!(at_thirty.iter().all(|&it| it > weaker_best));
        assert!(drift <= 100 && (57..=75).contains(&percent));
        weaker_best = at_thirty.into_iter().max().unwrap();
    }
}

fn attempt(device: &Device, tab: &mut Tab, fingerprint: u32) {
    device.wait(1000);
    tab.ask(Request::Dealt(fingerprint));
    let solved = !fingerprint.is_multiple_of(3);
    tab.ask(Request::Tried(Try { fingerprint, difficulty: Some(1400), solved, helped: false }));
}

/// Glickman's formulas by hand: E = 0.640, d² = 130,990, and a new variance of 63,370.
#[test]
fn a_first_win_moves_the_rating_as_glicko_says_and_counts_once() {
    let device = Device::default();
    let mut tab = device.tab();
    for _ in 0..2 {
        attempt(&device, &mut tab, 1);
        assert_eq!(tab.rating().history, [1631]);
    }
}

fn miss(device: &Device, tab: &mut Tab, fingerprint: u32) {
    device.wait(1000);
    let difficulty = Some(tab.rating().order.difficulty);
    tab.ask(Request::Tried(Try { fingerprint, difficulty, solved: false, helped: false }));
}

#[test]
fn three_misses_cost_a_new_rating_150_and_leave_it_early() {
    let device = Device::default();
    let mut tab = device.tab();
    (0..3).for_each(|fingerprint| miss(&device, &mut tab, fingerprint));
    assert_eq!(tab.rating().history, [1450, 1400, 1350]);
    assert!(tab.rating().provisional);
}

#[test]
fn misses_that_were_stored_before_the_limit_keep_their_ratings() {
    let tries = [(1380, 1253, 64_448), (1133, 1085, 43_809), (965, 957, 33_259)];
    let tries = tries.iter().zip(0..).map(|((difficulty, rating, variance), at)| {
        json!({ "at": at, "fingerprint": at, "difficulty": difficulty, "solved": false,
            "rating": rating, "variance": variance })
    });
    let device = Device::default();
    let piece = json!({ "version": 2, "data": tries.collect::<Vec<_>>() });
    device.put("game:v2:tries-00000001", &piece.to_string());
    let mut tab = device.tab();
    assert_eq!(tab.rating().history, [1253, 1085, 957]);
    miss(&device, &mut tab, 3);
    assert_eq!(tab.rating().history, [1253, 1085, 957, 907]);
}

#[test]
fn a_try_with_help_is_unrated_and_one_without_says_what_it_changed() {
    let mut tab = Device::default().tab();
    let task = tab.deal(1);
    assert_eq!(tab.try_task(&task, true, true), TryResult::Unrated);
    assert!(tab.rating().history.is_empty());
    let (result, rating) = (tab.try_task(&task, false, false), tab.rating().rating);
    assert!(rating < 1500);
    assert_eq!(result, TryResult::Rated { rating, change: i32::from(rating) - 1500 });
}

#[test]
fn two_devices_merge_to_the_rating_that_one_would_have() {
    let devices = [(); 3].map(|()| Device::default());
    let [mut one, mut other, mut both] = devices.each_ref().map(Device::tab);
    for fingerprint in 0..20 {
        devices.iter().for_each(|it| it.date_ms.set(u64::from(fingerprint) * 5000));
        let side = fingerprint as usize % 2;
        attempt(&devices[side], if side == 0 { &mut one } else { &mut other }, fingerprint);
        attempt(&devices[2], &mut both, fingerprint);
    }
    for _ in 0..2 {
        one.import(&other.export()).unwrap();
        other.import(&one.export()).unwrap();
        for tab in [&mut one, &mut other] {
            assert_eq!(tab.rating().history, both.rating().history);
            assert_eq!(tab.rating().order.seen.len(), 20);
        }
    }
}

#[test]
fn the_save_stays_small_and_an_old_backup_changes_nothing() {
    let device = Device::default();
    device.date_ms.set(1_800_000_000_000);
    let (mut tab, mut old) = (device.tab(), String::new());
    for count in 0..1100 {
        attempt(&device, &mut tab, (1 << 28) - 1 - count);
        if count == 50 {
            old = tab.export();
        }
    }
    tab.rating();
    let before = device.contents();
    assert!(device.size() < 45_000, "{}", device.size());
    tab.import(&old).unwrap();
    assert_eq!(device.contents(), before);
}
