use super::{DAILY_TAG, FEWEST_TAG, PUZZLE_TAG};
use serde::{Deserialize, Serialize};

/// The kind of board that a round is played on, so that a puzzle or a link leaves the main one alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Slot {
    #[default]
    Main,
    Daily,
    Puzzle,
    Link,
    /// Here Undo is help too, and no help outlasts its round.
    Training,
}

impl Slot {
    /// Where the app plays a round with this tag, beside the main one.
    pub fn of(tag: Option<&str>) -> Self {
        let is = |kind| tag.is_some_and(|tag| tag.starts_with(kind));
        if is(DAILY_TAG) {
            Self::Daily
        } else if is(PUZZLE_TAG) || is(FEWEST_TAG) {
            Self::Puzzle
        } else {
            Self::Link
        }
    }
}
