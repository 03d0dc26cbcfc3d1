use super::{Hole, Position, RuleError, excerpt};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Goal {
    #[default]
    Easy,
    Medium,
    Classic,
    Hard,
}

/// How a round ended under its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Perfect,
    Win,
    /// One peg, but not in the target hole that the goal asked for.
    OffTarget,
    Loss,
}

impl Ending {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Perfect | Self::Win)
    }
}

impl Goal {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Classic, Self::Hard];

    /// Finds a goal by its id, forgiving letter case and surrounding spaces.
    pub fn named(id: &str) -> Result<Self, RuleError> {
        let found = Self::ALL.into_iter().find(|goal| goal.id().eq_ignore_ascii_case(id.trim()));
        found.ok_or_else(|| RuleError::UnknownGoal {
            value: excerpt(id),
            allowed: Self::ALL.map(Self::id).join(", "),
        })
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Classic => "classic",
            Self::Hard => "hard",
        }
    }

    /// The most pegs that a won round may leave.
    pub fn peg_limit(self) -> u8 {
        match self {
            Self::Easy => 4,
            Self::Medium => 2,
            Self::Classic | Self::Hard => 1,
        }
    }

    pub fn needs_target(self) -> bool {
        self == Self::Hard
    }

    /// Judges a position that has no jump left.
    pub fn judge(self, position: Position, target: Hole) -> Ending {
        self.ending(position.count(), position.0 == target.bit())
    }

    pub(crate) fn ending(self, pegs_left: u8, perfect: bool) -> Ending {
        if perfect {
            Ending::Perfect
        } else if pegs_left > self.peg_limit() {
            Ending::Loss
        } else if self.needs_target() {
            Ending::OffTarget
        } else {
            Ending::Win
        }
    }
}
