//! What a page may ask about boards, puzzles, links and text. No answer depends on stored data.

mod address;
mod drawing;
mod duel;
mod opening;
mod pack;
mod pairs;
mod paste;
mod solvability;
mod spec;

pub use drawing::{Drawing, Grid};
pub use duel::{Decider, Duel, DuelVerdict, Figures, ResultSpec};
pub use opening::{Opening, RoundToOpen, Subject};
pub use pack::{PackEntrySpec, PackSpec};
pub use pairs::PairSpec;
pub use paste::{Pasted, ReadingSpec};
pub use solvability::{Solvability, SolvabilityCode};
pub use spec::{BoardSpec, LinkSpec, PuzzleSpec, RoundSpec};

use crate::catalog::pack::{PackError, PackWording, read_pack, read_pack_wording};
use crate::catalog::training::{Task, TaskOrder, TaskVerdict, generate, judge};
use crate::catalog::{CatalogError, Date, Streak, archive, daily, known_solution};
use crate::catalog::{chapter, chapter_ids, date_of_daily, puzzle, streak};
use crate::coach::Starts;
use crate::game::DAILY_TAG;
use crate::link::{Link, LinkError};
use crate::notation::{write_jumps, write_round};
use crate::rules::{Board, Jump, Mirror, RuleError, Setup, SetupSpec, count_moves};
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Query {
    Boards(()),
    /// The board of a setup, listed or drawn.
    Board(SetupSpec),
    /// Which of its starts can be solved. For a drawn board, only the coach can tell.
    Starts(SetupSpec),
    /// Its starts and finishes, with their fewest moves. A drawn board has none.
    Pairs(SetupSpec),
    /// That board, to draw on. A listed one is moved to the middle of the grid.
    Drawing(SetupSpec),
    Grid(Drawing, Mirror),
    /// The ids of the app's chapters, in order.
    Chapters(()),
    /// A chapter's puzzles. An unknown chapter has none.
    Chapter(String),
    /// The text of a publisher's pack.
    ReadPack(String),
    /// The same text, for what its editor wrote beside the puzzles.
    PackWording(String),
    /// A chapter's puzzle, by its id.
    Puzzle(String),
    /// The daily puzzle of a date such as `2026-12-25`.
    Daily(String),
    /// The date whose daily puzzle has this start, if any.
    DailyDate {
        setup: SetupSpec,
        today: String,
    },
    /// The round that an address of the app opens.
    Opening {
        address: String,
        today: String,
    },
    /// Makes a training puzzle.
    Task(TaskOrder),
    /// How a round stands in the task with these `moves` and `keeping`.
    Judge {
        round: RoundSpec,
        moves: Option<u8>,
        keeping: Vec<String>,
    },
    /// Every date that has had a daily puzzle, from this one back.
    Archive(String),
    /// From the dates whose puzzles were solved on the day.
    Streak {
        days: Vec<String>,
        today: String,
    },
    /// Whether a solution earns a star: within par, and unassisted.
    Star {
        par: usize,
        moves: usize,
        assisted: bool,
    },
    /// A full start and its target, to be played for the fewest moves. None if it cannot be solved.
    Fewest(SetupSpec),
    /// The stored way from a setup's start to its target. A daily needs its round's tag.
    Solution {
        setup: SetupSpec,
        tag: Option<String>,
    },
    /// `winnable` is the coach's answer, once it has been asked about an unknown setup.
    Solvability {
        setup: SetupSpec,
        winnable: Option<bool>,
    },
    WriteLink(LinkSpec),
    ReadLink(String),
    /// What a finished round comes to.
    Figures(ResultSpec),
    /// The player's finished round against the result in a link.
    Duel {
        own: Box<ResultSpec>,
        theirs: Box<ResultSpec>,
    },
    WriteText(RoundSpec),
    /// Where a round's jumps lead, and the moves that they make.
    Position(RoundSpec),
    /// What a text holds, for a player who is in this round.
    ReadText {
        round: RoundSpec,
        text: String,
    },
}

/// Each answer goes by the name of its query.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Found {
    Boards(Vec<BoardSpec>),
    Board(BoardSpec),
    Starts(Option<Starts>),
    Pairs(Vec<PairSpec>),
    Drawing(Drawing),
    Grid(Grid),
    Chapters(Vec<&'static str>),
    Chapter(Vec<PuzzleSpec>),
    ReadPack(PackSpec),
    PackWording(PackWording),
    Puzzle(PuzzleSpec),
    Daily(PuzzleSpec),
    DailyDate(Option<String>),
    Opening(Box<Opening>),
    Task(Task),
    Judge(Option<TaskVerdict>),
    Archive(Vec<String>),
    Streak(Streak),
    Star(bool),
    Fewest(Option<PuzzleSpec>),
    Solution(Option<Vec<String>>),
    Solvability(Solvability),
    WriteLink(String),
    ReadLink(LinkSpec),
    Figures(Figures),
    Duel(Option<Duel>),
    WriteText(String),
    Position { pegs: Vec<String>, over: bool, chains: String, moves: usize },
    ReadText(Pasted),
}

/// Why a query has no answer.
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(untagged)]
pub enum QueryError {
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error(transparent)]
    Catalog(#[from] CatalogError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Pack(#[from] PackError),
}

impl Query {
    pub fn answer(self) -> Result<Found, QueryError> {
        Ok(match self {
            Self::Boards(()) => Found::Boards(Board::all().iter().map(BoardSpec::from).collect()),
            Self::Board(setup) => Found::Board(setup.board()?.into()),
            Self::Starts(setup) => {
                Found::Starts(Some(setup.board()?).filter(|it| !it.is_drawn()).map(Starts::stored))
            }
            Self::Pairs(setup) => Found::Pairs(PairSpec::all_of(setup.board()?)),
            Self::Drawing(setup) => {
                let board = setup.board()?;
                let shape = if board.is_drawn() { board.shape() } else { board.shape().centred() };
                Found::Drawing(shape.into())
            }
            Self::Grid(drawing, mirror) => Found::Grid(drawing.grid(mirror)?),
            Self::Chapters(()) => Found::Chapters(chapter_ids().collect()),
            Self::Chapter(id) => {
                let puzzles = chapter(&id).unwrap_or_default();
                Found::Chapter(puzzles.iter().cloned().map(PuzzleSpec::from).collect())
            }
            Self::ReadPack(text) => Found::ReadPack(read_pack(&text)?.into()),
            Self::PackWording(text) => Found::PackWording(read_pack_wording(&text)?),
            Self::Puzzle(id) => Found::Puzzle(puzzle(&id)?.into()),
            Self::Daily(date) => Found::Daily(daily(Date::parse(&date)?).into()),
            Self::DailyDate { setup, today } => {
                let date = date_of_daily(&setup.check()?, Date::parse(&today)?);
                Found::DailyDate(date.map(|it| it.to_string()))
            }
            Self::Opening { address, today } => {
                Found::Opening(Box::new(Opening::at(&address, Date::parse(&today)?)?))
            }
            Self::Task(order) => Found::Task(generate(&order)?),
            Self::Judge { round, moves, keeping } => {
                Found::Judge(judge(&round.check()?, moves, &keeping))
            }
            Self::Archive(today) => {
                Found::Archive(archive(Date::parse(&today)?).map(|it| it.to_string()).collect())
            }
            Self::Streak { days, today } => {
                let dates: Result<Vec<_>, _> = days.iter().map(|day| Date::parse(day)).collect();
                Found::Streak(streak(dates?, Date::parse(&today)?))
            }
            Self::Star { par, moves, assisted } => Found::Star(!assisted && moves <= par),
            Self::Fewest(setup) => Found::Fewest(PuzzleSpec::fewest(setup.check()?)),
            Self::Solution { setup, tag } => {
                let setup = setup.check()?;
                let jumps = daily_solution(&setup, tag).or_else(|| known_solution(&setup));
                Found::Solution(jumps.map(|jumps| setup.board.jump_names(&jumps)))
            }
            Self::Solvability { setup, winnable } => {
                Found::Solvability(Solvability::of(&setup, winnable)?)
            }
            Self::WriteLink(link) => Found::WriteLink(link.check()?.token()),
            Self::ReadLink(token) => Found::ReadLink(Link::read(&token)?.try_into()?),
            Self::Figures(result) => Found::Figures(result.figures()?),
            Self::Duel { own, theirs } => Found::Duel(Duel::of(&own, &theirs)?),
            Self::WriteText(round) => Found::WriteText(write_round(&round.check()?)),
            Self::Position(round) => {
                let round = round.check()?;
                let pegs = round.board().names(round.position());
                let (over, jumps) = (round.ending().is_some(), round.history());
                let (chains, moves) = (write_jumps(round.board(), jumps), count_moves(jumps));
                Found::Position { pegs, over, chains, moves }
            }
            Self::ReadText { round, text } => {
                Found::ReadText(Pasted::read(&round.check()?, &text)?)
            }
        })
    }
}

/// A tag is only a claim, so the day's puzzle must match the setup.
fn daily_solution(setup: &Setup, tag: Option<String>) -> Option<Vec<Jump>> {
    let puzzle = daily(daily_date(&tag?)?);
    puzzle.setup.has_start_of(setup).then_some(puzzle.solution)
}

fn daily_date(tag: &str) -> Option<Date> {
    Date::parse(tag.strip_prefix(DAILY_TAG)?).ok()
}
