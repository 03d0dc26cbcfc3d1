use super::Session;
use crate::game::Round;
use crate::rules::{Ending, Geometry, Goal, Refusal, SetupSpec, count_moves};
use crate::store::{Notice, ScoreTable};
use serde::Serialize;

const LONG_ROUND: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// The element's public `state`.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct State {
    pub board: &'static str,
    pub goal: Goal,
    pub target: String,
    pub holes: Vec<String>,
    pub pegs: Vec<String>,
    pub selected: Option<String>,
    pub legal: Vec<String>,
    pub history: Vec<String>,
    pub status: Status,
    pub perfect: bool,
    pub assisted: bool,
    pub moves: usize,
    pub elapsed_ms: u64,
}

/// Where a marble is. Marbles are numbered by the hole that they start in.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Place {
    Hole(String),
    /// Taken by the jump with this index.
    Rim(usize),
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct JumpHoles {
    pub from: String,
    pub over: String,
    pub to: String,
}

/// What a goal asks.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GoalRule {
    pub goal: Goal,
    pub peg_limit: u8,
    pub needs_target: bool,
}

/// What to try after a win.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct NextGoal {
    pub goal: Goal,
    /// It is known that the goal can be won. Otherwise only the coach can tell.
    pub proved: bool,
}

/// All that a page needs to draw and word a position, so that it works nothing out.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    pub state: State,
    pub round_id: String,
    pub setup: SetupSpec,
    pub tag: Option<String>,
    pub full_game: bool,
    pub geometry: Geometry,
    pub marbles: Vec<Place>,
    pub last_jump: Option<JumpHoles>,
    pub can_redo: bool,
    /// The round is long enough that giving it up needs a question.
    pub worth_keeping: bool,
    pub clock_running: bool,
    pub peg_limit: u8,
    pub needs_target: bool,
    /// Every goal, the easiest first.
    pub goals: [GoalRule; Goal::ALL.len()],
    pub ending: Option<Ending>,
    /// A perfect game in the fewest moves possible.
    pub shortest: bool,
    pub next_goal: Option<NextGoal>,
    pub table: ScoreTable,
    /// The id of the round's result, if this finish is its best.
    pub result: Option<String>,
    /// A shared leaderboard ranks its kind of round.
    pub shareable: bool,
    /// The id of such a round's result, once it is over.
    pub shared_result: Option<String>,
}

/// What a command did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    None,
    Loaded,
    Selected,
    Jumped,
    Undone,
    Refused(Refusal),
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Step {
    pub effect: Effect,
    pub snapshot: Snapshot,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reply {
    /// Where a command made several jumps, those before the last.
    pub earlier: Vec<Step>,
    pub last: Step,
    pub notice: Option<Notice>,
}

fn marbles(round: &Round) -> Vec<Place> {
    let follow = |mut hole| {
        for (index, jump) in round.history().iter().enumerate() {
            if hole == jump.over {
                return Place::Rim(index);
            } else if hole == jump.from {
                hole = jump.to;
            }
        }
        Place::Hole(round.board().name(hole))
    };
    round.setup().start.pegs().map(follow).collect()
}

impl Session {
    pub(super) fn step(&self, effect: Effect) -> Step {
        let attempt = &self.attempt;
        let round = &attempt.round;
        let (board, setup, ending) = (round.board(), round.setup(), round.ending());
        let state = State {
            board: board.id(),
            goal: setup.goal,
            target: board.name(setup.target),
            holes: board.names(board.full()),
            pegs: board.names(round.position()),
            selected: attempt.selected.map(|hole| board.name(hole)),
            legal: board.legal_jumps(round.position()).map(|jump| board.jump_name(jump)).collect(),
            history: board.jump_names(round.history()),
            status: match ending {
                None => Status::Playing,
                Some(ending) if ending.is_win() => Status::Won,
                Some(_) => Status::Lost,
            },
            perfect: ending == Some(Ending::Perfect),
            assisted: attempt.saved.assisted,
            moves: count_moves(round.history()),
            elapsed_ms: self.elapsed_ms(),
        };
        let entry = self.entry();
        let best = attempt
            .result()
            .filter(|best| entry.as_ref().is_some_and(|it| it.best.token == best.token));
        let table = ScoreTable::of(setup, attempt.saved.assisted);
        let shareable = table.is_shareable(attempt.saved.tag.as_deref());
        let snapshot = Snapshot {
            shortest: state.perfect && setup.least_moves() == Some(state.moves),
            state,
            round_id: attempt.saved.id.clone(),
            setup: setup.spec(),
            tag: attempt.saved.tag.clone(),
            full_game: setup.is_full_game(),
            geometry: board.geometry(),
            marbles: marbles(round),
            last_jump: round.history().last().map(|jump| JumpHoles {
                from: board.name(jump.from),
                over: board.name(jump.over),
                to: board.name(jump.to),
            }),
            can_redo: round.history().len() < round.line().len(),
            worth_keeping: ending.is_none() && round.history().len() >= LONG_ROUND,
            clock_running: attempt.clock.is_running(),
            peg_limit: setup.goal.peg_limit(),
            needs_target: setup.goal.needs_target(),
            goals: Goal::ALL.map(|goal| GoalRule {
                goal,
                peg_limit: goal.peg_limit(),
                needs_target: goal.needs_target(),
            }),
            ending,
            next_goal: ending.and_then(|_| setup.next_goal()).map(|goal| NextGoal {
                goal,
                proved: setup.is_listed_as_solvable()
                    || goal.judge(round.position(), setup.target).is_win(),
            }),
            table,
            result: best.map(|result| result.id.clone()),
            shareable,
            shared_result: entry.filter(|_| shareable).map(|entry| entry.id),
        };
        Step { effect, snapshot }
    }
}
