//! Training puzzles: made to order, graded by their odds, and judged jump by jump.

mod generate;

pub use generate::{REMEMBERED, TaskOrder, generate};

use super::outlook::Search;
use crate::game::Round;
use crate::random::scramble;
use crate::rules::{Setup, SetupSpec, count_moves};
use serde::{Deserialize, Serialize};

/// One rating point as a ratio of odds: 400 of them make a factor of ten.
pub(crate) const POINT: f64 = 1.005_773_063;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TaskKind {
    /// Finish on the target.
    Finish,
    /// Find one of the few jumps that keep the win.
    Jump,
    /// Finish on the target within `moves`.
    Sweep,
    /// Find a jump that keeps the win, where one of the player's rounds lost it.
    Drill,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Task {
    pub kind: TaskKind,
    pub setup: SetupSpec,
    /// A sweep's limit, which is the fewest possible.
    pub moves: Option<u8>,
    /// The answers, where the task is a single jump.
    pub keeping: Vec<String>,
    /// On the scale of ratings. A drill has none.
    pub difficulty: Option<u16>,
    /// It is a drill, of a mistake for which no cause was proved.
    pub unexplained: bool,
    pub fingerprint: u32,
}

/// The same for a start and its turned and mirrored copies.
pub(crate) fn fingerprint(&Setup { board, start, .. }: &Setup) -> u32 {
    let least = board.symmetries().iter().map(|it| it.position(start).0).min();
    // Drawn boards may have the same number of holes.
    let jumps = board.jumps().iter().filter(|_| board.is_drawn());
    let shape = jumps.fold(!board.full().0, |shape, jump| scramble(shape ^ jump.mask()));
    (scramble(least.unwrap_or_default() ^ shape) >> 36) as u32
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum TaskVerdict {
    /// `next` is a jump that goes on to solve it.
    Going {
        next: String,
    },
    Solved,
    Lost,
    /// The target can still be reached, in this many moves at best.
    TooLong {
        moves: usize,
    },
}

/// How a [`Task`] with these `moves` and `keeping` stands. `None` if it is too large to be one.
pub fn judge(round: &Round, moves: Option<u8>, keeping: &[String]) -> Option<TaskVerdict> {
    let (board, history) = (round.board(), round.history());
    if let Some(next) = keeping.first() {
        return Some(match history.first() {
            None => TaskVerdict::Going { next: next.clone() },
            Some(&jump) if keeping.contains(&board.jump_name(jump)) => TaskVerdict::Solved,
            Some(_) => TaskVerdict::Lost,
        });
    }
    let mut search = Search::new(board, round.setup().target, moves.is_some());
    let outlook = search.outlook(round.position(), history.last().map(|it| it.to))?;
    let total = count_moves(history) + usize::from(outlook.moves);
    Some(if outlook.chance == 0.0 {
        TaskVerdict::Lost
    } else if moves.is_some_and(|limit| total > limit.into()) {
        TaskVerdict::TooLong { moves: total }
    } else {
        let next = board.jumps().get(usize::from(outlook.next));
        next.map_or(TaskVerdict::Solved, |&it| TaskVerdict::Going { next: board.jump_name(it) })
    })
}
