//! "Learn to win": the lessons that lead to a perfect game from memory, which is asked for again
//! on the next day and a week after the first.
//!
//! All that it knows is in the solved tags. Each of the three games leaves `recall:<number>:<date>`.

use super::{Exercise, Task};
use crate::catalog::Date;
use serde::Serialize;

/// The last of them ends with the game from memory.
pub(super) const PATH: [&str; 5] = ["three", "six", "ell", "guided", "memory"];
const MEMORY: &str = "memory";
/// Each repeat's id, and the days that it waits after the game before it.
const REPEATS: [(&str, i64); 2] = [("nextDay", 1), ("nextWeek", 6)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum StopState {
    Done,
    /// The one stop to go to now. There is none while a repeat must wait.
    Next,
    Later,
}

/// A lesson of the path, or a repeat of its last game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PathStop"))]
#[serde(rename_all = "camelCase")]
pub struct Stop {
    pub id: &'static str,
    pub lesson: &'static str,
    /// The step to open, from 1.
    pub step: usize,
    pub is_repeat: bool,
    pub state: StopState,
    /// The date that a repeat waits for, once that is known.
    pub waits_for: Option<String>,
}

/// The first step that a begun lesson lacks for being finished, counted from 1.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OpenStep {
    pub lesson: &'static str,
    pub step: usize,
}

pub(super) fn step_tag(exercise: &Exercise) -> String {
    format!("step:{}", exercise.id)
}

pub(super) fn lesson_tag(lesson: &str) -> String {
    format!("lesson:{lesson}")
}

fn steps(lesson: &str) -> impl Iterator<Item = &'static Exercise> {
    Exercise::all().iter().filter(move |it| it.lesson == lesson)
}

/// The steps that finish a lesson, each with its number. One with nothing to play is watched.
fn needed_steps(lesson: &str) -> impl Iterator<Item = (usize, &'static Exercise)> {
    let only_watches = steps(lesson).all(|it| matches!(it.task, Task::Read | Task::Watch));
    let is_needed = move |task| task != Task::Read && (only_watches || task != Task::Watch);
    (1..).zip(steps(lesson)).filter(move |(_, it)| is_needed(it.task))
}

/// The tags that the player has earned, and the date on their device.
pub struct Learner<'a> {
    pub solved: Vec<&'a str>,
    pub today: Date,
}

impl Learner<'_> {
    pub fn path(&self) -> Vec<Stop> {
        let stop = |id, lesson, step, is_done| {
            let state = if is_done { StopState::Done } else { StopState::Later };
            Stop { id, lesson, step, is_repeat: id != lesson, state, waits_for: None }
        };
        let lesson = |id| {
            let step = steps(id).position(|it| !self.has(&step_tag(it))).unwrap_or(0);
            let is_done = self.has(&lesson_tag(id)) || (id == MEMORY && self.games() > 0);
            stop(id, id, if is_done { 1 } else { step + 1 }, is_done)
        };
        let mut stops = PATH.map(lesson).to_vec();
        let last_step = steps(MEMORY).count();
        stops.extend(
            (1..).zip(REPEATS).map(|(n, it)| stop(it.0, MEMORY, last_step, self.games() > n)),
        );
        // Whoever has played the game from memory needs no lesson that they skipped.
        let first = if self.games() > 0 { PATH.len() } else { 0 };
        if let Some(next) = stops[first..].iter_mut().find(|it| it.state != StopState::Done) {
            match self.waits_for() {
                Some(date) => next.waits_for = Some(date.to_string()),
                None => next.state = StopState::Next,
            }
        }
        stops
    }

    pub fn open_steps(&self) -> Vec<OpenStep> {
        let is_done = |exercise: &Exercise| self.has(&step_tag(exercise));
        let lessons = Exercise::all().chunk_by(|one, next| one.lesson == next.lesson);
        let begun = lessons.filter(|steps| steps.iter().any(is_done)).map(|steps| steps[0].lesson);
        let open_step = |lesson| {
            let (step, _) = needed_steps(lesson).find(|(_, it)| !is_done(it))?;
            Some(OpenStep { lesson, step })
        };
        begun.filter(|it| !self.has(&lesson_tag(it))).filter_map(open_step).collect()
    }

    /// The tags to store for an exercise that is done. A game with a hint was not from memory.
    pub fn earned(&self, exercise: &Exercise, was_hinted: bool) -> Vec<String> {
        let is_recall = exercise.task == Task::Recall;
        if is_recall && was_hinted {
            return Vec::new();
        }
        let mut tags = vec![step_tag(exercise)];
        if needed_steps(exercise.lesson)
            .all(|(_, it)| it.id == exercise.id || self.has(&step_tag(it)))
        {
            tags.push(lesson_tag(exercise.lesson));
        }
        if is_recall && self.games() <= REPEATS.len() && self.waits_for().is_none() {
            tags.push(format!("recall:{}:{}", self.games() + 1, self.today));
        }
        tags
    }

    fn has(&self, tag: &str) -> bool {
        self.solved.contains(&tag)
    }

    /// When the game with this number was played. Two devices may each have a date for it.
    fn date_of(&self, number: usize) -> Option<Date> {
        let prefix = format!("recall:{number}:");
        self.solved.iter().filter_map(|it| Date::parse(it.strip_prefix(&prefix)?).ok()).min()
    }

    /// How many of the three games have been played. The first may have no date.
    fn games(&self) -> usize {
        let dated = (1..=REPEATS.len() + 1).rfind(|&it| self.date_of(it).is_some());
        let has_first = steps(MEMORY).any(|it| it.task == Task::Recall && self.has(&step_tag(it)));
        dated.unwrap_or(has_first.into())
    }

    /// The date of the next repeat, if it is yet to come. A game that is dated after today was
    /// played with the clock set ahead, and holds nothing up.
    fn waits_for(&self) -> Option<Date> {
        let (_, days) = REPEATS.get(self.games().checked_sub(1)?)?;
        let last = self.date_of(self.games()).filter(|&it| it <= self.today)?;
        Some(Date::from_days(last.days() + days)).filter(|&it| it > self.today)
    }
}
