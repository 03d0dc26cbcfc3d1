use super::scan::Mark;
use crate::rules::{Board, Cell, Hole};

/// A way to name holes.
#[derive(Clone, Copy)]
pub(super) enum Style {
    LetterNumber,
    RowColumn,
    HolesFrom0,
    HolesFrom1,
    PairRowColumn,
    PairColumnRow,
}

impl Style {
    /// Between readings that are mirror images, the earlier style is taken.
    pub const ALL: [Self; 6] = [
        Self::LetterNumber,
        Self::RowColumn,
        Self::HolesFrom0,
        Self::HolesFrom1,
        Self::PairRowColumn,
        Self::PairColumnRow,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::LetterNumber => "letterNumber",
            Self::RowColumn => "rowColumn",
            Self::HolesFrom0 => "holesFrom0",
            Self::HolesFrom1 => "holesFrom1",
            Self::PairRowColumn => "pairRowColumn",
            Self::PairColumnRow => "pairColumnRow",
        }
    }

    /// Whether the style writes holes in this form.
    pub fn fits(self, mark: Option<Mark>) -> bool {
        match self {
            Self::LetterNumber => matches!(mark, Some(Mark::Name(..))),
            Self::PairRowColumn | Self::PairColumnRow => matches!(mark, Some(Mark::Pair(..))),
            _ => matches!(mark, Some(Mark::Number(_))),
        }
    }

    pub fn hole(self, board: &Board, mark: Mark) -> Option<Hole> {
        let (column, row) = match (self, mark) {
            (Self::LetterNumber, Mark::Name(letter, number)) => (letter, number.checked_sub(1)?),
            (Self::RowColumn, Mark::Number(it)) => {
                ((it % 10).checked_sub(1)?, (it / 10).checked_sub(1)?)
            }
            (Self::HolesFrom0, Mark::Number(it)) => return board.holes().nth(it.into()),
            (Self::HolesFrom1, Mark::Number(it)) => {
                return board.holes().nth(it.checked_sub(1)?.into());
            }
            (Self::PairRowColumn, Mark::Pair(row, column))
            | (Self::PairColumnRow, Mark::Pair(column, row)) => (column, row),
            _ => return None,
        };
        board.hole_at(Cell { column: column.try_into().ok()?, row: row.try_into().ok()? })
    }
}
