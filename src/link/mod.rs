//! Links, as docs/formats.md specifies them. Version 1 must open in every later release.

mod digits;
mod result;

pub use result::{Contest, SharedResult};

use crate::catalog::Date;
use crate::game::Round;
use crate::rules::{Board, Cell, Goal, Hole, Lattice, Position, Setup, Shape};
use LinkError::{DamagedLink, NewerLink};
pub(crate) use digits::checksum;
use digits::{Choice, Digits};
use serde::Serialize;

/// The longest token that is read.
pub const MAX_LINK_BYTES: usize = 256;

const VERSION: u8 = b'1';
const ROUND: usize = 0;
const PUZZLE: usize = 1;
const DAILY: usize = 2;
const RESULT: usize = 3;
// These four leave room for what later releases add.
const KINDS: usize = 8;
const BOARDS: usize = 32;
const GOALS: usize = 8;
const LATTICES: usize = 4;
/// The last of the boards.
const DRAWN: usize = BOARDS - 1;
/// Any byte, or the end.
const BYTES: usize = 257;
const DATES: usize = (Date::LATEST.days() - Date::EARLIEST.days() + 1) as usize;

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum LinkError {
    #[error("the link is damaged or cut off")]
    DamagedLink,
    #[error("the link needs a newer version of the game")]
    NewerLink,
}

/// What a link opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A position, or a replay if the round has a history. Undone jumps are left out.
    Round(Round),
    /// An id for [`crate::catalog::puzzle`].
    Puzzle(String),
    Daily(Date),
    /// A finished round, as a challenge to do better.
    Result(SharedResult),
}

impl Link {
    /// Letters and digits for a URL's fragment.
    pub fn token(&self) -> String {
        let mut choices = Vec::new();
        let mut choose = |value, options| choices.push(Choice { value, options });
        match self {
            Self::Round(round) => {
                choose(ROUND, KINDS);
                write_round(round, &mut choose);
            }
            Self::Puzzle(id) => {
                choose(PUZZLE, KINDS);
                write_id(id, &mut choose);
            }
            Self::Daily(date) => {
                choose(DAILY, KINDS);
                write_date(*date, &mut choose);
            }
            Self::Result(result) => {
                choose(RESULT, KINDS);
                result.write(&mut choose);
            }
        }
        let mut token = String::from(char::from(VERSION));
        token.extend(Digits::pack(&choices).letters());
        token.extend(checksum(token.as_bytes()).map(char::from));
        token
    }

    /// Whether a token has its checksum, which is far quicker to tell than reading it.
    pub(crate) fn is_intact(token: &str) -> bool {
        token.as_bytes().split_last_chunk().is_some_and(|(body, sum)| checksum(body) == *sum)
    }

    /// The token of the first link in a text.
    pub fn token_in(text: &str) -> Option<&str> {
        let (_, rest) = text.split_once("#/s/")?;
        rest.split(|it: char| !it.is_ascii_alphanumeric()).next()
    }

    /// Reads a token, forgiving the `#` before it, a sentence's punctuation after it, and the
    /// `?fbclid=…` that sites append.
    pub fn read(token: &str) -> Result<Self, LinkError> {
        let is_punctuation = |it: char| !it.is_ascii_alphanumeric();
        let token = token.trim_start_matches(is_punctuation).split(['?', '&']).next().unwrap_or("");
        let token = token.trim_end_matches(is_punctuation).as_bytes();
        if token.len() > MAX_LINK_BYTES {
            return Err(DamagedLink);
        }
        let (body, _) = token
            .split_last_chunk()
            .filter(|(body, sum)| checksum(body) == **sum)
            .ok_or(DamagedLink)?;
        let mut digits = match body {
            [VERSION, payload @ ..] => Digits::read(payload).ok_or(DamagedLink)?,
            [] | [b'0', ..] => return Err(DamagedLink),
            _ => return Err(NewerLink),
        };
        let link = match digits.take(KINDS) {
            ROUND => Self::Round(read_round(&mut digits)?),
            PUZZLE => Self::Puzzle(read_id(&mut digits)?),
            DAILY => Self::Daily(read_date(&mut digits)),
            RESULT => Self::Result(SharedResult::read(&mut digits)?),
            _ => return Err(NewerLink),
        };
        if digits.is_spent() { Ok(link) } else { Err(DamagedLink) }
    }
}

fn write_id(id: &str, choose: &mut impl FnMut(usize, usize)) {
    id.bytes().for_each(|byte| choose(usize::from(byte) + 1, BYTES));
    choose(0, BYTES);
}

fn read_id(digits: &mut Digits) -> Result<String, LinkError> {
    let bytes = std::iter::from_fn(|| Some(digits.take(BYTES).checked_sub(1)? as u8));
    String::from_utf8(bytes.collect()).map_err(|_| DamagedLink)
}

fn write_date(date: Date, choose: &mut impl FnMut(usize, usize)) {
    choose((date.days() - Date::EARLIEST.days()) as usize, DATES);
}

fn read_date(digits: &mut Digits) -> Date {
    Date::from_days(Date::EARLIEST.days() + digits.take(DATES) as i64)
}

fn write_board(board: &Board, choose: &mut impl FnMut(usize, usize)) {
    choose(Board::all().iter().position(|it| it == board).unwrap_or(DRAWN), BOARDS);
    if board.is_drawn() {
        choose(Lattice::ALL.iter().take_while(|&&it| it != board.lattice()).count(), LATTICES);
        Cell::all().for_each(|cell| choose(board.shape().has(cell).into(), 2));
    }
}

fn read_board(digits: &mut Digits) -> Result<&'static Board, LinkError> {
    let place = digits.take(BOARDS);
    if place != DRAWN {
        return Board::all().get(place).ok_or(NewerLink);
    }
    let lattice = *Lattice::ALL.get(digits.take(LATTICES)).ok_or(NewerLink)?;
    let cells = Cell::all().filter(|_| digits.take(2) == 1);
    Board::drawn(Shape::new(lattice, cells)).map_err(|_| DamagedLink)
}

fn write_round(round: &Round, choose: &mut impl FnMut(usize, usize)) {
    let setup @ &Setup { board, goal, start, target } = round.setup();
    let holes = board.holes().count();
    write_board(board, choose);
    choose(Goal::ALL.iter().take_while(|&&it| it != goal).count(), GOALS);
    choose(target.index(), holes);
    choose(setup.empty().map_or(holes, Hole::index), holes + 1);
    if setup.empty().is_none() {
        board.holes().for_each(|hole| choose(start.has(hole).into(), 2));
    }
    let mut position = start;
    for &jump in round.history() {
        let place = board.legal_jumps(position).take_while(|&it| it != jump).count();
        choose(place + 1, board.legal_jumps(position).count() + 1);
        position = position.after(jump);
    }
}

fn read_round(digits: &mut Digits) -> Result<Round, LinkError> {
    let board = read_board(digits)?;
    let goal = *Goal::ALL.get(digits.take(GOALS)).ok_or(NewerLink)?;
    let holes = board.holes().count();
    let target = board.holes().nth(digits.take(holes)).ok_or(DamagedLink)?;
    let start = match board.holes().nth(digits.take(holes + 1)) {
        Some(empty) => board.full().without(empty),
        None => board.holes().filter(|_| digits.take(2) == 1).collect(),
    };
    if start == Position::default() {
        return Err(DamagedLink);
    }
    let mut round = Round::new(Setup { board, goal, start, target });
    loop {
        let legal: Vec<_> = board.legal_jumps(round.position()).collect();
        let Some(place) = digits.take(legal.len() + 1).checked_sub(1) else { return Ok(round) };
        round.jump(legal[place].from, legal[place].to).map_err(|_| DamagedLink)?;
    }
}
