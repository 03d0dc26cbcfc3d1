use super::CatalogError;
use crate::rules::excerpt;
use std::fmt;

/// A day of the proleptic Gregorian calendar in the years 1 to 9999, in no time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(i32);

impl Date {
    pub const FIRST_DAILY: Self = Self::first_of(2026, 1);
    const EARLIEST: Self = Self::first_of(1, 1);
    const LATEST: Self = Self(Self::first_of(10_000, 1).0 - 1);

    /// Reads `2026-12-25`, forgiving surrounding spaces.
    pub fn parse(text: &str) -> Result<Self, CatalogError> {
        Self::read(text.trim().as_bytes())
            .ok_or_else(|| CatalogError::NotADate { value: excerpt(text) })
    }

    /// The date so many days after 1970-01-01, or the nearest one within the years 1 to 9999.
    pub fn from_days(days: i64) -> Self {
        Self(days.clamp(Self::EARLIEST.days(), Self::LATEST.days()) as i32)
    }

    /// Days since 1970-01-01.
    pub fn days(self) -> i64 {
        self.0.into()
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        const THURSDAY: i32 = 3;
        (self.0 + THURSDAY).rem_euclid(7) as usize
    }

    fn read(text: &[u8]) -> Option<Self> {
        let &[y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] = text else { return None };
        let number = |digits: &[u8]| {
            digits.iter().try_fold(0, |sum, digit| {
                digit.is_ascii_digit().then(|| sum * 10 + i32::from(digit - b'0'))
            })
        };
        let (year, month, day) =
            (number(&[y1, y2, y3, y4])?, number(&[m1, m2])?, number(&[d1, d2])?);
        let date = Self(Self::first_of(year, month).0 + day - 1);
        // A day or month out of range spills over, and comes back as another date.
        (date >= Self::EARLIEST && date.parts() == (year, month, day)).then_some(date)
    }

    const fn first_of(year: i32, month: i32) -> Self {
        const DAYS_BEFORE_1970: i32 = 719_468;
        // Years that start in March end with the leap day.
        let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
        let leap_days = year / 4 - year / 100 + year / 400;
        Self(year * 365 + leap_days + (153 * month + 2) / 5 - DAYS_BEFORE_1970)
    }

    fn parts(self) -> (i32, i32, i32) {
        let mut year = (self.0 - Self::EARLIEST.0) / 365 + 1;
        while Self::first_of(year, 1) > self {
            year -= 1;
        }
        let month = (2..=12).rfind(|&month| Self::first_of(year, month) <= self).unwrap_or(1);
        (year, month, self.0 - Self::first_of(year, month).0 + 1)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(formatter, "{year:04}-{month:02}-{day:02}")
    }
}
