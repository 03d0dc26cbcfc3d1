//! One board on a page: a command goes in, and snapshots come out.

mod attempt;
mod command;
mod help;
mod open;
mod play;
mod results;
mod saves;
mod snapshot;

pub use command::{Command, Failure, Help, NewRound};
pub use open::puzzle_goal;
pub use snapshot::{Effect, GoalRule, NextGoal, Reply, Snapshot, State, Status, Step};

use crate::game::Round;
use crate::rules::Setup;
use crate::store::{SavedRound, Store};
use attempt::Attempt;

/// A board's round, clock and selection, saved after every change.
pub struct Session {
    store: Store,
    attempt: Attempt,
    visible: bool,
    /// Until a round is opened, the board stands for none, and takes up no other tab's.
    is_open: bool,
    /// The address of the leaderboard that finished rounds are queued for.
    leaderboard: Option<String>,
    /// The ids of the rounds that have been played or loaded on this board.
    touched: Vec<String>,
}

impl Session {
    /// [`Command::Open`] resumes a save.
    pub fn new(store: Store) -> Self {
        let saved = SavedRound { id: store.host().new_id(), ..SavedRound::default() };
        let attempt = Attempt::new(saved, Round::new(Setup::default()));
        Self {
            store,
            attempt,
            visible: true,
            is_open: false,
            leaderboard: None,
            touched: Vec::new(),
        }
    }

    fn elapsed_ms(&self) -> u64 {
        self.attempt.elapsed_ms(self.store.host().uptime_ms())
    }

    /// The clock runs from the first jump, while the game is visible and the round is on.
    fn sync_clock(&mut self) {
        let running = self.visible && self.attempt.round.is_in_progress();
        self.attempt.clock.set_running(running, self.store.host().uptime_ms());
    }
}
