//! The tutorial and the strategy lessons: their positions, and the judging of an attempt.
//!
//! ```
//! use peg_solitaire::lessons::{Exercise, Mistake, Verdict};
//!
//! let exercise = Exercise::named("tutorial-steer").unwrap();
//! assert_eq!(exercise.judge("b5-d5 d6-d4"), Ok(Verdict::Done));
//! assert_eq!(exercise.judge("c5-a5"), Ok(Verdict::Wrong(Mistake::NoJumps { count: 2 })));
//! ```

mod course;
mod exercise;
mod judge;
mod path;
mod plan;
mod reachable;
mod view;

pub use exercise::{Exercise, Task};
pub use judge::{Mistake, Verdict};
pub use path::{Learner, OpenStep, Stop, StopState};
pub use plan::{Departure, OnPlan, Package, PlanStage, departure, on_plan};
pub use view::{Diagram, ExerciseView, Lesson, Reply, diagram, lessons};
