//! The daily puzzle over time: the archive and the streak.

use super::Date;
use serde::Serialize;

/// Runs of consecutive dates, in days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Streak {
    /// The run that ends today, or yesterday while today's puzzle is still open.
    pub current: u32,
    pub longest: u32,
}

/// Dates may come in any order and more than once. Those after `today` do not count yet.
pub fn streak(solved: impl IntoIterator<Item = Date>, today: Date) -> Streak {
    let past = solved.into_iter().filter(|&date| date <= today);
    let mut ages: Vec<u64> = past.map(|date| today.days().abs_diff(date.days())).collect();
    ages.sort_unstable();
    ages.dedup();
    let mut streak = Streak::default();
    for run in ages.chunk_by(|newer, older| newer + 1 == *older) {
        streak.longest = streak.longest.max(run.len() as u32);
        if run[0] <= 1 {
            streak.current = run.len() as u32;
        }
    }
    streak
}

/// Every date that has had a daily puzzle, from `today` back to the first.
pub fn archive(today: Date) -> impl Iterator<Item = Date> {
    (Date::FIRST_DAILY.days()..=today.days()).rev().map(Date::from_days)
}
