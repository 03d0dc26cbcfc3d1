//! "Learn to win", day by day.

use crate::support::device::{Device, Tab};
use peg_solitaire::catalog::Date;
use peg_solitaire::lessons::{Exercise, Learner, StopState, Task, lessons};
use peg_solitaire::store::{Request, Response};

const RECALL: &str = "memory-alone";

#[derive(Default)]
struct Player(Vec<String>);

impl Player {
    fn on(&self, today: &str) -> Learner<'_> {
        let solved = self.0.iter().map(String::as_str).collect();
        Learner { solved, today: Date::parse(today).unwrap() }
    }

    fn play(&mut self, exercise: &str, today: &str) {
        let earned = self.on(today).earned(Exercise::named(exercise).unwrap(), false);
        self.0.extend(earned);
    }

    /// The stop to go to and its step, or the one that waits and its date.
    fn next(&self, today: &str) -> String {
        let open = self.on(today).path().into_iter().filter_map(|stop| match stop.waits_for {
            Some(date) => Some(format!("{} on {date}", stop.id)),
            None => (stop.state == StopState::Next).then(|| format!("{}/{}", stop.id, stop.step)),
        });
        open.collect::<Vec<_>>().join(", ")
    }
}

#[test]
fn the_path_leads_step_by_step_to_the_game_from_memory_and_asks_for_it_twice_more() {
    let mut player = Player::default();
    for lesson in lessons().iter().filter(|it| it.is_on_path) {
        for (step, exercise) in (1..).zip(&lesson.exercises) {
            assert_eq!(player.next("2026-12-31"), format!("{}/{step}", lesson.id));
            player.play(exercise.id, "2026-12-31");
        }
    }
    player.play(RECALL, "2026-12-31");
    assert_eq!(player.next("2026-12-31"), "nextDay on 2027-01-01", "the same day does not count");
    assert_eq!(player.next("2027-01-01"), "nextDay/2");
    player.play(RECALL, "2027-01-01");
    player.play(RECALL, "2027-01-06");
    assert_eq!(player.next("2027-01-06"), "nextWeek on 2027-01-07");
    assert_eq!(player.next("2027-03-01"), "nextWeek/2", "it waits for a player who is late");
    player.play(RECALL, "2027-01-07");
    assert!(player.on("2027-01-07").path().iter().all(|it| it.state == StopState::Done));
}

#[test]
fn a_game_with_a_hint_is_not_from_memory() {
    let player = Player::default();
    let earned = |id| player.on("2026-12-31").earned(Exercise::named(id).unwrap(), true);
    assert_eq!(earned(RECALL), [""; 0]);
    assert_eq!(earned("memory-ringed"), ["step:memory-ringed"]);
}

#[test]
fn neither_a_clock_set_ahead_nor_an_undated_game_holds_a_repeat_up() {
    let mut ahead = Player::default();
    ahead.play(RECALL, "2030-01-01");
    for mut player in [ahead, Player(vec![format!("step:{RECALL}")])] {
        assert_eq!(player.next("2026-12-31"), "nextDay/2");
        player.play(RECALL, "2026-12-31");
        assert_eq!(player.next("2026-12-31"), "nextWeek on 2027-01-06");
    }
}

#[test]
fn a_lesson_is_finished_only_when_no_step_to_play_was_skipped() {
    for lesson in lessons() {
        let ids = |wanted: fn(Task) -> bool| -> Vec<&str> {
            lesson.exercises.iter().filter(|it| wanted(it.task)).map(|it| it.id).collect()
        };
        let finishes = |played: Vec<&str>| {
            let mut player = Player::default();
            played.iter().for_each(|id| player.play(id, "2026-12-31"));
            player.0.contains(&lesson.tag)
        };
        let mut needed = ids(|task| !matches!(task, Task::Read | Task::Watch));
        if needed.is_empty() {
            needed = ids(|task| task == Task::Watch);
        }
        for skipped in &needed {
            let rest = ids(|_| true).into_iter().filter(|id| id != skipped).collect();
            assert!(!finishes(rest), "{skipped}");
        }
        assert!(finishes(needed), "{}", lesson.id);
    }
}

fn repeats_done(tab: &mut Tab) -> usize {
    let Response::Path(stops) = tab.ask(Request::Path(())) else { unreachable!() };
    stops.iter().filter(|it| it.is_repeat && it.state == StopState::Done).count()
}

#[test]
fn the_path_goes_on_across_devices_and_backups_merge_it() {
    let (phone, desk) = (Device::default(), Device::default());
    let hours = |hours: u64| [&phone, &desk].map(|it| it.wait(hours * 3_600_000));
    hours(23);
    phone.tab().ask(Request::Solve(RECALL.into()));
    // The next calendar day begins an hour later.
    hours(2);
    desk.tab().import(&phone.tab().export()).unwrap();
    desk.tab().ask(Request::Solve(RECALL.into()));
    assert_eq!([&phone, &desk].map(|it| repeats_done(&mut it.tab())), [0, 1]);
    phone.tab().import(&desk.tab().export()).unwrap();
    hours(6 * 24);
    phone.tab().ask(Request::Solve(RECALL.into()));
    assert_eq!(repeats_done(&mut phone.tab()), 2);
}

#[test]
fn a_hint_outlasts_a_reload_but_not_a_fresh_start() {
    let device = Device::default();
    let keep = |jumps: &str| device.tab().ask(Request::Exercise(RECALL.into(), Some(jumps.into())));
    for (back_to, counts) in [("d6-d4", false), ("", true)] {
        keep("d6-d4 b5-d5");
        device.tab().ask(Request::Hinted(RECALL.into()));
        keep(back_to);
        keep("d6-d4 b5-d5 d4-d6");
        let answer = device.tab().ask(Request::Solve(RECALL.into()));
        assert!(matches!(answer, Response::Solve(it) if it == counts));
    }
}

#[test]
fn a_begun_lesson_names_the_step_that_its_tick_waits_for() {
    let mut player = Player::default();
    let open = |player: &Player| -> Vec<_> {
        player.on("2026-12-31").open_steps().iter().map(|it| (it.lesson, it.step)).collect()
    };
    assert_eq!(open(&player), []);
    player.play("three-shown", "2026-12-31");
    player.play("three-opening", "2026-12-31");
    player.play("tutorial-turns", "2026-12-31");
    assert_eq!(open(&player), [("tutorial", 2), ("three", 2)], "a step to read needs no playing");
    player.play("three-turned", "2026-12-31");
    assert_eq!(open(&player), [("tutorial", 2)]);
}
