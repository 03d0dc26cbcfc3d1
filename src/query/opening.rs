//! Which round an address of the app opens. The first load and the screens both ask here.

use super::{QueryError, ResultSpec};
use crate::catalog::{Date, Listed, daily_setup, date_of_daily, look_up};
use crate::game::{DAILY_TAG, PUZZLE_TAG, Round, Slot};
use crate::link::{Contest, Link, LinkError, SharedResult};
use crate::rules::{Goal, Setup, SetupSpec};
use serde::Serialize;

/// A round to open or resume. A session takes it as its `NewRound`.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct RoundToOpen {
    pub setup: SetupSpec,
    pub slot: Slot,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
}

impl RoundToOpen {
    fn tagged(setup: &Setup, tag: String) -> Self {
        Self { setup: setup.spec(), slot: Slot::of(Some(&tag)), tag: Some(tag), origin: None }
    }
}

/// What there is to play at an address, or why there is nothing.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Subject {
    Daily {
        date: String,
        round: RoundToOpen,
    },
    Puzzle {
        id: String,
        round: RoundToOpen,
    },
    /// A full game for the fewest moves.
    Fewest {
        round: RoundToOpen,
    },
    /// A position, or a replay if it has jumps. They are the sender's, and stay out of the
    /// player's own round, and so out of the records.
    Shared {
        jumps: Vec<String>,
        round: RoundToOpen,
        /// The date of the daily that the replay gives away.
        spoils: Option<String>,
    },
    /// A daily whose day has not come on this device. A friend to the east may be a day ahead.
    NotYet {
        date: String,
    },
    /// A date before the first daily.
    TooOld {
        date: String,
    },
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Opening {
    pub subject: Subject,
    /// A friend's result to beat.
    pub challenge: Option<ResultSpec>,
}

impl Opening {
    /// Reads `#/s/TOKEN`, `#/puzzles/ID`, `#/daily/DATE`, and `#/daily` for today's.
    pub fn at(address: &str, today: Date) -> Result<Self, QueryError> {
        let link = match address.split('/').collect::<Vec<_>>()[..] {
            ["#", "daily"] => Link::Daily(today),
            ["#", "daily", date, ..] => Link::Daily(Date::parse(date)?),
            ["#", "puzzles", id, ..] => Link::Puzzle(id.into()),
            ["#", "s", ref token @ ..] => Link::read(&without_escapes(&token.concat()))?,
            _ => return Err(LinkError::DamagedLink.into()),
        };
        let subject = match &link {
            Link::Daily(date) => Subject::daily(*date, today),
            Link::Puzzle(id) => Subject::puzzle(id, today)?,
            Link::Round(sent) => Subject::shared(sent, link.token(), today),
            Link::Result(result) => return Self::challenge(result, link.token(), today),
        };
        Ok(Self { subject, challenge: None })
    }

    /// The friend plays the same game, and it counts as it would by any other way.
    fn challenge(result: &SharedResult, token: String, today: Date) -> Result<Self, QueryError> {
        let (challenge, setup) = (ResultSpec::verified(result.clone())?, *result.round.setup());
        let subject = match (&result.contest, challenge.tag.clone()) {
            (Contest::Daily(date), _) => Subject::daily(*date, today),
            (Contest::Puzzle(id), _) => Subject::puzzle(id, today)?,
            (Contest::FewestMoves, Some(tag)) => Subject::Fewest {
                round: RoundToOpen::tagged(&Setup { goal: Goal::Hard, ..setup }, tag),
            },
            _ => Subject::shared(&Round::new(setup), token, today),
        };
        Ok(Self { subject, challenge: Some(challenge) })
    }

    /// The round, if it may be shown without a look at the player's records.
    pub fn round_to_show(self) -> Option<RoundToOpen> {
        match self.subject {
            Subject::Daily { round, .. }
            | Subject::Puzzle { round, .. }
            | Subject::Fewest { round }
            | Subject::Shared { round, spoils: None, .. } => Some(round),
            Subject::Shared { .. } | Subject::NotYet { .. } | Subject::TooOld { .. } => None,
        }
    }
}

impl Subject {
    fn puzzle(id: &str, today: Date) -> Result<Self, QueryError> {
        Ok(match look_up(id)? {
            Listed::Daily(date) => Self::daily(date, today),
            Listed::InChapter { id, setup } => {
                let round = RoundToOpen::tagged(&setup, format!("{PUZZLE_TAG}{id}"));
                Self::Puzzle { id, round }
            }
        })
    }

    fn daily(day: Date, today: Date) -> Self {
        let date = day.to_string();
        if day > today {
            Self::NotYet { date }
        } else if day < Date::FIRST_DAILY {
            Self::TooOld { date }
        } else {
            let round = RoundToOpen::tagged(&daily_setup(day), format!("{DAILY_TAG}{date}"));
            Self::Daily { date, round }
        }
    }

    fn shared(sent: &Round, token: String, today: Date) -> Self {
        let (setup, jumps) = (sent.setup().spec(), sent.board().jump_names(sent.history()));
        let daily = date_of_daily(sent.setup(), today);
        // A link to a daily's start opens that daily, so that it counts for the streak.
        if let Some(date) = daily.filter(|&date| jumps.is_empty() && date <= today) {
            return Self::daily(date, today);
        }
        let spoils = daily.filter(|_| !jumps.is_empty()).map(|date| date.to_string());
        let round = RoundToOpen { setup, slot: Slot::Link, tag: None, origin: Some(token) };
        Self::Shared { jumps, round, spoils }
    }
}

/// What a chat app takes along from the sentence around a link arrives percent-encoded.
fn without_escapes(token: &str) -> String {
    let mut parts = token.split('%');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| text + " " + part.get(2..).unwrap_or_default())
}
