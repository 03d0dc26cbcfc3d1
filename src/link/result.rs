//! A finished round in a link, for a friend to beat.

use super::digits::Digits;
use super::{LinkError, read_date, read_id, read_round, write_date, write_id, write_round};
use crate::catalog::Date;
use crate::game::{Order, Round};

/// Leaves room for what later releases add.
const CONTESTS: usize = 8;
/// Milliseconds: a little over 18 hours. A longer round is written as this long.
const TIMES: usize = 1 << 26;

/// What a round was played as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    /// A full game, or a position of someone's own.
    Plain,
    Puzzle(String),
    Daily(Date),
    FewestMoves,
}

impl Contest {
    /// A round with a par is ranked by its moves.
    pub fn order(&self) -> Order {
        if *self == Self::Plain { Order::Time } else { Order::Moves }
    }
}

/// The pegs left and the moves follow from the jumps. The time and the help are the sender's word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedResult {
    /// It stands at its end. Its setup is spelled out, so the board can show without the catalog.
    pub round: Round,
    pub contest: Contest,
    pub elapsed_ms: u64,
    pub assisted: bool,
}

impl SharedResult {
    pub(super) fn write(&self, choose: &mut impl FnMut(usize, usize)) {
        choose(self.assisted.into(), 2);
        choose(self.elapsed_ms.min(TIMES as u64 - 1) as usize, TIMES);
        match &self.contest {
            Contest::Plain => choose(0, CONTESTS),
            Contest::Puzzle(id) => {
                choose(1, CONTESTS);
                write_id(id, choose);
            }
            Contest::Daily(date) => {
                choose(2, CONTESTS);
                write_date(*date, choose);
            }
            Contest::FewestMoves => choose(3, CONTESTS),
        }
        write_round(&self.round, choose);
    }

    pub(super) fn read(digits: &mut Digits) -> Result<Self, LinkError> {
        let (assisted, elapsed_ms) = (digits.take(2) == 1, digits.take(TIMES) as u64);
        let contest = match digits.take(CONTESTS) {
            0 => Contest::Plain,
            1 => Contest::Puzzle(read_id(digits)?),
            2 => Contest::Daily(read_date(digits)),
            3 => Contest::FewestMoves,
            _ => return Err(LinkError::NewerLink),
        };
        let round = read_round(digits)?;
        round.ending().ok_or(LinkError::DamagedLink)?;
        Ok(Self { round, contest, elapsed_ms, assisted })
    }
}
