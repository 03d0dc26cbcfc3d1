//! The training rating, by Glickman's Glicko, and the puzzles that have been dealt.

use super::Store;
use super::collection::Item;
use crate::catalog::training::{POINT, REMEMBERED, TaskOrder};
use crate::rules::Board;
use serde::{Deserialize, Serialize};

pub(super) const TRAINING_BOARD: &str = "training-board";
const FIRST_RATING: u16 = 1500;
const FIRST_VARIANCE: u32 = 350 * 350;
/// Added before each try, so that the rating keeps following a player who improves.
const DRIFT: f64 = 250.0;
/// With a deviation above this, the rating is provisional.
const SETTLED_VARIANCE: u32 = 110 * 110;
/// A puzzle this far below the rating is solved two times in three.
const MARGIN: u16 = 120;
/// The most that a miss costs. A newcomer's first misses say more about a task that is new to them
/// than about their strength, and Glicko alone would take over 200 for the first.
const MOST_LOST: f64 = 50.0;

/// The first try at a puzzle, with the rating after it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct RatedTry {
    at: u64,
    fingerprint: u32,
    difficulty: u16,
    solved: bool,
    rating: u16,
    variance: u32,
    /// [`MOST_LOST`] applies. Tries from before that limit lack this, and so keep their ratings.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    capped: bool,
}

impl Item for RatedTry {
    const NAME: &'static str = "tries";
    /// The oldest that is kept carries the rating that all the earlier ones came to.
    const KEPT: Option<usize> = Some(200);

    fn key(&self) -> String {
        format!("{} {}", self.at, self.fingerprint)
    }

    fn order(&self) -> u64 {
        self.at
    }
}

impl RatedTry {
    /// A puzzle's difficulty counts as exact.
    fn rate(&mut self, (rating, variance): (u16, u32)) {
        const Q: f64 = std::f64::consts::LN_10 / 400.0;
        let expected = 1.0 / (1.0 + POINT.powi(i32::from(self.difficulty) - i32::from(rating)));
        let information = Q * Q * expected * (1.0 - expected);
        let (variance, slope) =
            (f64::from(variance) + DRIFT, Q * (f64::from(self.solved) - expected));
        // A miss that would cost more counts as the share of a try that costs just the limit. It
        // settles the rating by no more than that share, so a run of misses still finds the level.
        let share = MOST_LOST / (variance * (-slope - MOST_LOST * information));
        let weight = if self.capped && !self.solved { share.min(1.0) } else { 1.0 };
        let variance = 1.0 / (1.0 / variance + weight * information);
        let change = variance * weight * slope;
        (self.rating, self.variance) = ((f64::from(rating) + change + 0.5) as u16, variance as u32);
    }
}

/// The rating and its variance after these tries.
fn latest_rating(tries: &[RatedTry]) -> (u16, u32) {
    tries.last().map_or((FIRST_RATING, FIRST_VARIANCE), |it| (it.rating, it.variance))
}

/// A puzzle's fingerprint, and how many puzzles had been dealt with it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Dealt(pub u32, pub u32);

impl Item for Dealt {
    const NAME: &'static str = "dealt";
    const KEPT: Option<usize> = Some(REMEMBERED);

    fn key(&self) -> String {
        self.0.to_string()
    }

    fn order(&self) -> u64 {
        self.1.into()
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rating {
    pub rating: u16,
    pub provisional: bool,
    /// After each try that is kept, oldest first.
    pub history: Vec<u16>,
    /// For the next puzzle.
    pub order: TaskOrder,
}

/// The player's first try at a training puzzle or a drill.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Try {
    pub fingerprint: u32,
    /// A drill has none.
    pub difficulty: Option<u16>,
    pub solved: bool,
    /// It had a hint, an undo or a script's jump.
    pub helped: bool,
}

/// What a [`Try`] came to.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum TryResult {
    Rated {
        rating: u16,
        change: i32,
    },
    Unrated,
    /// The drill has not come any further.
    Soon,
    /// The drill was not due, so the try was only practice.
    Early,
    /// The drill has to be solved this many more times.
    Again {
        count: usize,
    },
    Learnt,
}

impl Store {
    /// Oldest first, and rated again in that order, as other tabs and devices may have added some.
    fn rated_tries(&self) -> Vec<RatedTry> {
        let mut tries = self.all::<RatedTry>().sorted();
        for index in 1..tries.len() {
            let before = latest_rating(&tries[..index]);
            tries[index].rate(before);
        }
        tries
    }

    pub(super) fn training_board(&self) -> Option<String> {
        self.read(TRAINING_BOARD).filter(|id: &String| Board::named(id).is_ok())
    }

    pub(super) fn rating(&self, board: Option<String>) -> Rating {
        if board.is_some() && board != self.training_board() {
            self.write(TRAINING_BOARD, &board);
        }
        let (tries, dealt) = (self.rated_tries(), self.all::<Dealt>().sorted());
        let (rating, variance) = latest_rating(&tries);
        let [.., a, b, c, d] = self.host().random();
        Rating {
            rating,
            provisional: variance > SETTLED_VARIANCE,
            history: tries.iter().map(|it| it.rating).collect(),
            order: TaskOrder {
                board: self.training_board().unwrap_or_else(|| Board::english().id().into()),
                difficulty: rating.saturating_sub(MARGIN),
                turn: dealt.last().map_or(0, |it| it.1),
                seed: u32::from_be_bytes([a, b, c, d]),
                seen: dealt.iter().rev().map(|it| it.0).collect(),
            },
        }
    }

    pub(super) fn mark_dealt(&self, fingerprint: u32) {
        let turn = self.all::<Dealt>().items().iter().map(|it| it.1).max().unwrap_or(0);
        self.add(&[Dealt(fingerprint, turn.saturating_add(1))]);
    }

    pub(super) fn hand_in(&self, tried: Try) -> TryResult {
        let Try { fingerprint, difficulty, solved, helped } = tried;
        match difficulty {
            Some(_) if helped => TryResult::Unrated,
            Some(difficulty) => self.rate(fingerprint, difficulty, solved),
            None => self.try_drill(fingerprint, solved && !helped),
        }
    }

    /// Only a puzzle's first try counts.
    fn rate(&self, fingerprint: u32, difficulty: u16, solved: bool) -> TryResult {
        let tries = self.rated_tries();
        let (before, _) = latest_rating(&tries);
        if tries.iter().any(|it| it.fingerprint == fingerprint) {
            return TryResult::Rated { rating: before, change: 0 };
        }
        let at = self.time_after(&self.all::<RatedTry>());
        let mut new =
            RatedTry { at, fingerprint, difficulty, solved, rating: 0, variance: 0, capped: true };
        new.rate(latest_rating(&tries));
        self.add(&[new]);
        TryResult::Rated { rating: new.rating, change: i32::from(new.rating) - i32::from(before) }
    }
}
