//! A question for the coach, as it crosses from the browser and once it is checked.

use crate::catalog::known_solution;
use crate::rules::{Jump, Position, RuleError, Setup, SetupSpec};
use crate::solver::{Line, PERFECT, Rank};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    #[default]
    Analysis,
    Hint,
    /// Where the round went wrong. It is quick, as it gives no reasons.
    Review,
    /// The same, with every mistake explained.
    FullReview,
    /// Of the last jump in the history.
    Explanation,
    Summary,
    /// What the charts and the drills keep of a round.
    Study,
    /// The rest of a perfect game in the fewest moves.
    Shortest,
    /// Which jumps cost moves.
    MoveReview,
    /// A far longer search of the position, for a review that is not exact.
    Proof,
    /// Which full starts of the setup's board can be solved. It comes in instalments.
    Starts,
    /// A new symmetric board, with a start that can be solved.
    Surprise,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Question {
    pub topic: Topic,
    pub setup: SetupSpec,
    /// The jumps played from the setup's start.
    pub history: Vec<String>,
    /// Whether hints keep to the fewest moves.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub par: bool,
    /// Earlier answers about this round, perhaps from other coaches. They are trusted.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Proof>>", optional))]
    pub proofs: Vec<Proof>,
    /// The lattice and the seed of a surprise.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub surprise: Option<(String, u32)>,
    /// A stored solution from the setup's start. Ignored unless it reaches the end of a round.
    #[serde(skip)]
    pub known: Vec<String>,
}

impl Question {
    /// Lets hints follow the catalog's solution, where it has one for this start.
    pub fn with_stored_solution(self) -> Self {
        let stored = |setup: Setup| Some(setup.board.jump_names(&known_solution(&setup)?));
        Self { known: self.setup.check().ok().and_then(stored).unwrap_or_default(), ..self }
    }
}

/// What a long search found out about one position of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Proof {
    /// The jumps of the history that lead to it.
    pub played: usize,
    /// No ending has fewer pegs. 0 leaves the target open too.
    pub floor: u8,
    /// The best line found, to the end of the round.
    pub line: Vec<String>,
}

/// A question, checked against the rules.
pub(super) struct Case {
    pub setup: Setup,
    pub history: Vec<Jump>,
    pub known: Option<Line>,
    pub par: bool,
    /// A line from a position of the round, and that position's floor.
    pub proofs: Vec<(Line, Rank)>,
}

impl Case {
    pub fn new(question: &Question) -> Result<Self, RuleError> {
        let setup = question.setup.check()?;
        let replay =
            |names: &[String]| setup.board.replay(setup.start, names.iter().map(String::as_str));
        let history = replay(&question.history)?;
        let known = Some(Line { start: setup.start, jumps: replay(&question.known)? })
            .filter(|line| setup.ending(line.start.after_all(&line.jumps)).is_some());
        let mut proofs = Vec::new();
        for Proof { played, floor, line } in &question.proofs {
            let Some(before) = history.get(..*played) else { continue };
            let start = setup.start.after_all(before);
            let jumps = setup.board.replay(start, line.iter().map(String::as_str))?;
            proofs.extend(
                setup.ending(start.after_all(&jumps)).map(|_| (Line { start, jumps }, *floor)),
            );
        }
        Ok(Self { setup, history, known, par: question.par, proofs })
    }

    /// The same round, after its first `played` jumps.
    pub fn up_to(&self, played: usize) -> Self {
        let history = self.history[..played].to_vec();
        Self { setup: self.setup, history, known: None, par: false, proofs: Vec::new() }
    }

    pub fn position_after(&self, played: usize) -> Position {
        self.setup.start.after_all(&self.history[..played])
    }

    pub fn position(&self) -> Position {
        self.position_after(self.history.len())
    }

    /// The best rank that the goal tells apart.
    pub fn aim(&self) -> Rank {
        if self.setup.goal.needs_target() { PERFECT } else { 1 }
    }
}
