//! A shared result as a challenge: what there is to beat, and who has won.

use super::{QueryError, RoundSpec};
use crate::catalog::{Date, Listed, daily_setup, look_up};
use crate::game::{DAILY_TAG, FEWEST_TAG, PUZZLE_TAG, fewest_id};
use crate::game::{Finish, LEAST_HUMAN_MS_PER_JUMP, Order};
use crate::link::{Contest, LinkError, SharedResult};
use crate::rules::{Setup, count_moves};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// A [`SharedResult`], with its holes and jumps named.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ResultSpec {
    pub round: RoundSpec,
    pub tag: Option<String>,
    pub elapsed_ms: u64,
    pub assisted: bool,
}

/// Whether a round from this setup is what it is said to be.
fn is_game_of(contest: &Contest, setup: &Setup) -> bool {
    match contest {
        Contest::Plain => true,
        Contest::Puzzle(id) => look_up(id).is_ok_and(|listed| match listed {
            Listed::InChapter { setup: own, .. } => own.has_start_of(setup),
            Listed::Daily(date) => daily_setup(date).has_start_of(setup),
        }),
        Contest::Daily(date) => daily_setup(*date).has_start_of(setup),
        Contest::FewestMoves => fewest_id(setup).is_some(),
    }
}

fn contest_of(tag: &str) -> Option<Contest> {
    if let Some(date) = tag.strip_prefix(DAILY_TAG) {
        Date::parse(date).ok().map(Contest::Daily)
    } else if let Some(id) = tag.strip_prefix(PUZZLE_TAG) {
        Some(Contest::Puzzle(id.into()))
    } else {
        tag.starts_with(FEWEST_TAG).then_some(Contest::FewestMoves)
    }
}

impl ResultSpec {
    fn contest(&self) -> Contest {
        self.tag.as_deref().and_then(contest_of).unwrap_or(Contest::Plain)
    }

    /// A round whose tag names no game that a link can open is shared as its position.
    pub(super) fn check(&self) -> Result<SharedResult, QueryError> {
        let round = self.round.check()?;
        round.ending().ok_or(LinkError::DamagedLink)?;
        let contest = Some(self.contest()).filter(|it| is_game_of(it, round.setup()));
        let contest = contest.unwrap_or(Contest::Plain);
        Ok(SharedResult { round, contest, elapsed_ms: self.elapsed_ms, assisted: self.assisted })
    }

    /// Believes no more of a link than it must: the jumps have to start from the puzzle that it
    /// names, and cannot have come quicker than a hand makes them.
    pub(super) fn verified(result: SharedResult) -> Result<Self, QueryError> {
        let SharedResult { round, contest, elapsed_ms, assisted } = result;
        if let Contest::Puzzle(id) = &contest {
            look_up(id)?;
        }
        if !is_game_of(&contest, round.setup()) {
            return Err(LinkError::DamagedLink.into());
        }
        let tag = match contest {
            Contest::Plain => None,
            Contest::Puzzle(id) => Some(format!("{PUZZLE_TAG}{id}")),
            Contest::Daily(date) => Some(format!("{DAILY_TAG}{date}")),
            Contest::FewestMoves => fewest_id(round.setup()).map(|id| format!("{FEWEST_TAG}{id}")),
        };
        // The clock starts with the first jump.
        let least_ms = round.history().len().saturating_sub(1) as u64 * LEAST_HUMAN_MS_PER_JUMP;
        Ok(Self { round: (&round).into(), tag, elapsed_ms: elapsed_ms.max(least_ms), assisted })
    }

    /// Replays the jumps.
    pub(super) fn figures(&self) -> Result<Figures, QueryError> {
        let round = self.round.check()?;
        let Finish { pegs_left, perfect, elapsed_ms } =
            round.finish(self.elapsed_ms).ok_or(LinkError::DamagedLink)?;
        Ok(Figures {
            pegs_left,
            perfect,
            won: round.ending().is_some_and(|it| it.is_win()),
            moves: count_moves(round.history()),
            elapsed_ms,
            assisted: self.assisted,
            order: self.contest().order(),
        })
    }
}

/// What a result comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    pub pegs_left: u8,
    pub perfect: bool,
    pub won: bool,
    pub moves: usize,
    pub elapsed_ms: u64,
    pub assisted: bool,
    /// How its game is ranked.
    pub order: Order,
}

impl Figures {
    fn finish(self) -> Finish {
        Finish { pegs_left: self.pegs_left, perfect: self.perfect, elapsed_ms: self.elapsed_ms }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum DuelVerdict {
    Won,
    Lost,
    Tied,
    /// The better result had help and the other had none. Such rounds are ranked apart.
    Apart,
}

/// The first figure in which two results differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Decider {
    Pegs,
    Target,
    Moves,
    Time,
}

/// The player's result beside a friend's.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Duel {
    pub own: Figures,
    pub theirs: Figures,
    pub verdict: DuelVerdict,
    pub decider: Decider,
}

impl Duel {
    /// `None` if the two did not start alike.
    pub(super) fn of(own: &ResultSpec, theirs: &ResultSpec) -> Result<Option<Self>, QueryError> {
        if !own.round.setup.check()?.has_start_of(&theirs.round.setup.check()?) {
            return Ok(None);
        }
        let (own, theirs) = (own.figures()?, theirs.figures()?);
        let merit = |it: Figures| theirs.order.merit(it.finish(), it.moves);
        let verdict = match (merit(own).cmp(&merit(theirs)), own.assisted, theirs.assisted) {
            (Ordering::Equal, ..) => DuelVerdict::Tied,
            (Ordering::Less, true, false) | (Ordering::Greater, false, true) => DuelVerdict::Apart,
            (Ordering::Less, ..) => DuelVerdict::Won,
            (Ordering::Greater, ..) => DuelVerdict::Lost,
        };
        let decider = if own.pegs_left != theirs.pegs_left {
            Decider::Pegs
        } else if own.perfect != theirs.perfect {
            Decider::Target
        } else if theirs.order == Order::Moves && own.moves != theirs.moves {
            Decider::Moves
        } else {
            Decider::Time
        };
        Ok(Some(Self { own, theirs, verdict, decider }))
    }
}
