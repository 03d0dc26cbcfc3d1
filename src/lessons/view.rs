//! The course as the browser and the page builder see it.

use super::{Exercise, Task, Verdict};
use crate::rules::{Board, Position, Setup, count_moves};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Lesson {
    pub id: &'static str,
    pub exercises: Vec<ExerciseView>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExerciseView {
    pub id: &'static str,
    pub task: Task,
    pub pegs: Vec<String>,
    pub rings: Vec<String>,
    /// The length of its line, in jumps and in moves.
    pub jumps: usize,
    pub moves: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Diagram {
    pub holes: Vec<String>,
    /// Where each hole is drawn, in thousandths of the distance between holes.
    pub points: Vec<(i32, i32)>,
    pub rings: Vec<String>,
    pub line: Vec<String>,
    /// The pegs at the start, and after each jump of the line.
    pub positions: Vec<Vec<String>>,
}

/// Each answer of the browser module goes by the name of its call.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "LessonsReply"))]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    Lessons(Vec<Lesson>),
    Judge(Verdict),
    Diagram(Diagram),
}

pub fn lessons() -> Vec<Lesson> {
    let board = Board::english();
    let view = |exercise: &Exercise| ExerciseView {
        id: exercise.id,
        task: exercise.task,
        pegs: board.names(exercise.start),
        rings: board.names(exercise.rings),
        jumps: exercise.line.len(),
        moves: count_moves(&exercise.line),
    };
    let groups = Exercise::all().chunk_by(|one, next| one.lesson == next.lesson);
    groups.map(|it| Lesson { id: it[0].lesson, exercises: it.iter().map(view).collect() }).collect()
}

/// The picture of an exercise, or of a board's default start, by its id.
pub fn diagram(id: &str) -> Option<Diagram> {
    let (board, start, line, rings) = match Exercise::named(id) {
        Some(it) => (Board::english(), it.start, it.line.as_slice(), it.rings),
        None => {
            let board = Board::all().iter().find(|board| board.id() == id)?;
            (board, Setup::standard(board).start, [].as_slice(), Position::default())
        }
    };
    Some(Diagram {
        holes: board.names(board.full()),
        points: board.holes().map(|hole| board.lattice().point(board.cell(hole))).collect(),
        rings: board.names(rings),
        line: board.jump_names(line),
        positions: (0..=line.len()).map(|n| board.names(start.after_all(&line[..n]))).collect(),
    })
}
