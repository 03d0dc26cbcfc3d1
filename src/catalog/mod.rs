//! What there is to play: each board's starts, the puzzles and the daily puzzle.

mod calendar;
mod chapters;
mod daily;
mod date;
mod error;
mod level;
mod outlook;
pub mod pack;
mod pairs;
mod puzzle;
pub mod series;
mod shapes;
mod stored;
pub mod training;

pub use calendar::{Streak, archive, streak};
pub use chapters::{Listed, chapter, chapter_ids, look_up, puzzle};
pub use daily::{confirmed, daily, daily_setup, date_of_daily};
pub use date::Date;
pub use error::CatalogError;
pub use level::{Difficulty, Level, difficulty};
pub use pairs::{PairVerdict, Pairs};
pub use puzzle::Puzzle;
pub(crate) use stored::short_lines;
pub use stored::{figures, known_solution, ladder, shortest_solution};
