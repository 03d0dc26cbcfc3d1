//! Time as the rankings see it, always in UTC.

use serde::{Deserialize, Serialize};
use std::time::{SystemTime, UNIX_EPOCH};

pub(crate) const HOUR_MS: i64 = 3_600_000;
pub(crate) const DAY_MS: i64 = 24 * HOUR_MS;

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn now() -> Self {
        Self(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |it| it.as_millis() as i64))
    }

    /// Days since 1970.
    pub fn day(self) -> i64 {
        self.0.div_euclid(DAY_MS)
    }

    /// The day in UTC+14, where each date begins first.
    pub(crate) fn latest_day_on_earth(self) -> i64 {
        Self(self.0.saturating_add(14 * HOUR_MS)).day()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Period {
    Today,
    /// Monday to Sunday.
    Week,
    #[default]
    All,
}

impl Period {
    pub const EACH: [Self; 3] = [Self::Today, Self::Week, Self::All];

    /// The first and the last day of the period that holds `now`.
    pub fn days(self, now: Timestamp) -> (i64, i64) {
        let today = now.day();
        // Day 0 was a Thursday.
        let monday = today - (today + 3).rem_euclid(7);
        match self {
            Self::Today => (today, today),
            Self::Week => (monday, monday + 6),
            Self::All => (0, i32::MAX.into()),
        }
    }
}
