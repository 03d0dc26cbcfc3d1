//! The training tasks whose first try is still open, so that closing training drops none of them.

use super::saved_round::replay;
use super::{Store, Try};
use crate::catalog::training::{Task, TaskKind};
use serde::{Deserialize, Serialize};

const BEGUN: &str = "training-begun";

/// A task, and the first try at it so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BegunTask {
    pub task: Task,
    pub jumps: Vec<String>,
    /// It has had a hint, an undo or a script's jump, in any tab.
    pub helped: bool,
}

impl BegunTask {
    fn is_drill(&self) -> bool {
        self.task.kind == TaskKind::Drill
    }

    fn is_legal(&self) -> bool {
        let plays = |jumps: &str| replay(&self.task.setup, jumps).is_some();
        plays(&self.jumps.join(" ")) && self.task.keeping.iter().all(|jump| plays(jump))
    }
}

#[derive(Serialize, Deserialize)]
struct Kept {
    begun: BegunTask,
    /// A puzzle stays after its try, since another tab may still show it without its help.
    over: bool,
}

impl Store {
    /// At most one puzzle and one drill, the latest first.
    fn kept_tasks(&self) -> Vec<Kept> {
        let mut kept: Vec<Kept> = self.read(BEGUN).unwrap_or_default();
        kept.retain(|it| it.begun.is_legal());
        kept
    }

    /// Stores how far a try has come if that is given, and answers with the task to go on with.
    pub(super) fn begun_task(&self, latest: Option<BegunTask>) -> Option<BegunTask> {
        let mut kept = self.kept_tasks();
        if let Some(mut begun) = latest {
            let same = kept.iter().find(|it| it.begun.task == begun.task);
            begun.helped |= same.is_some_and(|it| it.begun.helped);
            let over = same.is_some_and(|it| it.over);
            kept.retain(|it| it.begun.is_drill() != begun.is_drill());
            kept.insert(0, Kept { begun, over });
            self.write(BEGUN, &kept);
        }
        kept.into_iter().find(|it| !it.over).map(|it| it.begun)
    }

    /// Ends a first try. Help that it had in an earlier visit or another tab still counts.
    pub(super) fn close_try(&self, mut tried: Try) -> Try {
        let mut kept = self.kept_tasks();
        let is_tried = |Task { fingerprint, difficulty, .. }: &Task| {
            (*fingerprint, *difficulty) == (tried.fingerprint, tried.difficulty)
        };
        if let Some(it) = kept.iter_mut().find(|it| is_tried(&it.begun.task)) {
            tried.helped |= it.begun.helped;
            (it.begun.helped, it.over) = (tried.helped, true);
            // A drill comes back, and starts afresh then.
            kept.retain(|it| !(it.over && it.begun.is_drill()));
            self.write(BEGUN, &kept);
        }
        tried
    }
}
