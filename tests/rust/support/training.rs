//! Training, as the page goes through it.

use super::device::Tab;
use peg_solitaire::catalog::training::{Task, TaskOrder, generate};
use peg_solitaire::store::{Rating, Request, Response, Try, TryResult};

impl Tab {
    pub fn rating(&mut self) -> Rating {
        let Response::Rating(rating) = self.ask(Request::Rating(None)) else { unreachable!() };
        rating
    }

    pub fn deal(&mut self, seed: u32) -> Task {
        let task = generate(&TaskOrder { seed, ..self.rating().order }).unwrap();
        self.ask(Request::Dealt(task.fingerprint));
        task
    }

    pub fn try_task(&mut self, task: &Task, solved: bool, helped: bool) -> TryResult {
        let &Task { fingerprint, difficulty, .. } = task;
        let request = Request::Tried(Try { fingerprint, difficulty, solved, helped });
        let Response::Tried(result) = self.ask(request) else { unreachable!() };
        result
    }
}
