use super::Finish;
use crate::rules::{Board, Ending, Goal, Hole, Jump, Position, Refusal, RuleError, Setup};

/// A setup and the jumps made from it, with those that Redo can bring back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    setup: Setup,
    line: Vec<Jump>,
    played: usize,
}

impl Round {
    pub fn new(setup: Setup) -> Self {
        Self { setup, line: Vec::new(), played: 0 }
    }

    /// A round after jumps written as `d2-d4`.
    pub fn replay<'a>(
        setup: Setup,
        jumps: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, RuleError> {
        let line = setup.board.replay(setup.start, jumps)?;
        Ok(Self { setup, played: line.len(), line })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn board(&self) -> &'static Board {
        self.setup.board
    }

    pub fn set_goal(&mut self, goal: Goal) {
        self.setup.goal = goal;
    }

    pub fn position(&self) -> Position {
        self.setup.start.after_all(self.history())
    }

    pub fn history(&self) -> &[Jump] {
        &self.line[..self.played]
    }

    /// The history, followed by the jumps that were undone.
    pub fn line(&self) -> &[Jump] {
        &self.line
    }

    pub fn jump(&mut self, from: Hole, to: Hole) -> Result<Jump, Refusal> {
        let jump = self.board().check(self.position(), from, to)?;
        self.line.truncate(self.played);
        self.line.push(jump);
        self.played += 1;
        Ok(jump)
    }

    /// Undoes or redoes until `played` jumps stand, or as many as there are.
    pub fn seek(&mut self, played: usize) {
        self.played = played.min(self.line.len());
    }

    /// `None` while a jump is left.
    pub fn ending(&self) -> Option<Ending> {
        self.setup.ending(self.position())
    }

    /// It has jumps that giving it up would lose.
    pub fn is_in_progress(&self) -> bool {
        !self.line.is_empty() && self.ending().is_none()
    }

    /// What the ranking looks at, once the round has ended.
    pub fn finish(&self, elapsed_ms: u64) -> Option<Finish> {
        let perfect = self.ending()? == Ending::Perfect;
        Some(Finish { pegs_left: self.position().count(), perfect, elapsed_ms })
    }
}
