//! The training rating, by Glickman's Glicko, and the puzzles that have been dealt.

use super::{Document, Store};
use crate::catalog::training::{POINT, REMEMBERED, TaskOrder};
use crate::json::Json;
use crate::rules::Board;
use serde::{Deserialize, Serialize};

pub(super) const TRAINING: &str = "training";
const ATTEMPTS_KEPT: usize = 200;
const FIRST_RATING: u16 = 1500;
const FIRST_VARIANCE: u32 = 350 * 350;
/// Added before each attempt, so that the rating keeps following a player who improves.
const DRIFT: f64 = 250.0;
/// With a deviation above this, the rating is provisional.
const SETTLED_VARIANCE: u32 = 110 * 110;
/// A puzzle this far below the rating is solved two times in three.
const MARGIN: u16 = 120;

/// A rated puzzle, with the rating after it.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Attempt {
    at: u64,
    fingerprint: u32,
    difficulty: u16,
    solved: bool,
    rating: u16,
    variance: u32,
}

impl Document for Attempt {}

impl Attempt {
    /// A puzzle's difficulty counts as exact.
    fn rate(&mut self, (rating, variance): (u16, u32)) {
        const Q: f64 = std::f64::consts::LN_10 / 400.0;
        let expected = 1.0 / (1.0 + POINT.powi(i32::from(self.difficulty) - i32::from(rating)));
        let information = Q * Q * expected * (1.0 - expected);
        let variance = 1.0 / (1.0 / (f64::from(variance) + DRIFT) + information);
        let change = Q * variance * (f64::from(self.solved) - expected);
        (self.rating, self.variance) = ((f64::from(rating) + change + 0.5) as u16, variance as u32);
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Training {
    board: Option<String>,
    dealt: u32,
    /// Fingerprints, the latest first.
    seen: Vec<u32>,
    /// Oldest first.
    attempts: Vec<Attempt>,
}

impl Document for Training {
    fn read(json: &Json, damaged: &mut usize) -> Option<Self> {
        Some(Self {
            board: json.field("board").filter(|it: &String| Board::named(it).is_ok()),
            dealt: json.field("dealt")?,
            seen: json.field("seen")?,
            attempts: Document::read(json.get("attempts")?, damaged)?,
        })
    }
}

impl Training {
    pub fn extent(&self) -> usize {
        self.seen.len().max(self.attempts.len())
    }

    fn standing(&self) -> (u16, u32) {
        self.attempts.last().map_or((FIRST_RATING, FIRST_VARIANCE), |it| (it.rating, it.variance))
    }

    /// Adds another device's attempt in its place in time, unless it is there.
    fn add(&mut self, attempt: Attempt) {
        let key = |it: &Attempt| (it.at, it.fingerprint);
        let place = self.attempts.partition_point(|it| key(it) < key(&attempt));
        if self.attempts.get(place).is_some_and(|it| key(it) == key(&attempt))
            || (place == 0 && self.attempts.len() >= ATTEMPTS_KEPT)
        {
            return;
        }
        self.insert(place, attempt);
    }

    /// Rates the attempts from there on.
    fn insert(&mut self, place: usize, attempt: Attempt) {
        self.attempts.insert(place, attempt);
        for index in place.max(1)..self.attempts.len() {
            let Attempt { rating, variance, .. } = self.attempts[index - 1];
            self.attempts[index].rate((rating, variance));
        }
        if self.attempts.len() > ATTEMPTS_KEPT {
            self.attempts.remove(0);
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.board = self.board.take().or(other.board);
        self.dealt = self.dealt.max(other.dealt);
        for fingerprint in other.seen {
            if self.seen.len() < REMEMBERED && !self.seen.contains(&fingerprint) {
                self.seen.push(fingerprint);
            }
        }
        other.attempts.into_iter().for_each(|attempt| self.add(attempt));
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rating {
    pub rating: u16,
    pub provisional: bool,
    /// After each attempt that is kept, oldest first.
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
    /// The drill has to be solved this many more times.
    Again {
        count: usize,
    },
    Learnt,
}

impl Store {
    pub(super) fn training(&mut self) -> Training {
        self.read(TRAINING).unwrap_or_default()
    }

    pub(super) fn rating(&mut self, board: Option<String>) -> Rating {
        let mut training = self.training();
        if board.is_some() {
            training.board = board;
            self.write(TRAINING, &training);
        }
        let (rating, variance) = training.standing();
        let [.., a, b, c, d] = self.host().random();
        Rating {
            rating,
            provisional: variance > SETTLED_VARIANCE,
            history: training.attempts.iter().map(|it| it.rating).collect(),
            order: TaskOrder {
                board: training.board.unwrap_or_else(|| Board::english().id().into()),
                difficulty: rating.saturating_sub(MARGIN),
                turn: training.dealt,
                seed: u32::from_be_bytes([a, b, c, d]),
                seen: training.seen,
            },
        }
    }

    pub(super) fn mark_dealt(&mut self, fingerprint: u32) {
        let mut training = self.training();
        training.dealt = training.dealt.wrapping_add(1);
        training.seen.insert(0, fingerprint);
        training.seen.truncate(REMEMBERED);
        self.write(TRAINING, &training);
    }

    pub(super) fn settle_try(&mut self, tried: Try) -> TryResult {
        let Try { fingerprint, difficulty, solved, helped } = tried;
        match difficulty {
            Some(_) if helped => TryResult::Unrated,
            Some(difficulty) => self.rate(fingerprint, difficulty, solved),
            None if helped || !solved => TryResult::Soon,
            None => match self.solve_drill(fingerprint) {
                0 => TryResult::Learnt,
                count => TryResult::Again { count },
            },
        }
    }

    /// Only a puzzle's first attempt counts.
    fn rate(&mut self, fingerprint: u32, difficulty: u16, solved: bool) -> TryResult {
        let mut training = self.training();
        let (before, _) = training.standing();
        if training.attempts.iter().any(|it| it.fingerprint == fingerprint) {
            return TryResult::Rated { rating: before, change: 0 };
        }
        // The order holds even if the clock is set back.
        let after_last = training.attempts.last().map_or(0, |it| it.at.min(1 << 53) + 1);
        let at = self.host().date_ms().max(after_last);
        let mut attempt = Attempt { at, fingerprint, difficulty, solved, rating: 0, variance: 0 };
        attempt.rate(training.standing());
        training.insert(training.attempts.len(), attempt);
        self.write(TRAINING, &training);
        let (rating, _) = training.standing();
        TryResult::Rated { rating, change: i32::from(rating) - i32::from(before) }
    }
}
